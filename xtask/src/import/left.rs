//! Names what bears on the original's build, but does not come over.

use aoc_workspace::cargo;
use itertools::Itertools;

use super::original::{Original, entries};
use super::settings::PROFILES;
use super::toolchain;

/// What the template's `mod.rs` and `day.rs` have made public, in any of its releases.
const FOR_DAYS: &str = "ANSI_BOLD ANSI_ITALIC ANSI_RESET AllDays Day DayFromStrError \
    __new_unchecked all_days day into_inner new read_file read_file_part solution today";

/// The same for its other files, which are its commands.
const FOR_COMMANDS: &str = "AocCommandError Error TablePosition Timing Timings assert_approx_eq \
    check download get_path_for_bin handle is_day_complete merge parse_exec_time part_one part_two \
    read read_from_file run_multi run_part run_solution store_file submit total_millis update";

/// Each with the reason.
pub fn left_behind(original: &Original) -> Vec<(String, String)> {
    const EVERY_DAY: &str = "it would apply to every day here; copy it if these need it";
    let mut left = Vec::new();
    for name in PROFILES {
        let keys =
            original.profile(name).filter(|(key, _)| ["lto", "panic", "package"].contains(key));
        left.extend(keys.map(|(key, _)| format!("profile.{name}.{key} in Cargo.toml")));
    }
    left.extend(original.manifest.get("patch").map(|_| "[patch] in Cargo.toml".into()));
    for (key, item) in original.config.iter() {
        let is_year = key == "env" && entries(Some(item)).all(|(name, _)| name == "AOC_YEAR");
        if key != "alias" && !is_year {
            left.push(format!("[{key}] in .cargo/config.toml"));
        }
    }
    let exists = |name: &&str| original.root.join(name).exists();

    let mut left: Vec<_> = left.into_iter().map(|what| (what, EVERY_DAY.into())).collect();
    for name in ["rust-toolchain", "rust-toolchain.toml"].into_iter().filter(exists) {
        left.push((
            name.into(),
            toolchain::advice(&original.text(name)).unwrap_or(EVERY_DAY.into()),
        ));
    }
    let others = ["build.rs", "tests", "benches", "examples"].into_iter().filter(exists);
    left.extend(others.map(|name| (name.into(), "it belongs to no one day".into())));
    left.extend(in_template(original));
    left
}

/// What the user has added to the template, which a stand-in replaces.
fn in_template(original: &Original) -> Vec<(String, String)> {
    let stand_in = format!("crates/{}/src/template.rs", original.helpers());
    let mut left = Vec::new();
    for path in original.under("src/template") {
        let (text, is_top) = (original.text(&path), path.ends_with("template/mod.rs"));
        let known = if is_top || path.ends_with("day.rs") { FOR_DAYS } else { FOR_COMMANDS };
        let names =
            text.lines().filter_map(public_name).filter(|name| !cargo::mentions(known, name));
        let edits = [".trim", ".replace"].into_iter().filter(|call| is_top && text.contains(call));
        for what in names.chain(edits).unique() {
            let why = format!("copy it to {stand_in} if a day needs it");
            left.push((format!("`{what}` in {}", path.display()), why));
        }
    }
    left
}

/// The name in a line such as `pub const fn name(`.
fn public_name(line: &str) -> Option<&str> {
    let kinds = ["const", "enum", "fn", "macro_rules", "mut", "static", "struct", "trait", "type"];
    let is_public = line.trim().starts_with("pub") || line.trim().starts_with("macro_rules!");
    let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
    let mut pairs = words.filter(|word| is_public && !word.is_empty()).tuple_windows();
    pairs.find(|(kind, name)| kinds.contains(kind) && !kinds.contains(name)).map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_item_has_a_name() {
        let named =
            ["pub fn a<T>(", "  pub(crate) const fn a(", "pub static mut a:", "macro_rules! a {"];
        assert_eq!(named.map(public_name), [Some("a"); 4]);
        let others = ["fn a(", "// pub fn a(", "pub mod a;", "pub use a::*;", "  pub a: u8,"];
        assert_eq!(others.map(public_name), [None; 5]);
    }
}
