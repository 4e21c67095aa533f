//! Where the site is, and whether the token may go there.

use std::net::IpAddr;
use std::time::Duration;

use aoc_workspace::{Failure, Result};
use ureq::http::Uri;

const SITE: &str = "https://adventofcode.com";

pub struct Address {
    /// Without a final slash.
    pub base: String,
    pub host: String,
    pub encrypted: bool,
    loopback: bool,
}

impl Address {
    pub fn from_environment() -> Result<Self> {
        let value = std::env::var_os("AOC_BASE_URL").unwrap_or_else(|| SITE.into());
        Self::parse(&value.to_string_lossy())
            .map_err(|reason| Failure::usage(format!("AOC_BASE_URL {reason}")))
    }

    /// An empty value is refused too: a script that meant to name a mock must not reach the site.
    fn parse(text: &str) -> Result<Self, &'static str> {
        const MALFORMED: &str = "must be a URL such as http://127.0.0.1:8000, or unset";
        let base = text.trim().trim_end_matches('/');
        let uri: Uri = base.parse().map_err(|_| MALFORMED)?;
        let authority = uri.authority().ok_or(MALFORMED)?;
        let host = authority.host().to_ascii_lowercase();
        if base.contains(['@', '?', '#']) {
            return Err("must hold no user name, query or fragment");
        }
        if host.is_empty() || (authority.port().is_none() && authority.as_str().len() > host.len())
        {
            return Err(MALFORMED);
        }
        let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
        let loopback = host == "localhost" || ip.is_ok_and(|ip| ip.is_loopback());
        let encrypted = match uri.scheme_str() {
            Some("https") => true,
            Some("http") if loopback => false,
            Some("http") => return Err("must use https: plain http is for loopback only"),
            _ => return Err(MALFORMED),
        };
        Ok(Self { base: base.to_owned(), host, encrypted, loopback })
    }

    /// A variable in milliseconds for tests against a mock. It is ignored for the real site.
    pub fn mock_setting(&self, name: &str) -> Result<Option<Duration>> {
        /// Past the year 9999, and still far from overflowing a time.
        const MAX: u64 = 1 << 48;
        let Some(value) = std::env::var_os(name).filter(|v| self.loopback && !v.is_empty()) else {
            return Ok(None);
        };
        match value.to_string_lossy().parse() {
            Ok(count @ ..MAX) => Ok(Some(Duration::from_millis(count))),
            _ => Err(Failure::usage(format!("{name} must be a whole number of milliseconds"))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_for_loopback_only() {
        for url in
            ["http://127.0.0.1:80/", "http://LOCALHOST", "http://[::1]:9", "http://127.8.0.1"]
        {
            assert!(Address::parse(url).unwrap().loopback, "{url}");
        }
        for url in ["http://site.example", "http://127.0.0.1.example", "http://localhost.example"] {
            assert!(Address::parse(url).err().unwrap().contains("must use https"), "{url}");
        }
    }

    #[test]
    fn odd_addresses_are_refused() {
        for url in ["", "localhost:80", "ftp://localhost", "http://localhost@site.example"] {
            assert!(Address::parse(url).is_err(), "{url}");
        }
        assert!(Address::parse("http://localhost:99999").is_err());
    }

    #[test]
    fn mock_settings_count_on_loopback_alone() {
        let read = |url| Address::parse(url).unwrap().mock_setting("PATH");
        assert!(read("https://site.example").unwrap().is_none());
        assert!(read("https://localhost").is_err());
    }
}
