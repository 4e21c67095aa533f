//! `cargo xtask doctor`

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;

use aoc_core::harness::cases::{Case, Kind, Record};
use aoc_core::harness::terminal::console::{self, BAD, GOOD, NOTE, counted, paint};
use aoc_core::text::{self, TextError};
use aoc_workspace::secret::without_token;
use aoc_workspace::{Exit, Failure, Result, Workspace, disk, shown};
use itertools::Itertools;

use crate::account::Account;
use crate::history;
use crate::net::{NO_CONTACT, Site};
use crate::token::{Source, Token};

/// As in `.gitignore`: the input, its record, the puzzle, and the copies that editors make of them.
/// They count in any letter case.
const PERSONAL: [&str; 5] =
    ["input*", "puzzle*", "[.#~]*input*", "[.#~]*puzzle*", ".goutputstream*"];

#[derive(clap::Args)]
pub struct Args {
    /// Also ask the site whether the token is still good
    #[arg(long)]
    online: bool,
}

pub fn run(args: &Args) -> Result {
    let root = Workspace::load()?.root;
    let mut doctor = Doctor { root, problems: Vec::new() };
    doctor.toolchain();
    let token = doctor.token();
    doctor.site(token, args.online);
    doctor.inputs();
    doctor.git();
    match (doctor.problems.len(), doctor.problems.into_iter().max()) {
        (_, None) => Ok(()),
        (count, Some(exit)) => {
            Err(Failure::new(exit, format!("found {}", counted(count, "problem"))))
        }
    }
}

struct Doctor {
    root: PathBuf,
    problems: Vec<Exit>,
}

impl Doctor {
    fn toolchain(&mut self) {
        for (variable, tool) in [("CARGO", "cargo"), ("RUSTC", "rustc")] {
            let program = std::env::var_os(variable).unwrap_or_else(|| tool.into());
            match self.output(program, &["--version"]) {
                Some(version) => fine("toolchain", version.trim()),
                None => self.problem(Exit::Failed, "toolchain", format!("{tool} cannot be run")),
            }
        }
    }

    fn token(&mut self) -> Option<Token> {
        match Token::find() {
            Ok(Some(token)) => {
                fine("token", format_args!("found {}", token.described()));
                if let Source::File(path) = &token.source
                    && others_can_read(path)
                {
                    let file = shown(path);
                    remark("token", format_args!("others can read it; run `chmod 600` on {file}"));
                }
                return Some(token);
            }
            Ok(None) => remark("token", "none found; fetch and submit need `cargo xtask login`"),
            Err(failure) => self.problem(Exit::Failed, "token", failure),
        }
        None
    }

    fn site(&mut self, token: Option<Token>, online: bool) {
        let site = match Site::with_token(token, Some(&self.root)) {
            Ok(site) => site,
            Err(failure) => return self.problem(Exit::Failed, "site", failure),
        };
        if online {
            match site.token().and_then(|_| Account::verify(&site)) {
                Ok(_) => fine("site", format_args!("{} accepts the token", site.base())),
                Err(failure) => self.problem(Exit::Failed, "site", failure),
            }
        } else {
            fine("site", format_args!("{} (not asked; --online checks the token)", site.base()));
        }
        match &site.contact {
            Some(contact) => fine("contact", contact),
            None => remark("contact", NO_CONTACT),
        }

        let folder = history::folder(&site);
        let mut files = self.entries(Exit::Failed, "history", &folder, 2);
        files.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        let damaged = files.iter().filter_map(|path| history::load(path).err()).collect_vec();
        let summary = format!("{} in {}", counted(files.len(), "file"), shown(&folder));
        self.report(Exit::Failed, "history", damaged, summary);
    }

    fn inputs(&mut self) {
        let before = self.problems.len();
        let mut files = self.entries(Exit::BadInput, "inputs", &self.root.join("inputs"), 3);
        files.retain(|path| Kind::of_file(path).is_some());
        let damaged = files.iter().filter_map(|path| damage(path)).collect();
        let others = if self.problems.len() > before { " besides" } else { "" };
        let summary = format!("{}{others}, none damaged", counted(files.len(), "file"));
        self.report(Exit::BadInput, "inputs", damaged, summary);
    }

