//! `cargo xtask bench`. The timing itself happens inside the day's process.

use aoc_core::Part;
use aoc_core::harness::running::{Job, Mode, Report, duration, exit_of};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console::{self, BAD, BOLD, DIM, GOOD, paint};
use aoc_workspace::{Exit, Failure, Lock, Result, RunOptions, Runner, Workspace, shown};
use serde::Serialize;

use crate::baseline::{Baseline, Change, Entry, Subject};
use crate::flags::{Inputs, Selection, SolveArgs};
use crate::summary::{self, Row, case_name, lack, total_ns};
use crate::table::{Table, escaped};

#[derive(clap::Args)]
#[command(
    after_help = "With no DAY, it takes the crate you are in. Elsewhere it takes the last one \
    edited, or every day with --example, --json, --markdown, --save or --year."
)]
pub struct Args {
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    solve: SolveArgs,

    /// Keep these timings as the baseline that later runs are compared with
    #[arg(long, conflicts_with = "debug")]
    save: bool,

    /// Print a table for a README
    #[arg(long, conflicts_with = "json")]
    markdown: bool,

    #[command(flatten)]
    options: RunOptions,
}

impl Args {
    /// Scripts have long used these flags with no `DAY` to time every day, and must keep working.
    fn means_every_day(&self, workspace: &Workspace) -> bool {
        let Self { selection, inputs, .. } = self;
        let has_flag = inputs.example
            || self.solve.json
            || self.markdown
            || self.save
            || selection.year.is_some();
        let names_one =
            selection.day.is_some() || !inputs.files.is_empty() || !inputs.names.is_empty();
        selection.all || has_flag && !names_one && !workspace.is_in_a_day()
    }
}

/// The parse, or one part.
struct Stage {
    name: String,
    /// For the parse, the report of the first part.
    report: Report,
    is_parse: bool,
    /// There is none without an answer.
    timing: Option<Entry>,
    change: Option<Change>,
}

pub fn bench(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let several = args.means_every_day(&workspace);
    let days = args.selection.days(&workspace, several)?;
    let path = Baseline::path(&workspace.root);
    let baseline = match Baseline::load(&path) {
        Err(error) if args.save => return Err(error),
        loaded => loaded.inspect_err(|error| console::note(error)).ok(),
    };
    let baseline = baseline.filter(|_| !args.options.debug);
    let options = RunOptions { for_timing: true, ..args.options };
    let runner = Runner::build(&workspace, &days, options, Format::Silent)?;
    let runner = if several { runner.unattended() } else { runner };

    let (mut rows, mut stages) = (Vec::new(), Vec::new());
    for day in days {
        let cases = args.inputs.cases(&workspace.folder(day), args.solve.part, several)?;
        for case in summary::cases_of(day, cases, args.solve.part, &workspace, &runner) {
            let job = Job::load(day.info.id, &case, &args.solve.settings, Mode::Solve);
            let reports = runner.bench(day, &job);
            let is_alone =
                workspace.days.iter().filter(|other| other.info.id == job.id).count() == 1;
            let compare = |now: &Entry| baseline.as_ref()?.compare(now, is_alone);
            let new = stages_of(&job, &day.package, &reports, compare);
            if args.solve.json {
                print_json(&new);
            }
            stages.extend(new);
            rows.push(Row { day, reports });
        }
    }
    if args.markdown {
        print_markdown(&rows);
    } else if !args.solve.json && stages.iter().any(|stage| stage.report.exit() < Exit::Usage) {
        print_table(&stages);
    }
    summary::print_errors(&rows);

    if args.save {
        let right = stages.iter().filter(|stage| stage.report.correct != Some(false));
        let entries: Vec<&Entry> = right.filter_map(|stage| stage.timing.as_ref()).collect();
        if entries.is_empty() {
            return Err(Failure::failed("there are no timings to save"));
        }
        Baseline::save(&Lock::take(&workspace.root)?, &path, entries.into_iter())?;
        console::say(format_args!("Saved the baseline in {}", shown(&path)));
    }
    Ok(exit_of(summary::reports(&rows)))
}

