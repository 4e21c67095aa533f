//! Where a new workspace gets the tools: a git repository, written as cargo wants it.

use std::path::Path;
use std::process::Command;

use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result, cannot};
use toml_edit::{DocumentMut, InlineTable};

use crate::draft::{slashed, tidy};

/// A dependency with a `git` key: on `from`, else on what this workspace depends on, else on this
/// clone's origin, else on the clone itself.
pub fn tools(from: Option<&str>, root: &Path, manifest: &DocumentMut) -> Result<InlineTable> {
    let dependencies =
        manifest.get("workspace").and_then(|workspace| workspace.get("dependencies"));
    let inherited = dependencies.and_then(|all| all.get("xtask")?.as_table_like());
    let url = match (from, inherited.filter(|xtask| xtask.contains_key("git"))) {
        (Some(from), _) => url(from, &std::env::current_dir().map_err(cannot("find", root))?),
        (None, Some(xtask)) => {
            let keys = ["git", "branch", "tag", "rev"].into_iter();
            return Ok(keys.filter_map(|key| Some((key, xtask.get(key)?.as_str()?))).collect());
        }
        (None, None) if root.join(".git").exists() => url(&origin(root), root),
        (None, None) => {
            return Err(Failure::usage(
                "this is no git clone, so name the tools' repository with --from URL",
            ));
        }
    };
    Ok([("git", url)].into_iter().collect())
}

fn origin(root: &Path) -> String {
    let git = Command::new("git").args(["remote", "get-url", "origin"]).current_dir(root).output();
    let named = git.ok().filter(|git| git.status.success());
    named.map(|git| String::from_utf8_lossy(&git.stdout).trim().to_owned()).unwrap_or_else(|| {
        console::note("git names no origin, so the tools come from this clone's last commit");
        ".".into()
    })
}

/// git also takes `user@host:path` and a folder, which cargo does not. A login is left out, since
/// it may be a token and the URL is committed.
fn url(place: &str, base: &Path) -> String {
    if let Some((scheme, rest)) = place.split_once("://") {
        let login = rest.split('/').next().and_then(|host| host.rfind('@'));
        let start = login.filter(|_| scheme.starts_with("http")).map_or(0, |at| at + 1);
        return format!("{scheme}://{}", &rest[start..]);
    }
    match place.split_once(':') {
        // One letter is a drive.
        Some((host, path)) if host.len() > 1 && !host.contains(['/', '\\']) => {
            format!("ssh://{host}/{}", path.trim_start_matches('/'))
        }
        _ => {
            let path = slashed(&tidy(&base.join(place)));
            let escape = |c: char| match c {
                ' ' | '#' | '%' | '?' | '\\' => format!("%{:02X}", u32::from(c)),
                _ => c.to_string(),
            };
            format!(
                "file:///{}",
                path.trim_start_matches('/').chars().map(escape).collect::<String>()
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_git_takes_becomes_a_url_without_secrets() {
        for (place, expected) in [
            ("https://example.com/a@b/c.git", "https://example.com/a@b/c.git"),
            ("https://me:t@ken@example.com/a", "https://example.com/a"),
            ("ssh://git@example.com/a", "ssh://git@example.com/a"),
            ("git@example.com:a/b.git", "ssh://git@example.com/a/b.git"),
            ("../c# 100%", "file:///home/c%23%20100%25"),
            ("./a:b", "file:///home/me/a:b"),
        ] {
            assert_eq!(url(place, Path::new("/home/me")), expected);
        }
    }
}
