//! Who the User-Agent names. The site wants whoever maintains the code, or its repository.

use std::path::Path;

use aoc_workspace::{Failure, Result, disk, git};
use itertools::Itertools;
use ureq::http::Uri;

pub const NO_CONTACT: &str = "the site asks tools to name their maintainer: set `repository` under \
    [workspace.package] in Cargo.toml, or AOC_CONTACT";

/// The tools' address, and then `AOC_CONTACT` or else the `repository` of the workspace at `root`.
///
/// Both are read at run time, as this crate may be a dependency of someone else's workspace.
pub fn find(root: Option<&Path>) -> Result<Option<String>> {
    let manifest = root.and_then(|root| disk::read_toml(&root.join("Cargo.toml")).ok());
    let text = |keys: &[&str]| {
        let workspace = manifest.as_ref()?.get("workspace")?;
        keys.iter().try_fold(workspace, |item, key| item.get(key))?.as_str().map(str::to_owned)
    };
    let clone = root.filter(|root| root.join("crates/aoc-site").exists());
    let tools = text(&["dependencies", "aoc-site", "git"]).or_else(|| git::origin(clone?));
    let tools = tools.and_then(public).filter(|address| address.starts_with("https:"));
    let own = match std::env::var_os("AOC_CONTACT").unwrap_or_default().to_string_lossy().trim() {
        "" => text(&["package", "repository"]).and_then(public),
        text if fits_a_header(text) => Some(text.to_owned()),
        _ => {
            let why = "AOC_CONTACT must be one line of ASCII, such as an e-mail address";
            return Err(Failure::usage(why));
        }
    };
    Ok(Some(tools.iter().chain(&own).dedup().join("; ")).filter(|all| !all.is_empty()))
}

/// The address without a login, which may be a token, and without a query.
fn public(address: String) -> Option<String> {
    let address: Uri = address.trim().parse().ok()?;
    let port = address.port().map(|port| format!(":{port}")).unwrap_or_default();
    let text = format!("{}://{}{port}{}", address.scheme()?, address.host()?, address.path());
    fits_a_header(&text).then_some(text)
}

fn fits_a_header(text: &str) -> bool {
    text.chars().all(|c| matches!(c, ' '..='~'))
}
