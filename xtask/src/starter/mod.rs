//! The files of a new workspace. Those in `xtask/starter/workspace` are built in, and the rest
//! are taken from the present workspace.

mod manifest;
pub mod origin;

use std::path::Path;

use aoc_workspace::{Result, cargo, disk, files};
use itertools::Itertools;
use toml_edit::{DocumentMut, InlineTable};

use crate::draft::{Draft, Files};

const BUILT_IN: [(&str, &str); 8] = [
    (".github/workflows/test.yml", include_str!("../../starter/workspace/test.yml")),
    (".vscode/launch.json", include_str!("../../starter/workspace/launch.json")),
    ("README.md", include_str!("../../starter/workspace/README.md.in")),
    ("xtask/Cargo.toml", include_str!("../../starter/workspace/Cargo.toml.in")),
    ("xtask/src/main.rs", include_str!("../../starter/workspace/main.rs.in")),
    ("xtask/src/site.rs", include_str!("../../starter/workspace/site.rs.in")),
    // Cargo refuses `crates/*` while it matches nothing.
    ("crates/.gitkeep", ""),
    ("inputs/.gitkeep", ""),
];

/// `present` is the manifest at `root`.
pub fn files(
    root: &Path,
    present: DocumentMut,
    tools: &InlineTable,
    year: Option<u16>,
    is_plain: bool,
) -> Result<Files> {
    let mut files = Files::new();
    files.extend(BUILT_IN.map(|(name, text)| (name.into(), text.into())));
    let text = |name: &str| {
        files::read(&root.join(name)).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
    };

    // The lock file brings the versions that the tools were tested with.
    let mut copied = files::under(&root.join("xtask").join("template"));
    copied.extend([".gitignore", "Cargo.lock"].map(|name| root.join(name)));
    // A style is passed on where it is the user's.
    let style = root.join(".rustfmt.toml");
    copied.extend(origin::inherited(&present).map(|_| style).filter(|path| path.exists()));
    for path in copied {
        files.insert(path.strip_prefix(root).unwrap_or(&path).into(), files::read(&path)?);
    }
    if let Ok(rules) = text(".gitattributes") {
        let mut rules = rules.split_inclusive('\n').filter(|rule| !rule.starts_with("/.ci/"));
        files.insert(".gitattributes".into(), rules.join("").into());
    }
    // There, the package `xtask` is the dependency.
    let config = text(".cargo/config.toml")?.replace("--package xtask ", "--package xtask-main ");
    files.insert(".cargo/config.toml".into(), config.into());

    // The tools' oldest Rust would hold back a day's dependencies, and its licence is the user's
    // to choose.
    let name = "xtask/template/crate/Cargo.toml.in";
    let mut dropped = vec!["rust-version.workspace = true", "license.workspace = true"];
    if is_plain {
        dropped.push("nom.workspace = true");
        let [lib, main] = ["lib", "main"].map(|name| format!("xtask/template/crate/src/{name}.rs"));
        files.insert(lib.into(), include_str!("../../starter/workspace/plain.rs.in").into());
        files.insert(main.clone().into(), text(&main)?.replace("nom as _, ", "").into());
    }
    let template = text(name)?;
    let template =
        template.split_inclusive('\n').filter(|line| !dropped.contains(&line.trim())).join("");
    files.insert(name.into(), template.clone().into());
    let mut manifest = manifest::cut(present, tools, &template, year);
    files.insert("Cargo.toml".into(), manifest.to_string().into());
    let own = files.entry("xtask/Cargo.toml".into()).or_default();
    own.extend(manifest::of_days(&manifest).bytes());

    let draft = Draft::new(root, &files)?;
    let url = tools["git"].as_str().unwrap_or_default();
    cargo::lock_dependencies(
        &draft.0,
        &format!(
            "nothing was created, as cargo cannot get the tools from {url}; --from URL names another repository"
        ),
    )?;
    let lock = disk::read_toml(&draft.0.join("Cargo.lock"))?;
    manifest::drop_unused_profiles(&mut manifest, &lock);
    files.insert("Cargo.lock".into(), lock.to_string().into());
    files.insert("Cargo.toml".into(), manifest.to_string().into());
    Ok(files)
}
