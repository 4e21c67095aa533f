//! Decides whether a library or an executable was built from the source that is on disk. Nothing
//! here does I/O.
//!
//! cargo rebuilds a crate when a source file is newer than the last build. That misses an older copy
//! that is moved into place, and a second checkout that shares the target folder. So each library
//! and executable gets a fingerprint, which holds the checksum of every file that it was built from.
//! The modification times of the source files play no part.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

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
    /// The checksums that were taken before the build. They may include files of other crates.
    pub before: &'a Checksums,
    /// The present checksums of its sources, and of the files that `stored` lists.
    pub now: &'a Checksums,
}

/// Why a library or executable must be deleted and built again.
#[derive(Debug, PartialEq, Eq)]
pub enum Stale {
    /// This source file changed during the build, so the compiler may have read either text.
    ChangedDuringBuild(String),
    /// Nothing says what it was built from.
    NoFingerprint,
    /// Plain cargo has rebuilt it since its fingerprint was taken, from unknown source.
    BuiltOver,
    /// This source file is not the one that it was built from.
    Differs(String),
}

pub fn judge(facts: &Facts<'_>) -> Option<Stale> {
    let changed_since = |then: &Checksums| {
        let has_changed =
            |(path, now): &(&String, &String)| then.get(*path).is_some_and(|then| then != *now);
        facts.now.iter().find(has_changed).map(|(path, _)| path.clone())
    };
    match facts.stored {
        _ if facts.is_compiled => changed_since(facts.before).map(Stale::ChangedDuringBuild),
        None if facts.is_aoc_core => None,
        None => Some(Stale::NoFingerprint),
        Some(stored) if stored.built != facts.built => Some(Stale::BuiltOver),
        Some(stored) => changed_since(&stored.checksums).map(Stale::Differs),
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::Stale::*;
    use super::*;

    /// `a=1 b=2` is two files with their checksums.
    fn checksums(text: &str) -> Checksums {
        let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
        pairs.map(|(path, checksum)| (path.into(), checksum.into())).collect()
    }

    #[test]
    fn only_content_and_the_built_files_own_time_decide() {
        const COMPILED: bool = true;
        const FRESH: bool = false;
        let time = |seconds| UNIX_EPOCH + Duration::from_secs(seconds);
        // The file's time is 5 throughout.
        #[rustfmt::skip]
        let table = [
            // cargo   crate       stored                before     now        expected
            (COMPILED, "day",      None,                 "",        "a=1",     None),
            (COMPILED, "day",      Some((4, "a=1")),     "a=2",     "a=2",     None),
            (COMPILED, "day",      Some((4, "a=1")),     "a=1 x=1", "a=1 b=1", None),
            (COMPILED, "day",      None,                 "a=1",     "a=2",     Some(ChangedDuringBuild("a".into()))),
            (COMPILED, "aoc-core", None,                 "a=1",     "a=2",     Some(ChangedDuringBuild("a".into()))),
            (FRESH,    "day",      Some((5, "a=1 b=1")), "a=1 b=1", "a=1 b=1", None),
            (FRESH,    "day",      Some((5, "a=1 b=1")), "a=1 b=2", "a=1 b=2", Some(Differs("b".into()))),
            (FRESH,    "day",      Some((5, "a=1")),     "",        "a=",      Some(Differs("a".into()))),
            (FRESH,    "day",      Some((4, "a=1")),     "a=1",     "a=1",     Some(BuiltOver)),
            (FRESH,    "day",      None,                 "a=1",     "a=1",     Some(NoFingerprint)),
            (FRESH,    "aoc-core", None,                 "",        "a=1",     None),
            (FRESH,    "aoc-core", Some((4, "a=1")),     "a=1",     "a=1",     Some(BuiltOver)),
            (FRESH,    "aoc-core", Some((5, "a=1")),     "a=2",     "a=2",     Some(Differs("a".into()))),
        ];
        for (row, (is_compiled, name, stored, before, now, expected)) in
            table.into_iter().enumerate()
        {
            let stored = stored.map(|(built, text)| Fingerprint {
                file: PathBuf::new(),
                built: time(built),
                checksums: checksums(text),
            });
            let facts = Facts {
                is_compiled,
                is_aoc_core: name == "aoc-core",
                stored: stored.as_ref(),
                built: time(5),
                before: &checksums(before),
                now: &checksums(now),
            };
            assert_eq!(judge(&facts), expected, "row {row}");
        }
    }
}
