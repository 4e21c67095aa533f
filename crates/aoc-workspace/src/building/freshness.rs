//! Decides whether a library or an executable was built from the source that is on disk. Nothing
//! here does I/O.
//!
//! cargo rebuilds a crate when a source file is newer than the last build. That misses an older copy
//! that is moved into place, and a second checkout that shares the target folder. So each library
//! and executable gets a fingerprint, which holds the checksum of every file that it was built from.
//!
//! Checksums cannot show a file that was saved and put back during one build, though the compiler
//! may have read it in between. So a file that was touched during the build counts as changed.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::storing::files::Stamps;

/// The checksum of each source file, by its path. The paths are relative to the workspace's root, as
/// cargo's own are, so that all checkouts with one target folder share the fingerprints.
pub type Checksums = BTreeMap<String, String>;

/// If a fingerprint is lost, its crate is built once more.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// The library or executable.
    pub file: PathBuf,
    /// The file's modification time, which changes if plain cargo rebuilds it.
    pub built: SystemTime,
    pub checksums: Checksums,
}

/// Some source files at one moment.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub stamps: Stamps,
    pub checksums: Checksums,
}

/// The source files before a build.
pub struct Before {
    pub began: SystemTime,
    pub files: Snapshot,
    /// A build script may write the same text in every build, so that only another text counts.
    pub allows_touches: bool,
}

impl Before {
    /// Whether one of these files has changed since.
    pub fn has_changed(&self, now: &Snapshot) -> bool {
        let is_touched = now.stamps.iter().any(|(path, stamp)| match self.files.stamps.get(path) {
            Some(before) => before != stamp,
            None => stamp.is_since(self.began),
        });
        is_touched && !self.allows_touches || differs(&self.files.checksums, &now.checksums)
    }
}

/// What is known of one library or executable after a build.
pub struct Facts<'a> {
    /// Whether cargo compiled it just now. Otherwise cargo found it fresh.
    pub is_compiled: bool,
    /// `cargo xtask` builds aoc-core for xtask itself, before any fingerprint of it can exist.
    pub is_aoc_core: bool,
    /// Its fingerprint from an earlier build.
    pub stored: Option<&'a Fingerprint>,
    /// Its modification time.
    pub built: SystemTime,
    pub before: &'a Before,
    /// Its sources, and the files that `stored` lists.
    pub now: &'a Snapshot,
}

/// Whether a library or executable must be deleted and built again.
pub fn is_stale(facts: &Facts<'_>) -> bool {
    match facts.stored {
        _ if facts.before.has_changed(facts.now) => true,
        _ if facts.is_compiled => false,
        None => !facts.is_aoc_core,
        // Plain cargo has rebuilt it, from unknown source.
        Some(stored) if stored.built != facts.built => true,
        Some(stored) => differs(&stored.checksums, &facts.now.checksums),
    }
}

fn differs(then: &Checksums, now: &Checksums) -> bool {
    now.iter().any(|(path, now)| then.get(path).is_some_and(|then| then != now))
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::*;
    use crate::storing::files::Stamp;

    fn time(seconds: u64) -> SystemTime {
        UNIX_EPOCH + Duration::from_secs(seconds)
    }

    /// `a=1 b=2@7` is two files with their checksums. The second was put in place at the time 7.
    fn snapshot(text: &str) -> Snapshot {
        let mut snapshot = Snapshot::default();
        for (path, rest) in text.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
            let (checksum, placed) = rest.split_once('@').unwrap_or((rest, "1"));
            let placed = Some(time(placed.parse().unwrap()));
            snapshot.stamps.insert(path.into(), Stamp { written: Some((1, time(1))), placed });
            snapshot.checksums.insert(path.into(), checksum.into());
        }
        snapshot
    }

    #[test]
    fn content_touches_and_the_built_files_own_time_decide() {
        const COMPILED: bool = true;
        const FRESH: bool = false;
        // The build began at 3, and the built file's time is 5.
        #[rustfmt::skip]
        let table = [
            // cargo   crate       stored                before     now        is stale
            (COMPILED, "day",      None,                 "",        "a=1",     false),
            (COMPILED, "day",      Some((4, "a=1")),     "a=2",     "a=2",     false),
            (COMPILED, "day",      Some((4, "a=1")),     "a=1 x=1", "a=1 b=1", false),
            (COMPILED, "day",      None,                 "a=1",     "a=2",     true),
            (COMPILED, "day",      None,                 "a=1",     "a=1@4",   true),
            (COMPILED, "day",      None,                 "a=1@4",   "a=1@4",   false),
            (COMPILED, "day",      None,                 "",        "a=1@4",   true),
            (COMPILED, "script",   None,                 "a=1",     "a=1@4",   false),
            (COMPILED, "script",   None,                 "a=1",     "a=2@4",   true),
            (COMPILED, "aoc-core", None,                 "a=1",     "a=2",     true),
            (FRESH,    "day",      Some((5, "a=1 b=1")), "a=1 b=1", "a=1 b=1", false),
            (FRESH,    "day",      Some((5, "a=1")),     "a=1",     "a=1@4",   true),
            (FRESH,    "day",      Some((5, "a=1 b=1")), "a=1 b=2", "a=1 b=2", true),
            (FRESH,    "day",      Some((5, "a=1")),     "",        "a=",      true),
            (FRESH,    "day",      Some((4, "a=1")),     "a=1",     "a=1",     true),
            (FRESH,    "day",      None,                 "a=1",     "a=1",     true),
            (FRESH,    "aoc-core", None,                 "",        "a=1",     false),
            (FRESH,    "aoc-core", Some((4, "a=1")),     "a=1",     "a=1",     true),
            (FRESH,    "aoc-core", Some((5, "a=1")),     "a=2",     "a=2",     true),
        ];
        for (row, (is_compiled, name, stored, before, now, expected)) in
            table.into_iter().enumerate()
        {
            let stored = stored.map(|(built, text)| Fingerprint {
                file: PathBuf::new(),
                built: time(built),
                checksums: snapshot(text).checksums,
            });
            let allows_touches = name == "script";
            let facts = Facts {
                is_compiled,
                is_aoc_core: name == "aoc-core",
                stored: stored.as_ref(),
                built: time(5),
                before: &Before { began: time(3), files: snapshot(before), allows_touches },
                now: &snapshot(now),
            };
            assert_eq!(is_stale(&facts), expected, "row {row}");
        }
    }
}
