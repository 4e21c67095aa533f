//! What xtask knows of aoc-site, which it starts but does not link.

use std::path::PathBuf;

use aoc_core::Part;
use aoc_core::harness::cases::{Folder, PuzzleId};
use aoc_core::harness::planning::{Job, Purpose, Skipped};
use aoc_core::harness::running::Report;
use aoc_core::harness::{Exit, Failure, Result, disk};
use serde::{Deserialize, Serialize};

use crate::building::Built;
use crate::storing::files;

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

/// Dependencies of aoc-site that are built unoptimised, to save build time. aoc-site is a release
/// build only to share dependencies with xtask, and mostly waits on the network. The list is here
/// and not in `Cargo.toml`, so that it applies in every workspace.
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

/// What `submit --dry-run --json` says of an answer.
#[derive(Debug, Serialize, Deserialize)]
pub struct Standing {
    pub part: Part,
    #[serde(rename = "verdict")]
    pub status: Status,
    /// Why the answer is wrong. It is empty for any other status.
    pub why: String,
    /// The seconds until the site takes another answer.
    pub cooldown: u64,
}

/// Whether the site is known to accept an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Right,
    Wrong,
    Untried,
}

impl Standing {
    pub fn untried(part: Part) -> Self {
        Self { part, status: Status::Untried, why: String::new(), cooldown: 0 }
    }
}

/// The answers that `watch` shows. For the key `s`, it writes them as one line of JSON to the
/// standard input of `submit`, which chooses the part.
#[derive(Serialize, Deserialize)]
pub struct ShownAnswers {
    /// For part 1 and part 2, the answer, or else the error that says why there is none.
    pub answers: [Result<String, String>; 2],
    /// Their [`basis`].
    pub basis: String,
}

/// A checksum of what an answer is computed from: the source, and the input with its settings.
pub fn basis(built: &Built, input: &Job) -> String {
    let (source, text) = (&built.sources.checksums, input.text.as_deref().unwrap_or_default());
    files::checksum(format!("{source:?}{:?}{text}", input.recorded_settings).as_bytes())
}

/// The trimmed answer in a report of the user's own input, or why `submit` and `watch` send none.
pub fn answer_to_send(report: &Report) -> Result<String> {
    let part = report.part;
    let why = match (report.spelled(), report.error()) {
        (Some(answer), _) if report.default_settings => return Ok(answer.trim().into()),
        (Some(_), _) => "input.toml or --set changes the puzzle's settings".into(),
        (None, Some(error)) => format!("part {part} failed: {error}"),
        (None, None) => format!("part {part} is unsolved"),
    };
    Err(Failure::new(report.exit().max(Exit::Failed), format!("not sent: {why}")))
}

/// The error for a part whose answer was wanted, and that was not run.
pub fn why_not_sent(skipped: &Skipped) -> String {
    format!("not sent: {} is skipped ({})", skipped.subject(), skipped.explained(Purpose::Answer))
}

/// Where the puzzle's page is cached.
pub fn page_path(folder: &Folder) -> PathBuf {
    folder.0.join("puzzle.html")
}

/// The name of the file that holds one account's attempts at a puzzle.
pub fn history_name(id: PuzzleId) -> String {
    format!("{}-{:02}.json", id.year, id.day)
}

/// Whether any account on this machine has sent an answer to this puzzle.
pub fn has_history(id: PuzzleId) -> bool {
    let inside = |folder: PathBuf| disk::entries(&folder).unwrap_or_default();
    let hosts = own_folder(data_folder()).into_iter().flat_map(inside);
    let mut accounts = hosts.flat_map(|host| inside(host.join("history")));
    accounts.any(|account| account.join(history_name(id)).exists())
}

/// The system's folder for a user's settings.
///
/// The crate `dirs` knows this too. But it would lengthen every first `run`, and on Windows it makes
/// aoc-site's first build compile xtask's libraries again.
pub fn config_folder() -> Option<PathBuf> {
    user_folder("XDG_CONFIG_HOME", ".config")
}

/// The system's folder for a user's data.
pub fn data_folder() -> Option<PathBuf> {
    user_folder("XDG_DATA_HOME", ".local/share")
}

fn user_folder(xdg_variable: &str, xdg_default: &str) -> Option<PathBuf> {
    let variable = |name| std::env::var_os(name).map(PathBuf::from).filter(|it| it.is_absolute());
    let in_home = |path| Some(std::env::home_dir()?.join(path));
    match std::env::consts::OS {
        "windows" => variable("APPDATA").or_else(|| in_home(r"AppData\Roaming")),
        "macos" => in_home("Library/Application Support"),
        _ => variable(xdg_variable).or_else(|| in_home(xdg_default)),
    }
}

/// aoc-site's own folder within one of the system's, unless `AOC_SITE_DIR` names another.
pub fn own_folder(within: Option<PathBuf>) -> Result<PathBuf> {
    match std::env::var_os("AOC_SITE_DIR").filter(|path| !path.is_empty()).map(PathBuf::from) {
        Some(path) if path.is_absolute() => Ok(path),
        Some(_) => Err(Failure::usage("AOC_SITE_DIR must be an absolute path")),
        None => within.map(|path| path.join("aoc-site")).ok_or_else(|| {
            Failure::failed("there is no home folder; name a folder to use in AOC_SITE_DIR")
        }),
    }
}
