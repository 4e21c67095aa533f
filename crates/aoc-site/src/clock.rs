//! The time, and waiting for it.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::harness::terminal::console;
use itertools::Itertools;

/// The system's clock, or one that started at another time and runs at the same pace.
#[derive(Clone, Copy)]
pub struct Clock {
    started: SystemTime,
    reading: SystemTime,
}

impl Clock {
    pub fn starting_at(since_1970: Option<Duration>) -> Self {
        let started = SystemTime::now();
        let reading = since_1970.and_then(|since| UNIX_EPOCH.checked_add(since));
        Self { started, reading: reading.unwrap_or(started) }
    }

    pub fn now(self) -> SystemTime {
        match self.started.elapsed() {
            Ok(forward) => self.reading + forward,
            Err(back) => self.reading - back.duration(),
        }
    }

    /// Whole seconds since 1970.
    pub fn seconds(self) -> u64 {
        self.now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
    }

    /// How long it is until `then`, unless that has passed.
    pub fn until(self, then: SystemTime) -> Option<Duration> {
        then.duration_since(self.now()).ok().filter(|left| !left.is_zero())
    }

    /// Reads the clock at every step, as one long sleep overshoots on a machine that was suspended.
    pub fn count_down(self, then: SystemTime, event: &str) {
        if let Some(left) = self.until(then) {
            console::note(format_args!("{event} in {}; waiting", spoken(left)));
        }
        while let Some(left) = self.until(then) {
            console::status(&format!("{} left", spoken(left)));
            std::thread::sleep(left.min(Duration::from_millis(200)));
        }
        console::clear_status();
    }
}

/// `2h 0m 5s`, rounded up.
pub fn spoken(duration: Duration) -> String {
    let all = duration.as_secs() + u64::from(duration.subsec_nanos() > 0);
    [(all / 86_400, 'd'), (all / 3600 % 24, 'h'), (all / 60 % 60, 'm'), (all % 60, 's')]
        .into_iter()
        .skip_while(|&(count, unit)| count == 0 && unit != 's')
        .map(|(count, unit)| format!("{count}{unit}"))
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_start_at_their_largest_unit() {
        let said = [0, 59_001, 7_205_000, 90_000_000].map(|ms| spoken(Duration::from_millis(ms)));
        assert_eq!(said, ["0s", "1m 0s", "2h 0m 5s", "1d 1h 0m 0s"]);
    }
}
