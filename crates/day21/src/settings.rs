//! The settings of the day, each with the greatest value that it can take.

use std::num::ParseIntError;
use std::str::FromStr;

use aoc_core::{Input, Setting, SettingError};

pub(crate) const BOARD: Bounded = bounded("board", "10", 100_000, "Squares on the ring");
pub(crate) const ROLLS: Bounded = bounded("rolls", "3", 100, "Rolls in a turn");
pub(crate) const PRACTICE_SIDES: Bounded =
    bounded("practice-sides", "100", 10u64.pow(9), "Sides of the die in part 1");
pub(crate) const PRACTICE_TARGET: Bounded =
    bounded("practice-target", "1000", 10u64.pow(18), "Score that wins part 1");
pub(crate) const DIRAC_SIDES: Bounded =
    bounded("dirac-sides", "3", 10u64.pow(9), "Sides of the die in part 2");
/// Its limit depends on the other rules, so part 2 checks that.
pub(crate) const DIRAC_TARGET: Bounded =
    bounded("dirac-target", "21", u64::MAX, "Score that wins part 2");

pub(crate) const ALL: [Setting; 6] = [
    BOARD.setting,
    ROLLS.setting,
    PRACTICE_SIDES.setting,
    PRACTICE_TARGET.setting,
    DIRAC_SIDES.setting,
    DIRAC_TARGET.setting,
];

#[derive(Clone, Copy)]
pub(crate) struct Bounded {
    pub(crate) setting: Setting,
    limit: u64,
}

const fn bounded(
    name: &'static str,
    default: &'static str,
    limit: u64,
    help: &'static str,
) -> Bounded {
    Bounded { setting: Setting::new(name, default, help), limit }
}

impl Bounded {
    #[inline]
    pub(crate) fn check(&self, value: u64) -> Result<(), SettingError> {
        if value == 0 {
            Err(self.setting.refuse(value, "it must be at least 1"))
        } else if value > self.limit {
            Err(self.setting.refuse(value, format_args!("the limit is {}", self.limit)))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn read<T: FromStr<Err = ParseIntError>>(
        &self,
        input: &Input,
    ) -> Result<T, SettingError> {
        self.read_up_to(input, || self.limit)
    }

    /// Reads the number. `limit` is only for the message about a value that is none.
    #[inline]
    pub(crate) fn read_up_to<T: FromStr<Err = ParseIntError>>(
        &self,
        input: &Input,
        limit: impl Fn() -> u64,
    ) -> Result<T, SettingError> {
        input.setting(self.setting).or_else(|_| {
            let text: String = input.setting(self.setting)?;
            let reason = format!("expected a whole number from 1; the limit is {}", limit());
            Err(self.setting.refuse(text, reason))
        })
    }
}
