//! What every day shares: the [`Solution`] trait, input loading, parse errors and a `main`.
//!
//! ```
//! use std::fmt::Display;
//!
//! use aoc_core::{Input, Result, Solution, parse};
//! use nom::character::complete::u32;
//!
//! struct Depths(Vec<u32>);
//!
//! impl Solution for Depths {
//!     fn parse(input: &Input) -> Result<Self> {
//!         Ok(Self(input.parse(parse::lines(u32))?))
//!     }
//!
//!     fn part1(&self) -> Result<impl Display> {
//!         Ok(self.0.iter().max().ok_or("no depths")?)
//!     }
//! }
//!
//! let depths = Depths::parse(&Input::new("3\n9\n4\n"))?;
//! assert_eq!(depths.part1()?.to_string(), "9");
//! # Ok::<(), aoc_core::Error>(())
//! ```

#![warn(missing_docs)]

pub mod harness;
mod input;
pub mod parse;
mod progress;
mod setting;
mod solution;
pub mod text;
mod trace;

pub use harness::binary::main;
pub use input::Input;
pub use parse::ParseError;
pub use progress::Progress;
pub use setting::{Setting, SettingError};
pub use solution::{Part, Solution, unsolved};
pub use trace::Trace;

/// Any error. `?` converts a day's own error type, and plain strings too.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// The result of parsing or solving.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The hasher behind [`HashMap`] and [`HashSet`], and the one place that names it.
///
/// It is quick on small keys, but slow on keys that vary only in their high bits, and it does not
/// resist keys chosen to collide.
pub type BuildHasher = fxhash::FxBuildHasher;

/// A map with a quick hasher. Make one with `HashMap::default()`.
pub type HashMap<K, V> = std::collections::HashMap<K, V, BuildHasher>;

/// A set with a quick hasher. Make one with `HashSet::default()`.
pub type HashSet<T> = std::collections::HashSet<T, BuildHasher>;
