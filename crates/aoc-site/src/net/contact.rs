//! Who the User-Agent names. The site wants whoever maintains the code, or its repository.

use std::path::Path;

use aoc_workspace::{Failure, Result};
use toml_edit::DocumentMut;
use ureq::http::Uri;

pub const NO_CONTACT: &str = "the site asks tools to name their maintainer: set `repository` under \
    [workspace.package] in Cargo.toml, or AOC_CONTACT";

/// `AOC_CONTACT`, else the `repository` of the workspace at `root`, else that of its tools.
pub fn find(root: Option<&Path>) -> Result<Option<String>> {
    let value = std::env::var_os("AOC_CONTACT").unwrap_or_default();
    match value.to_string_lossy().trim() {
        "" => Ok(root.and_then(repository)),
        text if fits_a_header(text) => Ok(Some(text.to_owned())),
        _ => {
            Err(Failure::usage("AOC_CONTACT must be one line of ASCII, such as an e-mail address"))
        }
    }
}

/// It is read at run time, as this crate may be a dependency of someone else's workspace.
fn repository(root: &Path) -> Option<String> {
    let manifest = std::fs::read_to_string(root.join("Cargo.toml")).ok()?;
    let manifest: DocumentMut = manifest.parse().ok()?;
    let workspace = manifest.get("workspace")?;
    let own = || workspace.get("package")?.get("repository")?.as_str();
    let tools = || workspace.get("dependencies")?.get("aoc-site")?.get("git")?.as_str();
    let address = |text: Option<&str>| text?.trim().parse::<Uri>().ok();
    let tools = address(tools()).filter(|address| address.scheme_str() == Some("https"));
    [address(own()), tools].iter().flatten().find_map(public).filter(|url| fits_a_header(url))
}

/// The address without a login, which may be a token, and without a query.
fn public(address: &Uri) -> Option<String> {
    let port = address.port().map(|port| format!(":{port}")).unwrap_or_default();
    Some(format!("{}://{}{port}{}", address.scheme()?, address.host()?, address.path()))
}

fn fits_a_header(text: &str) -> bool {
    text.chars().all(|c| matches!(c, ' '..='~'))
}
