//! `cargo xtask check`

use std::collections::HashMap;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Kind, short_name};
use aoc_core::harness::running::{Job, Mode, Report};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console::{self, BAD, GOOD, paint};
use aoc_workspace::{
    DayCrate, Exit, Failure, Printing, Result, Run, RunOptions, Runner, Workspace,
};
use itertools::Itertools;

use crate::flags::Selection;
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

    /// How many days run at once; a negative number is taken from the default [default: one for
    /// each processor]
    #[arg(long, short, value_name = "N", value_parser = jobs, allow_negative_numbers = true)]
    jobs: Option<usize>,

    #[command(flatten)]
    options: RunOptions,
}

fn processors() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

fn jobs(text: &str) -> Result<usize, &'static str> {
    match text.parse::<isize>() {
        Ok(number @ 1..) => Ok(number.unsigned_abs()),
        Ok(number @ ..=-1) => Ok(processors().saturating_add_signed(number).max(1)),
        _ if text == "default" => Ok(processors()),
        _ => Err("expected a number other than 0"),
    }
}

/// What came of one day.
#[derive(Default)]
struct Checked {
    /// For each job.
    reports: Vec<Vec<Report>>,
    /// What was left out, and why.
    skipped: Vec<(&'static str, String)>,
}

pub fn check(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let days = args.selection.days(&workspace, args.selection.day.is_none())?;
    let runner = Runner::build(&workspace, &days, args.options, Format::Silent)?.unattended();
    let (printing, jobs) = match args.verbose {
        true => (Printing::Verbose, 1),
        false => (Printing::OnFailure, args.jobs.unwrap_or_else(processors)),
    };
    let runner = runner.printing(printing);
    let mut cases = HashMap::new();
    for &day in &days {
        cases.insert(&day.package, workspace.folder(day).recorded().map_err(Failure::failed)?);
    }
    let check_day = |day: &DayCrate, run: Run<'_>| {
        let mut checked = Checked::default();
        let mut cases = choose(cases[&day.package].clone(), &workspace, day, args, &mut checked);
        // A day that does not build fails once.
        if runner.executable(day).is_none() {
            cases.truncate(1);
        }
        for case in summary::cases_of(day, cases, args.part, &workspace, &runner) {
            checked.run(&Job::load(day.info.id, &case, &[], Mode::Solve), run);
        }
        checked
    };

    let (mut rows, mut skipped, mut in_order) = (Vec::new(), Vec::new(), days.iter());
    runner.side_by_side(&days, jobs, check_day, |checked| {
        let Some(&day) = in_order.next() else { return };
        let first = rows.len();
        for mut reports in checked.reports {
            reports.iter().filter(|_| args.json).for_each(console::json);
            reports.retain(|report| !report.is_slow_variant());
            rows.push(Row { day, reports });
        }
        if args.json {
            summary::print_errors(&rows[first..]);
        }
        skipped.extend(checked.skipped);
    });

    let is_wrong = |report: &Report| report.correct != Some(true);
    let checked = summary::reports(&rows).count();
    let wrong = summary::reports(&rows).filter(|report| is_wrong(report)).count();
    rows.retain(|row| !row.reports.is_empty());
    let day_count = rows.iter().map(|row| &row.day.package).dedup().count();
    rows.retain(|row| row.reports.iter().any(is_wrong));
    if !args.json && wrong > 0 {
        summary::print(&rows, false);
    }
    for why in skipped.iter().map(|&(why, _)| why).unique() {
        let what = skipped.iter().filter(|&&(other, _)| other == why).map(|(_, what)| what);
        console::note(format_args!("skipped {why}: {}", what.format(", ")));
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

impl Checked {
    /// Runs a case with every variant.
    fn run(&mut self, job: &Job, run: Run<'_>) {
        let firsts = run(job);
        self.reports.push(firsts.clone());
        for variant in firsts.iter().flat_map(|first| job.variants_of(first)) {
            let reports = run(&variant);
            for slow in reports.iter().filter(|report| report.is_slow_variant()) {
                let what = format!("{} {} {}", slow.id, short_name(&slow.input), slow.stage());
                self.skipped.push(("variants that timed out", what));
            }
            self.reports.push(reports);
        }
    }
}

/// Those of a day's recorded cases that are asked for and can be run here.
fn choose(
    mut cases: Vec<Case>,
    workspace: &Workspace,
    day: &DayCrate,
    args: &Args,
    checked: &mut Checked,
) -> Vec<Case> {
    cases.retain(|case| case.kind == Kind::Example || !args.example);
    let mut cases = cases.into_iter().map(|case| case.only(args.part)).collect_vec();
    cases.retain(|case| !case.parts.is_empty());
    let locked = cases.iter().any(Case::is_locked).then_some("what git-crypt has locked");
    let gaps = gap(&cases, workspace, day, args).into_iter().chain(locked);
    checked.skipped.extend(gaps.map(|why| (why, day.info.id.to_string())));
    cases.retain(|case| !case.awaits_input() && !case.is_locked());
    cases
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
