//! The variables that may hold the session token.

use std::ffi::OsStr;
use std::process::Command;

/// In order of preference.
pub const TOKEN_VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

/// A command for a program that has no use for the token, and could print it.
pub fn command_without_token(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for name in TOKEN_VARIABLES {
        command.env_remove(name);
    }
    command
}