fn stages_of(
    job: &Job,
    package: &str,
    reports: &[Report],
    compare: impl Fn(&Entry) -> Option<Change>,
) -> Vec<Stage> {
    let stage = |report: &Report, is_parse: bool| {
        let (name, ns, spread_ns) = match is_parse {
            true => ("parse".to_owned(), report.parse_ns, report.parse_spread_ns),
            false => (format!("part {}", report.part), report.ns, report.spread_ns),
        };
        let subject = Subject::new(job, package, name.replace(' ', ""));
        let timing = spread_ns.map(|spread_ns| Entry { subject, ns, spread_ns });
        let change = timing.as_ref().and_then(&compare);
        Stage { name, report: report.clone(), is_parse, timing, change }
    };
    let parse =
        reports.iter().find(|report| report.parse_spread_ns.is_some()).map(|r| stage(r, true));
    parse.into_iter().chain(reports.iter().map(|report| stage(report, false))).collect()
}

fn print_json(stages: &[Stage]) {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        report: &'a Report,
        #[serde(flatten)]
        change: Option<Change>,
    }
    for stage in stages.iter().filter(|stage| !stage.is_parse) {
        console::json(&Line { report: &stage.report, change: stage.change });
    }
}

fn print_table(stages: &[Stage]) {
    let mut table =
        Table::new(&["Day", "Input", "Stage", ">Median", ">Spread", "Against baseline", "Answer"]);
    let mut previous = None;
    for Stage { name, report, is_parse, timing, change } in stages {
        let subject = (report.id, &report.input);
        let mut cells = match previous.replace(subject) == Some(subject) && !is_parse {
            true => vec![String::new(), String::new(), name.clone()],
            false => vec![report.id.to_string(), case_name(report), name.clone()],
        };
        match timing {
            None => cells.push(lack(report)),
            Some(Entry { ns, spread_ns, .. }) => cells.extend([
                duration(*ns),
                paint(DIM, format_args!("± {}", duration(*spread_ns))),
                change.map(|change| describe(*ns, change)).unwrap_or_default(),
                if *is_parse { String::new() } else { wrong_mark(report) },
            ]),
        }
        table.row(cells);
    }
    let total = stages.iter().filter_map(|stage| Some(stage.timing.as_ref()?.ns)).sum();
    table.row([paint(BOLD, "Total"), String::new(), String::new(), paint(BOLD, duration(total))]);
    table.print();
}

fn wrong_mark(report: &Report) -> String {
    if report.correct == Some(false) { paint(BAD, "✗ wrong") } else { String::new() }
}

fn describe(ns: u64, Change { baseline_ns, within_noise }: Change) -> String {
    let percent = (ns as f64 - baseline_ns as f64) / baseline_ns.max(1) as f64 * 100.0;
    let (style, word) = match () {
        () if within_noise => (DIM, "within noise"),
        () if ns < baseline_ns => (GOOD, "faster"),
        () => (BAD, "slower"),
    };
    paint(style, format_args!("{percent:+.1}% {word}"))
}

fn print_markdown(rows: &[Row<'_>]) {
    let mut table =
        Table::new(&["Day", "Title", "Input", ">Parse", ">Part 1", ">Part 2", ">Total"]);
    for Row { day, reports } in rows {
        let Some(first) = reports.first() else { continue };
        let time = |part: Part| match reports.iter().find(|report| report.part == part) {
            Some(report) if report.answer.is_none() => lack(report),
            Some(report) => {
                format!("{} {}", duration(report.ns), wrong_mark(report)).trim_end().into()
            }
            None => String::new(),
        };
        let total = total_ns(reports);
        let parse = reports.iter().find(|report| report.parse_spread_ns.is_some());
        table.row([
            day.info.id.to_string(),
            escaped(&day.info.title),
            escaped(&console::unpainted(&case_name(first))),
            parse.map(|report| duration(report.parse_ns)).unwrap_or_default(),
            time(Part::One),
            time(Part::Two),
            total.map(duration).unwrap_or_default(),
        ]);
    }
    let total = duration(rows.iter().filter_map(|row| total_ns(&row.reports)).sum());
    table.row(["Total", "", "", "", "", "", &total].map(String::from));
    console::out(table.markdown());
}
