//! From a puzzle's page to a saved case.
//!
//! `reading` pairs a page's examples with their answers. It takes sentences from `prose`, has
//! `sections` group them by example, finds each answer among the `results`, and asks `doubt` whether
//! a pair may be guessed. `show`, `questions` and `auto` all work from that one reading.

pub mod auto;
pub mod choice;
mod doubt;
pub mod guessed;
mod prose;
pub mod questions;
pub mod reading;
mod resemblance;
mod results;
mod sections;
pub mod show;
#[cfg(test)]
mod tests;
mod wrapping;
pub mod writer;
