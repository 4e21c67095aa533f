//! The variables that may hold the session token.

use std::process::Command;

/// In order of preference.
pub const TOKEN_VARIABLES: [&str; 2] = ["AOC_SESSION", "ADVENT_OF_CODE_SESSION"];

/// For a program that has no use for the token, and could print it.
pub fn without_token(mut command: Command) -> Command {
    for name in TOKEN_VARIABLES {
        command.env_remove(name);
    }
    command
}
