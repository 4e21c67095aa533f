//! The `DAY` argument, and which crate it means.

use std::fmt::{self, Display};
use std::str::FromStr;

use aoc_core::harness::cases::{PuzzleId, YEARS};
use aoc_core::harness::{Failure, Result};
use itertools::Itertools;

use super::day_crate::{DayCrate, day_in_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DayRef {
    /// `22`
    Number(u8),
    /// `2020/22`
    Exact(PuzzleId),
    /// `day22`, `day21-2020`, or any other package name.
    Package(String),
}

#[derive(Clone, Debug, clap::Args)]
pub struct DayArgs {
    /// The day: 5, day05 or 2024/5 [default: the crate you are in, else the last one edited]
    pub day: Option<DayRef>,

    /// The year, where DAY does not give it
    #[arg(long, value_name = "YYYY")]
    pub year: Option<u16>,
}

impl DayRef {
    /// The day's number: 22 for `22`, `2020/22`, `day22` and `day22-2020`.
    pub fn day(&self) -> Option<u8> {
        match self {
            Self::Number(day) | Self::Exact(PuzzleId { day, .. }) => Some(*day),
            Self::Package(name) => day_in_name(name),
        }
    }

    /// The year, where the argument holds one.
    pub fn year(&self) -> Option<u16> {
        match self {
            Self::Number(_) => None,
            Self::Exact(id) => Some(id.year),
            Self::Package(name) => {
                name.split_once('-')?.1.parse().ok().filter(|y| YEARS.contains(y))
            }
        }
    }

    /// The year of this argument or of `--year`. It is an error if they differ.
    fn year_with(&self, flag: Option<u16>) -> Result<Option<u16>> {
        match (self.year(), flag) {
            (Some(own), Some(flag)) if own != flag => {
                Err(Failure::usage(format!("`{self}` and `--year {flag}` disagree")))
            }
            (own, flag) => Ok(own.or(flag)),
        }
    }

    /// The puzzle that this argument and `--year` name, for a day that has no crate.
    pub(crate) fn puzzle(&self, flag: Option<u16>, default_year: Result<u16>) -> Result<PuzzleId> {
        let usage = || Failure::usage(format!("`{self}` is no day: write 5, day05 or 2024/5"));
        let day = self.day().ok_or_else(usage)?;
        PuzzleId::new(self.year_with(flag)?.map_or(default_year, Ok)?, day)
    }

    /// Finds the crate, among those of `--year`. A bare number means that day of `preferred_year`
    /// where there is one, else the crate named `dayNN`, else the only match.
    pub(crate) fn resolve<'a>(
        &self,
        days: &'a [DayCrate],
        flag: Option<u16>,
        preferred_year: Option<u16>,
    ) -> Result<Option<&'a DayCrate>> {
        let year = self.year_with(flag)?;
        let of = |year: Option<u16>| {
            days.iter().filter(move |day| year.is_none_or(|year| day.may_be_of(year)))
        };
        let named = |name: &str, year| of(year).filter(|day| day.package == name).collect_vec();
        let numbered = |year| of(year).filter(|d| Some(d.info.id.day) == self.day()).collect_vec();
        let usual = || named(&format!("day{:02}", self.day().unwrap_or_default()), None);
        let in_order_of_preference = match (self, year) {
            (Self::Package(name), Some(_)) => vec![named(name, flag), numbered(year)],
            (Self::Package(name), None) if name.contains('-') => vec![named(name, None)],
            (Self::Package(name), None) => vec![named(name, None), usual(), numbered(None)],
            (_, Some(_)) => vec![numbered(year)],
            (_, None) => {
                let preferred = preferred_year.map(Some).map(numbered).unwrap_or_default();
                vec![preferred, usual(), numbered(None)]
            }
        };
        let mut found =
            in_order_of_preference.into_iter().find(|days| !days.is_empty()).unwrap_or_default();
        // A crate whose year cannot be read is meant only where no other fits.
        if found.iter().any(|day| day.has_puzzle()) {
            found.retain(|day| day.has_puzzle());
        }
        match &found[..] {
            [] => Ok(None),
            [day] => Ok(Some(day)),
            several => Err(Failure::usage(format!(
                "`{self}` could mean {}; name one of them",
                several.iter().join(" or ")
            ))),
        }
    }
}

impl FromStr for DayRef {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let usage = || "a day is written 5, day05 or 2024/5".to_owned();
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

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use aoc_core::harness::cases::DayInfo;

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
            ("day22", 2020, 22),
            ("day22-alt", 2020, 22),
            ("day03", 0, 3),
            ("day03-2019", 2019, 3),
        ]
        .map(|(package, year, day)| DayCrate {
            info: DayInfo::bare(PuzzleId { year, day }),
            package: package.into(),
            manifest: PathBuf::new(),
            bad_metadata: None,
        });
        let (day, flag) = day.split_once(" --year ").unwrap_or((day, ""));
        let found =
            day.parse::<DayRef>().unwrap().resolve(&days, flag.parse().ok(), preferred_year);
        let name = |day: Option<&DayCrate>| day.map_or("none".into(), |day| day.package.clone());
        assert_eq!(found.map_or_else(|error| error.to_string(), name), expected);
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
        check("9", None, "none");
    }

    #[test]
    fn names_and_dates_ignore_the_preferred_year() {
        check("day21", Some(2020), "day21");
        check("day1", None, "day01");
        check("2021/21", Some(2020), "day21");
        check("day21-2021", Some(2020), "day21");
        check("day21-2019", None, "none");
        check("day21-x", None, "none");
    }

    #[test]
    fn a_crate_whose_year_cannot_be_read_is_meant_where_no_other_is() {
        check("2018/3", None, "day03");
        check("3", None, "day03");
        check("2019/3", None, "day03-2019");
        check("3", Some(2019), "day03-2019");
    }

    #[test]
    fn a_name_picks_among_copies_with_or_without_a_year() {
        check("day22", None, "day22");
        check("day22 --year 2020", None, "day22");
        check("day22-alt --year 2020", None, "day22-alt");
        check("day21 --year 2020", None, "day21-2020");
        check("2020/21 --year 2021", None, "`2020/21` and `--year 2021` disagree");
    }
}
