//! Works on several days at once, and shows them as if they had gone one after another.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock, mpsc};
use std::thread;

use aoc_core::harness::running::{Cause, Job, Report};
use aoc_core::harness::terminal::console;

use super::runner::Runner;
use crate::finding::DayCrate;

/// Of what one job prints while it waits for its turn, no more is kept.
const MOST_PRINTED: usize = 16 << 20;

/// Runs a job of the day that is being worked on.
pub type Run<'a> = &'a mut dyn FnMut(&Job) -> Vec<Report>;

impl Runner {
    /// Does `work` for up to `jobs` days at a time. `show` gets each day's result in order, after
    /// what its solver printed.
    pub fn side_by_side<T: Send>(
        &self,
        days: &[&DayCrate],
        jobs: usize,
        work: impl Fn(&DayCrate, Run<'_>) -> T + Sync,
        mut show: impl FnMut(T),
    ) {
        if jobs.min(days.len()) <= 1 {
            let runner = self.silent();
            return days.iter().for_each(|day| show(work(day, &mut |job| runner.run(day, job))));
        }
        let (senders, results): (Vec<_>, Vec<_>) = days.iter().map(|_| mpsc::channel()).unzip();
        let (next, processor) = (AtomicUsize::new(0), RwLock::new(()));
        let take_days = || {
            let order = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for (day, sender) in order.map_while(|nth| days.get(nth).zip(senders.get(nth))) {
                let mut printed = Vec::new();
                let result = work(day, &mut |job| {
                    let (reports, text) = self.run_sharing(&processor, day, job);
                    printed.push(text);
                    reports
                });
                let _ = sender.send((printed, result));
            }
        };
        thread::scope(|scope| {
            for _ in 0..jobs.min(days.len()) {
                scope.spawn(take_days);
            }
            for (printed, result) in results.iter().map_while(|result| result.recv().ok()) {
                printed
                    .iter()
                    .filter(|text| !text.is_empty())
                    .for_each(|text| console::forward(text));
                show(result);
            }
        });
    }

    /// A job that times out beside others is run again alone, and only that run counts.
    fn run_sharing(
        &self,
        processor: &RwLock<()>,
        day: &DayCrate,
        job: &Job,
    ) -> (Vec<Report>, Vec<u8>) {
        let shared = processor.read();
        let first = self.run_keeping(day, job);
        drop(shared);
        if !first
            .0
            .iter()
            .any(|report| report.cause == Some(Cause::Timeout) && !report.is_slow_variant())
        {
            return first;
        }
        let _alone = processor.write();
        self.run_keeping(day, job)
    }

    /// Also returns what the solver printed, as whole lines.
    fn run_keeping(&self, day: &DayCrate, job: &Job) -> (Vec<Report>, Vec<u8>) {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let sink = Arc::clone(&kept);
        let keep = move |bytes: &[u8]| {
            let mut kept = sink.lock().unwrap_or_else(PoisonError::into_inner);
            if kept.len() <= MOST_PRINTED {
                kept.extend_from_slice(bytes);
            }
        };
        let reports = self.printing_to(keep).run(day, job);
        let mut printed = std::mem::take(&mut *kept.lock().unwrap_or_else(PoisonError::into_inner));
        if printed.len() > MOST_PRINTED {
            printed.extend(b"\n(the rest is left out; --jobs 1 shows all that a solver prints)");
        }
        printed.extend(printed.last().is_some_and(|&last| last != b'\n').then_some(b'\n'));
        (reports, printed)
    }
}
