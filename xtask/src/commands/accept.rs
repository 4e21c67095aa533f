//! `cargo xtask accept`

use aoc_core::Part;
use aoc_core::harness::console::{self, shown};
use aoc_core::harness::day_ref::DayRef;
use aoc_core::harness::job::{Job, Mode};
use aoc_core::harness::printer::Format;
use aoc_core::harness::report::{Exit, exit_of};
use aoc_core::harness::store;
use itertools::Itertools;

use crate::cli::Limits;
use crate::error::{Error, Result};
use crate::runner::Runner;
use crate::workspace::Workspace;

#[derive(clap::Args)]
pub struct Args {
    /// The day: 22, day22 or 2020/22
    day: DayRef,

    /// Look in this year only
    #[arg(long, value_name = "YYYY")]
    year: Option<u16>,

    /// Record only this part
    #[arg(long, short, value_name = "N")]
    part: Option<Part>,

    /// Replace a different recorded answer
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    limits: Limits,
}

pub fn accept(args: &Args) -> Result {
    let workspace = Workspace::load()?;
    let day = workspace.resolve(&args.day, args.year)?;
    let folder = workspace.folder(day);
    let job = Job::load(day.puzzle.id, &folder.input().only(args.part), &[], Mode::Solve);
    if !folder.has_input() {
        return Err(Error::NoInput(job.no_input()));
    }
    let reports = Runner::build(&[day], args.limits, Format::Text)?.run(day, &job);
    let exit = exit_of(reports.iter().filter(|report| report.cause.is_some()));

    let path = folder.record_path();
    let file = shown(&path);
    let solved = reports.iter().filter_map(|r| Some((r, r.answer.as_deref()?))).collect_vec();
    if solved.is_empty() {
        console::error("there is no answer to record");
        return Ok(exit.max(Exit::Failed));
    }
    if let Some((report, _)) = solved.iter().find(|(r, _)| r.correct == Some(false) && !args.force)
    {
        return Err(Error::Failed(format!(
            "{file} holds a different answer for part {}, so nothing was recorded; \
             --force replaces it",
            report.part
        )));
    }
    let new = solved.iter().filter(|(report, _)| report.correct != Some(true));
    let new = new.map(|&(report, answer)| (report.part, answer)).collect_vec();
    if new.is_empty() {
        console::say(format_args!("Already recorded in {file}"));
    } else {
        store::record_answers(&path, &new)?;
        let parts = new.iter().map(|(part, _)| format!("part {part}")).join(" and ");
        console::say(format_args!("Recorded {parts} in {file}"));
    }
    Ok(exit)
}
