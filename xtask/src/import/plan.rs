//! Works out all that an import adds, and all that it leaves, before anything is written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use aoc_core::Part;
use aoc_core::harness::cases::{Folder, PuzzleId};
use aoc_core::text::{self, TextError};
use aoc_workspace::{Exit, Failure, Result, Workspace, disk, files};
use itertools::Itertools;

use super::code::Code;
use super::left::left_behind;
use super::manifest::Manifests;
use super::original::Original;
use super::privacy::Git;
use super::puzzle::Puzzle;
use crate::draft::Files;

/// From the first of January to the first of December.
const UNTIL_ADVENT: Duration = Duration::from_secs(334 * 24 * 3600);

#[derive(Default)]
pub struct Plan {
    /// The new crates by name. The shared one comes first.
    pub crates: Vec<(String, Files)>,
    /// The shared crate with the dependencies of every day, for cargo to try.
    pub trial: Files,
    /// New files for folders that may be there, from the workspace's root.
    pub files: Files,
    /// The names of the new days.
    pub days: BTreeMap<PuzzleId, String>,
    /// Titles for the days that have none, by the path of the day's manifest.
    pub titles: Vec<(PathBuf, String)>,
    /// Accepted answers that are not recorded yet.
    pub answers: Vec<(PuzzleId, Part, String)>,
    /// The new files that are private, and that git would not ignore here by itself.
    pub private: Vec<PathBuf>,
    /// For each of the original's files, the paths of its copies from the workspace's root.
    copies: BTreeMap<PathBuf, Vec<PathBuf>>,
    /// The days that an earlier import brought.
    pub unchanged: usize,
    /// What does not come over as it is, and why.
    pub left: Vec<(String, String)>,
    /// Failed if a day or a case cannot come over.
    pub exit: Exit,
}

impl Plan {
    pub fn new(original: &Original, workspace: &Workspace) -> Result<Self> {
        let mut plan = Self::default();
        let manifests = Manifests::new(original);
        plan.add_helpers(workspace, &manifests)?;

        let days = original.days();
        for (day, main) in &days {
            let added = plan.add_day(original, workspace, &manifests, *day, main);
            added.unwrap_or_else(|failure| plan.fail(main, &failure));
        }
        for path in original.under("src/bin") {
            if !plan.copies.contains_key(&path) && days.iter().all(|(_, main)| *main != path) {
                plan.leave(&path, "it is not a day, named as 05.rs is, nor a part of one");
            }
        }
        if plan.days.is_empty() {
            plan.crates.clear();
        }
        plan.add_cases(original, workspace);
        let git = Git::at(&workspace.root, &workspace.root)?;
        for (day, _) in days {
            let path = PathBuf::from(format!("data/puzzles/{day:02}.md"));
            let added = plan.add_puzzle(original, workspace, &git, day, &path);
            added.unwrap_or_else(|failure| plan.leave(&path, &failure.to_string()));
        }
        plan.judge_copies(&Git::at(&original.root, &workspace.root)?, &git)?;
        plan.left.extend(left_behind(original));
        Ok(plan)
    }

    fn add_helpers(&mut self, workspace: &Workspace, manifests: &Manifests) -> Result {
        let name = manifests.original.helpers();
        let Code { mut files, taken, .. } = Code::helpers(manifests.original, &manifests.folders)?;
        // The heading makes it a workspace of its own.
        let whole = manifests.helpers(&manifests.all_code)? + "\n[workspace]\n";
        self.trial = files.clone();
        self.trial.insert("Cargo.toml".into(), whole.into());
        files.insert("Cargo.toml".into(), manifests.helpers("")?.into());
        let folder = Path::new("crates").join(&name);
        let home = workspace.root.join(&folder);
        self.note_copies(taken, &folder);
        for path in &manifests.outside {
            self.leave(path, "it is outside the repository, so the days use it where it is");
        }
        if home.join("src/template.rs").exists() {
            // The stand-in is not the original's, so a change to it is no news.
            files.remove(Path::new("src/template.rs"));
            for (path, content) in files {
                self.add_file(workspace, folder.join(path), content)?;
            }
        } else if disk::exists(&home)? || workspace.package(&name).is_some() {
            let why =
                format!("the import adds a crate named {name}, so rename the one that is here");
            return Err(Failure::usage(why));
        } else {
            self.crates.push((name, files));
        }
        Ok(())
    }

