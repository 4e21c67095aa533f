//! Requests to the site, with their manners. None is ever repeated.

use std::path::{Path, PathBuf};
use std::time::Duration;

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::{Failure, Result};
use ureq::http::Response;
use ureq::{Agent, Body, Error};

use super::address::Address;
use super::contact;
use super::reply::Reply;
use super::{agent, throttle};
use crate::clock::{Clock, spoken};
use crate::home;
use crate::token::{self, Token};

const GAP: Duration = Duration::from_secs(3);
const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_REPLY: u64 = 8 << 20;

pub struct Site {
    pub clock: Clock,
    /// The folder of what is remembered about this site.
    pub data: PathBuf,
    /// Who the User-Agent names.
    pub contact: Option<String>,
    address: Address,
    token: Option<Token>,
    agent: Agent,
    gap: Duration,
    timeout: Duration,
}

/// A request that got no whole reply.
pub struct Lost {
    pub failure: Failure,
    /// False only where it is certain that the site saw nothing.
    pub may_have_arrived: bool,
}

impl Site {
    /// The site, with the user's token if there is one. This sends nothing.
    pub fn open(root: &Path) -> Result<Self> {
        Self::with_token(Token::find()?, Some(root))
    }

    /// `root` is the workspace's, where there is one.
    pub fn with_token(token: Option<Token>, root: Option<&Path>) -> Result<Self> {
        let address = Address::from_environment()?;
        let timeout = address.mock_setting("AOC_MOCK_TIMEOUT_MS")?.unwrap_or(TIMEOUT);
        let contact = contact::find(root)?;
        Ok(Self {
            clock: Clock::starting_at(address.mock_setting("AOC_MOCK_NOW_MS")?),
            data: home::data(&address.host)?,
            gap: address.mock_setting("AOC_MOCK_THROTTLE_MS")?.unwrap_or(GAP),
            agent: agent::new(&address, contact.as_deref(), timeout)?,
            contact,
            address,
            token,
            timeout,
        })
    }

    pub fn base(&self) -> &str {
        &self.address.base
    }

    /// Where a browser finds the puzzle.
    pub fn link(&self, id: PuzzleId) -> String {
        format!("{}{}", self.base(), puzzle_path(id, ""))
    }

    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    pub fn token(&self) -> Result<&Token> {
        self.token.as_ref().ok_or_else(token::missing)
    }

    /// Fails if the token is refused. Any other status is left to the caller.
    pub fn get(&self, path: &str) -> Result<Reply> {
        let reply = self.get_with_own_token(path)?;
        self.check_token(&reply).map(|()| reply)
    }

    pub fn check_token(&self, reply: &Reply) -> Result {
        self.token.as_ref().map_or(Ok(()), |token| reply.check_token(token))
    }

    fn get_with_own_token(&self, path: &str) -> Result<Reply> {
        self.get_unchecked(path, self.token.as_ref(), || Ok(()))?.map_err(|lost| lost.failure)
    }

    /// Sends this token or none, and leaves every status to the caller. `announce` runs after the
    /// throttle's pause, just before the request leaves.
    pub fn get_unchecked(
        &self,
        path: &str,
        token: Option<&Token>,
        announce: impl FnOnce() -> Result,
    ) -> Result<Result<Reply, Lost>> {
        self.take_turn()?;
        announce()?;
        let mut request = self.agent.get(format!("{}{path}", self.base()));
        if let Some(token) = token {
            request = request.header("Cookie", token.cookie());
        }
        Ok(self.receive(request.call()))
    }

    pub fn get_input(&self, id: PuzzleId) -> Result<Reply> {
        self.get(&puzzle_path(id, "/input"))
    }

    /// The caller checks the token, as even a refusal may hold part 1.
    pub fn get_page(&self, id: PuzzleId) -> Result<Reply> {
        self.get_with_own_token(&puzzle_path(id, ""))
    }

    /// Sends an answer, with `announce` as in [`Self::get_unchecked`].
    pub fn post_answer(
        &self,
        (id, part, answer): (PuzzleId, Part, &str),
        announce: impl FnOnce() -> Result,
    ) -> Result<Result<Reply, Lost>> {
        let url = format!("{}{}", self.base(), puzzle_path(id, "/answer"));
        let request = self.agent.post(url).header("Cookie", self.token()?.cookie());
        self.take_turn()?;
        announce()?;
        Ok(self.receive(request.send_form([("level", &*part.to_string()), ("answer", answer)])))
    }

    fn take_turn(&self) -> Result {
        throttle::take_turn(&self.data.join("throttle"), self.gap)
    }

    fn receive(&self, response: Result<Response<Body>, Error>) -> Result<Reply, Lost> {
        let mut response = response.map_err(|error| self.lost(&error))?;
        let framed = response.body().content_length().is_some()
            || response.headers().contains_key("transfer-encoding");
        let bytes = response.body_mut().with_config().limit(MAX_REPLY).read_to_vec();
        let bytes = bytes.map_err(|error| self.lost(&error))?;
        let text = self.redact(&String::from_utf8_lossy(&bytes));
        Ok(Reply { status: response.status().as_u16(), bytes, text, framed })
    }

    fn lost(&self, error: &Error) -> Lost {
        let host = &self.address.host;
        let unsent = agent::before_sending(error);
        let message = match error {
            _ if unsent.is_some() => format!("cannot reach {host}: {}", unsent.unwrap_or(error)),
            Error::Timeout(_) => format!("timed out after {} on {host}", spoken(self.timeout)),
            Error::BodyExceedsLimit(_) => {
                format!("the reply from {host} is over the limit of {} MiB", MAX_REPLY >> 20)
            }
            Error::Io(_) | Error::BodyStalled => {
                format!("the reply from {host} was cut off ({error})")
            }
            _ => format!("the reply from {host} cannot be read: {error}"),
        };
        let failure = Failure::failed(crate::html::printable(&self.redact(&message)));
        Lost { failure, may_have_arrived: unsent.is_none() }
    }

    fn redact(&self, text: &str) -> String {
        self.token.as_ref().map_or_else(|| text.to_owned(), |token| token.redact(text))
    }
}

fn puzzle_path(id: PuzzleId, tail: &str) -> String {
    format!("/{}/day/{}{tail}", id.year, id.day)
}
