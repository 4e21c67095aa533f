//! From a puzzle's page to a saved case.
//!
//! `reading` pairs a page's examples with their answers, in four steps:
//!
//! 1. `prose` splits the text into sentences.
//! 2. `sections` groups the sentences by example. `resemblance` tells an example from a drawing.
//! 3. `results` finds the values that can be a section's answer.
//! 4. `doubt` decides whether a pair may be guessed.
//!
//! `show`, `questions` and `auto` all work from that one reading, and `writer` saves the case.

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