    fn add_day(
        &mut self,
        original: &Original,
        workspace: &Workspace,
        manifests: &Manifests,
        day: u8,
        main: &Path,
    ) -> Result {
        let id = PuzzleId::new(original.year, day)?;
        let input = Some(own_input(original, day)).filter(|input| text::decode(input).is_ok());
        let Code { mut files, taken, .. } = Code::day(original, main, &input.unwrap_or_default())?;

        if let Some(present) = workspace.crate_of(id) {
            self.note_copies(taken, &Path::new("crates").join(&present.package));
            let is_same = |(path, new): (&PathBuf, &Vec<u8>)| {
                files::read(&present.folder().join(path)).is_ok_and(|old| same(&old, new))
            };
            if files.iter().all(is_same) {
                self.unchanged += 1;
            } else {
                let why = format!("{present} is already here with other code, and is kept");
                self.leave(main, &why);
            }
            return Ok(());
        } else if self.days.contains_key(&id) {
            return Err(Failure::failed("another file is the same day"));
        }

        // Last year's event is the latest until December, but must not take December's names.
        let name = workspace.free_name(id, SystemTime::now() + UNTIL_ADVENT)?;
        let library = name.replace('-', "_");
        let sources = files.iter().filter(|(path, _)| path.extension() == Some("rs".as_ref()));
        let code = sources.map(|(_, bytes)| String::from_utf8_lossy(bytes)).join("\n");
        if code.contains("\"data/") || code.contains("\"./data/") {
            self.leave(main, "it came over, but names a path in data/, which is not here");
        }
        files.insert("Cargo.toml".into(), manifests.day(&name, day, &code)?.into());
        files.insert("src/main.rs".into(), format!("aoc_core::main!({library});\n").into());
        files.insert("tests/cases.rs".into(), format!("aoc_test::main!({library});\n").into());
        disk::exists(&Folder::of(id, &workspace.root).0)?;
        self.days.insert(id, name.clone());
        self.note_copies(taken, &Path::new("crates").join(&name));
        self.crates.push((name, files));
        Ok(())
    }

    fn add_cases(&mut self, original: &Original, workspace: &Workspace) {
        for folder in ["data/inputs", "data/examples"].map(Path::new) {
            if let Err(failure) = disk::exists(&original.root.join(folder)) {
                self.fail(folder, &failure);
            }
            for path in original.under(folder) {
                let Some(home) = original.case_home(&path) else {
                    self.leave(&path, "it is not a .txt file whose name starts with a day");
                    continue;
                };
                self.copies.entry(path.clone()).or_default().push(home.clone());
                let added = original.read(&path).and_then(|bytes| match text::decode(&bytes) {
                    // The template makes empty files. One as `input.txt` would stop `fetch`.
                    Err(TextError::Empty) if folder.ends_with("inputs") => Ok(()),
                    Ok(_) | Err(TextError::Empty) => self.add_file(workspace, home, bytes),
                    Err(error) => Err(Failure::failed(error)),
                });
                added.unwrap_or_else(|failure| self.fail(&path, &failure));
            }
        }
    }

