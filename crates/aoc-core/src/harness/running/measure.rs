//! Timing: one run, or a benchmark of many.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::heap::Heap;
use super::solver::{Batch, DayError};
use crate::Part;

/// The stages of a benchmark share this time equally.
const BUDGET: Duration = Duration::from_millis(375);
pub const MIN_SAMPLES: usize = 5;
/// A stage shorter than this is run on more copies of the input, so that the clock can resolve it.
const SHORT_STAGE: Duration = Duration::from_micros(5);
/// A sample longer than this gets no more copies, which keeps them in the processor's caches.
const SHORT_SAMPLE: Duration = Duration::from_micros(500);
const MAX_COPIES: usize = 1 << 14;

/// A part, and the index of the variant that solves it.
pub type Chosen = (Part, usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    /// The time of one run, or the median of a benchmark.
    pub ns: u64,
    /// Half the interquartile range of a benchmark.
    pub spread_ns: Option<u64>,
    /// Only in a build that counts it.
    pub heap: Option<Heap>,
}

impl Timing {
    /// The timing of a stage that has just run once.
    pub fn once(time: Duration) -> Self {
        Self {
            ns: time.as_nanos().try_into().unwrap_or(u64::MAX),
            spread_ns: None,
            heap: Heap::of_stage(),
        }
    }

    /// The median and spread for one run. There must be at least one sample, and each covers `runs`
    /// runs.
    pub fn of(samples: impl Iterator<Item = Duration>, runs: usize) -> Self {
        let samples = samples.sorted_by_key(|&time| time).collect_vec();
        let quartile = |n: usize| samples[(samples.len() - 1) * n / 4].as_nanos() as f64;
        let each = |ns: f64| (ns / runs as f64).round() as u64;
        Self {
            ns: each(quartile(2)),
            spread_ns: Some(each((quartile(3) - quartile(1)) / 2.0)),
            heap: None,
        }
    }
}

/// The timings of the parse and then of each part.
///
/// Each stage is timed in a loop that holds only that stage and the ones before it. So a slow part 2
/// cannot leave the parse with a few samples on cold caches.
pub fn benchmark(batch: &mut dyn Batch, parts: &[Chosen]) -> Result<Vec<Timing>, DayError> {
    let stages = 1 + parts.len();
    let budget = BUDGET / stages as u32;
    let clock = (0..100).map(|_| Instant::now().elapsed()).min().unwrap_or_default();
    let mut timings = Vec::new();
    while timings.len() < stages {
        let stage = timings.len();
        let (Shape { copies, last }, samples) = take_samples(batch, parts, stage, budget)?;
        for nth in stage..=last {
            let times = samples.iter().map(|times| times[nth].saturating_sub(clock));
            timings.push(Timing::of(times, copies));
        }
    }
    Ok(timings)
}

/// The time of each stage that ran, from the parse on.
type Sample = Vec<Duration>;

/// What one sample runs: the stages up to `last`, on so many copies of the input.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shape {
    copies: usize,
    last: usize,
}

/// The loop for one stage. It starts afresh whenever a sample calls for another shape.
///
/// A busy machine can stall any sample, but it cannot speed one up. So a quick sample settles the
/// shape for good, and a slow one only until a quicker one comes.
fn take_samples(
    batch: &mut dyn Batch,
    parts: &[Chosen],
    stage: usize,
    budget: Duration,
) -> Result<(Shape, Vec<Sample>), DayError> {
    let mut shape = Shape { copies: 1, last: stage };
    let (mut samples, mut start) = (Vec::new(), Instant::now());
    let mut quickest = Duration::MAX;
    while samples.len() < MIN_SAMPLES || start.elapsed() < budget {
        let Shape { copies, last } = shape;
        let times = sample(batch, &parts[..last], copies)?;
        let whole = times[..=stage].iter().sum();
        quickest = quickest.min(whole);
        let wanted = if quickest * MIN_SAMPLES as u32 > budget {
            // Cold caches hardly matter to a stage that overruns its budget, and a further loop
            // would run it all over again. So it shares its loop with the remaining stages.
            Shape { copies: 1, last: parts.len() }
        } else if times[stage] < SHORT_STAGE && whole < SHORT_SAMPLE && copies < MAX_COPIES {
            Shape { copies: 2 * copies, last: stage }
        } else {
            Shape { copies, last: stage }
        };
        if wanted == shape {
            samples.push(times);
        } else {
            (shape, samples, start) = (wanted, Vec::new(), Instant::now());
        }
    }
    Ok((shape, samples))
}

