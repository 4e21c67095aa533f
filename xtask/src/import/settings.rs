//! What cargo reads only at a workspace's root: profiles and locked versions. Some of that can be
//! carried over, and the rest is named.

use aoc_workspace::{Failure, Result};
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::original::Original;

const PROFILES: [&str; 3] = ["release", "dev", "test"];

/// What a profile may set for one package.
const PER_PACKAGE: [&str; 7] = [
    "opt-level",
    "overflow-checks",
    "debug-assertions",
    "codegen-units",
    "debug",
    "strip",
    "incremental",
];

fn profile<'a>(original: &'a Original, name: &str) -> impl Iterator<Item = (&'a str, &'a Item)> {
    let profile = original.manifest.get("profile").and_then(|all| all.get(name)?.as_table_like());
    profile.into_iter().flat_map(TableLike::iter)
}

/// Gives a package the original's profiles, unless the workspace's manifest has settings for it.
pub fn add_profiles(manifest: &mut DocumentMut, original: &Original, package: &str) -> Result {
    for name in PROFILES {
        let mut settings = InlineTable::new();
        if name == "release" {
            // Cargo's default, which this workspace's profile changes.
            settings.insert("overflow-checks", false.into());
        }
        let own = profile(original, name).filter(|(key, _)| PER_PACKAGE.contains(key));
        settings.extend(own.filter_map(|(key, item)| Some((key, Value::clone(item.as_value()?)))));
        if settings.is_empty() {
            continue;
        }
        settings.fmt();
        let mut table: &mut dyn TableLike = manifest.as_table_mut();
        for key in ["profile", name, "package"] {
            if !table.contains_key(key) {
                let mut new = Table::new();
                new.set_implicit(true);
                table.insert(key, new.into());
            }
            table = (table.get_mut(key).and_then(Item::as_table_like_mut))
                .ok_or_else(|| Failure::failed(format!("`{key}` in Cargo.toml is no table")))?;
        }
        table.entry(package).or_insert(settings.into());
    }
    Ok(())
}

/// Adds the original's version of each package that the lock file has none of. Cargo keeps those
/// that are needed, and works out their dependencies again.
pub fn add_versions(lock: &mut DocumentMut, original: &Original) {
    let theirs: DocumentMut = original.text("Cargo.lock").parse().unwrap_or_default();
    let Some(packages) = lock.get_mut("package").and_then(Item::as_array_of_tables_mut) else {
        return;
    };
    let name = |package: &Table| package.get("name").and_then(Item::as_str).map(str::to_owned);
    let known: Vec<_> = packages.iter().map(name).collect();
    for package in theirs.get("package").and_then(Item::as_array_of_tables).into_iter().flatten() {
        if package.contains_key("source") && !known.contains(&name(package)) {
            let keys = package.iter().filter(|(key, _)| *key != "dependencies");
            packages.push(keys.map(|(key, item)| (key, item.clone())).collect());
        }
    }
}

/// What bears on the original's build but does not come over, each with the reason.
pub fn left_behind(original: &Original) -> Vec<(String, String)> {
    const EVERY_DAY: &str = "it would apply to every day here; copy it if these need it";
    let mut left = Vec::new();
    for name in PROFILES {
        let keys = profile(original, name).filter(|(key, _)| !PER_PACKAGE.contains(key));
        left.extend(keys.map(|(key, _)| format!("profile.{name}.{key} in Cargo.toml")));
    }
    left.extend(original.manifest.get("patch").map(|_| "[patch] in Cargo.toml".into()));
    for (key, item) in original.config.iter() {
        let is_year = key == "env"
            && item
                .as_table_like()
                .is_some_and(|env| env.iter().all(|(name, _)| name == "AOC_YEAR"));
        if key != "alias" && !is_year {
            left.push(format!("[{key}] in .cargo/config.toml"));
        }
    }
    let exists = |name: &&str| original.root.join(name).exists();
    left.extend(
        ["rust-toolchain", "rust-toolchain.toml"].into_iter().filter(exists).map(String::from),
    );

    let mut left: Vec<_> = left.into_iter().map(|what| (what, EVERY_DAY.into())).collect();
    let others = ["build.rs", "tests", "benches", "examples"].into_iter().filter(exists);
    left.extend(others.map(|name| (name.into(), "it belongs to no one day".into())));
    let reader = original.text("src/template/mod.rs");
    if reader.contains(".trim") || reader.contains(".replace(") {
        let why = "it seems to change the text that it reads, and its stand-in does not";
        left.push(("src/template/mod.rs".into(), why.into()));
    }
    left
}
