//! A leaderboard's members, from the JSON of any year.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use aoc_workspace::{Failure, Result};
use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize};

use crate::html::printable;

/// This is also how a member is remembered.
#[derive(Clone, Serialize, Deserialize)]
pub struct Member {
    #[serde(deserialize_with = "number")]
    pub id: u64,
    /// Someone else's text. Show [`Self::name`].
    pub name: Option<String>,
    pub stars: u64,
    pub local_score: u64,
    /// By day, and then by part.
    completion_day_level: BTreeMap<u8, BTreeMap<u8, Star>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Star {
    #[serde(deserialize_with = "number")]
    get_star_ts: u64,
}

/// The members, best first. Of equals, the one who got there sooner leads.
pub fn read(json: &str) -> Result<Vec<Member>> {
    #[derive(Deserialize)]
    struct Board {
        members: BTreeMap<String, Member>,
    }
    // serde's own message may quote the reply.
    let board: Board = serde_json::from_str(json)
        .map_err(|_| Failure::failed("the site's reply is not a leaderboard"))?;
    let order = |member: &Member| {
        let stars = member.completion_day_level.values().flat_map(BTreeMap::values);
        let last = stars.map(|star| star.get_star_ts).max();
        (Reverse((member.local_score, member.stars)), last, member.id)
    };
    Ok(board.members.into_values().sorted_by_cached_key(order).collect())
}

impl Member {
    /// On one line, with nothing that a terminal would obey.
    pub fn name(&self) -> String {
        let name = printable(self.name.as_deref().unwrap_or_default());
        match name.split_whitespace().join(" ") {
            name if name.is_empty() => format!("(anonymous user #{})", self.id),
            name => name,
        }
    }

    /// When each part of a day was solved, in seconds since 1970.
    pub fn solved(&self, day: u8) -> [Option<u64>; 2] {
        [1, 2].map(|part| Some(self.completion_day_level.get(&day)?.get(&part)?.get_star_ts))
    }
}

/// Older years have their numbers in quotes.
fn number<'de, D: Deserializer<'de>>(json: D) -> Result<u64, D::Error> {
    let value = serde_json::Value::deserialize(json)?;
    let number = value.as_u64().or_else(|| value.as_str()?.parse().ok());
    number.ok_or_else(|| serde::de::Error::custom("expected a whole number"))
}
