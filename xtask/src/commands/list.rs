//! `cargo xtask list`

use aoc_core::harness::terminal::console::{self, DIM, NOTE, paint};
use aoc_workspace::{DayCrate, Exit, Result, Workspace, disk, tally};
use serde::Serialize;

use crate::table::Table;

#[derive(clap::Args)]
#[command(
    after_help = "A star is an answer recorded for your own input, here or on another machine."
)]
pub struct Args {
    /// Show this year only
    #[arg(long, value_name = "YYYY")]
    year: Option<u16>,

    /// Print one JSON object a line for each day
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    day: &'a DayCrate,
    stars: usize,
    has_input: bool,
}

pub fn list(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let mut table = Table::new(&["Day", "Crate", "Title", "Stars", "Input"]);
    let mut year = None;
    let tally = tally::load(&workspace.root).inspect_err(|error| console::note(error));
    let tally = tally.unwrap_or_default();
    for day in workspace.of_year(args.year)? {
        let input = workspace.folder(day).input();
        let has_input = disk::exists(&input.path);
        if let Err(failure) = day.check().and(input.record).and(has_input.clone()) {
            console::note(failure);
        }
        if !day.has_puzzle() {
            continue;
        }
        let stars = tally.stars(day.info.id, &workspace.root);
        let has_input = has_input.unwrap_or(false);
        if args.json {
            console::json(&Entry { day, stars, has_input });
        }
        let id = day.info.id;
        if year.replace(id.year).is_some_and(|previous| previous != id.year) {
            table.row([]);
        }
        let missing = id.parts().len().saturating_sub(stars);
        table.row([
            id.to_string(),
            day.package.clone(),
            day.info.title.clone(),
            paint(NOTE, "★".repeat(stars)) + &paint(DIM, "·".repeat(missing)),
            if has_input { "yes".into() } else { paint(DIM, "missing") },
        ]);
    }
    if !args.json {
        table.print();
    }
    Ok(Exit::Fine)
}
