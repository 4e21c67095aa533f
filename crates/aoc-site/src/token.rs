//! The session token: where it is found, and how it is kept out of sight.

use std::path::{Path, PathBuf};

use aoc_workspace::secret::TOKEN_VARIABLES;
use aoc_workspace::{Failure, Result, disk, shown, store};
use itertools::Itertools;

use crate::home;

pub const WHERE_TO_GET: &str = "Log in to the site in a browser, open its developer tools \
    (Storage or Application, then Cookies), and copy the value of the cookie named `session`.";

/// It has neither `Display` nor `Debug`, so that no message can hold it by accident.
pub struct Token {
    secret: String,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Variable(&'static str),
    File(PathBuf),
    Typed,
}

impl Token {
    /// The first token found. One that is damaged is an error, as the next may be someone else's.
    pub fn find() -> Result<Option<Self>> {
        for name in TOKEN_VARIABLES {
            let value = std::env::var_os(name).unwrap_or_default();
            if !value.to_string_lossy().trim().is_empty() {
                return Self::parse(&value.to_string_lossy(), Source::Variable(name)).map(Some);
            }
        }
        for path in files()? {
            let content = disk::read_text(&path).map_err(Failure::failed)?.unwrap_or_default();
            // aocd lets a remark follow the token.
            if let Some(word) = content.split_whitespace().next() {
                return Self::parse(word, Source::File(path)).map(Some);
            }
        }
        Ok(None)
    }

    /// Takes the token as people copy it: perhaps in quotes, perhaps after `session=`.
    pub fn parse(text: &str, source: Source) -> Result<Self> {
        let text = text.trim().trim_end_matches(';').trim_matches(['"', '\'']);
        let text =
            ["session=", "session:"].iter().find_map(|p| text.strip_prefix(p)).unwrap_or(text);
        let token = Self { secret: text.trim_matches('"').to_owned(), source };
        let fits = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        if (1..=1024).contains(&token.secret.len()) && token.secret.chars().all(fits) {
            return Ok(token);
        }
        Err(Failure::failed(format!(
            "{} is malformed: a token is one long word of letters and digits.\n{}",
            token.described(),
            token.source.how_to_renew()
        )))
    }

    /// Stores it where only its owner can read it, and returns the path.
    pub fn store(&self) -> Result<PathBuf> {
        let path = home::token_file()?;
        home::make_room(&path)?;
        store::replace_secret(&path, format!("{}\n", self.secret).as_bytes())?;
        Ok(path)
    }

    pub fn cookie(&self) -> String {
        format!("session={}", self.secret)
    }

    /// Tells tokens apart without giving them away: the first half of the SHA-256.
    pub fn fingerprint(&self) -> String {
        let digest = ring::digest::digest(&ring::digest::SHA256, self.secret.as_bytes());
        digest.as_ref()[..16].iter().map(|byte| format!("{byte:02x}")).join("")
    }

    /// A token of a few letters is no secret, and is part of too many ordinary words.
    pub fn is_in(&self, text: &str) -> bool {
        self.secret.len() >= 8 && text.contains(&self.secret)
    }

    /// For replies, as an error page may quote the request.
    pub fn redact(&self, text: &str) -> String {
        if self.is_in(text) { text.replace(&self.secret, "[token]") } else { text.to_owned() }
    }

    /// "the token in AOC_SESSION"
    pub fn described(&self) -> String {
        match &self.source {
            Source::Variable(name) => format!("the token in {name}"),
            Source::File(path) => format!("the token in {}", shown(path)),
            Source::Typed => "the token you gave".to_owned(),
        }
    }
}

impl Source {
    pub fn how_to_renew(&self) -> String {
        let then = match self {
            Self::Variable(name) => {
                format!("Then put it in {name}, or unset that and run `cargo xtask login`.")
            }
            _ => "Then run `cargo xtask login` and paste it.".to_owned(),
        };
        format!("{WHERE_TO_GET}\n{then}")
    }
}

pub fn missing() -> Failure {
    Failure::failed(format!("no session token was found.\n{}", Source::Typed.how_to_renew()))
}

/// The file of `login`, then those of aoc-cli and aocd.
fn files() -> Result<Vec<PathBuf>> {
    let under = |base: Option<PathBuf>, path: &str| base.map(|base| base.join(Path::new(path)));
    let others = [
        under(std::env::home_dir(), ".adventofcode.session"),
        under(aoc_workspace::site::config_folder(), "adventofcode.session"),
        under(aocd_folder(), "token"),
    ];
    Ok([home::token_file()?].into_iter().chain(others.into_iter().flatten()).collect())
}

/// As aocd finds it, which also expands a `~`.
fn aocd_folder() -> Option<PathBuf> {
    let set = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let folder = set("AOCD_CONFIG_DIR").or_else(|| set("AOCD_DIR"));
    let folder = PathBuf::from(folder.unwrap_or_else(|| "~/.config/aocd".into()));
    match folder.strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => Some(folder),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_taken_as_people_copy_it() {
        for text in ["c0ffee", " c0ffee\r\n", "session=c0ffee;", "'c0ffee'", "session:\"c0ffee\""] {
            assert_eq!(Token::parse(text, Source::Typed).unwrap().cookie(), "session=c0ffee");
        }
    }

    #[test]
    fn what_would_change_the_request_is_refused_unquoted() {
        for text in ["session=", "c0ffee; a=b", "c0ffee\r\nHost: x", "c0ffeé"] {
            let message = Token::parse(text, Source::Typed).err().unwrap().to_string();
            assert!(message.contains("malformed") && !message.contains("c0ff"), "{message}");
        }
    }
}
