//! Private leaderboards: which one is meant, what it says, how often to ask, and how to show it.

pub mod board;
pub mod link;
pub mod memory;
pub mod table;
