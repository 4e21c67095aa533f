//! `cargo xtask examples`

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, key_value};
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayArgs, Failure, Result};
use itertools::Itertools;

use crate::day::Day;
use crate::examples::questions::Questions;
use crate::examples::reading::{Block, Reading};
use crate::examples::writer::{self, Example};
use crate::examples::{auto, choice, guessed, lines, show};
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

    /// Save the examples whose answers are known, and otherwise list the candidates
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

    /// A setting that the example needs (repeatable). Alone, it goes to the guessed examples
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_value)]
    settings: Vec<(String, String)>,

    /// The name of the case [default: example, then example2, ...]
    #[arg(long, value_parser = writer::parse_name)]
    name: Option<String>,

    /// Ask the site again, even if the page is cached
    #[arg(long)]
    refresh: bool,

    /// Print the checksum of each block and piece of code, to add the puzzle to the index
    #[arg(long, conflicts_with_all = ["list", "auto", "block", "name", "settings"])]
    checksums: bool,

    /// The key `c` started this command
    #[arg(long, hide = true)]
    from_watch: bool,
}

pub fn run(args: &Args) -> Result {
    let day = Day::find(&args.day)?;
    args.part2.as_ref().map_or(Ok(()), |_| day.id.check_part(Part::Two))?;
    let settings: BTreeMap<_, _> = args.settings.iter().cloned().collect();
    let name = args.name.as_deref();
    if args.block.is_none()
        && guessed::mend(&day, &settings, |case| is_named(case, name))?.is_some()
        && !args.auto
    {
        return Ok(());
    }
    let site = Site::open(&day.workspace.root)?;
    let page = day.page_to_read(&site, args.refresh, args.part2.is_some())?;
    if args.checksums {
        show::checksums(&page);
        return Ok(());
    }
    let reading = Reading::for_day(&day, &page, &settings)?;
    if args.auto {
        return guess_each_part(&day, &reading, &settings);
    }
    if let Some(number) = args.block {
        let block = choice::block(&reading, number).map_err(Failure::usage)?;
        let text = chosen_lines(block, number, args).map_err(Failure::usage)?;
        let answers = chosen_answers(&reading, args).map_err(Failure::usage)?;
        return save(&day, block, Example { answers, ..Example::new(text, &settings) }, name);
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
    let way_out = if args.from_watch { "to go back to `watch`" } else { "to finish" };
    Questions { day: &day, reading: &reading, settings: &settings, name, way_out }.ask()
}

fn save(day: &Day, block: &Block, mut example: Example, name: Option<&str>) -> Result {
    let is_meant = |case: &Case| is_named(case, name) && guessed::is_meant_by(case, &example);
    if let Some(all) = guessed::mend(day, &example.settings, is_meant)? {
        example.settings = all;
    }
    show::note_if_wrapped(block, &example.save_and_say(day, name)?);
    for (part, _) in example.answers.iter().filter(|_| example.settings.is_empty()) {
        show::note_other_numbers(&[block], *part);
    }
    Ok(())
}

fn is_named(case: &Case, name: Option<&str>) -> bool {
    name.is_none_or(|name| case.path.file_stem().is_some_and(|stem| stem == name))
}

/// A part that cannot be saved does not keep the other from it.
fn guess_each_part(day: &Day, reading: &Reading, settings: &BTreeMap<String, String>) -> Result {
    let parts = reading.candidates.keys();
    let outcomes =
        parts.map(|&part| (part, auto::save(day, reading, part, settings))).collect_vec();
    let in_doubt = outcomes.iter().filter(|(_, saved)| matches!(saved, Ok(false))).collect_vec();
    if !in_doubt.is_empty() {
        show::list(reading);
    }
    for (part, _) in in_doubt {
        console::note(format_args!(
            "nothing was saved for part {part}, as no example is known for sure; \
             `--block N --part{part} ANSWER` saves your choice"
        ));
    }
    outcomes.into_iter().try_for_each(|(_, saved)| saved.map(drop))
}

fn chosen_lines(block: &Block, number: usize, args: &Args) -> Result<String, String> {
    let Some(range) = &args.lines else { return Ok(block.text.clone()) };
    let size = console::counted(block.text.lines().count(), "line");
    lines::of(&block.text, range).ok_or(format!("block {number} has only {size}"))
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
    lines::range(text).ok_or("expected lines such as 2-11")
}
