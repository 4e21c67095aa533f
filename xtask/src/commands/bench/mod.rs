//! `cargo xtask bench`. The timing itself happens inside the day's process.

mod baseline;
mod stages;

use aoc_core::harness::cases::Case;
use aoc_core::harness::running::{Cause, Job, Mode, Report, exit_of};
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::{DayCrate, Exit, Failure, Lock, Result, RunOptions, Runner, Workspace, shown};

use self::baseline::{Baseline, Entry};
use self::stages::Stage;
use crate::flags::{Inputs, Selection, SolveArgs};
use crate::summary::{self, Row};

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

    /// Also count each stage's peak heap and allocations, in a run of its own
    #[arg(long, conflicts_with_all = ["debug", "markdown"])]
    memory: bool,

    /// Print a table for a README
    #[arg(long, conflicts_with = "json")]
    markdown: bool,

    #[command(flatten)]
    options: RunOptions,
}

impl Args {
    fn job(&self, day: &DayCrate, case: &Case) -> Job {
        Job::load(&day.info, case, &self.solve.settings, Mode::Solve)
    }

    /// These flags make a table or a baseline, which is of every day unless one is named.
    fn means_several_days(&self, workspace: &Workspace) -> bool {
        let Self { selection, inputs, .. } = self;
        let has_flag = inputs.example
            || self.solve.json
            || self.markdown
            || self.save
            || selection.year.is_some();
        let names_one =
            !selection.days.is_empty() || !inputs.files.is_empty() || !inputs.names.is_empty();
        selection.is_several() || has_flag && !names_one && !workspace.is_in_a_day()
    }
}

pub fn bench(args: &Args) -> Result<Exit> {
    args.inputs.check(&args.selection)?;
    let workspace = Workspace::load()?;
    let several = args.means_several_days(&workspace);
    let days = args.selection.crates(&workspace, several)?;
    let path = Baseline::path(&workspace.root);
    let baseline = match Baseline::load(&path) {
        Err(error) if args.save => return Err(error),
        loaded => loaded.inspect_err(|error| console::note(error)).ok(),
    };
    let baseline = baseline.filter(|_| !args.options.debug);
    let mut jobs = Vec::new();
    for &day in &days {
        let cases = args.inputs.cases(&workspace, day, args.solve.part, several)?;
        jobs.extend(cases.iter().map(|case| (day, args.job(day, case))));
    }
    let counted =
        if args.memory { count(&workspace, &days, &jobs, args, several)? } else { Vec::new() };
    let options = RunOptions { for_timing: true, ..args.options };
    let runner = Runner::build(&workspace, &days, options, Format::Silent)?;
    let runner = if several { runner.unattended() } else { runner };
    for &day in &days {
        if runner.executable(day).is_none() && jobs.iter().all(|&(other, _)| other != day) {
            let case = workspace.folder(day).default_case().only(args.solve.part);
            jobs.push((day, args.job(day, &case)));
        }
    }

    let (mut rows, mut stages) = (Vec::new(), Vec::new());
    for (nth, &(day, ref job)) in jobs.iter().enumerate() {
        let mut reports = with_variants(&runner, job, |runner, job| runner.bench(day, job));
        if let Some(counted) = counted.get(nth) {
            add_heaps(day, &mut reports, counted);
        }
        let is_alone = workspace.days.iter().filter(|other| other.info.id == job.id).count() == 1;
        let mut new = Stage::all(job, &day.package, &reports);
        for stage in &mut new {
            let both = baseline.as_ref().zip(stage.timing.as_ref());
            stage.change = both.and_then(|(baseline, now)| baseline.compare(now, is_alone));
        }
        if args.solve.json {
            stages::print_json(&new);
        }
        stages.extend(new);
        rows.push(Row { day, reports });
    }
    if args.markdown {
        stages::print_markdown(&rows);
    } else if !args.solve.json && stages.iter().any(|stage| stage.report.exit() < Exit::Usage) {
        stages::print_table(&stages);
    }
    summary::print_errors(&rows);
    if several {
        args.inputs.note_skipped(&workspace, &days, args.solve.part);
    }
    for report in summary::reports(&rows).filter(|report| report.variant.is_some()) {
        if let (Some(false), Some(own), Some(expected)) =
            (report.correct, &report.answer, &report.expected)
        {
            console::error(format_args!(
                "{}: {} gives {own}, not {expected}",
                report.input,
                report.stage()
            ));
        }
    }

    if args.save {
        let right = stages.iter().filter(|stage| stage.report.correct != Some(false));
        let entries: Vec<&Entry> = right.filter_map(|stage| stage.timing.as_ref()).collect();
        if entries.is_empty() {
            return Err(Failure::failed("there are no timings to save"));
        }
        Baseline::save(&Lock::take(&workspace.root)?, &path, entries.into_iter())?;
        console::say(format_args!("Saved the baseline in {}", shown(&path)));
    }
    Ok(exit_of(summary::reports(&rows).filter(|report| !report.is_slow_variant())))
}

/// The reports of a job, with those of each part's other variants after its first.
fn with_variants(
    runner: &Runner,
    job: &Job,
    run: impl Fn(&Runner, &Job) -> Vec<Report>,
) -> Vec<Report> {
    let mut reports = Vec::new();
    for first in run(runner, job) {
        reports.push(first.clone());
        for mut variant in job.variants_of(&first) {
            // Part 1 goes before it too, as it may do work that both parts share.
            variant.parts = job.parts.iter().copied().filter(|&part| part <= first.part).collect();
            let own =
                run(&runner.unattended(), &variant).into_iter().find(|own| own.part == first.part);
            reports.extend(own.map(|own| own.held_to(&first)));
        }
    }
    reports
}

/// For each job, its reports from a build that counts allocations.
fn count(
    workspace: &Workspace,
    days: &[&DayCrate],
    jobs: &[(&DayCrate, Job)],
    args: &Args,
    several: bool,
) -> Result<Vec<Vec<Report>>> {
    console::status("  building, to count allocations");
    let runner = Runner::counting(workspace, days, args.options.timeout)?;
    let runner = if several { runner.unattended() } else { runner };
    let count = |(day, job): &(&DayCrate, Job)| {
        with_variants(&runner, job, |runner, job| runner.run(day, job))
    };
    Ok(jobs.iter().map(count).collect())
}

fn add_heaps(day: &DayCrate, reports: &mut [Report], counted: &[Report]) {
    let solved = reports.iter_mut().filter(|report| report.answer.is_some());
    for report in solved {
        let Some(same) = counted.iter().find(|other| other.stage() == report.stage()) else {
            continue;
        };
        (report.heap, report.parse_heap) = (same.heap, same.parse_heap);
        match (same.cause, &same.error) {
            (Some(Cause::Build), _) => {
                return console::note(format_args!(
                    "memory is not counted for {day}, which does not build with the counting allocator; \
                     it can have no #[global_allocator] of its own"
                ));
            }
            (_, Some(error)) => console::note(format_args!(
                "memory is not counted for {day} {}: {error}",
                same.stage()
            )),
            _ => {}
        }
    }
}
