//! Keeps requests apart, across all runs and workspaces of one user.

use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aoc_core::harness::terminal::console;
use aoc_workspace::{Result, cannot};

use crate::home;

/// Returns once `gap` has passed since the time in the file, and notes the new time there.
pub fn take_turn(path: &Path, gap: Duration) -> Result {
    let mut file = home::lock(path)?;
    let mut wait = || -> io::Result<()> {
        let mut last = Vec::new();
        file.read_to_end(&mut last)?;
        let left = time_left(&String::from_utf8_lossy(&last), now(), gap);
        if !left.is_zero() {
            console::status("pausing between requests");
            std::thread::sleep(left);
            console::clear_status();
        }
        file.set_len(0)?;
        file.rewind()?;
        writeln!(file, "{}", now().as_millis())
    };
    wait().map_err(cannot("update", path))
}

/// Never more than `gap`, whatever has happened to the file or the clock.
fn time_left(last: &str, now: Duration, gap: Duration) -> Duration {
    match last.trim().parse().map(Duration::from_millis) {
        Ok(last) => gap.saturating_sub(now.saturating_sub(last)),
        Err(_) if last.is_empty() => Duration::ZERO,
        Err(_) => gap,
    }
}

fn now() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_is_what_remains_of_the_gap() {
        let left =
            |last| time_left(last, Duration::from_secs(10), Duration::from_secs(3)).as_secs();
        assert_eq!(["", "1000\n", "9000\n", "99000\n", "junk"].map(left), [0, 0, 2, 3, 3]);
    }
}
