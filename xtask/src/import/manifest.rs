//! The new crates' manifests, each with the original's edition, features and lints, and with the
//! dependencies that it needs.

use std::path::{Path, PathBuf};

use aoc_workspace::{Failure, Result, cargo};
use itertools::Itertools;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, value};

use super::original::{Original, entries};
use crate::paths::{slashed, tidy};

const DAY: &str = include_str!("../../starter/import/day.toml.in");
const HELPERS: &str = include_str!("../../starter/import/helpers.toml.in");
const LISTS: [&str; 2] = ["dependencies", "dev-dependencies"];
const TEMPLATE_FEATURES: [&str; 3] = ["dhat-heap", "today", "test_lib"];
const TEMPLATE_DEPENDENCIES: [&str; 4] = ["chrono", "dhat", "pico-args", "tinyjson"];

pub struct Manifests<'a> {
    pub original: &'a Original,
    /// The original's tables that the new crates take from.
    common: DocumentMut,
    /// The user's code in the library.
    library: String,
    /// The same, with that of the days.
    pub all_code: String,
    /// Path dependencies inside the original. They go into the shared crate's folder.
    pub folders: Vec<PathBuf>,
    /// The other path dependencies, which stay where they are.
    pub outside: Vec<PathBuf>,
}

impl<'a> Manifests<'a> {
    pub fn new(original: &'a Original) -> Self {
        let mut common = original.manifest.clone();
        common.retain(|key, _| {
            LISTS.contains(&key) || ["features", "lints", "target"].contains(&key)
        });
        let code = |paths: Vec<PathBuf>| paths.iter().map(|path| original.text(path)).join("\n");
        let library = code(original.library_files());
        let all_code = code(original.under("src/bin")) + &library;
        for name in TEMPLATE_FEATURES {
            if !all_code.contains(&format!("\"{name}\"")) {
                remove(&mut common, "features", name);
            }
        }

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
        Self { original, common, library, all_code, folders, outside }
    }

    /// The shared crate's, with the dependencies of `code` too.
    pub fn helpers(&self, code: &str) -> Result<String> {
        self.fill(HELPERS, &self.original.helpers(), &self.needed_by(code))
    }

    pub fn day(&self, package: &str, day: u8, code: &str) -> Result<String> {
        let mut tables = self.needed_by(code);
        let (library, helpers) = (self.original.library(), self.original.helpers());
        let folder = Path::new("..").join(&helpers);
        change_paths(&mut tables, |path| folder.join(path));

        // The day and the library were one package, so a feature was on in both or in neither.
        let mut dependency =
            InlineTable::from_iter([("package", helpers), ("path", slashed(&folder))]);
        let features = tables.get_mut("features").and_then(Item::as_table_like_mut);
        for (name, list) in features.into_iter().flat_map(TableLike::iter_mut) {
            if let Some(list) = list.as_array_mut() {
                list.push(format!("{library}/{}", name.get()));
            }
            if name == "default" {
                dependency.insert("default-features", false.into());
            }
        }
        tables["dependencies"][&library] = value(dependency);
        self.fill(&DAY.replace("{{day}}", &day.to_string()), package, &tables)
    }

    /// Without the dependencies of the template and of other days, as cargo warns of one that is
    /// unused. One that no code names may still serve a macro, so that stays.
    fn needed_by(&self, code: &str) -> DocumentMut {
        let mut tables = self.common.clone();
        for (name, _) in entries(self.common.get("dependencies")) {
            let has_user = TEMPLATE_DEPENDENCIES.contains(&name) || uses(&self.all_code, name);
            if has_user && !uses(code, name) && !uses(&self.library, name) {
                remove(&mut tables, "dependencies", name);
            }
        }
        tables
    }

    fn fill(&self, template: &str, package: &str, tables: &Table) -> Result<String> {
        let year = self.original.year.to_string();
        let text = template.replace("{{package}}", package).replace("{{year}}", &year);
        let mut manifest: DocumentMut = text.parse().map_err(Failure::failed)?;
        let whole = &self.original.manifest;
        let inherited = whole.get("workspace").and_then(|all| all.get("package")?.get("edition"));
        if let Some(edition) = whole["package"].get("edition") {
            let edition = edition.as_str().or(inherited.and_then(Item::as_str));
            manifest["package"]["edition"] = value(edition.ok_or_else(|| {
                Failure::bad_input("the `edition` in its Cargo.toml must be a year in quotes")
            })?);
        }
        add(&mut manifest, tables);
        Ok(manifest.to_string())
    }
}

/// In doubt it does, as a missing dependency is worse than a spare one. So `use strum_macros` uses
/// strum, and `md5::` uses md-5.
fn uses(code: &str, dependency: &str) -> bool {
    let names = ["_", ""].map(|dash| dependency.replace('-', dash));
    let forms =
        names.map(|name| [format!("{name}::"), format!("use {name}"), format!("crate {name}")]);
    let mut found = forms.iter().flatten().flat_map(|form| code.match_indices(form));
    found.any(|(at, _)| !code[..at].ends_with("std::"))
}

/// Unless a feature turns it on.
fn remove(manifest: &mut DocumentMut, table: &str, name: &str) {
    if !entries(manifest.get("features")).any(|(_, list)| cargo::mentions(&list.to_string(), name))
    {
        manifest.get_mut(table).and_then(|table| table.as_table_like_mut()?.remove(name));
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
    fn values(item: &mut Item) -> impl Iterator<Item = &mut Item> {
        item.as_table_like_mut().into_iter().flat_map(TableLike::iter_mut).map(|(_, item)| item)
    }
    for (key, item) in manifest.iter_mut() {
        let lists = match key.get() {
            "target" => values(item).flat_map(values).collect_vec(),
            key if LISTS.contains(&key) => vec![item],
            _ => continue,
        };
        for dependency in lists.into_iter().flat_map(values) {
            if let Some(path) = dependency.get("path").and_then(Item::as_str) {
                dependency["path"] = value(slashed(&change(path.as_ref())));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_uses_a_dependency_that_it_may_need() {
        let code = "use {strum::a}; use serde_derive as b; extern crate md5; pico_args::c();
            let num = std::num::d(); // regex";
        for name in ["strum", "serde", "md-5", "pico-args"] {
            assert!(uses(code, name), "{name}");
        }
        assert!(!uses(code, "num") && !uses(code, "regex"));
    }
}
