//! `cargo xtask accept`

use aoc_core::Part;
use aoc_core::harness::cases::{Record, same_answer};
use aoc_core::harness::running::{Job, Mode, Report, exit_of};
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::site::Verdict;
use aoc_workspace::{
    DayCrate, Exit, Failure, Lock, Printing, Result, RunOptions, Runner, Workspace, records, shown,
};
use itertools::Itertools;

use crate::flags::Selection;
use crate::site_tool::SiteTool;
use crate::summary::{note_by_hand, note_no_input};

#[derive(clap::Args)]
#[command(after_help = "With no DAY, it takes the crate you are in, else the last one edited.")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    /// Record only this part
    #[arg(long, short, value_name = "N")]
    part: Option<Part>,

    /// Replace a different recorded answer, or record one that the site has rejected
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    options: RunOptions,
}

pub fn accept(args: &Args) -> Result<Exit> {
    let (workspace, all) = (Workspace::load()?, args.selection.is_several());
    let days = args.selection.crates(&workspace, all)?.into_iter();
    let (days, lacking): (Vec<_>, Vec<_>) = days.partition(|day| workspace.folder(day).has_input());
    match lacking[..] {
        [day] if !all => return Err(Failure::bad_input(job(&workspace, day, args).no_input())),
        _ if days.is_empty() => return Err(Failure::bad_input("no day has an input yet")),
        _ => note_no_input(lacking),
    }
    let runner = Runner::build(&workspace, &days, args.options, Format::Text)?;
    let runner = runner.printing(Printing::OnFailure);
    let runner = if all { runner.unattended() } else { runner };
    note_by_hand(&days, args.part);
    let site = SiteTool::default();
    let exits = days.iter().map(|day| accept_one(&workspace, &runner, &site, day, args));
    Ok(exits.map(console::conclude).max().unwrap_or_default())
}

fn job(workspace: &Workspace, day: &DayCrate, args: &Args) -> Job {
    let case = workspace.folder(day).input().only(args.part).not_by_hand(&day.info);
    Job::load(&day.info, &case, &[], Mode::Solve)
}

fn accept_one(
    workspace: &Workspace,
    runner: &Runner,
    site: &SiteTool,
    day: &DayCrate,
    args: &Args,
) -> Result<Exit> {
    let job = job(workspace, day, args);
    if job.parts.is_empty() {
        return Ok(Exit::Fine);
    }
    let reports = runner.run(day, &job);
    let mut exit = exit_of(reports.iter().filter(|report| report.cause.is_some()));
    let mut new = Vec::new();
    for report in &reports {
        let Some(answer) = report.spelled() else { continue };
        if console::unpainted(answer).trim().is_empty() {
            let part = report.part;
            console::error(format_args!(
                "{day}: the answer to part {part} is blank, so it is not recorded"
            ));
            exit = exit.max(Exit::Failed);
        } else if !args.force
            && let Err(why) = check_not_rejected(workspace, site, day, report)
        {
            console::error(format_args!("{day}: {why}\n--force records it anyway"));
            exit = exit.max(Exit::Failed);
        } else {
            new.push((report.part, answer));
        }
    }
    if new.is_empty() && (exit != Exit::Fine || args.selection.is_several()) {
        return Ok(exit);
    } else if new.is_empty() {
        return Err(Failure::failed("there is no answer to record"));
    }

    // Another run may have recorded an answer while this one was solving.
    let lock = Lock::take(&workspace.root)?;
    let path = workspace.folder(day).record_path();
    let (file, record) = (shown(&path), Record::load(&path)?);
    new.retain(|&(part, answer)| !record.answer(part).is_some_and(|old| same_answer(answer, old)));
    if let Some((part, _)) =
        new.iter().find(|&&(part, _)| record.answer(part).is_some() && !args.force)
    {
        return Err(Failure::failed(format!(
            "{file} holds a different answer for part {part}, so nothing was recorded; \
             --force replaces it"
        )));
    }
    records::set_own_answers(&lock, day.info.id, &new)?;
    match new.iter().map(|(part, _)| format!("part {part}")).join(" and ").as_str() {
        "" => console::say(format_args!("Already recorded in {file}")),
        parts => console::say(format_args!("Recorded {parts} in {file}")),
    }
    Ok(exit)
}

fn check_not_rejected(
    workspace: &Workspace,
    site: &SiteTool,
    day: &DayCrate,
    report: &Report,
) -> Result {
    let standing = site.standing(workspace, day, report)?;
    if standing.verdict == Verdict::Wrong {
        let (part, why) = (report.part, standing.why);
        return Err(Failure::failed(format!(
            "the answer to part {part} is wrong ({why}), so it is not recorded"
        )));
    }
    Ok(())
}
