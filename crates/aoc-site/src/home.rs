//! The user's own folders. What is kept there outlives `cargo clean` and a fresh clone.

use std::fs::{DirBuilder, File};
use std::path::{Path, PathBuf};

use aoc_workspace::site::{config_folder, data_folder, own_folder};
use aoc_workspace::{Failure, Result, cannot, disk, store};

/// Where `login` stores the token.
pub fn token_file() -> Result<PathBuf> {
    Ok(own_folder(config_folder())?.join("token"))
}

/// The folder of all that is remembered about one host, so a mock's never mixes with the site's.
pub fn data(host: &str) -> Result<PathBuf> {
    let name = host.replace(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-', "_");
    Ok(own_folder(data_folder())?.join(name))
}

/// Creates the folder that holds `file`, for its owner alone.
pub fn make_room(file: &Path) -> Result {
    disk::exists(file).map_err(Failure::failed)?;
    let folder = file.parent().unwrap_or(file);
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(cannot("create", folder))
}

/// [`store::lock`], in a folder that only its owner can read.
pub fn lock(path: &Path) -> Result<File> {
    make_room(path)?;
    store::lock(path)
}
