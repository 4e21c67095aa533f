//! `cargo xtask list`

use aoc_core::harness::terminal::console::{self, DIM, NOTE, paint};
use aoc_workspace::progress::Progress;
use aoc_workspace::{DayCrate, Exit, Result, Workspace, no_dangling_link};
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
    let progress = Progress::load(&workspace.root).inspect_err(|error| console::note(error)).ok();
    for day in workspace.of_year(args.year)? {
        let folder = workspace.folder(day);
        let recorded = folder.input().record.map(|record| record.parts().len());
        if let Err(failure) = recorded.clone().and(no_dangling_link(&folder.input_path())) {
            console::note(failure);
        }
        let stars = recorded
            .unwrap_or(0)
            .max(progress.as_ref().map_or(0, |all| all.stars(day.info.id, &workspace.root)));
        let has_input = folder.input_path().exists();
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
