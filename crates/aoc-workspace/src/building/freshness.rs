//! Decides whether a file that cargo made is of the source that is on disk. Nothing here does I/O.
//!
//! cargo rebuilds where a source is newer than its last build. That misses an older copy moved into
//! place, and a second checkout with the same target folder. So each library and executable gets a
//! note of the content that it was built from. No source file's time is read.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

/// The digest of each file. The paths start at the workspace's root, as cargo's own do, so that all
/// checkouts with one target folder share the notes.
pub type Digests = BTreeMap<String, String>;

/// If a note is lost, its crate is built once more.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub file: PathBuf,
    /// The time of that file. It is another once something else has built over it.
    pub built: SystemTime,
    pub digests: Digests,
}

/// What is known of one library or executable after a build.
pub struct Facts<'a> {
    /// Whether cargo compiled it now. Otherwise cargo found it fresh.
    pub is_compiled: bool,
    /// `cargo xtask` itself builds aoc-core, before there can be a note of it.
    pub is_aoc_core: bool,
    pub note: Option<&'a Note>,
    /// The time of its file.
    pub built: SystemTime,
    /// The sources that were read before the build, of whatever crate.
    pub before: &'a Digests,
    /// Its own sources as they are now, and those that its note names.
    pub now: &'a Digests,
}

/// Why a library or executable must be deleted and built again.
#[derive(Debug, PartialEq, Eq)]
pub enum Stale {
    /// This source changed during the build, so the compiler may have read either text.
    Overtaken(String),
    /// Nothing says what it was built from.
    NoNote,
    /// Plain cargo has built it since the note, from whatever source was there then.
    BuiltOver,
    /// This source is not the one that it was built from.
    Differs(String),
}

pub fn judge(facts: &Facts<'_>) -> Option<Stale> {
    let changed_since = |then: &Digests| {
        let has_changed =
            |(path, now): &(&String, &String)| then.get(*path).is_some_and(|then| then != *now);
        facts.now.iter().find(has_changed).map(|(path, _)| path.clone())
    };
    match facts.note {
        _ if facts.is_compiled => changed_since(facts.before).map(Stale::Overtaken),
        None if facts.is_aoc_core => None,
        None => Some(Stale::NoNote),
        Some(note) if note.built != facts.built => Some(Stale::BuiltOver),
        Some(note) => changed_since(&note.digests).map(Stale::Differs),
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, UNIX_EPOCH};

    use super::Stale::*;
    use super::*;

    /// `a=1 b=2` is two files with their digests.
    fn digests(text: &str) -> Digests {
        let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
        pairs.map(|(path, digest)| (path.into(), digest.into())).collect()
    }

    #[test]
    fn only_content_and_the_built_files_own_time_decide() {
        const COMPILED: bool = true;
        const FRESH: bool = false;
        let time = |seconds| UNIX_EPOCH + Duration::from_secs(seconds);
        // The file's time is 5 throughout.
        #[rustfmt::skip]
        let table = [
            // cargo   crate       note                  before     now        verdict
            (COMPILED, "day",      None,                 "",        "a=1",     None),
            (COMPILED, "day",      Some((4, "a=1")),     "a=2",     "a=2",     None),
            (COMPILED, "day",      Some((4, "a=1")),     "a=1 x=1", "a=1 b=1", None),
            (COMPILED, "day",      None,                 "a=1",     "a=2",     Some(Overtaken("a".into()))),
            (COMPILED, "aoc-core", None,                 "a=1",     "a=2",     Some(Overtaken("a".into()))),
            (FRESH,    "day",      Some((5, "a=1 b=1")), "a=1 b=1", "a=1 b=1", None),
            (FRESH,    "day",      Some((5, "a=1 b=1")), "a=1 b=2", "a=1 b=2", Some(Differs("b".into()))),
            (FRESH,    "day",      Some((5, "a=1")),     "",        "a=",      Some(Differs("a".into()))),
            (FRESH,    "day",      Some((4, "a=1")),     "a=1",     "a=1",     Some(BuiltOver)),
            (FRESH,    "day",      None,                 "a=1",     "a=1",     Some(NoNote)),
            (FRESH,    "aoc-core", None,                 "",        "a=1",     None),
            (FRESH,    "aoc-core", Some((4, "a=1")),     "a=1",     "a=1",     Some(BuiltOver)),
            (FRESH,    "aoc-core", Some((5, "a=1")),     "a=2",     "a=2",     Some(Differs("a".into()))),
        ];
        for (row, (is_compiled, name, note, before, now, verdict)) in table.into_iter().enumerate()
        {
            let note = note.map(|(built, text)| Note {
                file: PathBuf::new(),
                built: time(built),
                digests: digests(text),
            });
            let facts = Facts {
                is_compiled,
                is_aoc_core: name == "aoc-core",
                note: note.as_ref(),
                built: time(5),
                before: &digests(before),
                now: &digests(now),
            };
            assert_eq!(judge(&facts), verdict, "row {row}");
        }
    }
}
