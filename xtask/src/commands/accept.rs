//! `cargo xtask accept`

use aoc_core::Part;
use aoc_core::harness::cases::{Record, same_answer};
use aoc_core::harness::planning::{Job, Purpose, Request};
use aoc_core::harness::running::{Report, exit_of};
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::site::Status;
use aoc_workspace::{
    DayCrate, Exit, Failure, Lock, Printing, Result, RunOptions, Runner, Workspace, records, shown,
};
use itertools::Itertools;

use crate::flags::Selection;
use crate::plans::Plans;
use crate::site_tool::SiteTool;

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
    let (workspace, several) = (Workspace::load()?, args.selection.is_several());
    let days = args.selection.crates(&workspace, several)?;
    let request = Request { is_alone: !several, part: args.part, ..Request::new(Purpose::Answer) };
    let plans = Plans::new(&workspace, &days, request)?;
    let runner = Runner::build(&workspace, &plans.days_with_jobs(), args.options, Format::Text)?;
    let runner = runner.printing(Printing::OnFailure);
    let runner = if several { runner.unattended() } else { runner };

    let (site, mut exit) = (SiteTool::default(), Exit::Fine);
    for (day, job) in plans.jobs() {
        exit = exit.max(console::conclude(accept_one(&workspace, &runner, &site, day, job, args)));
    }
    exit = exit.max(plans.conclude([]));
    if several && exit == Exit::Fine && !days.iter().any(|day| workspace.folder(day).has_input()) {
        return Err(Failure::bad_input("no day has an input yet"));
    }
    Ok(exit)
}

fn accept_one(
    workspace: &Workspace,
    runner: &Runner,
    site: &SiteTool,
    day: &DayCrate,
    job: &Job,
    args: &Args,
) -> Result<Exit> {
    let reports = runner.run(day, job);
    // An answer that differs from the record is dealt with below.
    let mut exit = exit_of(reports.iter().filter(|report| report.answer().is_none()));
    let mut new = Vec::new();
    for report in &reports {
        let Some(answer) = report.spelled() else { continue };
        if console::unpainted(&answer).trim().is_empty() {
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
            // Part 2 is locked until part 1 is right.
            break;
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
    new.retain(|(part, answer)| !record.answer(*part).is_some_and(|old| same_answer(answer, old)));
    if let Some((part, _)) =
        new.iter().find(|&&(part, _)| record.answer(part).is_some() && !args.force)
    {
        return Err(Failure::failed(format!(
            "{file} holds a different answer for part {part}, so nothing was recorded; \
             --force replaces it"
        )));
    }
    let answers = new.iter().map(|(part, answer)| (*part, answer.as_str())).collect_vec();
    records::set_own_answers(&lock, day.info.id, &answers)?;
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
    if standing.status == Status::Wrong {
        let (part, why) = (report.part, standing.why);
        return Err(Failure::failed(format!(
            "the answer to part {part} is wrong ({why}), so it is not recorded"
        )));
    }
    Ok(())
}
