//! What xtask knows of aoc-site, which it starts but does not link.

/// The name and the summary of each command that aoc-site carries out.
pub const COMMANDS: [(&str, &str); 7] = [
    ("login", "Store your adventofcode.com session token"),
    ("fetch", "Download your input, and the answers you have earned"),
    ("read", "Show a puzzle's text"),
    ("examples", "Save an example from a puzzle's page as a case"),
    ("submit", "Send the next unsolved part's answer"),
    ("leaderboard", "Show a private leaderboard"),
    ("doctor", "Check the toolchain, the token and the inputs"),
];
