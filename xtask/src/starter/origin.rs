//! Where a new workspace gets the tools: a git repository, written as cargo wants it.

use std::path::Path;
use std::process::Command;

use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result, cannot, git};
use toml_edit::{DocumentMut, InlineTable, TableLike};

use crate::paths::{slashed, tidy};

/// A dependency with a `git` key: on `from`, else on what this workspace depends on, else on this
/// clone's origin, else on the clone itself.
pub fn tools(from: Option<&str>, root: &Path, manifest: &DocumentMut) -> Result<InlineTable> {
    let url = |place: &str, base: &Path| url(place, base, answers);
    let url = match (from, inherited(manifest)) {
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

/// The dependency on the tools, in a workspace that `init` made.
pub fn inherited(manifest: &DocumentMut) -> Option<&dyn TableLike> {
    let xtask = manifest.get("workspace")?.get("dependencies")?.get("xtask")?;
    xtask.as_table_like().filter(|xtask| xtask.contains_key("git"))
}

fn answers(url: &str) -> bool {
    let git = Command::new("git").args(["ls-remote", url, "HEAD"]).output();
    git.is_ok_and(|git| git.status.success())
}

fn origin(root: &Path) -> String {
    git::origin(root).unwrap_or_else(|| {
        console::note("git names no origin, so the tools come from this clone's last commit");
        ".".into()
    })
}

/// git also takes `user@host:path` and a folder, which cargo does not. A login is left out, since
/// it may be a token and the URL is committed. A URL parser would lengthen the first `run`.
fn url(place: &str, base: &Path, answers: fn(&str) -> bool) -> String {
    if let Some((scheme, rest)) = place.split_once("://") {
        let login = rest.split('/').next().and_then(|host| host.rfind('@'));
        let start = login.filter(|_| scheme.starts_with("http")).map_or(0, |at| at + 1);
        return format!("{scheme}://{}", &rest[start..]);
    }
    match place.split_once(':') {
        // One letter is a drive.
        Some((host, path)) if host.len() > 1 && !host.contains(['/', '\\']) => {
            // To git, `host:a` starts in the login's home, which a URL writes as `/~/a`. GitHub
            // refuses that, and takes `/a`. Such services have everyone log in as `git`, though
            // an alias in the SSH configuration may hide it.
            let in_home = format!("ssh://{host}/~/{path}");
            let from_root = format!("ssh://{host}/{}", path.trim_start_matches('/'));
            let is_from_root = path.starts_with(['/', '~'])
                || !answers(&in_home) && (host.starts_with("git@") || answers(&from_root));
            if is_from_root { from_root } else { in_home }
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
            ("./ab:c", "file:///home/me/ab:c"),
        ] {
            assert_eq!(url(place, Path::new("/home/me"), |_| false), expected);
        }
    }

    #[test]
    fn an_ssh_path_means_what_it_does_to_git() {
        let [plain, service, silent]: [fn(&str) -> bool; 3] =
            [|_| true, |url| !url.contains('~'), |_| false];
        for (place, host, expected) in [
            ("me@host:repos/aoc", plain, "ssh://me@host/~/repos/aoc"),
            ("me@host:repos/aoc", silent, "ssh://me@host/~/repos/aoc"),
            ("git@host:aoc", plain, "ssh://git@host/~/aoc"),
            ("me@host:/srv/aoc", plain, "ssh://me@host/srv/aoc"),
            ("me@host:~you/aoc", plain, "ssh://me@host/~you/aoc"),
            ("git@host:me/aoc", service, "ssh://git@host/me/aoc"),
            ("alias:me/aoc", service, "ssh://alias/me/aoc"),
        ] {
            assert_eq!(url(place, Path::new("/"), host), expected);
        }
    }
}
