//! Web addresses. Every tool reads them with this parser, which is that of the site's client.

pub use http::Uri;

/// An address that can be published: it has no login, which may be a token, and no query.
pub fn public(address: &Uri) -> Option<String> {
    let port = address.port().map(|port| format!(":{port}")).unwrap_or_default();
    Some(format!("{}://{}{port}{}", address.scheme()?, address.host()?, address.path()))
}
