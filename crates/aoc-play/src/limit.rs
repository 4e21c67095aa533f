//! Limits of a few seconds, which a test on a busy machine must be able to lift.

use std::env;
use std::time::Duration;

/// This many seconds, unless `AOC_MOCK_LIMIT_MS` gives another time.
pub fn seconds(usual: u64) -> Duration {
    let mocked = env::var("AOC_MOCK_LIMIT_MS").ok().and_then(|text| text.parse().ok());
    mocked.map_or(Duration::from_secs(usual), Duration::from_millis)
}
