//! What a day's binary and its tests run, beneath the API that a day is written against.
//!
//! It is public for the tools of this workspace, which are always built with it. **Days must not
//! use it:** any release may change it.
//!
//! Each module imports only those below it:
//!
//! | Module | Job |
//! |---|---|
//! | `binary` | A day's own command line |
//! | [`protocol`] | How xtask and a day's process talk |
//! | [`functions`] | What `solution!` expands to |
//! | [`terminal`] | All output |
//! | [`running`] | Running and timing one job, and the verdict on each part |
//! | [`planning`] | Which cases and parts a command runs or skips |
//! | [`cases`] | Inputs, and what is recorded about them |
//! | [`disk`], [`json`] | Reading the user's files, and JSON |
//! | [`Failure`] | The one error type with an exit code |

#![allow(missing_docs)]

pub(crate) mod binary;
pub mod cases;
pub mod disk;
mod failure;
pub mod functions;
pub mod json;
pub mod planning;
pub mod protocol;
pub mod running;
pub mod terminal;

pub use failure::{Exit, Failure, Result, cannot, shown};
