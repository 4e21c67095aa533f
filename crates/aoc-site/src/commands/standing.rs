//! `standing`, by which `watch` asks what is known about an answer. It is hidden from users.
//!
//! It sends nothing, writes nothing and waits for no other run.

use aoc_core::Part;
use aoc_core::harness::cases::same_answer;
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayArgs, Result};
use serde_json::json;

use crate::account::Account;
use crate::checks::Evidence;
use crate::day::Day;
use crate::history::{self, Attempt};
use crate::net::Site;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

    #[arg(long)]
    part: Part,

    #[arg(long, allow_hyphen_values = true)]
    answer: String,
}

/// What cannot be read counts as unknown. Explaining that is left to `submit` and `doctor`.
pub fn run(args: &Args) -> Result {
    let (day, part, answer) = (Day::find(&args.day)?, args.part, args.answer.trim());
    let site = Site::open(&day.workspace.root).ok();
    let evidence = Evidence {
        attempts: site.as_ref().and_then(|site| attempts(site, &day)).unwrap_or_default(),
        on_page: day.cached_page().ok().flatten().map(|page| page.answers).unwrap_or_default(),
        ..Evidence::default()
    };
    let (verdict, why) = match (evidence.accepted(part), evidence.ruled_out(part, answer)) {
        (Some(right), _) if same_answer(right, answer) => ("right", String::new()),
        (Some(right), _) => ("wrong", format!("the site accepted {right}")),
        (None, Some(why)) => ("wrong", why),
        (None, None) => ("untried", String::new()),
    };
    let left = site.and_then(|site| site.clock.until(evidence.cooldown(site.clock.seconds())?));
    let cooldown = left.map_or(0, |left| left.as_millis().div_ceil(1000));
    console::json(&json!({ "verdict": verdict, "why": why, "cooldown": cooldown }));
    Ok(())
}

fn attempts(site: &Site, day: &Day) -> Option<Vec<Attempt>> {
    let account = Account::remembered(site).ok()??;
    history::load(&history::path(site, &account, day.id)).ok()
}
