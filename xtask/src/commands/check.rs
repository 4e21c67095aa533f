//! `cargo xtask check`

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Kind, short_name};
use aoc_core::harness::running::{Job, Mode, Report};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console::{self, BAD, GOOD, paint};
use aoc_workspace::{
    DayCrate, Exit, Failure, Printing, Result, RunOptions, Runner, Workspace, side_by_side,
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

    /// How many days run at once; a negative number is taken from the number of processors
    #[arg(long, short, value_name = "N", default_value = "1")]
    #[arg(value_parser = jobs, allow_negative_numbers = true)]
    jobs: usize,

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
        _ if text == "default" => Ok(1),
        _ => Err("expected a number other than 0"),
    }
}

/// Something that was left out.
struct Skipped {
    why: &'static str,
    what: String,
}

/// What came of one day, or of all.
#[derive(Default)]
struct Checked<'a> {
    /// One for each job. They hold only the reports that count.
    rows: Vec<Row<'a>>,
    skipped: Vec<Skipped>,
    /// Every report, for `--json`.
    reports: Vec<Report>,
}

pub fn check(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let days = args.selection.crates(&workspace, true)?;
    let runner = Runner::build(&workspace, &days, args.options, Format::Silent)?.unattended();
    let runner =
        runner.printing(if args.verbose { Printing::Verbose } else { Printing::OnFailure });
    let jobs = if args.verbose { 1 } else { args.jobs };
    let mut work = Vec::new();
    for &day in &days {
        work.push((day, workspace.folder(day).recorded().map_err(Failure::failed)?));
    }

    let mut all = Checked::default();
    side_by_side(
        &work,
        jobs,
        |(day, recorded)| check_day(day, recorded, &workspace, &runner, args),
        |checked| {
            if args.json {
                checked.reports.iter().for_each(console::json);
                summary::print_errors(&checked.rows);
            }
            all.rows.extend(checked.rows);
            all.skipped.extend(checked.skipped);
        },
    );

    let is_wrong = |report: &Report| report.correct != Some(true);
    let checked = summary::reports(&all.rows).count();
    let wrong = summary::reports(&all.rows).filter(|report| is_wrong(report)).count();
    let day_count = all.rows.iter().map(|row| &row.day.package).dedup().count();
    all.rows.retain(|row| row.reports.iter().any(is_wrong));
    if !args.json && wrong > 0 {
        summary::print(&all.rows, false);
    }
    summary::note_by_hand(&days, args.part);
    for why in all.skipped.iter().map(|skipped| skipped.why).unique() {
        let alike = all.skipped.iter().filter(|skipped| skipped.why == why);
        console::note(format_args!("skipped {why}: {}", alike.map(|it| &it.what).format(", ")));
    }
    if !args.json {
        print_total(checked, wrong, day_count);
    }
    if args.selection.days.is_empty() && workspace.has_skipped_a_day() {
        return Err(Failure::failed(
            "a day was not checked: mend the Cargo.toml that is named above",
        ));
    }
    Ok(if wrong == 0 { Exit::Fine } else { Exit::Failed })
}

fn print_total(checked: usize, wrong: usize, days: usize) {
    let (passed, days) = (checked - wrong, console::counted(days, "day"));
    if checked == 0 {
        console::note("nothing was checked: record answers with `cargo xtask accept DAY`");
    } else if wrong == 0 {
        console::out(paint(GOOD, format!("{passed} of {checked} answers as recorded, in {days}")));
    } else {
        let words = format!("{wrong} of {checked} answers not as recorded; {passed} passed");
        console::out(paint(BAD, words));
    }
}

fn check_day<'a>(
    day: &'a DayCrate,
    recorded: &[Case],
    workspace: &Workspace,
    runner: &Runner,
    args: &Args,
) -> Checked<'a> {
    let mut cases = recorded.iter().map(|case| case.clone().only(args.part)).collect_vec();
    cases.retain(|case| !case.parts.is_empty() && (case.kind == Kind::Example || !args.example));

    let mut checked = Checked::default();
    let locked = cases.iter().any(Case::is_locked).then_some("what git-crypt has locked");
    let gaps = gap(&cases, workspace, day, args).into_iter().chain(locked);
    checked.skipped.extend(gaps.map(|why| Skipped { why, what: day.info.id.to_string() }));

    let mut cases = cases.into_iter().map(|case| case.not_by_hand(&day.info)).collect_vec();
    cases.retain(|case| !case.parts.is_empty() && !case.awaits_input() && !case.is_locked());
    // A day that does not build fails once.
    if runner.executable(day).is_none() {
        cases.truncate(1);
    }
    for case in summary::cases_of(day, cases, args.part, workspace, runner) {
        let job = Job::load(&day.info, &case, &[], Mode::Solve);
        let firsts = runner.run(day, &job);
        let variants = firsts.iter().flat_map(|first| job.variants_of(first)).collect_vec();
        checked.add(day, firsts);
        for variant in variants {
            checked.add(day, runner.run(day, &variant));
        }
    }
    checked
}

impl<'a> Checked<'a> {
    /// Takes the reports of one job.
    fn add(&mut self, day: &'a DayCrate, reports: Vec<Report>) {
        let mut row = Row { day, reports: Vec::new() };
        for report in &reports {
            let what = format!("{} {} {}", report.id, short_name(&report.input), report.stage());
            if report.is_slow_variant() {
                self.skipped.push(Skipped { why: "variants that timed out", what });
            } else if report.skip.is_some() {
                self.skipped.push(Skipped { why: "guessed answers of unsolved parts", what });
            } else {
                row.reports.push(report.clone());
            }
        }
        self.rows.extend((!row.reports.is_empty()).then_some(row));
        self.reports.extend(reports);
    }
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
