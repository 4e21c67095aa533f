//! The day as the workspace runs it: settings, parts and trace.

use std::fmt::Display;

use aoc_core::{Input, Part, Result, Setting, Solution, Trace};

use crate::game::{BOARD, DIRAC_SIDES, DIRAC_TARGET, PRACTICE_SIDES, PRACTICE_TARGET, ROLLS};
use crate::{DiracDice, Rules, fast, trace};

impl Solution for DiracDice {
    const SETTINGS: &'static [Setting] =
        &[BOARD, ROLLS, PRACTICE_SIDES, PRACTICE_TARGET, DIRAC_SIDES, DIRAC_TARGET];

    fn parse(input: &Input) -> Result<Self> {
        let rules = Rules {
            board: input.setting(BOARD)?,
            rolls: input.setting(ROLLS)?,
            practice_sides: input.setting(PRACTICE_SIDES)?,
            practice_target: input.setting(PRACTICE_TARGET)?,
            dirac_sides: input.setting(DIRAC_SIDES)?,
            dirac_target: input.setting(DIRAC_TARGET)?,
        };
        Ok(Self::from_text(input.text(), rules)?)
    }

    fn part1(&self) -> Result<impl Display> {
        Ok(fast::practice(self)?.answer())
    }

    fn part2(&self) -> Result<impl Display> {
        Ok(fast::wins(self)?.into_answer())
    }

    fn trace(&self, part: Part, out: &mut Trace<'_>) -> Result<()> {
        match part {
            Part::One => trace::practice(self, out),
            Part::Two => trace::dirac(self, out),
        }
    }
}
