//! The machinery that a day's `main`, xtask and the other tools of the workspace share.
//!
//! Those are always built together, so none of this is part of the API that days use.

pub mod args;
pub mod case;
pub mod console;
pub mod day_main;
pub mod day_ref;
pub mod execute;
mod guard;
pub mod job;
pub mod measure;
pub mod printer;
pub mod puzzle;
pub mod record;
pub mod report;
pub mod secret;
#[cfg(feature = "store")]
pub mod store;
pub mod wire;
