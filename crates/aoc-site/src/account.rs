//! Whose token it is. Histories belong to accounts, so that they outlive a token.

use std::path::PathBuf;

use aoc_core::harness::terminal::console;
use aoc_workspace::{Result, store};

use crate::net::Site;
use crate::{home, html};

/// The site's number for an account, or `token-FINGERPRINT` where it gave none.
#[derive(Clone)]
pub struct Account(String);

impl Account {
    /// The account that this token was seen to belong to. This sends nothing.
    pub fn remembered(site: &Site) -> Result<Option<Self>> {
        let name = std::fs::read_to_string(memo(site)?).unwrap_or_default();
        let name = name.trim();
        let sound = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
        Ok(sound.then(|| Self(name.to_owned())))
    }

    /// Asks the site, once for each token.
    pub fn identify(site: &Site) -> Result<Self> {
        match Self::remembered(site)? {
            Some(account) => Ok(account),
            None => Self::remember(site, number(site)?),
        }
    }

    /// Asks the site whether the token is good.
    pub fn verify(site: &Site) -> Result<Self> {
        let number = number(site)?;
        if number.is_none() {
            // The settings page proved nothing. A puzzle's page does, as it shows who is logged out.
            html::Page::parse(&site.get("/2015/day/1")?.success()?.text)?;
        }
        Self::remember(site, number)
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    fn remember(site: &Site, number: Option<String>) -> Result<Self> {
        let name = match (number, Self::remembered(site)?) {
            (Some(number), _) => number,
            (None, Some(account)) => return Ok(account),
            (None, None) => {
                console::note(
                    "the site did not name your account, so this token has its own history",
                );
                format!("token-{}", site.token()?.fingerprint())
            }
        };
        let path = memo(site)?;
        home::make_room(&path)?;
        store::replace(&path, format!("{name}\n").as_bytes())?;
        Ok(Self(name))
    }
}

fn number(site: &Site) -> Result<Option<String>> {
    match site.get("/settings")? {
        reply if reply.status == 404 => Ok(None),
        reply => Ok(html::account_number(&reply.success()?.text)),
    }
}

fn memo(site: &Site) -> Result<PathBuf> {
    Ok(site.data.join("accounts").join(site.token()?.fingerprint()))
}
