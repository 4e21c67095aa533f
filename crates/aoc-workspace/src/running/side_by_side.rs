//! Works on several days at once, and shows them as if they had gone one after another.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};
use std::thread;

use aoc_core::harness::Exit;
use aoc_core::harness::running::{Cause, Job, Report};

use super::runner::Runner;
use crate::finding::DayCrate;

/// Runs a job of the day that is being worked on.
pub type Run<'a> = &'a mut dyn FnMut(&Job) -> Vec<Report>;

impl Runner {
    /// Does `work` for up to `jobs` days at a time. `show` gets each day's result in order.
    pub fn side_by_side<T: Send>(
        &self,
        days: &[&DayCrate],
        jobs: usize,
        work: impl Fn(&DayCrate, Run<'_>) -> T + Sync,
        mut show: impl FnMut(T),
    ) {
        if jobs.min(days.len()) <= 1 {
            return days.iter().for_each(|day| show(work(day, &mut |job| self.run(day, job))));
        }
        let (senders, results): (Vec<_>, Vec<_>) = days.iter().map(|_| mpsc::channel()).unzip();
        let (next, machine) = (AtomicUsize::new(0), RwLock::new(()));
        let take_days = || {
            let order = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for (day, sender) in order.map_while(|nth| days.get(nth).zip(senders.get(nth))) {
                let _ = sender.send(work(day, &mut |job| self.run_sharing(&machine, day, job)));
            }
        };
        thread::scope(|scope| {
            for _ in 0..jobs.min(days.len()) {
                scope.spawn(take_days);
            }
            results.iter().map_while(|result| result.recv().ok()).for_each(show);
        });
    }

    /// A job that fails beside others is run again alone, and only that run counts. It may have
    /// lacked a processor, or shared a scratch file.
    fn run_sharing(&self, machine: &RwLock<()>, day: &DayCrate, job: &Job) -> Vec<Report> {
        let shared = machine.read();
        let first = self.run(day, job);
        drop(shared);
        let stands = |report: &Report| {
            report.exit() == Exit::Fine
                || report.is_slow_variant()
                || report.cause == Some(Cause::Build)
        };
        if first.iter().all(stands) {
            return first;
        }
        let _alone = machine.write();
        self.run(day, job)
    }
}
