//! `cargo xtask new`

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use aoc_core::harness::cases::{DayInfo, Folder, PuzzleId};
use aoc_core::harness::terminal::console;
use aoc_workspace::calendar::latest_event;
use aoc_workspace::{DayRef, Exit, Failure, Result, Workspace, cannot, cargo, shown, store};

use super::forward;
use crate::files;

#[derive(clap::Args)]
#[command(after_help = "The files come from xtask/template, which is yours to edit.")]
pub struct Args {
    /// The day: 5 or 2020/23
    day: DayRef,

    /// The year [default: AOC_YEAR, else the latest event]
    #[arg(long, value_name = "YYYY")]
    year: Option<u16>,

    /// Also download the input and the title
    #[arg(long)]
    fetch: bool,

    /// With --fetch, wait for the puzzle to unlock
    #[arg(long, requires = "fetch")]
    wait: bool,
}

pub fn new(args: &Args) -> Result<Exit> {
    let id = puzzle_to_add(args)?;
    let workspace = Workspace::load()?;
    let package = free_name(&workspace, id)?;
    let root = &workspace.root;
    let (home, inputs) = (root.join("crates").join(&package), Folder::of(id, root).0);
    let template = Template { folder: root.join("xtask").join("template"), id, package: &package };
    let (sources, cases) = (template.render("crate")?, template.render("inputs")?);

    // Half a crate under crates/ would stop cargo, so it is made elsewhere and renamed into place.
    // That comes last: after a kill at any earlier point, `new` can simply be run again.
    let draft = store::scratch_name(&root.join(".aoc"));
    let steps = || {
        write_missing(&draft, &sources)?;
        template.check_manifest(&draft.join("Cargo.toml"))?;
        write_missing(&inputs, &cases)?;
        fs::rename(&draft, &home).map_err(cannot("create", &home))?;
        if cargo::metadata().is_err() {
            fs::rename(&home, &draft).map_err(cannot("remove", &home))?;
            return Err(template.broken("cargo does not accept it"));
        }
        Ok(())
    };
    steps().inspect_err(|_| drop(fs::remove_dir_all(&draft)))?;

    console::out(format_args!("Created {package} for {id}"));
    for (what, path) in [
        ("solver", home.join("src").join("lib.rs")),
        ("example", inputs.join("example.txt")),
        ("its answers", inputs.join("example.toml")),
        ("your input", inputs.join("input.txt")),
    ] {
        console::out(format_args!("  {what:12} {}", shown(&path)));
    }
    console::out(format_args!("Next: cargo xtask watch {id}, or cargo test -p {package}"));
    if args.fetch { forward::fetch(&workspace, id, args.wait) } else { Ok(Exit::Fine) }
}

fn puzzle_to_add(args: &Args) -> Result<PuzzleId> {
    let names_no_year = args.day.day().is_some() && args.year.or(args.day.year()).is_none();
    let id = args.day.puzzle(args.year).map_err(|failure| match names_no_year {
        true => Failure::usage(format!("{failure}. For another year, add --year YYYY")),
        false => failure,
    })?;
    let next = latest_event(SystemTime::now()) + 1;
    if id.year > next {
        return Err(Failure::usage(format!(
            "there is no event in {}: the next is {next}",
            id.year
        )));
    }
    Ok(id)
}

fn free_name(workspace: &Workspace, id: PuzzleId) -> Result<String> {
    if let Some(day) = workspace.days.iter().find(|day| day.info.id == id) {
        return Err(Failure::usage(format!("{day} already exists, and is left as it is")));
    }
    let is_free = |name: &String| {
        !workspace.packages.contains(name)
            && workspace.root.join("crates").join(name).symlink_metadata().is_err()
    };
    let names = [format!("day{:02}", id.day), format!("day{:02}-{}", id.day, id.year)];
    let taken =
        || Failure::usage(format!("the names {} and {} are both taken", names[0], names[1]));
    names.iter().find(|name| is_free(name)).cloned().ok_or_else(taken)
}

/// A file's path inside its folder, and its text.
type Rendered = Vec<(PathBuf, String)>;

fn write_missing(folder: &Path, files: &Rendered) -> Result {
    for (name, text) in files {
        let path = folder.join(name);
        if !store::create(&path, text.as_bytes())? {
            console::note(format_args!("{} is already there, and is kept", shown(&path)));
        }
    }
    Ok(())
}

struct Template<'a> {
    folder: PathBuf,
    id: PuzzleId,
    package: &'a str,
}

impl Template<'_> {
    /// A final `.in` is dropped from a name. It keeps cargo from taking the template for a crate.
    fn render(&self, part: &str) -> Result<Rendered> {
        let PuzzleId { year, day } = self.id;
        let folder = self.folder.join(part);
        let render = |path: PathBuf| {
            let text = fs::read_to_string(&path).map_err(cannot("read", &path))?;
            let text = text
                .replace("{{package}}", self.package)
                .replace("{{library}}", &self.package.replace('-', "_"))
                .replace("{{inputs}}", &format!("inputs/{year}/{day:02}"))
                .replace("{{year}}", &year.to_string())
                .replace("{{day}}", &day.to_string());
            let mut name = path.strip_prefix(&folder).unwrap_or(&path).to_owned();
            if name.extension().is_some_and(|extension| extension == "in") {
                name.set_extension("");
            }
            Ok((name, text))
        };
        files::under(&folder).into_iter().map(render).collect()
    }

    fn check_manifest(&self, path: &Path) -> Result {
        let manifest = fs::read_to_string(path).map_err(|_| self.broken("it is missing"))?;
        match DayInfo::from_manifest(&manifest) {
            Ok(puzzle) if puzzle.id == self.id => Ok(()),
            _ => Err(self.broken("it must be TOML with `year = {{year}}` and `day = {{day}}`")),
        }
    }

    fn broken(&self, reason: &str) -> Failure {
        let file = shown(&self.folder.join("crate").join("Cargo.toml.in"));
        Failure::failed(format!("no crate was added, because of {file}: {reason}"))
    }
}
