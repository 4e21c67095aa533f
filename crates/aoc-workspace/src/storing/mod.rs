//! Lists and writes the user's files.

pub mod files;
pub mod records;
pub mod store;
pub mod tally;
pub mod versioned;
