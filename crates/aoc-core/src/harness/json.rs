//! JSON inside a day's binary. It uses serde-json-core, and not serde_json.
//!
//! serde_json implements `PartialEq<Value>` for the number types. That breaks type inference in
//! every crate that links it: `total == lengths.sum()` no longer compiles.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn to_line(value: &impl Serialize) -> String {
    let mut buffer = vec![0; 1 << 12];
    loop {
        // Its only error is that the buffer is full.
        match serde_json_core::to_slice(value, &mut buffer) {
            Ok(length) => return String::from_utf8_lossy(&buffer[..length]).into_owned(),
            Err(_) => buffer = vec![0; 8 * buffer.len()],
        }
    }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, serde_json_core::de::Error> {
    serde_json_core::from_str_escaped(text, &mut vec![0; text.len()]).map(|(value, _)| value)
}

/// For `#[serde(with)]`: a map as a list of pairs, since [`parse`] takes no `String` as a key.
pub(super) mod pairs {
    use std::collections::BTreeMap;

    use serde::{Deserialize, Deserializer, Serializer};

    type Map = BTreeMap<String, String>;

    pub fn serialize<S: Serializer>(map: &Map, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(map)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Map, D::Error> {
        // A day could reuse this crate's unoptimised copy of `Vec<(String, String)>`'s growth code.
        // A private type prevents that. See "Build time" in docs/architecture.md.
        #[derive(Deserialize)]
        struct Pair(String, String);

        let mut map = Map::new();
        map.extend(Vec::deserialize(from)?.into_iter().map(|Pair(key, value)| (key, value)));
        Ok(map)
    }
}
