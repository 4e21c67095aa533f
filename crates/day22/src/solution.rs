//! The day as the workspace runs it: settings, parts and trace.

use std::fmt::Display;

use aoc_core::{Input, Part, Result, Setting, Solution, Trace};

use crate::fast::{self, Options};
use crate::{Deal, Variant};

const MAX_ROUNDS: Setting =
    Setting::new("max-rounds", "10000000000", "Give up after this many rounds").tuning();

/// A deal, and how to solve it.
#[derive(Clone, Debug)]
pub struct CrabCombat {
    deal: Deal,
    options: Options,
}

impl Solution for CrabCombat {
    const SETTINGS: &'static [Setting] = &[MAX_ROUNDS];

    fn parse(input: &Input) -> Result<Self> {
        let options = Options {
            max_rounds: input.setting(MAX_ROUNDS)?,
            progress: input.progress().clone(),
            ..Options::default()
        };
        Ok(Self { deal: input.text().parse()?, options })
    }

    fn part1(&self) -> Result<impl Display> {
        Ok(fast::play(&self.deal, Variant::Plain, &self.options)?.score)
    }

    fn part2(&self) -> Result<impl Display> {
        Ok(fast::play(&self.deal, Variant::Recursive, &self.options)?.score)
    }

    fn trace(&self, part: Part, out: &mut Trace<'_>) -> Result<()> {
        let variant = if part == Part::One { Variant::Plain } else { Variant::Recursive };
        crate::trace::trace(&self.deal, variant, self.options.max_rounds, out)
    }
}
