//! Copies the workspace for a test. xtask's tests and aoc-site's share this file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use toml_edit::DocumentMut;

const TOOLS: [&str; 9] = [
    "Cargo.toml",
    "Cargo.lock",
    ".cargo",
    ".gitignore",
    ".rustfmt.toml",
    "xtask",
    "crates/aoc-core",
    "crates/aoc-test",
    "crates/aoc-workspace",
];

/// All copies build here, so that dependencies build once.
pub fn target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("xtask")
}

/// Copies the tools and `more`, with none of the user's own files. Copies take turns at
/// [`target`], each for as long as the returned file lives.
pub fn workspace(to: &Path, more: &[&str]) -> File {
    fs::create_dir_all(target()).unwrap();
    let turn = File::create(target().join("turn")).unwrap();
    turn.lock().unwrap();
    // xtask keeps the executables of each checkout apart, and the earlier copies are gone.
    let _ = fs::remove_dir_all(target().join("aoc/bin"));
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = package.ancestors().find(|root| root.join("Cargo.lock").exists()).unwrap();
    for name in TOOLS.iter().chain(more) {
        copy(&root.join(name), &to.join(name), name.starts_with("inputs"));
    }

    let mut manifest: DocumentMut =
        fs::read_to_string(to.join("Cargo.toml")).unwrap().parse().unwrap();
    // The user's year and pattern of names would change what the tests' commands mean.
    manifest["workspace"].as_table_mut().unwrap().remove("metadata");
    // No test is about speed, and unoptimised they take far less time to build.
    manifest["profile"]["release"]["opt-level"] = toml_edit::value(0);
    manifest["profile"]["dev"] = toml_edit::table();
    manifest["profile"]["dev"]["debug"] = toml_edit::value(false);
    manifest["profile"]["dev"]["incremental"] = toml_edit::value(false);
    fs::write(to.join("Cargo.toml"), manifest.to_string()).unwrap();
    turn
}

/// Keeps modification times, or cargo would rebuild every crate for every test.
pub fn copy(from: &Path, to: &Path, is_case_folder: bool) {
    if from.is_dir() {
        for entry in from.read_dir().unwrap() {
            let name = entry.unwrap().file_name();
            let stem = Path::new(&name).file_stem().unwrap();
            if !is_case_folder || stem == "example" || stem == "sample" {
                copy(&from.join(&name), &to.join(&name), is_case_folder);
            }
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, fs::read(from).unwrap()).unwrap();
        let modified = from.metadata().unwrap().modified().unwrap();
        File::options().write(true).open(to).unwrap().set_modified(modified).unwrap();
    }
}
