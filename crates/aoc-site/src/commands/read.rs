//! `cargo xtask read`

use aoc_core::Part;
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayArgs, Failure, Result};
use itertools::Itertools;

use crate::day::Day;
use crate::net::Site;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

    /// Show only this part
    #[arg(long, short, value_name = "N")]
    part: Option<Part>,

    /// Ask the site again, even if the page is cached
    #[arg(long)]
    refresh: bool,
}

pub fn run(args: &Args) -> Result {
    let day = Day::find(&args.day)?;
    let site = Site::open(&day.workspace.root)?;
    let page = day.page_to_read(&site, args.refresh, args.part == Some(Part::Two))?;
    let wanted = page.articles.iter().filter(|a| args.part.is_none_or(|part| part == a.part));
    let texts = wanted.map(|article| match page.answer(article.part) {
        Some(answer) => format!("{}\n\nYour answer was {answer}.", article.text),
        None => article.text.clone(),
    });
    let texts = texts.collect_vec();
    if texts.is_empty() {
        return Err(Failure::failed(if !page.anonymous {
            "part 2 unlocks once part 1 is solved"
        } else {
            "part 2 needs a session token: run `cargo xtask login`"
        }));
    }
    console::out(texts.join("\n\n"));
    let anchor = if args.part == Some(Part::Two) { "#part2" } else { "" };
    console::say(format_args!("\n{}{anchor}", site.link(day.id)));
    Ok(())
}
