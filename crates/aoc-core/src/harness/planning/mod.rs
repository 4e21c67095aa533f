//! Decides what a command runs. Every command, a day's binary and its tests call [`plan()`].
//!
//! | File | Job |
//! |---|---|
//! | `plan.rs` | Turns a request into jobs and skips |
//! | `skip.rs` | Every reason to skip something, with its rule and its message |
//! | `choice.rs` | The cases and parts that a request is about |
//! | `job.rs` | One case, loaded and ready to run |
//! | `request.rs` | What a command asks for |

mod choice;
mod job;
mod plan;
mod request;
mod skip;
#[cfg(test)]
mod tests;

pub use job::{Expected, Job, Mode};
pub use plan::{Plan, Step, plan};
pub use request::{Purpose, Request};
pub use skip::{Reason, Skipped};
