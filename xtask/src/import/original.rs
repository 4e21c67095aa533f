//! The repository that is imported. It is only ever read.

use std::path::{Path, PathBuf};

use aoc_core::harness::cases::PuzzleId;
use aoc_workspace::{Failure, Result, cannot, disk, files, shown};
use toml_edit::{DocumentMut, Item, TableLike};

pub const BY_HAND: &str =
    "see \"Move a day by hand\" in docs/importing.md, in the tools' repository";

pub struct Original {
    pub root: PathBuf,
    pub year: u16,
    pub manifest: DocumentMut,
    /// `.cargo/config.toml`
    pub config: DocumentMut,
}

impl Original {
    pub fn open(path: &Path, year: Option<u16>) -> Result<Self> {
        let root = std::path::absolute(path).map_err(cannot("find", path))?;
        let other_layout = |why: &str| {
            Failure::usage(format!(
                "{} is not laid out as fspoettel/advent-of-code-rust has been since 2023: it has \
                 no {why}. For any other layout, {BY_HAND}",
                shown(path)
            ))
        };
        if !disk::exists(path)? || !root.is_dir() {
            return Err(Failure::usage(format!("there is no folder {}", shown(path))));
        }
        let needed = ["Cargo.toml", "src/bin", "src/lib.rs", "src/template"];
        for name in needed {
            if !disk::exists(&root.join(name))? {
                return Err(other_layout(name));
            }
        }
        let manifest = disk::read_toml(&root.join("Cargo.toml"))?;
        if !manifest.contains_key("package") {
            return Err(other_layout("[package] in Cargo.toml"));
        }

        let configs = [".cargo/config", ".cargo/config.toml"].map(|name| root.join(name));
        let config = configs.iter().find(|path| path.exists()).map(|path| disk::read_toml(path));
        let config = config.transpose()?.unwrap_or_default();
        let own_year = || {
            let year = config.get("env")?.get("AOC_YEAR")?;
            year.get("value").unwrap_or(year).as_str()?.trim().parse().ok()
        };
        let year = year.or_else(own_year).ok_or_else(|| {
            Failure::usage("its .cargo/config.toml has no AOC_YEAR, so add --year YYYY")
        })?;
        Ok(Self { year: PuzzleId::new(year, 1)?.year, root, manifest, config })
    }

    /// The files below a folder. Like all paths in an import, they start at the root.
    pub fn under(&self, folder: impl AsRef<Path>) -> Vec<PathBuf> {
        let paths = files::under(&self.root.join(folder)).into_iter();
        paths.filter_map(|path| Some(path.strip_prefix(&self.root).ok()?.to_owned())).collect()
    }

    pub fn read(&self, name: &Path) -> Result<Vec<u8>> {
        files::read(&self.root.join(name))
    }

    /// For a search: a file that cannot be read is empty.
    pub fn text(&self, name: impl AsRef<Path>) -> String {
        String::from_utf8_lossy(&self.read(name.as_ref()).unwrap_or_default()).into_owned()
    }

    /// Each `src/bin/NN.rs` or `src/bin/NN/main.rs`, with its number.
    pub fn days(&self) -> Vec<(u8, PathBuf)> {
        let day = |path: PathBuf| {
            let inner = path.strip_prefix("src/bin").ok()?;
            let name = if inner.ends_with("main.rs") {
                inner.parent()?.to_str()?
            } else {
                inner.to_str()?.strip_suffix(".rs")?
            };
            Some((day_number(name).filter(|_| name.len() == 2)?, path))
        };
        self.under("src/bin").into_iter().filter_map(day).collect()
    }

    /// Where a file of `data/` goes: `data/examples/05-2.txt` to `inputs/YYYY/05/example-2.txt`.
    pub fn case_home(&self, path: &Path) -> Option<PathBuf> {
        let folder = path.parent()?;
        let mut kinds = ["input", "example"].into_iter();
        let kind = kinds.find(|kind| folder == Path::new(&format!("data/{kind}s")))?;
        let name = path.file_name()?.to_str().filter(|name| name.ends_with(".txt"))?;
        let (day, rest) = (PuzzleId::new(self.year, day_number(name)?).ok()?.day, &name[2..]);
        let home = format!("inputs/{}/{day:02}/{kind}{rest}", self.year);
        (!rest.starts_with(|c: char| c.is_ascii_digit())).then(|| home.into())
    }

    /// The files below `src` that are neither days nor the template's.
    pub fn library_files(&self) -> Vec<PathBuf> {
        let others = ["src/bin", "src/main.rs", "src/template", "src/template.txt"];
        let others = others.into_iter().chain(self.has_day_on_top().then_some("src/day.rs"));
        let mut files = self.under("src");
        files.retain(|path| !others.clone().any(|name| path.starts_with(name)));
        files
    }

    /// Until December 2023, `Day` stood outside `src/template`.
    pub fn has_day_on_top(&self) -> bool {
        self.text("src/day.rs").contains("macro_rules! day ")
    }

    pub fn profile(&self, name: &str) -> impl Iterator<Item = (&str, &Item)> {
        entries(self.manifest.get("profile").and_then(|all| all.get(name)))
    }

    /// The name of the crate that the days share here.
    pub fn helpers(&self) -> String {
        format!("helpers-{}", self.year)
    }

    /// The name by which the days know their library.
    pub fn library(&self) -> String {
        let name = |table| self.manifest.get(table)?.get("name").and_then(Item::as_str);
        name("lib").or(name("package")).unwrap_or("advent_of_code").replace('-', "_")
    }
}

/// Of a table that may be absent.
pub fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    table.and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter)
}

/// The two digits that a name starts with.
fn day_number(name: &str) -> Option<u8> {
    name.get(..2).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))?.parse().ok()
}
