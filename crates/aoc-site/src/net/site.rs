//! The HTTP client, with its manners. It follows no redirect and repeats no request.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use aoc_core::Part;
use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::{Failure, Result};
use ureq::http::Response;
use ureq::tls::TlsConfig;
use ureq::{Agent, Body, Error, Proxy, Timeout};

use super::address::Address;
use super::{Reply, throttle};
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
    pub fn open() -> Result<Self> {
        Self::with_token(Token::find()?)
    }

    pub fn with_token(token: Option<Token>) -> Result<Self> {
        let address = Address::from_environment()?;
        let timeout = address.mock_setting("AOC_MOCK_TIMEOUT_MS")?.unwrap_or(TIMEOUT);
        let contact = contact()?.map(|contact| format!(" ({contact})")).unwrap_or_default();
        #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds quickly")]
        let ring = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .user_agent(format!("aoc-site/{}{contact}", env!("CARGO_PKG_VERSION")))
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(ring).build())
            // A proxy could read the token in plain HTTP.
            .proxy(if address.encrypted { proxy()? } else { None })
            .http_status_as_error(false)
            .max_redirects(0)
            // An idle connection may have died, which would leave an answer's fate unknown.
            .max_idle_connections(0)
            .timeout_global(Some(timeout))
            .timeout_resolve(Some(timeout / 3))
            .timeout_connect(Some(timeout / 2));
        Ok(Self {
            clock: Clock::starting_at(address.mock_setting("AOC_MOCK_NOW_MS")?),
            data: home::data(&address.host)?,
            gap: address.mock_setting("AOC_MOCK_THROTTLE_MS")?.unwrap_or(GAP),
            agent: config.build().into(),
            address,
            token,
            timeout,
        })
    }

    pub fn base(&self) -> &str {
        &self.address.base
    }

    pub fn has_token(&self) -> bool {
        self.token.is_some()
    }

    pub fn token(&self) -> Result<&Token> {
        self.token.as_ref().ok_or_else(token::missing)
    }

    /// Fails if the token is refused. Any other status is left to the caller.
    pub fn get(&self, path: &str) -> Result<Reply> {
        self.take_turn()?;
        let mut request = self.agent.get(format!("{}{path}", self.base()));
        if let Some(token) = &self.token {
            request = request.header("Cookie", token.cookie());
        }
        let reply = self.receive(request.call()).map_err(|lost| lost.failure)?;
        self.token.as_ref().map(|token| reply.check_token(token)).transpose()?;
        Ok(reply)
    }

    /// Asks for a puzzle's page, or with `"/input"` its input.
    pub fn get_puzzle(&self, id: PuzzleId, tail: &str) -> Result<Reply> {
        self.get(&puzzle_path(id, tail))
    }

    /// Sends an answer. `announce` runs after the throttle's pause, just before it leaves.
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
        let may_have_arrived = !is_before_sending(error);
        let message = match error {
            _ if !may_have_arrived => format!("cannot reach {host}: {error}"),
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
        Lost { failure, may_have_arrived }
    }

    fn redact(&self, text: &str) -> String {
        self.token.as_ref().map_or_else(|| text.to_owned(), |token| token.redact(text))
    }
}

/// `AOC_CONTACT`, where it is set.
pub fn contact() -> Result<Option<String>> {
    let value = std::env::var_os("AOC_CONTACT").unwrap_or_default();
    match value.to_string_lossy().trim() {
        "" => Ok(None),
        text if text.chars().all(|c| matches!(c, ' '..='~')) => Ok(Some(text.to_owned())),
        _ => {
            Err(Failure::usage("AOC_CONTACT must be one line of ASCII, such as an e-mail address"))
        }
    }
}

fn puzzle_path(id: PuzzleId, tail: &str) -> String {
    format!("/{}/day/{}{tail}", id.year, id.day)
}

/// ureq passes over a variable that it cannot parse, and would then connect directly.
fn proxy() -> Result<Option<Proxy>> {
    let names = ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY"];
    let is_set = |name: &String| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let set = names.iter().flat_map(|name| [name.to_string(), name.to_lowercase()]).find(is_set);
    match (Proxy::try_from_env(), set) {
        (None, Some(name)) => Err(Failure::usage(format!("{name} is not the URL of a proxy"))),
        (proxy, _) => Ok(proxy),
    }
}

fn is_before_sending(error: &Error) -> bool {
    match error {
        Error::HostNotFound
        | Error::ConnectionFailed
        | Error::ConnectProxyFailed(_)
        | Error::Timeout(Timeout::Resolve | Timeout::Connect) => true,
        Error::Io(error) => {
            let tls = error.get_ref().and_then(|inner| inner.downcast_ref::<rustls::Error>());
            matches!(tls, Some(rustls::Error::InvalidCertificate(_)))
                || matches!(
                    error.kind(),
                    ErrorKind::ConnectionRefused | ErrorKind::NetworkUnreachable
                )
        }
        _ => false,
    }
}
