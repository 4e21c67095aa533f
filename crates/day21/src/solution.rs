//! The day as the workspace runs it: settings, parts and trace.

use std::fmt::Display;

use aoc_core::{Input, Part, Result, Setting, SettingError, Solution, Trace};

use crate::constants::Rules;
use crate::game::DiracDice;
use crate::settings::{
    self, BOARD, DIRAC_SIDES, DIRAC_TARGET, PRACTICE_SIDES, PRACTICE_TARGET, ROLLS,
};
use crate::{fast, trace};

impl Solution for DiracDice {
    const SETTINGS: &'static [Setting] = settings::ALL;

    fn parse(input: &Input) -> Result<Self> {
        Ok(Self::from_text(input.text(), rules(input)?)?)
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

fn rules(input: &Input) -> Result<Rules, SettingError> {
    let mut rules = Rules {
        board: BOARD.read(input)?,
        rolls: ROLLS.read(input)?,
        practice_sides: PRACTICE_SIDES.read(input)?,
        practice_target: PRACTICE_TARGET.read(input)?,
        dirac_sides: DIRAC_SIDES.read(input)?,
        dirac_target: 1,
    };
    rules.dirac_target = DIRAC_TARGET.read_up_to(input, || fast::max_dirac_target(&rules))?;
    Ok(rules)
}
