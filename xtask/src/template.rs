//! Makes a day's crate and its folder of cases from `xtask/template`.

use std::fs;
use std::path::{Path, PathBuf};

use aoc_core::harness::cases::{DayInfo, Folder, PuzzleId};
use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Lock, Result, cannot, cargo, files, shown, store};

use crate::draft::{Draft, Files};

pub struct Template<'a> {
    pub root: &'a Path,
    pub id: PuzzleId,
    pub package: &'a str,
}

impl Template<'_> {
    /// Returns the crate's folder.
    pub fn create(&self) -> Result<PathBuf> {
        let home = self.root.join("crates").join(self.package);
        let inputs = Folder::of(self.id, self.root).0;
        let (sources, cases) = (self.render("crate")?, self.render("inputs")?);

        // Half a crate under crates/ would stop cargo, so it is made elsewhere and renamed into
        // place. That comes last: after a kill at any earlier point, `new` can simply be run again.
        let _lock = Lock::take(self.root)?;
        let draft = Draft::new(self.root, &sources)?;
        self.check_manifest(&draft.0.join("Cargo.toml"))?;
        write_missing(&inputs, &cases)?;
        let placed = fs::create_dir_all(self.root.join("crates"))
            .and_then(|()| store::rename(&draft.0, &home));
        placed.map_err(cannot("create", &home))?;
        if cargo::metadata().is_err() {
            store::rename(&home, &draft.0).map_err(cannot("remove", &home))?;
            return Err(self.broken("cargo does not accept it"));
        }
        Ok(home)
    }

    fn folder(&self, part: &str) -> PathBuf {
        self.root.join("xtask").join("template").join(part)
    }

    /// A final `.in` is dropped from a name. It keeps cargo from taking the template for a crate.
    fn render(&self, part: &str) -> Result<Files> {
        let folder = self.folder(part);
        let render = |path: PathBuf| {
            let text = fs::read_to_string(&path).map_err(cannot("read", &path))?;
            let mut name = path.strip_prefix(&folder).unwrap_or(&path).to_owned();
            if name.extension().is_some_and(|extension| extension == "in") {
                name.set_extension("");
            }
            Ok((name, self.fill(&text).into()))
        };
        files::under(&folder).into_iter().map(render).collect()
    }

    fn fill(&self, text: &str) -> String {
        let PuzzleId { year, day } = self.id;
        // Every second piece stands between `{{#part2}}` and `{{/part2}}`.
        let pieces = text.split("{{#part2}}").flat_map(|piece| piece.split("{{/part2}}"));
        (pieces.step_by(if self.id.is_last() { 2 } else { 1 }).collect::<String>())
            .replace("{{package}}", self.package)
            .replace("{{library}}", &self.package.replace('-', "_"))
            .replace("{{inputs}}", &format!("inputs/{year}/{day:02}"))
            .replace("{{year}}", &year.to_string())
            .replace("{{day}}", &day.to_string())
    }

    fn check_manifest(&self, path: &Path) -> Result {
        let manifest = fs::read_to_string(path).map_err(|_| self.broken("it is missing"))?;
        match DayInfo::from_manifest(&manifest) {
            Ok(info) if info.id == self.id => Ok(()),
            Ok(_) => Err(self.broken("it must have `year = {{year}}` and `day = {{day}}`")),
            Err(failure) => Err(self.broken(&failure.to_string())),
        }
    }

    fn broken(&self, reason: &str) -> Failure {
        let file = shown(&self.folder("crate").join("Cargo.toml.in"));
        Failure::failed(format!("no crate was added, because of {file}: {reason}"))
    }
}

fn write_missing(folder: &Path, files: &Files) -> Result {
    for (name, text) in files {
        let path = folder.join(name);
        if !store::create(&path, text)? {
            console::note(format_args!("{} is already there, and is kept", shown(&path)));
        }
    }
    Ok(())
}