/// Parses afresh and solves the parts in order, as a run does. So work that the parsed value caches
/// counts once, in the stage that does it.
fn sample(batch: &mut dyn Batch, parts: &[Chosen], copies: usize) -> Result<Sample, DayError> {
    let mut times = vec![batch.parse(copies)?; 1 + parts.len()];
    for (&(part, variant), slot) in parts.iter().zip(&mut times[1..]) {
        batch.solve(part, variant, &mut |time, _| *slot = time)?;
    }
    Ok(times)
}

/// A time to three significant digits, such as `1.25 ms`.
pub fn duration(ns: u64) -> String {
    let (value, unit) = match ns {
        ..1_000 => return format!("{ns} ns"),
        1_000..999_500 => (ns as f64 / 1e3, "µs"),
        999_500..999_500_000 => (ns as f64 / 1e6, "ms"),
        _ => (ns as f64 / 1e9, "s"),
    };
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$} {unit}")
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;
    use std::fmt::Display;

    use super::*;
    use crate::Trace;

    /// A day that only claims to take time. Any stage takes ten times as long if part 2 was the
    /// last part to run in the sample before, as if that part had emptied the caches.
    #[derive(Default)]
    struct Pretended {
        parse: Duration,
        part1: Duration,
        /// The samples in which the machine stalls, counted from 0.
        stalled: &'static [usize],
        samples: usize,
        copies: u32,
        is_cold: bool,
        last_part: Cell<Option<Part>>,
    }

    impl Pretended {
        /// Its clock counts whole microseconds.
        fn takes(&self, warm: Duration) -> Duration {
            let time = warm * self.copies * if self.is_cold { 10 } else { 1 };
            Duration::from_micros(time.as_micros() as u64)
        }
    }

    impl Batch for Pretended {
        fn parse(&mut self, copies: usize) -> Result<Duration, DayError> {
            self.copies = copies as u32;
            self.is_cold = self.last_part.take() == Some(Part::Two);
            let is_stalled = self.stalled.contains(&self.samples);
            self.samples += 1;
            let stall = Duration::from_millis(if is_stalled { 30 } else { 0 });
            std::thread::sleep(stall);
            Ok(self.takes(self.parse) + stall)
        }

        fn solve(
            &self,
            part: Part,
            _: usize,
            done: &mut dyn FnMut(Duration, &dyn Display),
        ) -> Result<(), DayError> {
            assert!(part == Part::One || self.copies == 1, "a slow part runs on many copies");
            self.last_part.set(Some(part));
            let time = match part {
                Part::One => self.takes(self.part1),
                Part::Two => Duration::from_millis(100),
            };
            done(time, &"");
            Ok(())
        }

        fn trace(&self, _: Part, _: &mut Trace<'_>) -> crate::Result<()> {
            Ok(())
        }
    }

    const BOTH: [Chosen; 2] = [(Part::One, 0), (Part::Two, 0)];

    #[test]
    fn a_later_stage_does_not_change_the_time_of_an_earlier_one() {
        let [parse, part1] = [100, 300].map(Duration::from_micros);
        let mut day = Pretended { parse, part1, ..Pretended::default() };
        let timings = benchmark(&mut day, &BOTH).unwrap();
        let hundreds_of_micros = timings.iter().map(|time| (time.ns + 50_000) / 100_000);
        assert_eq!(hundreds_of_micros.collect_vec(), [1, 3, 1000]);
    }

    #[test]
    fn a_slow_part_1_shares_its_loop_with_part_2() {
        let mut day = Pretended { part1: Duration::from_secs(1), ..Pretended::default() };
        let timings = benchmark(&mut day, &BOTH).unwrap();
        // Only a sample that follows part 2 is cold.
        assert_eq!((timings[1].ns + 500_000_000) / 1_000_000_000, 10);
    }

    #[test]
    fn a_stalled_sample_decides_nothing() {
        let quick = Duration::from_nanos(500);
        for stalled in [&[0][..], &[1], &[3], &[0, 1, 2]] {
            let mut day = Pretended { parse: quick, part1: quick, stalled, ..Pretended::default() };
            let timings = benchmark(&mut day, &BOTH).unwrap();
            let halves_of_micros = timings.iter().map(|time| (time.ns + 250) / 500);
            assert_eq!(halves_of_micros.take(2).collect_vec(), [1, 1], "{stalled:?}");
        }
    }

    #[test]
    fn an_outlier_moves_neither_median_nor_spread() {
        let timing =
            Timing::of([208, 1 << 40, 200, 180, 192].map(Duration::from_nanos).into_iter(), 2);
        assert_eq!(timing, Timing { ns: 100, spread_ns: Some(4), heap: None });
    }

    #[test]
    fn durations_have_three_digits() {
        let shown = [999, 1_000, 12_340, 999_600, 61_000_000_000].map(duration);
        assert_eq!(shown, ["999 ns", "1.00 µs", "12.3 µs", "1.00 ms", "61.0 s"]);
    }
}
