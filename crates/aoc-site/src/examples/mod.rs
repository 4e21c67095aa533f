//! From a puzzle's page to a saved case.

pub mod auto;
mod guess;
pub mod guessed;
pub mod offer;
mod prose;
mod wrapping;
pub mod writer;
