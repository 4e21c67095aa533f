//! `cargo xtask check`

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Kind};
use aoc_core::harness::running::{Job, Mode, Report};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console::{self, BAD, GOOD, paint};
use aoc_workspace::{DayCrate, Exit, Failure, Result, RunOptions, Runner, Workspace};
use itertools::Itertools;

use crate::flags::Selection;
use crate::summary::{self, Row};

#[derive(clap::Args)]
#[command(after_help = "With no DAY, every day is checked.")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    /// Check the examples only
    #[arg(long, short, alias = "examples")]
    example: bool,

    /// Check only this part
    #[arg(long, short, value_name = "N")]
    part: Option<Part>,

    /// Print one JSON object a line for each part
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: RunOptions,
}

pub fn check(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let days = args.selection.days(&workspace, args.selection.day.is_none())?;
    let format = Format::Silent.or_json(args.json);
    let runner = Runner::build(&workspace, &days, args.options, format)?.unattended();

    let (mut rows, mut skipped) = (Vec::new(), Vec::new());
    for day in days {
        let mut cases = workspace.folder(day).recorded().map_err(Failure::failed)?;
        cases.retain(|case| case.kind == Kind::Example || !args.example);
        let mut cases = cases.into_iter().map(|case| case.only(args.part)).collect_vec();
        cases.retain(|case| !case.parts.is_empty());
        skipped.extend(gap(&cases, &workspace, day, args).map(|why| (why, day.info.id)));
        cases.retain(|case| !case.awaits_input());
        // A day that does not build fails once.
        if runner.executable(day).is_none() {
            cases.truncate(1);
        }
        for case in summary::cases_of(day, cases, args.part, &workspace, &runner) {
            let job = Job::load(day.info.id, &case, &[], Mode::Solve);
            rows.push(Row { day, reports: runner.run(day, &job) });
        }
    }

    let is_wrong = |report: &Report| report.correct != Some(true);
    let checked = summary::reports(&rows).count();
    let wrong = summary::reports(&rows).filter(|report| is_wrong(report)).count();
    let day_count = rows.iter().map(|row| &row.day.package).dedup().count();
    rows.retain(|row| row.reports.iter().any(is_wrong));
    if !args.json && wrong > 0 {
        summary::print(&rows, false);
    }
    for (why, days) in &skipped.iter().sorted().chunk_by(|(why, _)| why) {
        console::note(format_args!("skipped {why}: {}", days.map(|(_, id)| id).format(", ")));
    }
    let days = console::counted(day_count, "day");
    match (checked, wrong) {
        _ if args.json => {}
        (0, _) => {
            console::note("nothing was checked: record answers with `cargo xtask accept DAY`")
        }
        (_, 0) => console::out(paint(
            GOOD,
            format_args!("{checked} of {checked} answers as recorded, in {days}"),
        )),
        _ => console::out(paint(
            BAD,
            format_args!(
                "{wrong} of {checked} answers not as recorded; {} passed",
                checked - wrong
            ),
        )),
    }
    Ok(if wrong == 0 { Exit::Fine } else { Exit::Failed })
}

/// What a day's recorded cases leave unchecked.
fn gap(cases: &[Case], workspace: &Workspace, day: &DayCrate, args: &Args) -> Option<&'static str> {
    if args.example {
        cases.is_empty().then_some("days with no example that records an answer")
    } else if cases.iter().any(Case::awaits_input) {
        Some("your recorded answers, as their input is not on this machine")
    } else if cases.iter().any(|case| case.kind == Kind::Personal) {
        None
    } else if workspace.folder(day).has_input() {
        Some("your input, as no answer is recorded for it on this machine")
    } else {
        Some("your input, as neither it nor its answers are on this machine")
    }
}
