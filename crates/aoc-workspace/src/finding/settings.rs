//! `[workspace.metadata.aoc]`: the user's year, and what new crates are called.

use std::time::SystemTime;

use aoc_core::harness::cases::{PuzzleId, YEARS};
use aoc_core::harness::{Failure, Result};

use super::calendar;
use super::workspace::Workspace;

impl Workspace {
    /// `AOC_YEAR`, else the `year` in the workspace's manifest.
    pub fn chosen_year(&self) -> Result<Option<u16>> {
        calendar::year_variable()?.map_or_else(|| self.own_year(), |year| Ok(Some(year)))
    }

    fn own_year(&self) -> Result<Option<u16>> {
        self.setting("year", "a year", |year| {
            year.as_u64()?.try_into().ok().filter(|year| YEARS.contains(year))
        })
    }

    /// The year of a day that has no crate yet.
    pub fn default_year(&self) -> Result<u16> {
        Ok(self.chosen_year()?.unwrap_or_else(|| calendar::latest_event(SystemTime::now())))
    }

    /// A name that is free for this puzzle's crate: the workspace's pattern, or that and the year.
    /// If the workspace sets no `year`, the user's own year is the latest event at `time`.
    pub fn free_name(&self, id: PuzzleId, time: SystemTime) -> Result<String> {
        let fill = |pattern: &serde_json::Value| {
            let pattern = pattern.as_str().filter(|pattern| pattern.contains("{day}"))?;
            let name = pattern.replace("{year}", &id.year.to_string());
            let name = name.replace("{day}", &format!("{:02}", id.day));
            let is_sound = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_');
            (is_sound && name.starts_with(char::is_alphabetic)).then_some(name)
        };
        let wanted = "a crate's name with {day} in it, such as \"y{year}-day{day}\"";
        let name = self.setting("crate-name", wanted, fill)?.unwrap_or(format!("day{:02}", id.day));
        let is_free = |name: &&String| {
            self.package(name).is_none()
                && self.root.join("crates").join(name).symlink_metadata().is_err()
        };
        let dated = format!("{name}-{}", id.year);
        let is_own =
            self.own_year()?.map_or(id.year >= calendar::latest_event(time), |own| own == id.year);
        let suffix = self.setting("suffix-other-years", "true or false", |flag| flag.as_bool())?;
        if suffix == Some(true) && !is_own && !name.contains(&id.year.to_string()) {
            let free = Some(&dated).filter(is_free).cloned();
            return free.ok_or_else(|| Failure::usage(format!("the name {dated} is taken")));
        }
        let free = [&name, &dated].into_iter().find(is_free).cloned();
        free.ok_or_else(|| Failure::usage(format!("the names {name} and {dated} are both taken")))
    }

    fn setting<T>(
        &self,
        key: &str,
        wanted: &str,
        read: impl Fn(&serde_json::Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let refuse =
            |why| Failure::usage(format!("in [workspace.metadata.aoc] of Cargo.toml, {why}"));
        let mut keys = self.settings.as_object().into_iter().flat_map(|table| table.keys());
        let known = ["year", "crate-name", "suffix-other-years"];
        if let Some(unknown) = keys.find(|key| !known.contains(&key.as_str())) {
            return Err(refuse(format!("`{unknown}` is unknown: expected {}", known.join(", "))));
        }
        let value = self.settings.get(key).map(read);
        value
            .map(|value| value.ok_or_else(|| refuse(format!("`{key}` must be {wanted}"))))
            .transpose()
    }
}
