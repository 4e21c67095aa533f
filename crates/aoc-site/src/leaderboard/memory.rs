//! Remembers each board, so that the site is asked for it at most once in 15 minutes.

use std::time::Duration;

use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result, versioned};
use serde::{Deserialize, Serialize};

use super::board::{self, Member};
use super::link::Link;
use crate::clock::spoken;
use crate::home;
use crate::net::Site;
use crate::token::Token;

const VERSION: u64 = 1;
/// In seconds, as the site asks.
const GAP: u64 = 900;

/// Times are in seconds since 1970.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u64,
    /// The last request, whatever came of it.
    asked: Option<u64>,
    /// The fingerprint of the token that it was turned away with. Another need not wait.
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
    board: Option<Board>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Board {
    pub time: u64,
    pub members: Vec<Member>,
}

/// The remembered board while it is fresh, and in place of a new one that cannot be had.
pub fn latest(site: &Site, link: &Link, year: u16) -> Result<Board> {
    let path = site.data.join("leaderboards").join(format!("{year}-{}.json", link.id));
    let _lock = home::lock(&path.with_extension("lock"))?;
    let mut stored = versioned::load(&path, VERSION)?
        .unwrap_or(Stored { version: VERSION, ..Stored::default() });
    let fingerprint = site.token().ok().map(Token::fingerprint);
    let is_renewed = stored.refused.is_some() && stored.refused != fingerprint;
    // A clock that was set far back must not silence the command for years.
    let since = stored.asked.map(|asked| site.clock.seconds().abs_diff(asked));
    if let Some(since) = since.filter(|&since| since <= GAP && !is_renewed) {
        return stored.board.ok_or_else(|| {
            Failure::failed(format!(
                "the last request for this leaderboard failed, and the site allows one in 15 \
                 minutes; try again in {}{}",
                spoken(Duration::from_secs(GAP + 1 - since)),
                if stored.refused.is_some() { ", or at once with a new token" } else { "" }
            ))
        });
    }

    let token = if link.has_key() { None } else { Some(site.token()?) };
    let earlier = (stored.asked, stored.refused.take());
    // On disk before the request leaves, so that a kill cannot hide it.
    let reply = site.get_unchecked(&link.path(year), token, || {
        stored.asked = Some(site.clock.seconds());
        versioned::save(&path, &stored)
    })?;
    let members = match reply {
        Ok(reply) if matches!(reply.status, 302 | 303 | 400) => {
            stored.refused = token.map(Token::fingerprint);
            Err(why_refused(site, link))
        }
        Ok(reply) => reply
            .success()
            .and_then(|reply| board::read(&reply.text))
            .map(|all| without_key(all, link)),
        Err(lost) => {
            if !lost.may_have_arrived {
                (stored.asked, stored.refused) = earlier;
            }
            Err(Failure::failed(link.redact(&lost.failure.to_string())))
        }
    };
    let new = members.map(|members| Board { time: site.clock.seconds(), members });
    let board = new.or_else(|failure| {
        let old = stored.board.take().ok_or_else(|| failure.clone())?;
        console::note(format_args!("showing the remembered board, as {failure}"));
        Ok(old)
    });
    stored.board = board.as_ref().ok().cloned();
    versioned::save(&path, &stored)?;
    board
}

/// The site gives the same reply for a board that is closed and for an expired token. The settings
/// page tells them apart.
fn why_refused(site: &Site, link: &Link) -> Failure {
    let why = if link.has_key() {
        "the link's key was refused; ask its owner for a new one"
    } else if let Err(failure) = site.get("/settings") {
        return failure;
    } else {
        "check its number and that you have joined it, or use a read-only link"
    };
    Failure::failed(format!("the site gives no access to leaderboard {}: {why}", link.id))
}

fn without_key(mut members: Vec<Member>, link: &Link) -> Vec<Member> {
    for name in members.iter_mut().filter_map(|member| member.name.as_mut()) {
        *name = link.redact(name);
    }
    members
}
