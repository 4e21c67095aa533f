//! `cargo xtask accept`

use aoc_core::Part;
use aoc_core::harness::cases::{Record, same_answer};
use aoc_core::harness::running::{Job, Mode, exit_of};
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::{
    DayCrate, Exit, Failure, Lock, Printing, Result, RunOptions, Runner, Workspace, records, shown,
};
use itertools::Itertools;

use crate::flags::Selection;

#[derive(clap::Args)]
#[command(after_help = "With no DAY, it takes the crate you are in, else the last one edited.")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    /// Record only this part
    #[arg(long, short, value_name = "N")]
    part: Option<Part>,

    /// Replace a different recorded answer
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    options: RunOptions,
}

pub fn accept(args: &Args) -> Result<Exit> {
    let (workspace, all) = (Workspace::load()?, args.selection.all);
    let days = args.selection.days(&workspace, all)?.into_iter();
    let (days, lacking): (Vec<_>, Vec<_>) = days.partition(|day| workspace.folder(day).has_input());
    match lacking[..] {
        [day] if !all => return Err(Failure::bad_input(job(&workspace, day, args).no_input())),
        _ if days.is_empty() => return Err(Failure::bad_input("no day has an input yet")),
        [] => {}
        _ => console::note(format_args!(
            "skipped, as they have no input: {}",
            lacking.iter().format(", ")
        )),
    }
    let runner = Runner::build(&workspace, &days, args.options, Format::Text)?;
    let runner = runner.printing(Printing::OnFailure);
    let runner = if all { runner.unattended() } else { runner };
    let exits =
        days.into_iter().map(|day| console::conclude(accept_one(&workspace, &runner, day, args)));
    Ok(exits.max().unwrap_or_default())
}

fn job(workspace: &Workspace, day: &DayCrate, args: &Args) -> Job {
    Job::load(day.info.id, &workspace.folder(day).input().only(args.part), &[], Mode::Solve)
}

fn accept_one(workspace: &Workspace, runner: &Runner, day: &DayCrate, args: &Args) -> Result<Exit> {
    let reports = runner.run(day, &job(workspace, day, args));
    let mut exit = exit_of(reports.iter().filter(|report| report.cause.is_some()));
    let mut new = reports.iter().filter_map(|r| Some((r.part, r.spelled()?))).collect_vec();
    for (part, _) in new.extract_if(.., |(_, answer)| console::unpainted(answer).trim().is_empty())
    {
        console::error(format_args!(
            "{day}: the answer to part {part} is blank, so it is not recorded"
        ));
        exit = exit.max(Exit::Failed);
    }
    if new.is_empty() && args.selection.all {
        return Ok(exit);
    } else if new.is_empty() {
        return Err(Failure::new(exit.max(Exit::Failed), "there is no answer to record"));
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
