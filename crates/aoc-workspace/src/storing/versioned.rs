//! Stored JSON files, each of which states the version of its format.

use std::fmt::Display;
use std::path::Path;

use aoc_core::harness::{Failure, Result, cannot, disk, shown};
use aoc_core::text;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::store;

/// A missing file is `None`. One that is damaged or of another version is an error, so that it is
/// never saved over.
pub fn load<T: DeserializeOwned>(path: &Path, version: u64) -> Result<Option<T>> {
    let Some(bytes) = disk::read(path)? else { return Ok(None) };
    let unusable = |why: String| Failure::failed(format!("{} {why}", shown(path)));
    let damaged = |error: &dyn Display| {
        unusable(format!("is damaged ({error}); mend it, or move it away to start afresh"))
    };
    let text = text::unicode(&bytes).map_err(|error| damaged(&error))?;
    match serde_json::from_str::<Value>(&text).map_err(|error| damaged(&error))?["version"].as_u64()
    {
        Some(other) if other != version => Err(unusable(format!(
            "has format version {other}, and this tool knows only {version}; \
             a later format needs a newer tool"
        ))),
        _ => serde_json::from_str(&text).map(Some).map_err(|error| damaged(&error)),
    }
}

pub fn save(path: &Path, value: &impl Serialize) -> Result {
    let json = serde_json::to_string_pretty(value).map_err(cannot("write", path))?;
    store::replace(path, (json + "\n").as_bytes())
}
