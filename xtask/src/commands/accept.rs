//! `cargo xtask accept`

use aoc_core::Part;
use aoc_core::harness::running::{Job, Mode, exit_of};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console;
use aoc_workspace::{
    DayArgs, Exit, Failure, Result, RunOptions, Runner, Workspace, records, shown,
};
use itertools::Itertools;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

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
    let workspace = Workspace::load()?;
    let day = workspace.day(&args.day)?;
    let folder = workspace.folder(day);
    let job = Job::load(day.info.id, &folder.input().only(args.part), &[], Mode::Solve);
    if !folder.has_input() {
        return Err(Failure::bad_input(job.no_input()));
    }
    let reports = Runner::build(&[day], args.options, Format::Text)?.run(day, &job);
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
        return Err(Failure::failed(format!(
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
        records::set_answers(&path, &new)?;
        let parts = new.iter().map(|(part, _)| format!("part {part}")).join(" and ");
        console::say(format_args!("Recorded {parts} in {file}"));
    }
    Ok(exit)
}
