//! The new crates' manifests, each with the original's edition, dependencies, features and lints.

use std::path::{Path, PathBuf};

use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::{Failure, Result};
use itertools::Itertools;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, value};

use super::original::Original;
use crate::draft::{mentions, slashed, tidy};

const DAY: &str = include_str!("../../starter/import/Cargo.toml.in");
const LISTS: [&str; 2] = ["dependencies", "dev-dependencies"];

pub struct Manifests<'a> {
    original: &'a Original,
    /// The tables that every new crate gets.
    common: DocumentMut,
    /// The shared crate's name.
    helpers: &'a str,
    /// Path dependencies inside the original. They go into the shared crate's folder.
    pub folders: Vec<PathBuf>,
    /// The other path dependencies, which stay where they are.
    pub outside: Vec<PathBuf>,
}

impl<'a> Manifests<'a> {
    pub fn new(original: &'a Original, helpers: &'a str) -> Self {
        let mut common = original.manifest.clone();
        common.retain(|key, _| {
            LISTS.contains(&key) || ["features", "lints", "target"].contains(&key)
        });
        let own = original.under("src").into_iter().filter(|path| !original.is_template(path));
        let code = own.map(|path| original.text(path)).join("\n");
        drop_template(&mut common, &code);

        let (mut folders, mut outside) = (Vec::new(), Vec::new());
        change_paths(&mut common, |path| {
            let full = tidy(&original.root.join(path));
            let (list, path) = match full.strip_prefix(tidy(&original.root)) {
                Ok(inner) => (&mut folders, inner.to_owned()),
                Err(_) => (&mut outside, full),
            };
            list.push(path.clone());
            path
        });
        Self { original, common, helpers, folders, outside }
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

/// Removes the template's features and dependencies, but none that the user's `code` or their own
/// features use.
fn drop_template(manifest: &mut DocumentMut, code: &str) {
    let features = ["dhat-heap", "today", "test_lib"].map(|name| ("features", name));
    let dependencies =
        ["chrono", "dhat", "pico-args", "tinyjson"].map(|name| ("dependencies", name));
    for (table, name) in features.into_iter().chain(dependencies) {
        let lists = manifest.get("features").and_then(Item::as_table_like).into_iter();
        let lists = lists.flat_map(TableLike::iter).map(|(_, list)| list).join(" ");
        let in_code = if table == "features" {
            code.contains(&format!("\"{name}\""))
        } else {
            mentions(code, name)
        };
        if !in_code
            && !mentions(&lists, name)
            && let Some(table) = manifest.get_mut(table).and_then(Item::as_table_like_mut)
        {
            table.remove(name);
        }
    }
}

/// Copies the entries, but not their comments or their place in the file.
pub fn add(to: &mut Table, from: &dyn TableLike) {
    for (key, item) in from.iter() {
        match item.as_table_like().filter(|_| item.is_table() || to.contains_key(key)) {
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