    fn add_puzzle(
        &mut self,
        original: &Original,
        workspace: &Workspace,
        git: &Git,
        day: u8,
        path: &Path,
    ) -> Result {
        let text = disk::read_text(&original.root.join(path))?.unwrap_or_default();
        if text.trim().is_empty() {
            return Ok(());
        }
        let id = PuzzleId::new(original.year, day)?;
        let Puzzle { title, answers } = Puzzle::read(&text, day)
            .ok_or_else(|| Failure::failed("it lacks this day's heading, as aoc-cli saves that"))?;
        let new = self.days.get(&id).map(|name| Path::new("crates").join(name).join("Cargo.toml"));
        let untitled =
            workspace.days.iter().find(|day| day.info.id == id && day.info.title.is_empty());
        self.titles
            .extend(new.or(untitled.map(|day| day.manifest.clone())).map(|path| (path, title)));

        let here = Folder::of(id, &workspace.root).input();
        let is_other_input = (here.text().ok().zip(text::decode(&own_input(original, day)).ok()))
            .is_some_and(|(here, there)| here != there);
        let record = here.record?;
        let answers = id.parts().iter().zip(answers).filter_map(|(&part, new)| Some((part, new?)));
        let new: Vec<_> = answers.filter(|(part, new)| record.answer(*part) != Some(new)).collect();
        if new.iter().any(|(part, _)| is_other_input || record.answer(*part).is_some()) {
            return Err(Failure::failed(
                "its answers do not fit the input or the answers that are here",
            ));
        }
        let file = Folder::of(id, "".as_ref()).record_path();
        if !new.is_empty() && !git.hides(&file)? {
            // A rule would not hide a file that is committed already.
            if disk::exists(&workspace.root.join(&file))? {
                return Err(Failure::failed("git does not ignore the input.toml for its answers"));
            }
            self.private.push(file);
        }
        self.answers.extend(new.into_iter().map(|(part, answer)| (id, part, answer)));
        Ok(())
    }

    fn note_copies(&mut self, taken: Vec<(PathBuf, PathBuf)>, folder: &Path) {
        for (from, to) in taken {
            self.copies.entry(from).or_default().push(folder.join(to));
        }
    }

    /// Finds the new copies that are private, and those that are one of several.
    fn judge_copies(&mut self, there: &Git, here: &Git) -> Result {
        let folders = self.crates.iter().map(|(name, _)| Path::new("crates").join(name));
        let new = folders.chain(self.files.keys().cloned()).collect_vec();
        let is_new = |copy: &&PathBuf| new.iter().any(|path| copy.starts_with(path));
        for (from, copies) in std::mem::take(&mut self.copies) {
            for copy in copies.iter().filter(is_new) {
                if there.hides(&from)? && !here.hides(copy)? {
                    self.private.push(copy.clone());
                }
            }
            if copies.len() > 1 && copies.iter().any(|copy| is_new(&copy)) {
                let crates =
                    copies.iter().filter_map(|copy| copy.iter().nth(1)?.to_str()).join(", ");
                self.leave(&from, &format!("it was shared, but each of {crates} has its own copy"));
            }
        }
        Ok(())
    }

    fn add_file(&mut self, workspace: &Workspace, path: PathBuf, content: Vec<u8>) -> Result {
        let home = workspace.root.join(&path);
        if !disk::exists(&home)? {
            self.files.insert(path, content);
        } else if !same(&files::read(&home)?, &content) {
            self.leave(&path, "it is already here with other content, and is kept");
        }
        Ok(())
    }

    fn leave(&mut self, path: &Path, why: &str) {
        self.left.push((path.display().to_string(), why.into()));
    }

    fn fail(&mut self, path: &Path, why: &Failure) {
        self.leave(path, &why.to_string());
        self.exit = Exit::Failed;
    }
}

/// Empty where it is absent.
fn own_input(original: &Original, day: u8) -> Vec<u8> {
    original.read(format!("data/inputs/{day:02}.txt").as_ref()).unwrap_or_default()
}

/// Apart from line endings, which git may have changed.
fn same(old: &[u8], new: &[u8]) -> bool {
    let is_kept = |byte: &&u8| **byte != b'\r';
    old.iter().filter(is_kept).eq(new.iter().filter(is_kept))
}
