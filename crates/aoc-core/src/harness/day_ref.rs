//! The `DAY` argument, and which crate it means.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::puzzle::{Puzzle, PuzzleId};

/// A crate that solves a puzzle. Each line of `cargo xtask list --json` deserialises to one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayCrate {
    #[serde(flatten)]
    pub puzzle: Puzzle,
    pub package: String,
    pub manifest: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DayRef {
    /// `22`
    Number(u8),
    /// `2020/22`
    Exact(PuzzleId),
    /// `day22`, `day21-2020`, or any other package name.
    Package(String),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ResolveError {
    #[error("there is no crate for `{0}`")]
    Missing(DayRef),
    #[error("`{day}` could mean {}; name one of them", .candidates.iter().join(" or "))]
    Ambiguous { day: DayRef, candidates: Vec<String> },
}

impl DayRef {
    /// The day's number: 22 for `22`, `2020/22`, `day22` and `day22-2020`.
    pub fn day(&self) -> Option<u8> {
        match self {
            Self::Number(day) | Self::Exact(PuzzleId { day, .. }) => Some(*day),
            Self::Package(name) => name.strip_prefix("day")?.split('-').next()?.parse().ok(),
        }
    }

    /// The year, where the argument holds one.
    pub fn year(&self) -> Option<u16> {
        match self {
            Self::Number(_) => None,
            Self::Exact(id) => Some(id.year),
            Self::Package(name) => name.split_once('-')?.1.parse().ok(),
        }
    }

    /// Finds the crate. A bare number means that day of `preferred_year` where there is one, else
    /// the crate named `dayNN`, else the only match.
    pub fn resolve<'a>(
        &self,
        days: &'a [DayCrate],
        preferred_year: Option<u16>,
    ) -> Result<&'a DayCrate, ResolveError> {
        let named = |name: &str| days.iter().filter(|day| day.package == name).collect_vec();
        let numbered = |year: Option<u16>| {
            let fits =
                |id: PuzzleId| Some(id.day) == self.day() && year.is_none_or(|y| y == id.year);
            days.iter().filter(|day| fits(day.puzzle.id)).collect_vec()
        };
        let usual = || self.day().map(|day| named(&format!("day{day:02}"))).unwrap_or_default();
        let in_order_of_preference = match self {
            Self::Exact(id) => vec![numbered(Some(id.year))],
            Self::Package(name) if name.contains('-') => {
                vec![named(name), self.year().map(Some).map(numbered).unwrap_or_default()]
            }
            Self::Package(name) => vec![named(name), usual(), numbered(None)],
            Self::Number(_) => {
                let preferred = preferred_year.map(Some).map(numbered).unwrap_or_default();
                vec![preferred, usual(), numbered(None)]
            }
        };
        match in_order_of_preference.iter().find(|found| !found.is_empty()).map(Vec::as_slice) {
            None => Err(ResolveError::Missing(self.clone())),
            Some([day]) => Ok(day),
            Some(several) => Err(ResolveError::Ambiguous {
                day: self.clone(),
                candidates: several.iter().map(ToString::to_string).collect(),
            }),
        }
    }
}

impl FromStr for DayRef {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let usage = || "a day is written 22, day22 or 2020/22".to_owned();
        if let Some((year, day)) = text.split_once('/') {
            let (year, day) = year.parse().ok().zip(day.parse().ok()).ok_or_else(usage)?;
            PuzzleId::new(year, day).map(Self::Exact).map_err(|error| error.to_string())
        } else if text.starts_with(char::is_alphabetic) {
            Ok(Self::Package(text.to_owned()))
        } else {
            text.parse().map(Self::Number).map_err(|_| usage())
        }
    }
}

impl Display for DayRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(day) => day.fmt(f),
            Self::Exact(id) => id.fmt(f),
            Self::Package(name) => name.fmt(f),
        }
    }
}

impl Display for DayCrate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.puzzle.id, self.package)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(day: &str, preferred_year: Option<u16>, expected: &str) {
        let days = [
            ("day21", 2021, 21),
            ("day21-2020", 2020, 21),
            ("day05-2018", 2018, 5),
            ("day05-2019", 2019, 5),
            ("day07-2019", 2019, 7),
            ("day01", 2015, 1),
        ]
        .map(|(package, year, day)| DayCrate {
            puzzle: Puzzle { id: PuzzleId { year, day }, title: String::new() },
            package: package.into(),
            manifest: PathBuf::new(),
        });
        let found = day.parse::<DayRef>().unwrap().resolve(&days, preferred_year);
        assert_eq!(found.map_or_else(|e| e.to_string(), |day| day.package.clone()), expected);
    }

    #[test]
    fn a_number_prefers_the_year_then_the_name_then_the_only_match() {
        check("21", Some(2020), "day21-2020");
        check("21", Some(2019), "day21");
        check("21", None, "day21");
        check("07", None, "day07-2019");
        check(
            "5",
            None,
            "`5` could mean 2018/5 (day05-2018) or 2019/5 (day05-2019); name one of them",
        );
        check("9", None, "there is no crate for `9`");
    }

    #[test]
    fn names_and_dates_ignore_the_preferred_year() {
        check("day21", Some(2020), "day21");
        check("day1", None, "day01");
        check("2021/21", Some(2020), "day21");
        check("day21-2021", Some(2020), "day21");
        check("day21-2019", None, "there is no crate for `day21-2019`");
        check("day21-x", None, "there is no crate for `day21-x`");
    }
}
