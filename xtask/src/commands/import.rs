//! `cargo xtask import`

use std::path::PathBuf;

use aoc_core::harness::cases::{Folder, Kind};
use aoc_core::harness::terminal::console::{self, BAD, DIM, counted, paint};
use aoc_workspace::{Diagnostics, Exit, Failure, Lock, Profile, Result, Workspace, shown};
use itertools::Itertools;

use crate::import::original::{BY_HAND, Original};
use crate::import::place;
use crate::import::plan::Plan;
use crate::table::Table;

#[derive(clap::Args)]
#[command(after_help = "It takes a repository made from fspoettel/advent-of-code-rust, changes \
    nothing there and overwrites nothing here. Run it again to add what is new.")]
pub struct Args {
    /// The repository's folder
    path: PathBuf,

    /// The year of its days [default: the AOC_YEAR in its .cargo/config.toml]
    #[arg(long, value_name = "YYYY")]
    year: Option<u16>,
}

pub fn import(args: &Args) -> Result<Exit> {
    let original = Original::open(&args.path, args.year)?;
    if original.days().is_empty() {
        let folder = shown(&args.path.join("src").join("bin"));
        return Err(Failure::usage(format!("{folder} has no day named as 05.rs is; {BY_HAND}")));
    }
    // The days are listed under the lock, as another run may be adding one.
    let lock = Lock::take(&Workspace::load()?.root)?;
    let workspace = Workspace::load()?;
    let plan = Plan::new(&original, &workspace)?;
    place::place(&plan, &original, &workspace.root, &lock)?;
    drop(lock);

    let names = plan.days.values().map(String::as_str).collect_vec();
    let built = Workspace::load()?.build(&names, Profile::Release, Diagnostics::New)?.executables;
    let broken = names.len() - built.len();
    let mut table = Table::new(&["Day", "Crate", "Input", "Builds"]);
    for (&id, name) in &plan.days {
        let has_input = Folder::of(id, &workspace.root).has_input();
        table.row([
            id.to_string(),
            name.clone(),
            if has_input { "yes".into() } else { paint(DIM, "missing") },
            if built.contains_key(name) {
                "yes".into()
            } else {
                paint(BAD, "no: see the errors above")
            },
        ]);
    }
    if !names.is_empty() {
        table.print();
    }
    summarise(&plan, original.year, broken);
    if !names.is_empty() {
        let year = original.year;
        console::out(format_args!(
            "Next: cargo xtask fetch --all --year {year} for your inputs and stars, and cargo xtask run --all"
        ));
    }
    Ok(if broken == 0 { plan.exit } else { Exit::Failed })
}

fn summarise(plan: &Plan, year: u16, broken: usize) {
    if !plan.private.is_empty() {
        console::out("Private, so git ignores them here, and a fresh clone will lack them:");
    }
    for path in &plan.private {
        console::out(format_args!("  {}", path.display()));
    }
    if !plan.left.is_empty() {
        console::out("Not brought over as it was:");
    }
    for (what, why) in &plan.left {
        console::out(format_args!("  {what}: {why}"));
    }
    let (cases, code): (Vec<_>, Vec<_>) =
        plan.files.keys().partition(|path| path.starts_with("inputs"));
    let inputs = cases.iter().filter(|path| Kind::of_file(path) == Some(Kind::Personal)).count();
    let shared =
        plan.crates.iter().map(|(name, _)| name).find(|name| !plan.days.values().contains(name));
    let code = code.iter().map(|path| path.display().to_string());
    let added = [
        counted(plan.days.len(), "day"),
        counted(inputs, "input"),
        counted(cases.len() - inputs, "example"),
        counted(plan.titles.len(), "title"),
        counted(plan.answers.len(), "accepted answer"),
    ];
    let added =
        added.into_iter().chain(shared.map(|name| format!("the shared crate {name}"))).chain(code);
    console::out(format_args!("Added to {year}: {}", added.format(", ")));
    if plan.unchanged > 0 {
        console::out(format_args!("Already here: {}", counted(plan.unchanged, "day")));
    }
    if broken > 0 {
        console::out(paint(BAD, format_args!("Not building: {}", counted(broken, "day"))));
    }
}
