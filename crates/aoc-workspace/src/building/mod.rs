//! Builds executables from the source that is on disk.

mod build;
mod compile;
mod freshness;
mod guard;
mod keep;
mod products;

pub use build::{Built, Profile};
pub use compile::Diagnostics;
