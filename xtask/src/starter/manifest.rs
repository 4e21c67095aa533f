//! A new workspace's `Cargo.toml`, cut from the present one so that the two cannot drift apart.

use aoc_workspace::cargo;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, value};

const TOOLS: [&str; 4] = ["aoc-core", "aoc-site", "aoc-test", "xtask"];

/// Rules for the tools' code, which are not the user's.
const OUR_LINTS: [(&str, &str); 2] =
    [("rust", "unsafe_code"), ("clippy", "undocumented_unsafe_blocks")];

/// Of the other dependencies, it keeps those that `template`, a day's manifest, names.
pub fn cut(
    mut manifest: DocumentMut,
    tools: &InlineTable,
    template: &str,
    year: Option<u16>,
) -> DocumentMut {
    manifest.retain(|key, _| key == "workspace" || key == "profile");
    let workspace = &mut manifest["workspace"];
    workspace["members"] = value(toml_edit::Array::from_iter(["crates/*", "xtask"]));

    if let Some(package) = workspace.get_mut("package").and_then(Item::as_table_mut) {
        package.retain(|key, _| {
            matches!(key, "version" | "edition") || template.contains(&format!("{key}.workspace"))
        });
    }

    let mut dependencies = Table::new();
    dependencies
        .decor_mut()
        .set_prefix("\n# Cargo.lock holds the tools' commit. `cargo update xtask` moves it.\n");
    dependencies.extend(TOOLS.map(|name| (name, tools.clone())));
    let old = workspace.get("dependencies").and_then(Item::as_table_like);
    for (name, dependency) in old.into_iter().flat_map(TableLike::iter) {
        if !TOOLS.contains(&name)
            && dependency.get("path").is_none()
            && cargo::mentions(template, name)
        {
            dependencies[name] = dependency.clone();
        }
    }
    workspace["dependencies"] = dependencies.into();

    let crate_name = workspace.get("metadata").and_then(|all| all.get("aoc")?.get("crate-name"));
    let settings = [
        ("year", year.map(|year| value(i64::from(year)))),
        ("crate-name", crate_name.cloned()),
        ("suffix-other-years", Some(value(true))),
    ];
    let settings: Table =
        settings.into_iter().filter_map(|(key, item)| Some((key, item?))).collect();
    let mut metadata = Table::from_iter([("aoc", settings)]);
    metadata.set_implicit(true);
    workspace["metadata"] = metadata.into();
    if let Some(workspace) = workspace.as_table_like_mut() {
        workspace.remove("default-members");
    }
    // The tables stay, as a day's manifest names them.
    for (tool, lint) in OUR_LINTS {
        let lints =
            workspace.get_mut("lints").and_then(|all| all.as_table_like_mut()?.get_mut(tool));
        lints.and_then(Item::as_table_like_mut).map(|lints| lints.remove(lint));
    }
    manifest
}

/// A line that inherits each dependency that only days have.
pub fn of_days(manifest: &DocumentMut) -> String {
    let all = manifest["workspace"]["dependencies"].as_table().into_iter().flatten();
    let names = all.map(|(name, _)| name).filter(|name| !matches!(*name, "aoc-site" | "xtask"));
    names.map(|name| format!("{name}.workspace = true\n")).collect()
}

/// Cargo warns of each setting for a package that the lock file lacks.
pub fn drop_unused_profiles(manifest: &mut DocumentMut, lock: &DocumentMut) {
    let packages = lock.get("package").and_then(Item::as_array_of_tables);
    let is_used = |spec: &str| {
        let name = spec.split(['@', ':']).next();
        spec == "*"
            || packages.into_iter().flatten().any(|package| package["name"].as_str() == name)
    };
    let profiles = manifest.get_mut("profile").and_then(Item::as_table_like_mut);
    for (_, profile) in profiles.into_iter().flat_map(TableLike::iter_mut) {
        let settings = profile.as_table_mut().and_then(|profile| profile.get_mut("package"));
        if let Some(settings) = settings.and_then(Item::as_table_mut) {
            settings.retain(|spec, _| is_used(spec));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn none_of_our_lints_is_left() {
        let ours = include_str!("../../../Cargo.toml").parse().unwrap();
        let manifest = cut(ours, &InlineTable::new(), "", None);
        for (_, lints) in manifest["workspace"]["lints"].as_table().unwrap() {
            assert_eq!(lints.as_table().unwrap().iter().next().map(|(name, _)| name), None);
        }
    }

    #[test]
    fn nothing_of_the_days_is_left() {
        let present = "[workspace]\nmembers = ['former']\nmetadata.aoc.year = 2020\n\
            [workspace.dependencies]\naoc-core = { path = 'a', version = '=1.0.0' }\n\
            grid = { path = 'b' }\nnom = '8'\nnom_locate = '5'\n\
            [profile.release.package]\nxtask.opt-level = 0\nday01.overflow-checks = false\n\
            [profile.test.package.day22]\nopt-level = 2\n[profile.dev.package.'*']\ndebug = false";
        let tools = [("git", "file:///a\"b")].into_iter().collect();
        let template = "nom.workspace = true\ngrid.workspace = true";
        let mut manifest = cut(present.parse().unwrap(), &tools, template, None);
        drop_unused_profiles(&mut manifest, &"[[package]]\nname = 'xtask'".parse().unwrap());

        let text = manifest.to_string();
        for gone in ["former", "2020", "path", "1.0.0", "nom_locate", "day", "profile.test"] {
            assert!(!text.contains(gone), "{gone} in {text}");
        }
        for kept in ["nom = '8'", "xtask.opt-level = 0", "debug = false"] {
            assert!(text.contains(kept), "no {kept} in {text}");
        }
        let read: DocumentMut = text.parse().unwrap();
        let git = &read["workspace"]["dependencies"]["aoc-core"]["git"];
        assert_eq!(git.as_str(), Some("file:///a\"b"));
    }
}
