//! The day as the workspace runs it: settings, parts and trace.

use std::fmt::Display;

use aoc_core::{Input, Part, Result, Setting, Solution, Trace};

use crate::{DiracDice, fast, settings, trace};

impl Solution for DiracDice {
    const SETTINGS: &'static [Setting] = settings::ALL;

    fn parse(input: &Input) -> Result<Self> {
        Ok(Self::from_text(input.text(), settings::rules(input)?)?)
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
