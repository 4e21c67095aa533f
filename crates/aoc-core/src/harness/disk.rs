//! Reads the user's files. Every command does so through here.
//!
//! A path may lead through a dangling symbolic link, as to a private repository that is not checked
//! out. That does not count as an absent file: each function fails, and names the link.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use toml_edit::DocumentMut;

use super::failure::{Failure, Result, cannot, shown};
use crate::{ParseError, text};

pub fn exists(path: &Path) -> Result<bool> {
    if path.exists() {
        return Ok(true);
    }
    let dangling = |link: &Path| {
        link.read_link().ok().filter(|_| !link.exists()).map(|target| (shown(link), target))
    };
    let Some((link, target)) = path.ancestors().find_map(dangling) else {
        // A folder that may not be entered is an error too, and not an absent file.
        return match path.try_exists() {
            Err(error) if error.kind() == std::io::ErrorKind::NotADirectory => Ok(false),
            found => found.map_err(cannot("read", path)),
        };
    };
    let target = target.display();
    Err(Failure::bad_input(format!(
        "{link} is a link to {target}, which does not exist; restore that, or remove the link"
    )))
}

/// What a folder holds, in order. An absent one holds nothing.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    if !exists(folder)? {
        return Ok(Vec::new());
    }
    let mut paths = std::collections::BTreeSet::new();
    for entry in folder.read_dir().map_err(cannot("read", folder))? {
        paths.insert(entry.map_err(cannot("read", folder))?.path());
    }
    Ok(paths.into_iter().collect_vec())
}

/// An absent file is `None`.
pub fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match exists(path)? {
        false => Ok(None),
        // Reading a named pipe would wait for ever.
        true if !path.is_file() => Err(cannot("read", path)("it is not a file")),
        true => fs::read(path).map(Some).map_err(cannot("read", path)),
    }
}

/// The file as [`text::unicode`] decodes it.
pub fn read_text(path: &Path) -> Result<Option<String>> {
    let text = read(path)?.map(|bytes| text::unicode(&bytes)).transpose();
    text.map_err(|error| Failure::bad_input(format!("{}: {error}", shown(path))))
}

/// A TOML file as it is written, with its comments. An absent one is empty.
pub fn read_toml(path: &Path) -> Result<DocumentMut> {
    let text = read_text(path)?.unwrap_or_default();
    text.parse().map_err(|error: toml_edit::TomlError| {
        let too_large = error.message().contains("overflow");
        let hint = if too_large { ". Put a number this large in quotes" } else { "" };
        let at = error.span().and_then(|span| text.get(span.start..)).unwrap_or_default();
        let message = format!("{:.200}{hint}", error.message().trim_end());
        Failure::bad_input(ParseError::new(&text, at, message).in_file(&shown(path)))
    })
}
