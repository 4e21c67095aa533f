//! Timing: one run, or a benchmark of many.

use std::time::{Duration, Instant};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::heap::Heap;
use super::solver::{Batch, DayError};
use crate::Part;

const WARM_UP: Duration = Duration::from_millis(40);
const BUDGET: Duration = Duration::from_millis(400);
/// A sample takes more copies while some stage of it is shorter than this,
const SHORT_STAGE: Duration = Duration::from_micros(5);
/// and the whole of it shorter than this, which keeps the copies in the processor's caches.
const SHORT_SAMPLE: Duration = Duration::from_micros(500);
pub const MIN_SAMPLES: usize = 5;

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
    /// The stage that has just ended.
    pub fn once(time: Duration) -> Self {
        Self {
            ns: time.as_nanos().try_into().unwrap_or(u64::MAX),
            spread_ns: None,
            heap: Heap::of_stage(),
        }
    }

    /// Sums up at least one sample, each of this many runs.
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
/// Each sample parses afresh and solves the parts in order, as a run does. So work that the parsed
/// value remembers counts once, in the stage that does it.
pub fn benchmark(batch: &mut dyn Batch, parts: &[(Part, usize)]) -> Result<Vec<Timing>, DayError> {
    let mut sample = |copies: usize| -> Result<Vec<Duration>, DayError> {
        let mut times = vec![batch.parse(copies)?; 1 + parts.len()];
        for (&(part, variant), slot) in parts.iter().zip(&mut times[1..]) {
            batch.solve(part, variant, &mut |time, _| *slot = time)?;
        }
        Ok(times)
    };

    let mut copies = 1;
    let start = Instant::now();
    while start.elapsed() < WARM_UP {
        let times = sample(copies)?;
        let is_short = times.iter().any(|&time| time < SHORT_STAGE);
        if is_short && times.iter().sum::<Duration>() < SHORT_SAMPLE && copies < 1 << 14 {
            copies *= 2;
        }
    }

    let mut samples = Vec::new();
    let start = Instant::now();
    while samples.len() < MIN_SAMPLES || start.elapsed() < BUDGET {
        samples.push(sample(copies)?);
    }
    let clock = (0..100).map(|_| Instant::now().elapsed()).min().unwrap_or_default();
    let stage = |nth: usize| samples.iter().map(move |times| times[nth].saturating_sub(clock));
    Ok((0..=parts.len()).map(|nth| Timing::of(stage(nth), copies)).collect())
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
    use super::*;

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
