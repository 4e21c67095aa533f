//! The new crates' manifests, each with the original's edition, dependencies, features and lints.

use std::path::{Path, PathBuf};

use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::{Failure, Result};
use itertools::Itertools;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, value};

use super::original::Original;
use crate::draft::{mentions, tidy};

const DAY: &str = include_str!("../../starter/import/Cargo.toml.in");
const LISTS: [&str; 2] = ["dependencies", "dev-dependencies"];

/// What only the template needs: a dependency, and the feature that turns it on.
const TEMPLATE_ONLY: [[&str; 2]; 5] = [
    ["pico-args", ""],
    ["tinyjson", ""],
    ["dhat", "dhat-heap"],
    ["chrono", "today"],
    ["", "test_lib"],
];

pub struct Manifests<'a> {
    original: &'a Original,
    /// The tables that every new crate gets.
    common: DocumentMut,
    /// The shared crate's name.
    helpers: &'a str,
    /// Those of the crates inside the original that it depends on. They go into the shared crate.
    pub folders: Vec<PathBuf>,
}

impl<'a> Manifests<'a> {
    pub fn new(original: &'a Original, helpers: &'a str) -> Self {
        let mut common = original.manifest.clone();
        common.retain(|key, _| {
            LISTS.contains(&key) || ["features", "lints", "target"].contains(&key)
        });
        let own = original.under("src").into_iter().filter(|path| !original.is_template(path));
        let code = own.map(|path| original.text(path)).join("\n");
        for [dependency, feature] in TEMPLATE_ONLY {
            let is_used = |other: &DocumentMut| {
                let features = other.get("features").map(Item::to_string).unwrap_or_default();
                let named = |name: &str| !name.is_empty() && mentions(&features, name);
                named(dependency)
                    || named(feature)
                    || !dependency.is_empty() && mentions(&code, dependency)
                    || code.contains(&format!("feature = \"{feature}\""))
            };
            let mut without = common.clone();
            for (table, key) in [("dependencies", dependency), ("features", feature)] {
                without.get_mut(table).and_then(Item::as_table_like_mut).map(|all| all.remove(key));
            }
            if !is_used(&without) {
                common = without;
            }
        }

        let mut folders = Vec::new();
        change_paths(&mut common, |path| {
            let path = tidy(path);
            if path.has_root() || path.starts_with("..") {
                return tidy(&original.root.join(path));
            }
            folders.push(path.clone());
            path
        });
        Self { original, common, helpers, folders }
    }

    pub fn helpers(&self) -> Result<DocumentMut> {
        let mut manifest =
            self.package(self.helpers, PuzzleId { year: self.original.year, day: 1 })?;
        manifest.retain(|key, _| key == "package" || key == "lib");
        manifest["package"].as_table_mut().map(|package| package.remove("metadata"));
        add(manifest.as_table_mut(), self.common.as_table());
        Ok(manifest)
    }

    pub fn day(&self, package: &str, id: PuzzleId) -> Result<DocumentMut> {
        let mut common = self.common.clone();
        let helpers = Path::new("..").join(self.helpers);
        change_paths(&mut common, |path| helpers.join(path));

        // The day and the library were one package, so a feature was on in both or in neither.
        let library = self.original.library();
        let mut dependency =
            InlineTable::from_iter([("package", self.helpers), ("path", &slashed(&helpers))]);
        let features = common.get_mut("features").and_then(Item::as_table_like_mut);
        for (name, list) in features.into_iter().flat_map(TableLike::iter_mut) {
            list.as_array_mut()
                .into_iter()
                .for_each(|list| list.push(format!("{library}/{}", name.get())));
            if name == "default" {
                dependency.insert("default-features", false.into());
            }
        }
        let mut manifest = self.package(package, id)?;
        manifest["dependencies"][&library] = value(dependency);
        add(manifest.as_table_mut(), common.as_table());
        Ok(manifest)
    }

    fn package(&self, name: &str, id: PuzzleId) -> Result<DocumentMut> {
        let text = (DAY.replace("{{package}}", name))
            .replace("{{year}}", &id.year.to_string())
            .replace("{{day}}", &id.day.to_string());
        let mut manifest: DocumentMut = text.parse().map_err(Failure::failed)?;
        let whole = &self.original.manifest;
        let inherited = whole.get("workspace").and_then(|all| all.get("package")?.get("edition"));
        if let Some(edition) = whole["package"].get("edition") {
            let edition = edition.as_str().or(inherited.and_then(Item::as_str));
            manifest["package"]["edition"] = value(edition.ok_or_else(|| {
                Failure::bad_input("the `edition` in its Cargo.toml must be a year in quotes")
            })?);
        }
        Ok(manifest)
    }
}

/// Copies the entries, but not their comments or their place in the file.
fn add(to: &mut Table, from: &dyn TableLike) {
    for (key, item) in from.iter() {
        match item.as_table() {
            Some(table) => {
                let mut new = Table::new();
                new.set_implicit(true);
                if let Some(inner) = to.entry(key).or_insert(new.into()).as_table_mut() {
                    add(inner, table);
                }
            }
            None => to[key] = item.clone(),
        }
    }
}

/// Of every dependency, those of `[target.….dependencies]` too.
fn change_paths(manifest: &mut DocumentMut, mut change: impl FnMut(&Path) -> PathBuf) {
    fn entries(item: &mut Item) -> impl Iterator<Item = &mut Item> {
        item.as_table_like_mut().into_iter().flat_map(TableLike::iter_mut).map(|(_, item)| item)
    }
    for (key, item) in manifest.iter_mut() {
        let lists = match key.get() {
            "target" => entries(item).flat_map(entries).collect_vec(),
            key if LISTS.contains(&key) => vec![item],
            _ => continue,
        };
        for dependency in lists.into_iter().flat_map(entries) {
            if let Some(path) = dependency.get("path").and_then(Item::as_str) {
                dependency["path"] = value(slashed(&change(path.as_ref())));
            }
        }
    }
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
