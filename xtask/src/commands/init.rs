//! `cargo xtask init`

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use aoc_core::harness::cases::PuzzleId;
use aoc_core::harness::terminal::console;
use aoc_workspace::{Exit, Failure, Result, Workspace, cannot, disk, shown, store};

use crate::paths::tidy;
use crate::starter::{self, origin};

#[derive(clap::Args)]
#[command(after_help = "It has no day, and gets the tools as git dependencies: `cargo update \
    xtask` there upgrades them.")]
pub struct Args {
    /// A folder that is new or empty
    dir: PathBuf,

    /// The year that a bare day, such as 5, is in [default: the latest event]
    #[arg(long, value_name = "YYYY")]
    year: Option<u16>,

    /// Give new days two functions of the text, with no parser and no nom
    #[arg(long)]
    plain: bool,

    /// The tools' git repository [default: the one this workspace got them from]
    #[arg(long, value_name = "URL", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    from: Option<String>,
}

pub fn init(args: &Args) -> Result<Exit> {
    let root = &Workspace::load()?.root;
    args.year.map(|year| PuzzleId::new(year, 1)).transpose()?;
    let dir = free_folder(&args.dir, root)?;
    let present = disk::read_toml(&root.join("Cargo.toml"))?;
    let tools = origin::tools(args.from.as_deref(), root, &present)?;
    let files = starter::files(root, present, &tools, args.year, args.plain)?;

    // That took a while. The manifest comes last, as it makes the folder a workspace.
    free_folder(&dir, root)?;
    let (last, first): (Vec<_>, Vec<_>) =
        files.iter().partition(|(name, _)| name.as_os_str() == "Cargo.toml");
    for (name, content) in first.into_iter().chain(last) {
        store::create(&dir.join(name), content)?;
    }

    let url = tools["git"].as_str().unwrap_or_default();
    console::out(format_args!("Created a workspace in {}", args.dir.display()));
    console::out(format_args!("  tools  {url}"));
    if !url.starts_with("https://") {
        console::note(
            "for the GitHub workflow, put an https:// address of the tools in Cargo.toml",
        );
    }
    console::out(
        "Next, in that folder: git init, then cargo xtask login (or doctor, if you have a token). \
         That builds the tools, once.",
    );
    Ok(Exit::Fine)
}

/// Its full path.
fn free_folder(dir: &Path, root: &Path) -> Result<PathBuf> {
    disk::exists(dir)?;
    let full = std::path::absolute(dir).map_err(cannot("find", dir))?;
    // As far as the path exists, its links are followed.
    let real = |start: &Path| Some(start.canonicalize().ok()?.join(full.strip_prefix(start).ok()?));
    let full = tidy(&full.ancestors().find_map(real).unwrap_or_else(|| full.clone()));
    let refuse = |why| Err(Failure::usage(format!("{} {why}, and is left as it is", shown(dir))));
    if root.join("crates").canonicalize().is_ok_and(|crates| full.starts_with(crates)) {
        return refuse("is among this workspace's crates");
    }
    match full.read_dir().map(|mut entries| entries.next().is_none()) {
        Ok(true) => Ok(full),
        Ok(false) => refuse("is not empty"),
        Err(_) if full.exists() && !full.is_dir() => refuse("is a file"),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(full),
        Err(error) => Err(cannot("use", dir)(error)),
    }
}
