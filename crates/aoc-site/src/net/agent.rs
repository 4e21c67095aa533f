//! Sets up the HTTP client. It follows no redirect, and knows whether a failed request ever left.

use std::sync::Arc;
use std::time::Duration;

use aoc_workspace::{Failure, Result};
use ureq::config::Config;
use ureq::http::Uri;
use ureq::tls::TlsConfig;
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{ConnectionDetails, Connector, DefaultConnector, NextTimeout};
use ureq::{Agent, Error, Proxy, ProxyProtocol};

use super::address::Address;

pub fn new(address: &Address, contact: Option<&str>, timeout: Duration) -> Result<Agent> {
    let contact = contact.map(|contact| format!(" ({contact})")).unwrap_or_default();
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds quickly")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let config = Agent::config_builder()
        .user_agent(format!("aoc-site/{}{contact}", env!("CARGO_PKG_VERSION")))
        .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(ring).build())
        // A proxy could read the token in plain HTTP.
        .proxy(if address.encrypted && !is_exempt(address) { proxy()? } else { None })
        .http_status_as_error(false)
        .max_redirects(0)
        // An idle connection may have died, which would leave an answer's fate unknown.
        .max_idle_connections(0)
        .timeout_global(Some(timeout))
        .timeout_resolve(Some(timeout / 3))
        .timeout_connect(Some(timeout / 2));
    Ok(with_resolver(config.build(), DefaultResolver::default()))
}

/// What went wrong, if that was before a byte of the request could leave.
pub fn before_sending(error: &Error) -> Option<&Error> {
    let Error::Other(inner) = error else { return None };
    // The way to a proxy is a connection within a connection.
    inner.downcast_ref().map(|cause| before_sending(cause).unwrap_or(cause))
}

fn with_resolver(config: Config, resolver: impl Resolver) -> Agent {
    Agent::with_parts(config, Early(DefaultConnector::new()), Early(resolver))
}

/// A step that comes before sending: the look-up, or the connection with its proxy and handshake.
/// Their errors are the same `Error::Io` as a reply that is cut off, so they are wrapped.
#[derive(Debug)]
struct Early<T>(T);

fn early(error: Error) -> Error {
    Error::Other(Box::new(error))
}

impl<T: Resolver> Resolver for Early<T> {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        self.0.resolve(uri, config, timeout).map_err(early)
    }
}

impl<T: Connector> Connector for Early<T> {
    type Out = T::Out;

    fn connect(&self, to: &ConnectionDetails, via: Option<()>) -> Result<Option<T::Out>, Error> {
        self.0.connect(to, via).map_err(early)
    }
}

/// ureq passes over a variable that it cannot parse, and would then connect directly.
fn proxy() -> Result<Option<Proxy>> {
    let set = ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY"].into_iter().find_map(variable);
    match (Proxy::try_from_env(), set) {
        (None, Some((name, _))) => Err(Failure::usage(format!("{name} is not the URL of a proxy"))),
        (proxy, _) => Ok(proxy),
    }
}

/// ureq does the matching, but would take the spaces in `NO_PROXY` for part of a name.
fn is_exempt(address: &Address) -> bool {
    let (_, list) = variable("NO_PROXY").unwrap_or_default();
    let hosts = list.split(',').flat_map(str::split_whitespace);
    let rules = hosts.fold(Proxy::builder(ProxyProtocol::Http), |rules, host| rules.no_proxy(host));
    rules.build().is_ok_and(|rules| address.base.parse().is_ok_and(|uri| rules.is_no_proxy(&uri)))
}

/// The name and value of a variable that is set, in upper or else in lower case.
fn variable(name: &str) -> Option<(String, String)> {
    [name.to_owned(), name.to_lowercase()].into_iter().find_map(|name| {
        let value = std::env::var_os(&name).filter(|value| !value.is_empty())?;
        Some((name, value.to_string_lossy().into_owned()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fails as the system's resolver does with no network.
    #[derive(Debug)]
    struct Offline;

    impl Resolver for Offline {
        fn resolve(
            &self,
            _: &Uri,
            _: &Config,
            _: NextTimeout,
        ) -> Result<ResolvedSocketAddrs, Error> {
            Err(std::io::Error::other("failed to lookup address information").into())
        }
    }

    #[test]
    fn a_failed_look_up_sent_nothing() {
        for proxy in [None, Proxy::new("http://localhost:1").ok()] {
            let agent = with_resolver(Agent::config_builder().proxy(proxy).build(), Offline);
            let error = agent.post("http://localhost:1").send_empty().unwrap_err();
            assert!(matches!(before_sending(&error), Some(Error::Io(_))), "{error:?}");
        }
    }
}
