//! Turns a repository made from fspoettel/advent-of-code-rust into crates of this workspace.
//!
//! Each module imports only those below it:
//!
//! | Module | Job |
//! |---|---|
//! | [`place`] | All writing |
//! | [`plan`], [`left`] | What is new, and what is left |
//! | [`toolchain`] | What to do about a pinned toolchain |
//! | [`code`], [`manifest`], [`settings`] | Source files, crates' manifests, the root's settings |
//! | [`original`], [`puzzle`] | The template's layout, and its saved puzzles |
//! | [`privacy`] | What git keeps from the public |

mod code;
mod left;
mod manifest;
pub mod original;
pub mod place;
pub mod plan;
mod privacy;
mod puzzle;
mod settings;
mod toolchain;
