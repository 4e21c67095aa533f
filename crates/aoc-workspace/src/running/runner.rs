//! Builds some days once, and then runs jobs on them.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use aoc_core::harness::Result;
use aoc_core::harness::planning::Job;
use aoc_core::harness::running::{Cause, Ending, Event, Report};
use aoc_core::harness::terminal::{Format, PATIENCE, Printer, console, show};

use super::worker::{Piece, Supervisor};
use crate::building::{Built, Diagnostics, Profile};
use crate::finding::{DayCrate, Workspace};

/// How a solver is built and how long it may take.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct RunOptions {
    /// Use an unoptimised build
    #[arg(long)]
    pub debug: bool,

    /// End a solver after this long on one input; 0 is never [default: 60 for `check` and
    /// for several days, else never]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,

    #[arg(skip)]
    pub for_timing: bool,
}

/// Reads `--timeout`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds.and_then(|s| Duration::try_from_secs_f64(s).ok()).ok_or("expected a number of seconds")
}

/// When what a solver prints is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Printing {
    Never,
    /// Only its end is shown, in the report of a part that fails.
    OnFailure,
    AtOnce,
    /// It is shown at once, and `debug!` prints on every case.
    Verbose,
}

#[derive(Clone)]
pub struct Runner {
    pub built: Built,
    scratch: PathBuf,
    pub(crate) timeout: Option<Duration>,
    has_short_limits: bool,
    printing: Printing,
    format: Format,
    started: Instant,
}

impl Runner {
    /// A day that does not build is no error here: each of its jobs is reported as failed.
    pub fn build(
        workspace: &Workspace,
        days: &[&DayCrate],
        options: RunOptions,
        format: Format,
    ) -> Result<Self> {
        let profile = match options {
            RunOptions { debug: true, .. } => Profile::Debug,
            RunOptions { for_timing: true, .. } => Profile::Timing,
            _ => Profile::Release,
        };
        let diagnostics = match (days, format) {
            ([_], Format::Text) => Diagnostics::All,
            _ => Diagnostics::New,
        };
        if let [day] = days {
            workspace.note_last_run(&day.package);
        }
        let runner = Self::new(workspace, days, profile, diagnostics)?;
        Ok(Self { timeout: options.timeout, format, ..runner })
    }

    /// A silent runner whose reports count allocations. Build errors are not shown: a day that has
    /// its own allocator cannot be built this way.
    pub fn counting(
        workspace: &Workspace,
        days: &[&DayCrate],
        timeout: Option<Duration>,
    ) -> Result<Self> {
        let runner = Self::new(workspace, days, Profile::Counting, Diagnostics::None)?;
        Ok(Self { timeout, ..runner.printing(Printing::Never) })
    }

    fn new(
        workspace: &Workspace,
        days: &[&DayCrate],
        profile: Profile,
        diagnostics: Diagnostics,
    ) -> Result<Self> {
        let packages: Vec<&str> = days.iter().map(|day| day.package.as_str()).collect();
        Ok(Self {
            built: workspace.build(&packages, profile, diagnostics)?,
            scratch: workspace.scratch.clone(),
            timeout: None,
            has_short_limits: false,
            printing: Printing::AtOnce,
            format: Format::Silent,
            started: Instant::now(),
        })
    }

    /// Sets the default time-out for `check` and for several days, unless the user gave one.
    #[must_use]
    pub fn unattended(&self) -> Self {
        Self { timeout: self.timeout.or(Some(Duration::from_secs(60))), ..self.clone() }
    }

    /// Gives a short time limit to each part that has no recorded answer or only a guess. Such a
    /// part may never end on an example that is not meant for it.
    #[must_use]
    pub fn with_short_limits(&self) -> Self {
        Self { has_short_limits: true, ..self.clone() }
    }

    /// Makes the runner show no report.
    #[must_use]
    pub(crate) fn silent(&self) -> Self {
        Self { format: Format::Silent, ..self.clone() }
    }

    #[must_use]
    pub fn printing(&self, printing: Printing) -> Self {
        Self { printing, ..self.clone() }
    }

    pub fn executable(&self, day: &DayCrate) -> Option<&Path> {
        self.built.executables.get(&day.package).map(PathBuf::as_path)
    }

    /// Runs a job and shows it. There is one report for each of its parts, followed by one for each
    /// variant that the job wants.
    pub fn run(&self, day: &DayCrate, job: &Job) -> Vec<Report> {
        self.run_unless(day, job, &|| false)
    }

    /// Like [`Runner::run`], but it returns the reports so far as soon as `is_cancelled` is true.
    pub fn run_unless(
        &self,
        day: &DayCrate,
        job: &Job,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Vec<Report> {
        self.with_variants(job, |runner, job| runner.run_once(day, job, is_cancelled))
    }

    /// Calls `run` for a job, and then for each variant that the job wants.
    pub(crate) fn with_variants(
        &self,
        job: &Job,
        run: impl Fn(&Self, &Job) -> Vec<Report>,
    ) -> Vec<Report> {
        let firsts = run(self, job);
        let mut variants = Vec::new();
        for first in &firsts {
            for variant in job.variants(first.part, &first.variants) {
                let reports = run(&self.silent().unattended(), &variant);
                let Some(own) = reports.into_iter().find(|own| own.part == first.part) else {
                    continue;
                };
                let own = own.compared_with(first);
                show(&own, self.format);
                variants.push(own);
            }
        }
        [firsts, variants].concat()
    }

    /// Runs only the job itself, and none of its variants.
    pub(crate) fn run_once(
        &self,
        day: &DayCrate,
        job: &Job,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Vec<Report> {
        if self.format == Format::Silent && self.started.elapsed() > PATIENCE {
            console::status(&format!("  {} {}", job.id, job.name));
        }
        let job = &Job { is_verbose: self.printing == Printing::Verbose, ..job.clone() };
        let mut printer = Printer::new(&day.info, job, self.format);
        if let Some(executable) = self.executable(day) {
            let Self { ref scratch, has_short_limits, .. } = *self;
            let timeout = self.timeout.filter(|limit| !limit.is_zero());
            let supervisor =
                Supervisor { executable, scratch, timeout, has_short_limits, is_cancelled };
            supervisor.run(job, &mut |piece| match (piece, self.printing) {
                (Piece::Event(event), _) => printer.show(event),
                (Piece::Printed(_), Printing::Never) => {}
                (Piece::Printed(bytes), Printing::OnFailure) => printer.held.push(&bytes),
                (Piece::Printed(bytes), _) => console::forward(&bytes),
            });
        } else {
            for &part in &job.parts {
                let ending = Ending::failed(Cause::Build, format!("{} did not build", day.package));
                printer.show(Event::Finished { part, ending });
            }
        }
        printer.finish()
    }
}
