//! `cargo xtask examples`

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};

use aoc_core::Part;
use aoc_core::harness::cases::key_value;
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayArgs, Failure, Result};
use itertools::Itertools;

use crate::day::Day;
use crate::examples::offer::{self, Block};
use crate::examples::writer::{self, Example};
use crate::examples::{auto, guessed, show};
use crate::html::Page;
use crate::net::Site;
use crate::prompt;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

    /// List the candidates and ask nothing
    #[arg(long, conflicts_with_all = ["block", "name", "settings", "part1", "part2"])]
    list: bool,

    /// Save the example where the page leaves no real doubt, and otherwise list the candidates
    #[arg(long, conflicts_with_all = ["list", "block", "name", "part1", "part2"])]
    auto: bool,

    /// Save block N of the list, and ask nothing
    #[arg(long, value_name = "N")]
    block: Option<usize>,

    /// Keep only these lines of the block, counted from 1
    #[arg(long, value_name = "FIRST-LAST", requires = "block", value_parser = line_range)]
    lines: Option<(usize, usize)>,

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

/// A block and its answers.
type Choice = (Block, Vec<(Part, String)>);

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
    if offer::blocks(&page).is_empty() {
        return Err(Failure::failed("the page holds nothing that looks like an example"));
    }
    if let Some(number) = args.block {
        let choice = from_flags(&page, number, args).map_err(Failure::usage)?;
        return save(&day, choice, &settings, name);
    }
    show::list(&page, day.id.parts());
    if args.list {
        return Ok(());
    }
    if !io::stdin().is_terminal() {
        return Err(Failure::usage("there is no terminal to ask on; add --block N, or --list"));
    }
    let mut question = "Save which block? (its number, or Enter for none)";
    while let Some(choice) = from_prompts(&page, day.id.parts(), question)? {
        save(&day, choice, &settings, name)?;
        if name.is_some() {
            // A name is for one case.
            break;
        }
        question = "Save another block? (its number, or Enter to finish)";
    }
    Ok(())
}

fn save(
    day: &Day,
    (block, answers): Choice,
    settings: &BTreeMap<String, String>,
    name: Option<&str>,
) -> Result {
    let lock = day.lock()?;
    let mut example =
        Example { text: block.text, answers, settings: settings.clone(), is_guess: false };
    if !settings.is_empty()
        && let Some(case) = guessed::meant_by(day, &example, name)?
    {
        example.settings = guessed::mend(&lock, day, &case, settings)?;
    }
    let saved = example.save(&lock, &day.folder, name)?;
    console::out(example.describe(&saved));
    if block.is_wrapped {
        console::note(format_args!(
            "the page says that it wraps long lines; join those of {} as your input has them",
            saved.name
        ));
    }
    Ok(())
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
        show::list(page, day.id.parts());
    }
    for (part, _) in in_doubt {
        console::note(format_args!(
            "nothing was saved for part {part}, as the page leaves doubt; \
             `--block N --part{part} ANSWER` saves your choice"
        ));
    }
    outcomes.into_iter().try_for_each(|(_, saved)| saved.map(drop))
}

fn from_flags(page: &Page, number: usize, args: &Args) -> Result<Choice, String> {
    let given = Part::BOTH.into_iter().zip([&args.part1, &args.part2]);
    let answers = given
        .filter_map(|(part, typed)| Some(answer(page, part, typed.as_ref()?).map(|a| (part, a))));
    let mut block = block(page, &number.to_string())?;
    let lines = block.text.split_inclusive('\n').collect_vec();
    let (first, last) = args.lines.unwrap_or((1, lines.len()));
    let too_few = || format!("block {number} has only {}", console::counted(lines.len(), "line"));
    block.text = lines.get(first - 1..last).ok_or_else(too_few)?.concat();
    Ok((block, answers.try_collect()?))
}

fn line_range(text: &str) -> Result<(usize, usize), &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = first.parse().ok().zip(last.parse().ok());
    range.filter(|&(first, last)| (1..=last).contains(&first)).ok_or("expected lines such as 2-11")
}

/// Enter takes no default, as the likeliest candidate is too often the wrong one.
fn from_prompts(page: &Page, parts: &[Part], question: &str) -> Result<Option<Choice>> {
    let Some(Some(block)) = ask_until(question, |reply| block(page, reply))? else {
        return Ok(None);
    };
    let mut answers = Vec::new();
    for &part in parts.iter().take(page.articles.len()) {
        let question = format!("Its answer to part {part}? (the answer, @N, or Enter for none)");
        let Some(reply) = ask_until(&question, |reply| answer(page, part, reply))? else {
            return Ok(None);
        };
        answers.extend(reply.map(|answer| (part, answer)));
    }
    Ok(Some((block, answers)))
}

/// `None` at the end of standard input, and `Some(None)` for an empty reply.
fn ask_until<T>(
    question: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<Option<Option<T>>> {
    loop {
        match prompt::ask(question)?.as_deref() {
            None => return Ok(None),
            Some("") => return Ok(Some(None)),
            Some(reply) => match read(reply) {
                Ok(value) => return Ok(Some(Some(value))),
                Err(why) => console::say(why),
            },
        }
    }
}

fn block(page: &Page, number: &str) -> Result<Block, String> {
    let blocks = offer::blocks(page);
    let missing = format!("there is no block {number}: they are 1 to {}", blocks.len());
    index(number).and_then(|index| blocks.into_iter().nth(index)).ok_or(missing)
}

fn answer(page: &Page, part: Part, typed: &str) -> Result<String, String> {
    match typed.trim() {
        "" => Err(format!("the answer to part {part} is empty")),
        typed => match typed.strip_prefix('@').filter(|number| number.parse::<u64>().is_ok()) {
            None => Ok(typed.to_owned()),
            Some(number) => index(number)
                .and_then(|index| offer::answers(page, part).get(index).cloned())
                .ok_or_else(|| format!("part {part} has no candidate {typed}")),
        },
    }
}

fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
