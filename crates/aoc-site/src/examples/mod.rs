//! From a puzzle's page to a saved case.

pub mod auto;
mod guess;
pub mod guessed;
mod likely;
pub mod offer;
mod prose;
pub mod show;
mod wrapping;
pub mod writer;