    /// What git-crypt encrypts is no secret to keep from git, and neither is a link.
    fn git(&mut self) {
        let private = |command: &[&str], except: &[String]| {
            let patterns = PERSONAL.map(|name| format!(":(glob,icase)inputs/*/*/{name}"));
            let paths = patterns.iter().chain(except).map(String::as_str).collect_vec();
            let listed = self.output("git", &[command, &["--"], &paths].concat())?;
            let paths = listed.split_terminator('\0').map(|path| self.root.join(path));
            Some(paths.filter(|path| !path.is_symlink()).map(|path| shown(&path)).collect_vec())
        };
        // An attribute alone proves nothing: a file may have been added before it was set.
        let encrypted = private(&["grep", "--cached", "-lzF", "GITCRYPT"], &[]).unwrap_or_default();
        let untracked = ["ls-files", "-z", "--others", "--exclude-standard"];
        let (Some(tracked), Some(exposed)) = (
            private(&["ls-files", "-z"], &[]),
            private(&untracked, &self.git_crypt_would_encrypt()),
        ) else {
            return remark("git", "not checked: git is missing, or this is no repository");
        };
        let tracked = tracked.iter().filter(|file| !encrypted.contains(file)).map(|file| {
            format!("{file} is personal, but git tracks it; untrack it with `git rm --cached`")
        });
        let exposed = exposed.iter().map(|file| {
            format!("{file} is personal, but git does not ignore it; add it to .gitignore")
        });
        let summary = match encrypted.len() {
            0 => "no personal input or puzzle text is tracked".to_owned(),
            count => {
                format!(
                    "git-crypt encrypts all that is personal and tracked: {}",
                    counted(count, "file")
                )
            }
        };
        self.report(Exit::Failed, "git", tracked.chain(exposed).collect(), summary);
    }

    /// Pathspecs that leave out the files of each git-crypt key that is set up in this clone.
    fn git_crypt_would_encrypt(&self) -> Vec<String> {
        let query = ["config", "--name-only", "--get-regexp", r"^filter\.git-crypt.*\.clean$"];
        let keys = self.output("git", &query).unwrap_or_default();
        let filters = keys.lines().filter_map(|key| key.split('.').nth(1));
        filters.map(|filter| format!(":(exclude,attr:filter={filter})inputs")).collect()
    }

    /// What lies exactly `depth` levels below a folder, in order. A dangling link is a problem.
    fn entries(&mut self, exit: Exit, topic: &str, folder: &Path, depth: usize) -> Vec<PathBuf> {
        let paths = match disk::exists(folder) {
            Ok(_) if depth == 0 => return vec![folder.to_owned()],
            Ok(_) if !folder.is_dir() => return Vec::new(),
            Ok(_) => disk::entries(folder).map_err(|failure| (Exit::Failed, failure)),
            Err(failure) => Err((exit, failure)),
        };
        let paths = paths.map_err(|(exit, failure)| self.problem(exit, topic, failure));
        paths.iter().flatten().flat_map(|path| self.entries(exit, topic, path, depth - 1)).collect()
    }

    fn output(&self, program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> Option<String> {
        let output = without_token(Command::new(program))
            .args(args)
            .current_dir(&self.root)
            .output()
            .ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn report(&mut self, exit: Exit, topic: &str, found: Vec<impl Display>, none: impl Display) {
        if found.is_empty() {
            fine(topic, none);
        }
        for problem in found {
            self.problem(exit, topic, problem);
        }
    }

    fn problem(&mut self, exit: Exit, topic: &str, text: impl Display) {
        self.problems.push(exit);
        line(&paint(BAD, "problem"), topic, text);
    }
}

fn fine(topic: &str, text: impl Display) {
    line(&paint(GOOD, "ok     "), topic, text);
}

fn remark(topic: &str, text: impl Display) {
    line(&paint(NOTE, "note   "), topic, text);
}

fn line(grade: &str, topic: &str, text: impl Display) {
    let text = text.to_string().replace('\n', &format!("\n{:19}", ""));
    console::out(format_args!("{grade} {topic:10} {text}"));
}

fn damage(path: &Path) -> Option<String> {
    let personal = Kind::of_file(path) == Some(Kind::Personal);
    let text = path.with_extension("txt");
    // A `[[case]]` with a text of its own does not need the file.
    let answered = Case::all_at(text.clone(), Kind::Example).iter().any(|case| {
        case.record.as_ref().is_ok_and(|record| !record.parts().is_empty()) && case.text().is_err()
    });
    if path.extension()? == "toml" {
        let record = Record::load(path);
        let orphan = answered && !personal && text.symlink_metadata().is_err();
        let missing = || format!("{} has answers, but {} is missing", shown(path), shown(&text));
        return record.err().map(|error| error.to_string()).or_else(|| orphan.then(missing));
    }
    match text::load(path).err()? {
        // An example that is yet to be filled in.
        TextError::Empty if !personal && !answered => None,
        error => Some(format!("{}: {error}", shown(path))),
    }
}

#[cfg(unix)]
fn others_can_read(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o044 != 0)
}

/// Windows keeps a user's profile private by inherited access lists.
#[cfg(not(unix))]
fn others_can_read(_: &Path) -> bool {
    false
}
