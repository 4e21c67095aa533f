//! What cargo reads only at a workspace's root: profiles and locked versions.
//!
//! Profiles go into `.cargo/config.toml`. There, unlike in `Cargo.toml`, cargo says nothing of an
//! entry whose package is gone. Each entry names a version, so that it does not apply to a new day
//! that takes the name.

use toml_edit::{DocumentMut, InlineTable, Item, Table, Value};

use super::manifest::add;
use super::original::{Original, entries};

pub const PROFILES: [&str; 3] = ["release", "dev", "test"];

/// What bears on a day's answer or speed, and can be set for one package.
const CARRIED: [&str; 4] = ["opt-level", "overflow-checks", "debug-assertions", "codegen-units"];

/// Gives the original's profiles to these packages, each written as `name@version`. Those that the
/// workspace has settings for keep them.
pub fn add_profiles(
    config: &mut DocumentMut,
    manifest: &DocumentMut,
    original: &Original,
    packages: &[String],
) {
    let mut present = Vec::new();
    for (name, profile) in entries(config.get("profile")).chain(entries(manifest.get("profile"))) {
        let packages = entries(profile.get("package"));
        present.extend(packages.map(|(key, _)| [name, key].map(String::from)));
    }
    // Cargo refuses `day05@2024` beside `day05`, so the form that is here is used.
    let keys = packages.iter().map(|spec| {
        let mut keys = present.iter().map(|[_, key]| key);
        keys.find(|key| spec.starts_with(&format!("{key}@"))).unwrap_or(spec)
    });
    for name in PROFILES {
        // Cargo's default, which this workspace's release profile changes.
        let default = (name == "release").then_some(("overflow-checks", Value::from(false)));
        let own = original.profile(name).filter(|(key, _)| CARRIED.contains(key));
        let own = own.filter_map(|(key, item)| Some((key, item.as_value()?.clone())));
        let mut settings: InlineTable = default.into_iter().chain(own).collect();
        settings.fmt();
        if !settings.is_empty() {
            let new = keys.clone().filter(|&key| !present.contains(&[name.into(), key.clone()]));
            let table = Table::from_iter(new.map(|key| (key, settings.clone())));
            let nest = |inner, key| Table::from_iter([(key, inner)]);
            add(config, &["package", name, "profile"].into_iter().fold(table, nest));
        }
    }
}

/// Each locked package as `regex@1` or `glam@0.24`, which still fits after a `cargo update`.
pub fn specs(lock: &DocumentMut) -> Vec<String> {
    let spec = |package: &Table| {
        let (name, version) = (package.get("name")?.as_str()?, package.get("version")?.as_str()?);
        let series = match version.split_once('.')? {
            _ if version.contains('-') => version,
            ("0", _) => version.match_indices('.').nth(1).map(|(end, _)| &version[..end])?,
            (major, _) => major,
        };
        Some(format!("{name}@{series}"))
    };
    packages(lock).filter_map(spec).collect()
}

fn packages(lock: &DocumentMut) -> impl Iterator<Item = &Table> {
    lock.get("package").and_then(Item::as_array_of_tables).into_iter().flatten()
}

/// Adds the original's version of each package that the lock file has none of. Cargo keeps those
/// that are needed, and works out their dependencies again.
pub fn add_versions(lock: &mut DocumentMut, original: &Original) {
    let theirs: DocumentMut = original.text("Cargo.lock").parse().unwrap_or_default();
    let name = |package: &Table| package.get("name").and_then(Item::as_str).map(str::to_owned);
    let known: Vec<_> = packages(lock).map(name).collect();
    let new =
        packages(&theirs).filter(|new| new.contains_key("source") && !known.contains(&name(new)));
    if let Some(ours) = lock.get_mut("package").and_then(Item::as_array_of_tables_mut) {
        ours.extend(new.map(|new| new.iter().filter(|(key, _)| *key != "dependencies").collect()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spec_names_the_versions_that_an_update_may_bring() {
        let versions = ["1.10.2", "0.24.2", "0.3.1+lib.2.0", "2.0.0-rc.1"];
        let lock = versions.map(|at| format!("[[package]]\nname = 'a'\nversion = '{at}'\n"));
        let specs = specs(&lock.concat().parse().unwrap());
        assert_eq!(specs, ["a@1", "a@0.24", "a@0.3", "a@2.0.0-rc.1"]);
    }
}
