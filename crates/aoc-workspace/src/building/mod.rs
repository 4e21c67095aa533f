//! Builds executables from the source that is on disk.

mod build;
mod freshness;

pub use build::{Built, Profile};
