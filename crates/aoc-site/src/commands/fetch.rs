//! `cargo xtask fetch`

use std::time::Duration;

use aoc_core::harness::terminal::console;
use aoc_core::text;
use aoc_workspace::{DayArgs, Failure, Result, calendar, shown, store};

use crate::day::{Day, Want};
use crate::home;
use crate::net::{Reply, Site};

/// After `--wait`, this computer's clock may prove to be a little ahead of the site's.
const MARGIN: Duration = Duration::from_secs(1);
const TRIES_AT_UNLOCK: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

    /// If the puzzle is still locked, count down and then fetch
    #[arg(long)]
    wait: bool,

    /// Ask for the page again, to import answers given in a browser
    #[arg(long)]
    refresh: bool,
}

pub fn run(args: &Args) -> Result {
    let day = Day::find(&args.day)?;
    let site = Site::open()?;
    let unlock = calendar::unlocks_at(day.id);
    let waits = args.wait && site.clock.until(unlock).is_some();
    if waits {
        // Better to hear of a missing token now than at the unlock.
        site.token()?;
        site.clock.count_down(unlock + MARGIN, &format!("{} unlocks", day.id));
    }
    if !day.folder.has_input() {
        day.check_unlocked(&site)?;
    }

    // Of two runs at once, the second finds the files there.
    let _lock = home::lock(&site.data.join("fetch.lock"))?;
    let path = day.folder.input_path();
    let saved = !day.folder.has_input() && download(&day, &site, waits)?;
    if saved {
        console::out(format_args!("Saved the input of {} as {}", day.id, shown(&path)));
    } else {
        text::load(&path).map_err(|error| {
            let advice = "It is never overwritten: delete it, then fetch again.";
            Failure::bad_input(format!("{}: {error}\n{advice}", shown(&path)))
        })?;
        console::out(format_args!("The input of {} is already in {}", day.id, shown(&path)));
    }

    let complete = |answers: &[String]| answers.len() >= day.id.parts().len();
    let want = |answers: &[String]| if complete(answers) { Want::Nothing } else { Want::Perhaps };
    let page = site.token().and_then(|_| day.page(&site, args.refresh, |page| want(&page.answers)));
    match page {
        Err(failure) if args.refresh => return Err(failure),
        Err(failure) => console::note(format_args!("the puzzle's page was not fetched: {failure}")),
        Ok(page) if !saved && !args.refresh && !complete(&page.answers) => {
            console::note("--refresh imports answers that you have just given in a browser");
        }
        Ok(_) => {}
    }
    Ok(())
}

/// Returns false if an input appeared in the meantime.
fn download(day: &Day, site: &Site, at_unlock: bool) -> Result<bool> {
    site.token()?;
    let mut reply = site.get_puzzle(day.id, "/input")?;
    for _ in 1..TRIES_AT_UNLOCK {
        if at_unlock && reply.is_locked() {
            reply = site.get_puzzle(day.id, "/input")?;
        }
    }
    let reply = reply.success()?;
    check_input(&reply)
        .map_err(|why| Failure::failed(format!("the reply was not saved: {why}")))?;
    store::create(&day.folder.input_path(), &reply.bytes)
}

fn check_input(reply: &Reply) -> Result<(), String> {
    text::decode(&reply.bytes).map_err(|error| error.to_string())?;
    if reply.framed || reply.bytes.ends_with(b"\n") {
        Ok(())
    } else {
        Err("it states no length and stops within a line, so it was probably cut off".to_owned())
    }
}
