//! `cargo xtask examples`

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use aoc_core::Part;
use aoc_core::harness::cases::key_value;
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayArgs, Failure, Result};
use itertools::Itertools;

use crate::day::Day;
use crate::examples::questions::Questions;
use crate::examples::reading::{Block, Reading};
use crate::examples::writer::{self, Example, Saved};
use crate::examples::{auto, choice, guessed, show};
use crate::html::Page;
use crate::net::Site;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

    /// List the candidates and ask nothing
    #[arg(long, conflicts_with_all = ["block", "name", "settings", "part1", "part2"])]
    list: bool,

    /// With --list, print one JSON object a block
    #[arg(long, requires = "list", conflicts_with_all = ["auto", "block", "name", "settings"])]
    json: bool,

    /// Save the example where the page leaves no real doubt, and otherwise list the candidates
    #[arg(long, conflicts_with_all = ["list", "block", "name", "part1", "part2"])]
    auto: bool,

    /// Save block N of the list, and ask nothing
    #[arg(long, value_name = "N")]
    block: Option<usize>,

    /// Keep only these lines of the block, counted from 1
    #[arg(long, value_name = "FIRST-LAST", requires = "block", value_parser = line_range)]
    lines: Option<RangeInclusive<usize>>,

    /// The block's answer to part 1, or @N for candidate N of the list
    #[arg(long, value_name = "ANSWER", requires = "block", allow_negative_numbers = true)]
    part1: Option<String>,

    /// The block's answer to part 2, or @N for candidate N of the list
    #[arg(long, value_name = "ANSWER", requires = "block", allow_negative_numbers = true)]
    part2: Option<String>,

    /// A setting that the example needs (repeatable). Alone, it goes to the guessed example
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_value)]
    settings: Vec<(String, String)>,

    /// The name of the case [default: example, then example2, ...]
    #[arg(long, value_parser = writer::parse_name)]
    name: Option<String>,

    /// Ask the site again, even if the page is cached
    #[arg(long)]
    refresh: bool,
}

pub fn run(args: &Args) -> Result {
    let day = Day::find(&args.day)?;
    if args.part2.is_some() && !day.id.parts().contains(&Part::Two) {
        return Err(Failure::usage(format!("{} has no answer to part 2", day.id)));
    }
    let settings: BTreeMap<_, _> = args.settings.iter().cloned().collect();
    let name = args.name.as_deref();
    let may_mend = !settings.is_empty() && args.block.is_none() && !args.auto;
    if may_mend && guessed::mend_one(&day, name, &settings)? {
        return Ok(());
    }
    let site = Site::open(&day.workspace.root)?;
    let page = day.page_to_read(&site, args.refresh, args.part2.is_some())?;
    if args.auto {
        return guess_each_part(&day, &page, &settings);
    }
    let reading = Reading::for_day(&day, &page);
    if reading.blocks.is_empty() {
        return Err(Failure::failed("the page holds nothing that looks like an example"));
    }
    if let Some(number) = args.block {
        let block = choice::block(&reading, number).map_err(Failure::usage)?;
        let text = chosen_lines(block, number, args).map_err(Failure::usage)?;
        let answers = chosen_answers(&reading, args).map_err(Failure::usage)?;
        let saved = save(&day, Example { text, answers, settings, is_guess: false }, name)?;
        show::note_if_wrapped(block, &saved.name);
        return Ok(());
    }
    if args.json {
        show::json(&reading);
        return Ok(());
    }
    show::list(&reading);
    if args.list {
        return Ok(());
    }
    if !io::stdin().is_terminal() {
        return Err(Failure::usage("there is no terminal to ask on; add --block N, or --list"));
    }
    Questions { day: &day, reading: &reading, settings: &settings, name }.ask()
}

fn save(day: &Day, mut example: Example, name: Option<&str>) -> Result<Saved> {
    let lock = day.lock()?;
    if !example.settings.is_empty()
        && let Some(case) = guessed::meant_by(day, &example, name)?
    {
        example.settings = guessed::mend(&lock, day, &case, &example.settings)?;
    }
    let saved = example.save(&lock, &day.folder, name)?;
    console::out(example.describe(&saved));
    Ok(saved)
}

/// A part that cannot be saved does not keep the other from it.
fn guess_each_part(day: &Day, page: &Page, settings: &BTreeMap<String, String>) -> Result {
    if !settings.is_empty() {
        let lock = day.lock()?;
        for case in guessed::cases(day)? {
            guessed::mend(&lock, day, &case, settings)?;
        }
    }
    let parts = day.id.parts().iter().take(page.articles.len());
    let outcomes = parts.map(|&part| (part, auto::save(day, page, part, settings))).collect_vec();
    let in_doubt = outcomes.iter().filter(|(_, saved)| matches!(saved, Ok(false))).collect_vec();
    if !in_doubt.is_empty() {
        show::list(&Reading::for_day(day, page));
    }
    for (part, _) in in_doubt {
        console::note(format_args!(
            "nothing was saved for part {part}, as the page leaves doubt; \
             `--block N --part{part} ANSWER` saves your choice"
        ));
    }
    outcomes.into_iter().try_for_each(|(_, saved)| saved.map(drop))
}

fn chosen_lines(block: &Block, number: usize, args: &Args) -> Result<String, String> {
    let Some(range) = &args.lines else { return Ok(block.text.clone()) };
    let lines = block.text.split_inclusive('\n').collect_vec();
    let too_few = || format!("block {number} has only {}", console::counted(lines.len(), "line"));
    Ok(lines.get(range.start() - 1..*range.end()).ok_or_else(too_few)?.concat())
}

fn chosen_answers(reading: &Reading, args: &Args) -> Result<Vec<(Part, String)>, String> {
    let mut answers = Vec::new();
    for (part, typed) in Part::BOTH.into_iter().zip([&args.part1, &args.part2]) {
        if let Some(typed) = typed {
            answers.push((part, choice::answer(reading, part, typed)?));
        }
    }
    Ok(answers)
}

fn line_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    choice::range(text).ok_or("expected lines such as 2-11")
}
