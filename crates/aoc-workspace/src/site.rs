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

/// aoc-site is a release build, so that it shares what xtask has built. It waits on the network, so
/// its own large crates are left unoptimised. They are named here to hold in every workspace.
pub const UNOPTIMISED: [&str; 9] = [
    "aoc-site",
    "html2text",
    "html5ever",
    "http",
    "ring",
    "rustls",
    "rustls-webpki",
    "ureq",
    "ureq-proto",
];
