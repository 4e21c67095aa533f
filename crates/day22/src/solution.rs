//! The day as the workspace runs it: settings, parts and trace.

use std::fmt::Display;

use aoc_core::{Input, Part, Result, Setting, Solution, Trace};

use crate::deal::Deal;
use crate::error::Error;
use crate::fast::{self, Kernel, Options};
use crate::outcome::Variant;

const KERNEL: Setting =
    Setting::new("kernel", "auto", "What plays the rounds: auto, portable, avx2 or plain").tuning();
const MAX_ROUNDS: Setting =
    Setting::new("max-rounds", "5000000000", "Give up after this many rounds' worth of work")
        .tuning();

/// A deal, and how to solve it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    deal: Deal,
    options: Options,
}

impl Solution for Puzzle {
    const SETTINGS: &'static [Setting] = &[KERNEL, MAX_ROUNDS];

    fn parse(input: &Input) -> Result<Self> {
        let kernel: Kernel = input.setting(KERNEL)?;
        if !kernel.is_available() {
            return Err(KERNEL.refuse(kernel, Error::KernelUnavailable(kernel)).into());
        }
        let max_rounds = input.setting(MAX_ROUNDS)?;
        if max_rounds == 0 {
            return Err(MAX_ROUNDS.refuse(max_rounds, "it must be at least 1").into());
        }
        let options = Options { kernel, max_rounds, progress: input.progress().clone() };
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
