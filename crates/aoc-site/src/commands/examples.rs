//! `cargo xtask examples`

use aoc_core::Part;
use aoc_core::harness::cases::key_value;
use aoc_core::harness::terminal::console::{self, BOLD, DIM, paint};
use aoc_workspace::{DayArgs, Failure, Result, shown};
use itertools::Itertools;

use crate::case_writer::{self, Example};
use crate::day::Day;
use crate::html::Page;
use crate::net::Site;
use crate::prompt;

const PREVIEW_LINES: usize = 12;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

    /// List the candidates and ask nothing
    #[arg(long, conflicts_with_all = ["block", "name", "settings", "part1", "part2"])]
    list: bool,

    /// Save block N of the list, and ask nothing
    #[arg(long, value_name = "N")]
    block: Option<usize>,

    /// The block's answer to part 1, or @N for candidate N of the list
    #[arg(long, value_name = "ANSWER", requires = "block", allow_negative_numbers = true)]
    part1: Option<String>,

    /// The block's answer to part 2, or @N for candidate N of the list
    #[arg(long, value_name = "ANSWER", requires = "block", allow_negative_numbers = true)]
    part2: Option<String>,

    /// A setting that the example needs (repeatable)
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_value)]
    settings: Vec<(String, String)>,

    /// The name of the case [default: example, then example2, ...]
    #[arg(long, value_parser = case_writer::parse_name)]
    name: Option<String>,

    /// Ask the site again, even if the page is cached
    #[arg(long)]
    refresh: bool,
}

/// A block's text and its answers.
type Choice = (String, Vec<(Part, String)>);

pub fn run(args: &Args) -> Result {
    let day = Day::find(&args.day)?;
    if args.part2.is_some() && !day.id.parts().contains(&Part::Two) {
        return Err(Failure::usage(format!("{} has no answer to part 2", day.id)));
    }
    let page = day.page_to_read(&Site::open()?, args.refresh, args.part2.is_some())?;
    if blocks(&page).next().is_none() {
        return Err(Failure::failed("the page holds nothing that looks like an example"));
    }
    let choice = match args.block {
        Some(number) => Some(from_flags(&page, number, args).map_err(Failure::usage)?),
        None => {
            list(&page, day.id.parts());
            if args.list { None } else { from_prompts(&page, day.id.parts())? }
        }
    };
    let Some((text, answers)) = choice else {
        console::note("nothing was saved; `--block N --part1 ANSWER` saves a case without asking");
        return Ok(());
    };
    let example = Example { text, answers, settings: args.settings.iter().cloned().collect() };
    let path = example.save(&day.lock()?, &day.folder, args.name.as_deref())?;
    let answers = example.answers.iter().map(|(part, answer)| format!(", part {part} = {answer}"));
    console::out(format_args!("Saved {}{}", shown(&path), answers.format("")));
    Ok(())
}

fn list(page: &Page, parts: &[Part]) {
    for (number, (part, block)) in (1..).zip(blocks(page)) {
        let count = block.lines().count();
        let size = format!("(in part {part}, {count} line{})", if count == 1 { "" } else { "s" });
        console::out(format_args!("{} {size}", paint(BOLD, format_args!("Block {number}"))));
        for line in block.lines().take(PREVIEW_LINES) {
            console::out(format!("    {line}").trim_end());
        }
        if count > PREVIEW_LINES {
            console::out(paint(DIM, format_args!("    ({} more)", count - PREVIEW_LINES)));
        }
        console::out("");
    }
    for article in page.articles.iter().take(parts.len()) {
        console::out(paint(BOLD, format_args!("Candidate answers to part {}", article.part)));
        for (number, answer) in (1..).zip(&article.candidates) {
            console::out(format_args!("    @{number}  {answer}"));
        }
        if article.candidates.is_empty() {
            console::out("    none");
        }
    }
}

fn from_flags(page: &Page, number: usize, args: &Args) -> Result<Choice, String> {
    let given = Part::BOTH.into_iter().zip([&args.part1, &args.part2]);
    let answers = given
        .filter_map(|(part, typed)| Some(answer(page, part, typed.as_ref()?).map(|a| (part, a))));
    Ok((block(page, &number.to_string())?, answers.try_collect()?))
}

/// Enter takes no default, as the likeliest candidate is too often the wrong one.
fn from_prompts(page: &Page, parts: &[Part]) -> Result<Option<Choice>> {
    let question = "Save which block? (its number, or Enter for none)";
    let Some(Some(text)) = ask_until(question, |reply| block(page, reply))? else {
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
    Ok(Some((text, answers)))
}

/// `None` at the end of standard input, and `Some(None)` for an empty reply.
fn ask_until(
    question: &str,
    read: impl Fn(&str) -> Result<String, String>,
) -> Result<Option<Option<String>>> {
    for _ in 0..5 {
        match prompt::ask(question)?.as_deref() {
            None => return Ok(None),
            Some("") => return Ok(Some(None)),
            Some(reply) => match read(reply) {
                Ok(value) => return Ok(Some(Some(value))),
                Err(why) => console::say(why),
            },
        }
    }
    Err(Failure::usage("no reply was one of the choices, so nothing was saved"))
}

fn blocks(page: &Page) -> impl Iterator<Item = (Part, &String)> {
    page.articles
        .iter()
        .flat_map(|article| article.blocks.iter().map(|block| (article.part, block)))
}

fn block(page: &Page, number: &str) -> Result<String, String> {
    let found = index(number).and_then(|index| blocks(page).nth(index));
    let missing = || format!("there is no block {number}: they are 1 to {}", blocks(page).count());
    found.map(|(_, block)| block.clone()).ok_or_else(missing)
}

fn answer(page: &Page, part: Part, typed: &str) -> Result<String, String> {
    match typed.trim() {
        "" => Err(format!("the answer to part {part} is empty")),
        typed => match typed.strip_prefix('@').filter(|number| number.parse::<u64>().is_ok()) {
            None => Ok(typed.to_owned()),
            Some(number) => index(number)
                .and_then(|index| page.article(part)?.candidates.get(index).cloned())
                .ok_or_else(|| format!("part {part} has no candidate {typed}")),
        },
    }
}

fn index(number: &str) -> Option<usize> {
    number.parse::<usize>().ok()?.checked_sub(1)
}
