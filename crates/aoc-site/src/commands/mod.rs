//! One module a command, each with its `Args` and its `run`.

pub mod doctor;
pub mod examples;
pub mod fetch;
pub mod leaderboard;
pub mod login;
pub mod read;
pub mod submit;
