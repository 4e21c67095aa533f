//! A `DAY` that may also be a range, such as `5-7` or `2024/5-7`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use aoc_core::harness::terminal::console;
use aoc_core::harness::{Failure, Result};
use itertools::Itertools;

use super::day_crate::DayCrate;
use super::day_ref::{DayArgs, DayRef};
use super::workspace::Workspace;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DaySpan {
    One(DayRef),
    Range { year: Option<u16>, days: RangeInclusive<u8> },
}

impl FromStr for DaySpan {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // A crate's name may have a hyphen too, but it starts with a letter.
        let range = text.split_once('-').filter(|_| !text.starts_with(char::is_alphabetic));
        let Some((first, last)) = range else { return text.parse().map(Self::One) };
        let first: DayRef = first.parse()?;
        match first.day().zip(last.parse().ok()) {
            Some((from, to)) if from <= to => {
                Ok(Self::Range { year: first.year(), days: from..=to })
            }
            _ => Err("a range is written 5-7 or 2024/5-7, with the earlier day first".into()),
        }
    }
}

impl Workspace {
    /// The crates that these arguments and `--year` name, each once, in order of year and day.
    pub fn days_in(&self, spans: &[DaySpan], flag: Option<u16>) -> Result<Vec<&DayCrate>> {
        let mut named = Vec::new();
        for span in spans {
            match span {
                DaySpan::One(day) => {
                    named.push(self.day(&DayArgs { day: Some(day.clone()), year: flag })?);
                }
                DaySpan::Range { year: Some(year), .. }
                    if flag.is_some_and(|flag| flag != *year) =>
                {
                    return Err(Failure::usage(format!("a range of {year} and `--year` disagree")));
                }
                DaySpan::Range { year, days } => named.extend(self.range(days, year.or(flag))?),
            }
        }
        Ok(self.days.iter().filter(|day| named.contains(day)).collect())
    }

    /// The crates of a range. With no `year`, the user's own year is taken if it has any of these
    /// days. Otherwise exactly one year must have some.
    fn range(&self, days: &RangeInclusive<u8>, year: Option<u16>) -> Result<Vec<&DayCrate>> {
        let range = format!("{}-{}", days.start(), days.end());
        let mut found =
            self.days.iter().filter(|day| days.contains(&day.info.id.day)).collect_vec();
        found.retain(|day| year.is_none_or(|year| day.may_be_of(year)));
        let placed = found.iter().filter(|day| day.has_puzzle());
        let years = placed.map(|day| day.info.id.year).dedup().collect_vec();
        let own = if year.is_some() { None } else { self.chosen_year()? };
        let year = match (own, &years[..]) {
            (_, []) if !found.is_empty() => return Ok(found),
            (_, []) => return Err(Failure::usage(format!("there is no crate for any of {range}"))),
            (Some(own), _) if years.contains(&own) => own,
            (Some(own), &[only]) => {
                console::note(format_args!(
                    "`{range}` is taken as {only}/{range}, since your year, {own}, has no such crate"
                ));
                only
            }
            (None, &[only]) => only,
            _ => {
                let meanings = years.iter().map(|year| format!("{year}/{range}")).join(" or ");
                return Err(Failure::usage(format!(
                    "`{range}` could mean {meanings}; name one of them"
                )));
            }
        };
        found.retain(|day| day.may_be_of(year));
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hyphen_makes_a_range_unless_it_is_in_a_name() {
        let range = |year, days| Ok(DaySpan::Range { year, days });
        assert_eq!("05-7".parse(), range(None, 5..=7));
        assert_eq!("2024/5-5".parse(), range(Some(2024), 5..=5));
        assert_eq!("day21-2020".parse(), Ok(DaySpan::One(DayRef::Package("day21-2020".into()))));
        for text in ["7-5", "5-", "-5", "5-6-7", "2024-5", "2023/5-2024/5"] {
            assert!(text.parse::<DaySpan>().is_err(), "{text}");
        }
    }
}
