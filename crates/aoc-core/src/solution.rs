//! The trait that a day implements.

use std::convert::Infallible;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::trace::NoTrace;
use crate::{Input, Result, Setting, Trace};

/// One day's puzzle. The parsed input is the solution, so that parsing is timed apart.
pub trait Solution: Sized {
    /// The constants that a case or `--set` may change. Read them with [`Input::setting`].
    const SETTINGS: &'static [Setting] = &[];

    /// Reads the puzzle input.
    fn parse(input: &Input) -> Result<Self>;

    /// The answer to part 1.
    fn part1(&self) -> Result<impl Display> {
        unsolved()
    }

    /// The answer to part 2.
    fn part2(&self) -> Result<impl Display> {
        unsolved()
    }

    /// Writes out, step by step, how a part is worked. `--trace` calls this.
    fn trace(&self, part: Part, out: &mut Trace<'_>) -> Result<()> {
        let _ = (part, out);
        Err(NoTrace.into())
    }
}

/// What a part returns until it is written. It is reported as `unsolved`, not as a failure.
pub fn unsolved() -> Result<Infallible> {
    Err(Unsolved.into())
}

#[derive(Debug, thiserror::Error)]
#[error("unsolved")]
pub(crate) struct Unsolved;

/// One half of a puzzle. It displays and serialises as `1` or `2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Part {
    /// Part 1.
    One,
    /// Part 2.
    Two,
}

impl Part {
    /// Both parts, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];
}

const NO_SUCH_PART: &str = "a part is 1 or 2";

impl From<Part> for u8 {
    fn from(part: Part) -> Self {
        part as Self + 1
    }
}

impl TryFrom<u8> for Part {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            _ => Err(NO_SUCH_PART),
        }
    }
}

impl std::str::FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse::<u8>().map_err(|_| NO_SUCH_PART)?.try_into()
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}
