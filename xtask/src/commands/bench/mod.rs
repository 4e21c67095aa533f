//! `cargo xtask bench`. The timing itself happens inside the day's process.

mod baseline;
mod stages;

use std::path::Path;

use aoc_core::harness::planning::{Job, Purpose};
use aoc_core::harness::running::{Cause, Report, Verdict, exit_of};
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::{DayCrate, Exit, Failure, Lock, Result, RunOptions, Runner, Workspace, shown};

use self::baseline::{Baseline, Entry};
use self::stages::Stage;
use crate::flags::{Inputs, Selection, SolveArgs};
use crate::plans::Plans;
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
    let request = args.inputs.request(Purpose::Bench, &args.solve, !several);
    let mut plans = Plans::new(&workspace, &days, request)?;
    let bench = Bench::prepare(&workspace, &days, args, several)?;
    plans.add_jobs_for_failed_builds(&workspace, &bench.timer);

    let (mut rows, mut stages) = (Vec::new(), Vec::new());
    for (day, job) in plans.jobs() {
        let (reports, of_job) = bench.measure(day, job);
        if args.solve.json {
            stages::print_json(&of_job);
        }
        rows.push(Row { day, reports });
        stages.extend(of_job);
    }
    if args.markdown {
        stages::print_markdown(&rows);
    } else if !args.solve.json && stages.iter().any(|stage| stage.report.exit() < Exit::Usage) {
        stages::print_table(&stages);
    }
    summary::print_errors(&rows);
    summary::reports(&rows).for_each(print_disagreement);
    let unplanned = plans.conclude(summary::reports(&rows));
    if args.save {
        save(&stages, &workspace.root)?;
    }
    Ok(exit_of(summary::reports(&rows)).max(unplanned))
}

/// The builds that are measured, and the baseline that they are compared with.
struct Bench<'a> {
    workspace: &'a Workspace,
    timer: Runner,
    /// For `--memory`.
    counter: Option<Runner>,
    baseline: Option<Baseline>,
}

impl<'a> Bench<'a> {
    fn prepare(
        workspace: &'a Workspace,
        days: &[&DayCrate],
        args: &Args,
        several: bool,
    ) -> Result<Self> {
        let baseline = match Baseline::load(&Baseline::path(&workspace.root)) {
            Err(error) if args.save => return Err(error),
            loaded => loaded.inspect_err(|error| console::note(error)).ok(),
        };
        let limited = |runner: Runner| if several { runner.unattended() } else { runner };
        let mut counter = None;
        if args.memory {
            console::status("  building, to count allocations");
            counter = Some(limited(Runner::counting(workspace, days, args.options.timeout)?));
        }
        let options = RunOptions { for_timing: true, ..args.options };
        let timer = limited(Runner::build(workspace, days, options, Format::Silent)?);
        Ok(Self { workspace, timer, counter, baseline: baseline.filter(|_| !args.options.debug) })
    }

    fn measure(&self, day: &DayCrate, job: &Job) -> (Vec<Report>, Vec<Stage>) {
        let mut reports = self.timer.bench(day, job);
        // Each part's variants are shown right below its first.
        reports.sort_by_key(|report| report.part);
        let mut stages = Stage::all(job, &day.package, &reports);

        if let Some(counter) = &self.counter
            && stages.iter().any(|stage| stage.timing.is_some())
        {
            let counted = counter.run_as_benchmarked(day, job);
            stages.iter_mut().for_each(|stage| stage.take_heap_from(&counted));
            note_uncounted(day, &reports, &counted);
        }
        if let Some(baseline) = &self.baseline {
            let crates = self.workspace.days.iter().filter(|other| other.info.id == job.id);
            let is_only_crate = crates.count() == 1;
            for stage in &mut stages {
                let timing = stage.timing.as_ref();
                stage.change = timing.and_then(|now| baseline.compare(now, is_only_crate));
            }
        }
        (reports, stages)
    }
}

/// Says why a part that was timed has no figures for its memory.
fn note_uncounted(day: &DayCrate, timed: &[Report], counted: &[Report]) {
    if counted.iter().any(|report| report.cause() == Some(Cause::Build)) {
        return console::note(format_args!(
            "memory is not counted for {day}, which does not build with the counting allocator; \
             it can have no #[global_allocator] of its own"
        ));
    }
    let was_timed = |stage: &str| timed.iter().any(|it| it.stage() == stage && it.time().is_some());
    for report in counted.iter().filter(|report| was_timed(&report.stage())) {
        if let Some(error) = report.error() {
            let stage = report.stage();
            console::note(format_args!("memory is not counted for {day} {stage}: {error}"));
        }
    }
}

/// The table shows no answers, so a variant's wrong one is given here.
fn print_disagreement(report: &Report) {
    if let (Verdict::Wrong { expected, .. }, Some(own)) = (report.verdict(), report.answer())
        && report.variant.is_some()
    {
        let (input, stage) = (&report.name, report.stage());
        console::error(format_args!("{input}: {stage} gives {own}, not {expected}"));
    }
}

/// The time of a wrong answer is not saved.
fn save(stages: &[Stage], root: &Path) -> Result {
    let sound = stages.iter().filter(|stage| !stage.report.is_failure());
    let entries: Vec<&Entry> = sound.filter_map(|stage| stage.timing.as_ref()).collect();
    if entries.is_empty() {
        return Err(Failure::failed("there are no timings to save"));
    }
    let path = Baseline::path(root);
    Baseline::save(&Lock::take(root)?, &path, entries.into_iter())?;
    console::say(format_args!("Saved the baseline in {}", shown(&path)));
    Ok(())
}
