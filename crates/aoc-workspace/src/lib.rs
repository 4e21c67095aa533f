//! The user's workspace as a library, for xtask and aoc-site. Like [`aoc_core::harness`], it may
//! change in any release.
//!
//! Each folder imports only those below it:
//!
//! | Folder | Job |
//! |---|---|
//! | `running` | Runs and benchmarks jobs in a day's own process |
//! | `building` | Has cargo build from the source that is on disk |
//! | `finding` | Finds the days, and the one that a command means |
//! | `storing` | Lists and writes the user's files |

mod building;
pub mod cargo;
mod finding;
pub mod git;
mod running;
pub mod secret;
pub mod site;
mod storing;

pub use aoc_core::harness::{Exit, Failure, Result, cannot, disk, shown};
pub use building::{Diagnostics, Profile};
pub use finding::{DayArgs, DayCrate, DayRef, DaySpan, Workspace, calendar};
pub use running::{
    Printing, ProcessGroup, RunOptions, Runner, seconds, side_by_side, solver_command,
};
pub use storing::store::Lock;
pub use storing::{files, records, store, tally, versioned};
