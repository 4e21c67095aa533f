//! `cargo xtask check`

use std::num::NonZeroUsize;

use aoc_core::Part;
use aoc_core::harness::planning::{Plan, Purpose, Request};
use aoc_core::harness::running::Report;
use aoc_core::harness::terminal::console::{self, BAD, GOOD, paint};
use aoc_core::harness::terminal::{Format, JsonLine};
use aoc_workspace::{
    DayCrate, Exit, Printing, Result, RunOptions, Runner, Workspace, side_by_side,
};
use itertools::Itertools;

use crate::flags::Selection;
use crate::plans::Plans;
use crate::summary::{self, Row};

#[derive(clap::Args)]
#[command(after_help = "With no DAY, every day is checked.")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    /// Check the examples only
    #[arg(long, short)]
    example: bool,

    /// Check only this part
    #[arg(long, short, value_name = "N")]
    part: Option<Part>,

    /// Print one JSON object a line for each part
    #[arg(long)]
    json: bool,

    /// Show all that a solver prints, one day after another, and let `debug!` print on any case
    #[arg(long, short)]
    verbose: bool,

    /// How many days run at once
    #[arg(long, short, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,

    #[command(flatten)]
    options: RunOptions,
}

pub fn check(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let days = args.selection.crates(&workspace, true)?;
    let runner = Runner::build(&workspace, &days, args.options, Format::Silent)?.unattended();
    let (printing, jobs) =
        if args.verbose { (Printing::Verbose, 1) } else { (Printing::OnFailure, args.jobs.get()) };
    let runner = runner.printing(printing);
    let request =
        Request { examples: args.example, part: args.part, ..Request::new(Purpose::Check) };
    let mut plans = Plans::new(&workspace, &days, request)?;
    plans.add_jobs_for_failed_builds(&workspace, &runner);

    let mut rows = Vec::new();
    let run = |&(day, ref plan): &_| run_day(day, plan, &runner);
    side_by_side(&plans.days, jobs, run, |of_day| {
        if args.json {
            summary::reports(&of_day).for_each(|report| console::json(&JsonLine::of(report)));
            summary::print_errors(&of_day);
        }
        rows.extend(of_day);
    });

    let has_failure = |row: &&Row<'_>| row.reports.iter().any(Report::is_failure);
    let failing = rows.iter().filter(has_failure).cloned().collect_vec();
    if !args.json && !failing.is_empty() {
        summary::print(&failing, &plans.skipped(), false);
    }
    let unplanned = plans.conclude(summary::reports(&rows));
    if !args.json {
        print_total(&rows, unplanned != Exit::Fine);
    }
    Ok(if failing.is_empty() && unplanned == Exit::Fine { Exit::Fine } else { Exit::Failed })
}

/// Returns a row for each case, and one for each further variant.
fn run_day<'a>(day: &'a DayCrate, plan: &Plan, runner: &Runner) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for job in plan.jobs() {
        let reports = runner.run(day, job);
        for alike in reports.chunk_by(|a, b| a.variant == b.variant) {
            rows.push(Row { day, reports: alike.to_vec() });
        }
        // A day that did not build fails once, and not for every case.
        if runner.executable(day).is_none() {
            break;
        }
    }
    rows
}

fn print_total(rows: &[Row<'_>], has_unchecked_day: bool) {
    let counts = |report: &&Report| report.skipped().is_none();
    let checked = summary::reports(rows).filter(counts).count();
    let wrong = summary::reports(rows).filter(|report| report.is_failure()).count();
    let checked_rows = rows.iter().filter(|row| row.reports.iter().any(|report| counts(&report)));
    let days = console::counted(checked_rows.map(|row| &row.day.package).dedup().count(), "day");
    let passed = checked - wrong;

    if wrong > 0 {
        let words = format!("{wrong} of {checked} answers not as recorded; {passed} passed");
        console::out(paint(BAD, words));
    } else if has_unchecked_day {
        console::out(paint(BAD, format!("not every day could be checked; {passed} passed")));
    } else if checked == 0 {
        console::note("nothing was checked: record answers with `cargo xtask accept DAY`");
    } else {
        console::out(paint(GOOD, format!("{passed} of {checked} answers as recorded, in {days}")));
    }
}
