//! `cargo xtask watch`

use std::cell::Cell;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use aoc_core::harness::cases::Case;
use aoc_core::harness::running::{Job, Mode, exit_of};
use aoc_core::harness::terminal::console::{self, DIM, paint};
use aoc_core::harness::terminal::{Format, SolveArgs, announce_stand_in};
use aoc_workspace::{DayArgs, DayRef, Exit, Failure, Result, RunOptions, Runner, Workspace};

use crate::files;

const POLL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub day: DayArgs,

    #[command(flatten)]
    solve: SolveArgs,

    #[command(flatten)]
    options: RunOptions,
}

pub fn watch(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let day = workspace.day(&args.day)?;
    let source = day.manifest.parent().unwrap_or(&workspace.root).to_owned();
    let mut watcher = Watcher::new([source, workspace.folder(day).0]);
    // A day added meanwhile must not change which one is meant.
    let package = day.package.clone();
    let day = DayArgs { day: DayRef::Package(package.clone()), year: None };
    loop {
        if let Err(error) = run_once(&day, args, &watcher) {
            console::error(error);
        }
        if !watcher.has_changed() {
            console::say(paint(DIM, format_args!("Watching {package}. Ctrl-C stops.")));
        }
        watcher.wait_for_save();
        console::say(paint(DIM, "─".repeat(60)));
    }
}

/// Returns early, with the solver stopped, when a file changes.
fn run_once(day: &DayArgs, args: &Args, watcher: &Watcher) -> Result {
    let workspace = Workspace::load()?;
    let day = workspace.day(day)?;
    let folder = workspace.folder(day);
    let runner = Runner::build(&[day], args.options, Format::Text.or_json(args.solve.json))?;
    if runner.executable(day).is_none() {
        return Err(Failure::failed(format!("{} did not build", day.package)));
    }
    let run = |case: Case, settings: &[(String, String)]| {
        let job = Job::load(day.info.id, &case.only(args.solve.part), settings, Mode::Solve);
        runner.run_unless(day, &job, &|| watcher.has_changed())
    };

    // Examples keep their own settings, or their answers would not apply.
    let mut passed = true;
    for case in folder.examples()? {
        let Ok(reports) = run(case, &[]) else { return Ok(()) };
        passed &= exit_of(&reports) == Exit::Fine;
    }
    if passed {
        let case = folder.default_case();
        announce_stand_in(case.kind, &folder.input_path());
        let _ = run(case, &args.solve.settings);
    } else {
        console::note("an example fails, so the input was not run");
    }
    Ok(())
}

type Snapshot = Vec<(PathBuf, u64, Option<SystemTime>)>;

/// Compares listings of two small folders. Unlike change events, that works the same for a save
/// by rename, for a folder that is not there yet, and on network and container mounts.
struct Watcher {
    folders: [PathBuf; 2],
    known: Snapshot,
    looked: Cell<Instant>,
    changed: Cell<bool>,
}

impl Watcher {
    fn new(folders: [PathBuf; 2]) -> Self {
        let known = snapshot(&folders);
        Self { folders, known, looked: Cell::new(Instant::now()), changed: Cell::new(false) }
    }

    /// Cheap to call often.
    fn has_changed(&self) -> bool {
        if !self.changed.get() && self.looked.get().elapsed() >= POLL {
            self.changed.set(snapshot(&self.folders) != self.known);
            self.looked.set(Instant::now());
        }
        self.changed.get()
    }

    /// Waits for a change, and then for the files to settle.
    fn wait_for_save(&mut self) {
        while !self.has_changed() {
            thread::sleep(POLL);
        }
        loop {
            let before = std::mem::replace(&mut self.known, snapshot(&self.folders));
            if before == self.known {
                break;
            }
            thread::sleep(POLL / 2);
        }
        self.changed.set(false);
    }
}

fn snapshot(folders: &[PathBuf]) -> Snapshot {
    let stamp = |path: PathBuf| {
        let metadata = path.metadata().ok()?;
        Some((path, metadata.len(), metadata.modified().ok()))
    };
    folders.iter().flat_map(|folder| files::under(folder)).filter_map(stamp).collect()
}
