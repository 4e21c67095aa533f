//! What every day shares: [`solution!`], input loading, parse errors, a [`grid`], [`debug!`] and a `main`.
//!
//! ```
//! use aoc_core::parse::{self, IResult};
//! use nom::{Parser, character::complete::u32};
//!
//! aoc_core::solution!(parse => part1);
//!
//! pub fn parse(input: &str) -> IResult<'_, Vec<u32>> {
//!     parse::lines(u32).parse(input)
//! }
//!
//! pub fn part1(depths: &[u32]) -> u32 {
//!     depths.iter().sum()
//! }
//!
//! # fn main() {
//! assert_eq!(part1(&parse::all("3\n9\n4\n", parse).unwrap()), 16);
//! # }
//! ```
//!
//! A day may implement the [`Solution`] trait instead. Either form can offer `--trace`.

// This crate is built unoptimised. So whatever a solver calls must be generic or `#[inline]`, which
// has it compiled and optimised with the day. For types that a solver may use too, this crate calls
// `extend` in place of `push` or `collect`. Otherwise a day could link to our unoptimised copy of
// those functions. See "Build time" in docs/architecture.md.

#![warn(missing_docs)]

pub mod grid;
pub mod harness;
mod hash;
mod input;
mod macros;
pub mod parse;
mod progress;
mod setting;
mod solution;
pub mod text;
mod trace;

pub use harness::binary::main;
pub use harness::running::is_example;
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

/// The hasher behind [`HashMap`] and [`HashSet`]. It does not resist keys chosen to collide.
pub type BuildHasher = std::hash::BuildHasherDefault<hash::Folded>;

/// A map with a quick hasher. Make one with `HashMap::default()`.
pub type HashMap<K, V> = std::collections::HashMap<K, V, BuildHasher>;

/// A set with a quick hasher. Make one with `HashSet::default()`.
pub type HashSet<T> = std::collections::HashSet<T, BuildHasher>;
