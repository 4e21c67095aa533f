//! Sends an answer once, keeps what happened, and reports it.

use std::time::Duration;

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use aoc_core::harness::terminal::console::{self, BAD, GOOD, paint};
use aoc_workspace::{Failure, Result};
use itertools::Itertools;

use crate::clock::spoken;
use crate::history::{Attempt, History};
use crate::html::Page;
use crate::net::Site;
use crate::ruling::{Judgement, Ruling};

/// The characters of a reply that the history keeps.
const MAX_MESSAGE: usize = 2000;

/// Succeeds only for a right answer. `is_wanted` may call it off at the last moment.
pub fn send(
    site: &Site,
    history: &mut History,
    (id, part, answer): (PuzzleId, Part, &str),
    is_wanted: impl FnOnce() -> Result,
    read_page: impl FnOnce() -> Result<Page>,
) -> Result {
    let index = history.attempts.len();
    let mut keep = |ruling, wait, message: &str| {
        let (time, answer) = (site.clock.seconds(), answer.to_owned());
        let message = message.split_whitespace().join(" ").chars().take(MAX_MESSAGE).collect();
        history.put(index, Attempt { time, part, answer, ruling, wait, message })
    };
    // On disk before it leaves, so that a kill cannot hide an attempt.
    let announce = || is_wanted().and_then(|()| keep(Ruling::NoReply, 0, ""));
    let reply = match site.post_answer((id, part, answer), announce)? {
        Ok(reply) => reply,
        Err(lost) if lost.may_have_arrived => {
            return Err(Failure::failed(format!(
                "{}\n{answer} may have arrived, so it was not sent again. \
                 The next submit first looks whether it was accepted.",
                lost.failure
            )));
        }
        Err(lost) => {
            keep(Ruling::NotSent, 0, &lost.failure.to_string())?;
            return Err(Failure::failed(format!("not sent: {}", lost.failure)));
        }
    };
    let refusal = reply.check_token(site.token()?);
    // The site may also have failed after it judged the answer.
    let is_sure = reply.status != 500 || reply.is_logged_out();
    if refusal.is_err() && is_sure {
        keep(Ruling::Refused, 0, &format!("HTTP {}: the token was refused", reply.status))?;
        return refusal;
    }

    let Judgement { ruling, wait, message } = Judgement::of(&reply);
    // The verdict is shown even if it cannot be kept.
    if let Err(failure) = keep(ruling, wait, &message) {
        console::note(format_args!("the verdict was not kept: {failure}"));
    }
    let line = format!("{id} part {part}: {answer}");
    match ruling {
        Ruling::Right => console::out(paint(GOOD, format_args!("{line} is right"))),
        _ if ruling.is_wrong() => console::out(paint(BAD, format_args!("{line} is wrong"))),
        _ => {}
    }
    console::out(message);

    let pause = match wait {
        0 => String::new(),
        _ => format!("; the cooldown ends in {}", spoken(Duration::from_secs(wait.into()))),
    };
    Err(Failure::failed(match ruling {
        Ruling::Right => return Ok(()),
        Ruling::Wrong => format!("the answer is wrong{pause}"),
        Ruling::TooHigh => format!("the answer is too high{pause}"),
        Ruling::TooLow => format!("the answer is too low{pause}"),
        Ruling::TooSoon => format!("the answer came too soon and was not judged{pause}"),
        Ruling::WrongLevel | Ruling::Finished => {
            format!("the answer was not judged: {}", explain_level(read_page(), id, part))
        }
        _ => format!(
            "this reply is not recognised, and counts as neither right nor wrong. \
             The next submit first looks whether {answer} was accepted.{}",
            refusal.err().map(|refusal| format!("\nPerhaps {refusal}")).unwrap_or_default()
        ),
    }))
}

/// `submit` then records the page's answers, so a part solved in a browser leaves nobody stuck.
fn explain_level(page: Result<Page>, id: PuzzleId, part: Part) -> String {
    let page = match page {
        Ok(page) => page,
        Err(failure) => return format!("part {part} is solved already, or locked ({failure})"),
    };
    let next = id.parts().iter().find(|&&part| page.answer(part).is_none());
    match (page.answer(part), next) {
        (Some(answer), Some(next)) => {
            format!("part {part} is already solved, with {answer}; submit again for part {next}")
        }
        (Some(answer), None) => format!("part {part} is already solved, with {answer}"),
        (None, Some(&next)) if next != part => format!("the site has no answer to part {next} yet"),
        (None, _) => "the puzzle's page does not show why".to_owned(),
    }
}
