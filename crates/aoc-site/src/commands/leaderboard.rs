//! `cargo xtask leaderboard`

use std::ffi::OsString;
use std::time::Duration;

use aoc_core::harness::cases::PuzzleId;
use aoc_core::harness::terminal::console;
use aoc_workspace::calendar::unlocks_at;
use aoc_workspace::{Failure, Result, Workspace};

use crate::clock::spoken;
use crate::leaderboard::link::Link;
use crate::leaderboard::{memory, table};
use crate::net::Site;
use crate::prompt;

#[derive(clap::Args)]
pub struct Args {
    /// The board's number, or a link to it, or - to read that from standard input
    // Any number are taken, as clap's own error would print a link with its key.
    #[arg(value_name = "ID", required = true)]
    board: Vec<OsString>,

    /// The event [default: the link's, else your year, else the latest]
    #[arg(long, value_name = "YYYY")]
    year: Option<u16>,

    /// Also show how long after this day's unlock each member solved each part, and the gap
    #[arg(long, value_name = "N")]
    day: Option<u8>,

    /// Order the members by their score, or by their times on --day
    #[arg(long, value_name = "BY", default_value = "score", requires_if("day", "day"))]
    sort: Order,

    /// Print one JSON object a member, best first
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Order {
    Score,
    Day,
}

pub fn run(args: &Args) -> Result {
    let link = match &args.board[..] {
        [dash] if dash == "-" => {
            Link::parse(&prompt::ask_secret("Link (not shown):")?.unwrap_or_default())?
        }
        [text] => Link::parse(&text.to_string_lossy())?,
        _ => return Err(Failure::usage("name one leaderboard")),
    };
    let workspace = Workspace::load()?;
    let year = args.year.or(link.year).map_or_else(|| workspace.default_year(), Ok)?;
    let first = PuzzleId::new(year, 1)?;
    let day = args.day.map(|day| PuzzleId::new(year, day)).transpose()?;
    let site = match link.has_key() {
        true => Site::with_token(None, Some(&workspace.root))?,
        false => Site::open(&workspace.root)?,
    };
    if let Some(left) = site.clock.until(unlocks_at(first)) {
        return Err(Failure::failed(format!("{year} begins in {}", spoken(left))));
    }

    let board = memory::latest(&site, &link, year)?;
    let members = table::ranked(&board.members, day.filter(|_| args.sort == Order::Day));
    if args.json {
        table::json(&members, day);
    } else {
        table::show(&members, year, day);
    }
    let age = spoken(Duration::from_secs(site.clock.seconds().saturating_sub(board.time)));
    console::note(format_args!(
        "these figures for {year} are {age} old; the site is asked at most once in 15 minutes"
    ));
    Ok(())
}
