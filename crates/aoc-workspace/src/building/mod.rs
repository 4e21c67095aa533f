//! Builds executables from the source that is on disk.

mod build;
mod compile;
mod freshness;

pub use build::{Built, Profile};
pub use compile::Diagnostics;
