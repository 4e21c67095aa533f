//! From a puzzle's page to a saved case.
//!
//! `reading` lists a page's blocks, and gives each the answers that are known. Those of a past
//! puzzle come from the `index`. Any other page is guessed at, in four steps:
//!
//! 1. `prose` splits the text into sentences.
//! 2. `sections` groups the sentences by example. `resemblance` tells an example from a drawing.
//! 3. `results` finds the values that can be a section's answer.
//! 4. `doubt` decides whether an example and its answer may be guessed.
//!
//! `show`, `questions` and `auto` all work from that one reading, and `writer` saves the case.

pub mod auto;
pub mod choice;
mod doubt;
pub mod guessed;
mod index;
pub mod lines;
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
