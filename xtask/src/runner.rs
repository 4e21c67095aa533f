//! Builds some days once, and then runs jobs on them.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use aoc_core::HashMap;
use aoc_core::harness::console;
use aoc_core::harness::day_ref::DayCrate;
use aoc_core::harness::job::{Event, Job};
use aoc_core::harness::printer::{Format, PATIENCE, Printer};
use aoc_core::harness::report::{Cause, Report};

use crate::cargo::{self, Profile};
use crate::cli::Limits;
use crate::error::Result;
use crate::worker::{self, Cancelled};

pub struct Runner {
    executables: HashMap<PathBuf, PathBuf>,
    timeout: Option<Duration>,
    format: Format,
    started: Instant,
}

impl Runner {
    /// A day that does not build is no error here: each of its jobs is reported as failed.
    pub fn build(days: &[&DayCrate], limits: Limits, format: Format) -> Result<Self> {
        let packages: Vec<&str> = days.iter().map(|day| day.package.as_str()).collect();
        let profile = if limits.debug { Profile::Debug } else { Profile::Release };
        Ok(Self {
            executables: cargo::build(&packages, profile)?,
            timeout: limits.timeout.filter(|limit| !limit.is_zero()),
            format,
            started: Instant::now(),
        })
    }

    pub fn executable(&self, day: &DayCrate) -> Option<&Path> {
        self.executables.get(&day.manifest).map(PathBuf::as_path)
    }

    /// Runs a job and shows it. There is one report for each of its parts.
    pub fn run(&self, day: &DayCrate, job: &Job) -> Vec<Report> {
        self.run_unless(day, job, &|| false).unwrap_or_default()
    }

    /// The same, but gives up as soon as `is_cancelled` says so.
    pub fn run_unless(
        &self,
        day: &DayCrate,
        job: &Job,
        is_cancelled: &dyn Fn() -> bool,
    ) -> std::result::Result<Vec<Report>, Cancelled> {
        if self.format == Format::Silent && self.started.elapsed() > PATIENCE {
            console::status(&format!("  {} {}", job.id, job.name));
        }
        let mut printer = Printer::new(&day.puzzle, job, self.format);
        let mut ended = Ok(());
        if let Some(executable) = self.executable(day) {
            let show = &mut |event| printer.show(event);
            ended = worker::supervise(executable, job, self.timeout, is_cancelled, show);
        } else {
            for &part in &job.parts {
                let report =
                    job.failed(part, Cause::Build, format!("{} did not build", day.package));
                printer.show(Event::Finished(report.into()));
            }
        }
        let reports = printer.finish();
        ended.map(|()| reports)
    }
}
