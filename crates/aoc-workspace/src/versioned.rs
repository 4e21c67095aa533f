//! Stored JSON files, each of which states the version of its format.

use std::io::ErrorKind;
use std::path::Path;

use aoc_core::harness::{Failure, Result, cannot, no_dangling_link, shown};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::store;

/// A missing file is `None`. One that is damaged or of another version is an error, so that it is
/// never saved over.
pub fn load<T: DeserializeOwned>(path: &Path, version: u64) -> Result<Option<T>> {
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return no_dangling_link(path).map(|()| None);
        }
        bytes => bytes.map_err(cannot("read", path))?,
    };
    let unusable = |why: String| Failure::failed(format!("{} {why}", shown(path)));
    let damaged = |error: serde_json::Error| {
        unusable(format!("is damaged ({error}); mend it, or move it away to start afresh"))
    };
    match serde_json::from_slice::<Value>(&bytes).map_err(damaged)?["version"].as_u64() {
        Some(other) if other != version => Err(unusable(format!(
            "has format version {other}, and this tool knows only {version}; \
             a later format needs a newer tool"
        ))),
        _ => serde_json::from_slice(&bytes).map(Some).map_err(damaged),
    }
}

pub fn save(path: &Path, value: &impl Serialize) -> Result {
    let json = serde_json::to_string_pretty(value).map_err(cannot("write", path))?;
    store::replace(path, (json + "\n").as_bytes())
}
