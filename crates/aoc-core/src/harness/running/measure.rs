//! Timing: one run, or a benchmark of many.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

const WARM_UP: Duration = Duration::from_millis(40);
const BUDGET: Duration = Duration::from_millis(200);
/// A sample repeats the work for about this long, so that reading the clock does not count.
const SAMPLE: Duration = Duration::from_micros(200);
const MIN_SAMPLES: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    /// The time of one run, or the median of a benchmark.
    pub ns: u64,
    /// Half the interquartile range of a benchmark.
    pub spread_ns: Option<u64>,
}

pub fn once<T>(work: impl FnOnce() -> T) -> (T, Timing) {
    let start = Instant::now();
    let value = black_box(work());
    let ns = start.elapsed().as_nanos().try_into().unwrap_or(u64::MAX);
    (value, Timing { ns, spread_ns: None })
}

/// Benchmarks work that has just run once and took `first`.
///
/// The argument and the result pass through `black_box` on every call, so the optimiser can
/// neither hoist the work out of the loop nor drop it.
pub fn repeatedly<'a, A, T>(first: Timing, argument: &'a A, work: impl Fn(&'a A) -> T) -> Timing {
    let sample = |calls: u32| {
        let start = Instant::now();
        for _ in 0..calls {
            black_box(work(black_box(argument)));
        }
        start.elapsed()
    };

    let mut calls = 1;
    let start = Instant::now();
    while Duration::from_nanos(first.ns) + start.elapsed() < WARM_UP {
        if sample(calls) < SAMPLE {
            calls = calls.saturating_mul(2);
        }
    }

    let mut samples = Vec::new();
    let start = Instant::now();
    while samples.len() < MIN_SAMPLES || start.elapsed() < BUDGET {
        samples.push(sample(calls).as_secs_f64() * 1e9 / f64::from(calls));
    }
    summarise(samples)
}

fn summarise(mut samples: Vec<f64>) -> Timing {
    samples.sort_by(f64::total_cmp);
    let quartile = |n: usize| samples[(samples.len() - 1) * n / 4];
    let spread = (quartile(3) - quartile(1)) / 2.0;
    Timing { ns: quartile(2).round() as u64, spread_ns: Some(spread.round() as u64) }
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
        let timing = summarise(vec![104.0, 9e9, 100.0, 90.0, 96.0]);
        assert_eq!(timing, Timing { ns: 100, spread_ns: Some(4) });
    }

    #[test]
    fn durations_have_three_digits() {
        let shown = [999, 1_000, 12_340, 999_600, 61_000_000_000].map(duration);
        assert_eq!(shown, ["999 ns", "1.00 µs", "12.3 µs", "1.00 ms", "61.0 s"]);
    }
}
