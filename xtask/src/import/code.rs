//! Copies source files, and makes the only two changes that they need: to the paths of included
//! files, and to the `solution!` line of a day whose input was saved in a form of its own.

use std::path::{Path, PathBuf};

use aoc_workspace::{Failure, Result};
use itertools::Itertools;

use super::original::{BY_HAND, Original};
use crate::draft::Files;
use crate::paths::tidy;

const STAND_IN: &str = include_str!("../../starter/import/template.rs.in");

/// The files of one new crate.
pub struct Code<'a> {
    original: &'a Original,
    /// The folder of the original that becomes `src`.
    src: &'a Path,
    pub files: Files,
    /// The original's files that went into them, each with its place in the crate.
    pub taken: Vec<(PathBuf, PathBuf)>,
}

impl<'a> Code<'a> {
    /// The user's library, with a stand-in for the template. `folders` hold crates that it needs.
    pub fn helpers(original: &'a Original, folders: &[PathBuf]) -> Result<Self> {
        let mut code = Self::new(original, "src".as_ref());
        let stand_in = STAND_IN.replace("{{year}}", &original.year.to_string());
        code.files.insert("src/template.rs".into(), stand_in.into());
        if original.has_day_on_top() {
            let names = "pub use crate::template::{AllDays, Day, DayFromStrError, all_days};\n";
            code.files.insert("src/day.rs".into(), names.into());
        }
        let crates = folders.iter().flat_map(|folder| original.under(folder));
        for path in crates.filter(|path| may_copy(original, path)).chain(original.library_files()) {
            code.take(&path, &path)?;
        }
        Ok(code)
    }

    /// `main` becomes `src/lib.rs`. `input` is the user's own, or empty where that is absent.
    pub fn day(original: &'a Original, main: &'a Path, input: &[u8]) -> Result<Self> {
        let mut code = Self::new(original, main.parent().unwrap_or(main));
        let library = Path::new("src/lib.rs");
        code.take(main, library)?;
        let text = String::from_utf8_lossy(&code.files[library]).into_owned();
        let modules = text.lines().filter_map(|line| {
            let words = line.split_once(';')?.0.split_whitespace();
            words.tuple_windows().find(|&(word, _)| word == "mod").map(|(_, name)| name)
        });
        for module in modules.map(|name| code.src.join(name)).collect_vec() {
            let file =
                Some(module.with_extension("rs")).filter(|file| original.root.join(file).exists());
            for path in original.under(&module).into_iter().chain(file) {
                code.take(&path, &code.home(&path))?;
            }
        }
        let text = with_form(&text, input)
            .ok_or_else(|| Failure::failed(format!("it has no `solution!` line; {BY_HAND}")))?;
        code.files.insert(library.into(), text.into());
        Ok(code)
    }

    fn new(original: &'a Original, src: &'a Path) -> Self {
        Self { original, src, files: Files::new(), taken: Vec::new() }
    }

    fn home(&self, path: &Path) -> PathBuf {
        path.strip_prefix(self.src).map_or(path.into(), |inner| Path::new("src").join(inner))
    }

    /// Also takes what the file includes.
    fn take(&mut self, path: &Path, home: &Path) -> Result {
        if self.files.contains_key(home) {
            return Ok(());
        }
        let bytes = self.original.read(path)?;
        self.taken.push((path.into(), home.into()));
        self.files.insert(home.into(), bytes.clone());
        if path.extension().is_none_or(|end| end != "rs") {
            return Ok(());
        }
        let mut text = String::from_utf8(bytes)
            .map_err(|_| Failure::failed(format!("{} is not UTF-8", path.display())))?;
        for (start, end) in included(&text).into_iter().rev() {
            let target = tidy(&path.with_file_name(&text[start..end]));
            let target_home = match self.original.case_home(&target) {
                Some(case) => Path::new("../..").join(case),
                None if may_copy(self.original, &target) => {
                    self.take(&target, &self.home(&target))?;
                    self.home(&target)
                }
                None => continue,
            };
            if tidy(&home.with_file_name(&text[start..end])) != target_home {
                let up = home.iter().skip(1).map(|_| "..".as_ref());
                let route = up.chain(&target_home).map(std::ffi::OsStr::display).join("/");
                text.replace_range(start..end, &route);
            }
        }
        self.files.insert(home.into(), text.into());
        Ok(())
    }
}

/// A crate gets nothing from outside, and no input or puzzle.
fn may_copy(original: &Original, path: &Path) -> bool {
    let barred = ["..", "Cargo.toml", "data/inputs", "data/puzzles"];
    !path.has_root()
        && !barred.iter().any(|name| path.starts_with(name))
        && original.root.join(path).is_file()
}

/// Where the paths stand in `include_str!("…")` and its like, in order.
fn included(code: &str) -> Vec<(usize, usize)> {
    let openings = ["include_str!(", "include_bytes!(", "include!(", "#[path =", "#[path="];
    let literal = |(at, opening): (usize, &str)| {
        let rest = code[at + opening.len()..].trim_start().strip_prefix('"')?;
        let start = code.len() - rest.len();
        Some((start, start + rest.find(['"', '\n', '('])?))
            .filter(|&(_, end)| code[end..].starts_with('"'))
    };
    let found = openings.iter().flat_map(|opening| code.match_indices(opening));
    found.filter_map(literal).sorted().collect()
}

/// The template handed a day its file as it was, but the loader here supplies a final newline and
/// turns CRLF into LF. So the stand-in is told what to undo. `None` if there is no `solution!`.
fn with_form(code: &str, input: &[u8]) -> Option<String> {
    const CALL: &str = "solution!(";
    let is_comment =
        |at: usize| code[..at].rsplit('\n').next().is_some_and(|line| line.contains("//"));
    let (at, _) = code.match_indices(CALL).find(|&(at, _)| !is_comment(at))?;
    let forms = [
        input.last().is_some_and(|&last| last != b'\n').then_some("no_final_newline"),
        input.windows(2).any(|pair| pair == b"\r\n").then_some("crlf"),
    ];
    let (before, after) = code.split_at(at + CALL.len());
    Some(match forms.iter().flatten().join(", ").as_str() {
        "" => code.into(),
        forms => format!("{before}[{forms}] {after}"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_names_what_the_loader_would_change() {
        let line = |sample: &str| with_form("// solution!(1)\na::solution!(1);", sample.as_bytes());
        let expected = |forms| Some(format!("// solution!(1)\na::solution!({forms}1);"));
        assert_eq!([line(""), line("1\n2\n")], [expected(""), expected("")]);
        assert_eq!(line("1\n2"), expected("[no_final_newline] "));
        assert_eq!(line("1\r\n2"), expected("[no_final_newline, crlf] "));
        assert_eq!(with_form("// solution!(1)\nfn main() {}", b""), None);
    }
}
