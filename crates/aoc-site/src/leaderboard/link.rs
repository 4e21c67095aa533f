//! Which board is meant: a number, or a link to it.

use aoc_workspace::{Failure, Result};
use itertools::Itertools;
use ureq::http::Uri;

/// It has no `Debug`, as the key is as secret as a token.
pub struct Link {
    pub id: u64,
    pub year: Option<u16>,
    key: Option<String>,
}

impl Link {
    /// A link's host is dropped: like the token, its key goes to the site alone. No error quotes it.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(text.trim()).ok_or_else(|| {
            Failure::usage("a leaderboard is named by its number, or by the whole link to it")
        })
    }

    fn read(text: &str) -> Option<Self> {
        // A bare number, or a link without its scheme, is read as a path.
        let slash = if text.contains("://") { "" } else { "/" };
        let link: Uri = format!("{slash}{text}").parse().ok()?;
        let (path, query) = (link.path(), link.query().unwrap_or_default());
        let (year, id) = match path.split_once("/leaderboard/private/view/") {
            Some((start, id)) => (Some(start.rsplit('/').next()?.parse().ok()?), id),
            None => (None, path),
        };
        let id = id.trim_matches('/').trim_end_matches(".json").parse().ok()?;
        let keys = query.split('&').filter_map(|pair| pair.strip_prefix("view_key="));
        let key = keys.at_most_one().ok()?;
        let fits = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        let is_sound = key.is_none_or(|key| !key.is_empty() && key.chars().all(fits));
        is_sound.then(|| Self { id, year, key: key.map(str::to_owned) })
    }

    pub fn has_key(&self) -> bool {
        self.key.is_some()
    }

    /// For the request, and never for a message.
    pub fn path(&self, year: u16) -> String {
        let query = self.key.as_ref().map(|key| format!("?view_key={key}")).unwrap_or_default();
        format!("/{year}/leaderboard/private/view/{}.json{query}", self.id)
    }

    pub fn redact(&self, text: &str) -> String {
        self.key.as_ref().map_or_else(|| text.to_owned(), |key| text.replace(key, "[key]"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_taken_as_people_copy_it() {
        let view = "https://site.example/2019/leaderboard/private/view";
        for (text, year, tail) in [
            (" 7\n".to_owned(), None, "7.json"),
            (format!("{view}/7?order=stars"), Some(2019), "7.json"),
            (
                format!("{view}/7.json?order=stars&view_key=ab1#top"),
                Some(2019),
                "7.json?view_key=ab1",
            ),
        ] {
            let link = Link::parse(&text).unwrap();
            assert_eq!(link.year, year);
            assert_eq!(link.path(2020), format!("/2020/leaderboard/private/view/{tail}"));
        }
        for tail in
            ["", "../7", "7-ab1", "7?view_key=", "7?view_key=a b", "7?view_key=a&view_key=b"]
        {
            assert!(Link::parse(&format!("{view}/{tail}")).is_err(), "{tail}");
        }
    }
}
