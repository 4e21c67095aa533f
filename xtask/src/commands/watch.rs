//! `cargo xtask watch`

use aoc_core::Part;
use aoc_core::harness::cases::Case;
use aoc_core::harness::running::{Job, Mode, Report};
use aoc_core::harness::terminal::console::{self, DIM, paint};
use aoc_core::harness::terminal::{Choice, Format};
use aoc_workspace::{DayArgs, DayRef, Exit, Failure, Result, RunOptions, Runner, Workspace};

use crate::flags::SolveArgs;
use crate::watcher::Watcher;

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
    let mut watcher = Watcher::new(workspace.folder(day).0);
    watcher.follow([], [workspace.root.join("Cargo.toml")]);
    // A day added meanwhile must not change which one is meant.
    let package = day.package.clone();
    let day = DayArgs { day: Some(DayRef::Package(package.clone())), year: None };
    loop {
        if let Err(error) = run_once(&day, args, &mut watcher) {
            console::error(error);
        }
        if !watcher.has_changed_by_now() {
            console::say(paint(DIM, format_args!("Watching {package}. Ctrl-C stops.")));
        }
        watcher.wait_for_save();
        console::say(paint(DIM, "─".repeat(60)));
    }
}

/// Returns early, with the solver stopped, when a file changes.
fn run_once(day: &DayArgs, args: &Args, watcher: &mut Watcher) -> Result {
    let workspace = Workspace::load()?;
    let day = workspace.day(day)?;
    let folder = workspace.folder(day);
    watcher.follow(workspace.own_crates(&day.package).into_values(), []);
    let runner =
        Runner::build(&workspace, &[day], args.options, Format::Text.or_json(args.solve.json))?;
    watcher.follow([], runner.sources().iter().cloned());
    if runner.executable(day).is_none() {
        return Err(Failure::failed(format!("{} did not build", day.package)));
    }
    watcher.narrow();
    let run = |runner: &Runner, case: Case, settings: &[(String, String)]| {
        let job = Job::load(day.info.id, &case.only(args.solve.part), settings, Mode::Solve);
        runner.run_unless(day, &job, &|| watcher.has_changed())
    };

    // An example that records no answer for part 2 may not be meant for it.
    let is_trial = |report: &Report| report.part == Part::Two && report.expected.is_none();
    let (mut passed, mut tries_part2) = (true, true);
    for mut case in folder.examples()? {
        let has_part2 = case.record.as_ref().is_ok_and(|record| record.answer(Part::Two).is_some());
        case.parts.retain(|&part| part == Part::One || has_part2 || tries_part2);
        // Examples keep their own settings, or their answers would not apply.
        let Ok(reports) = run(&runner.on_trial(), case, &[]) else { return Ok(()) };
        for failed in reports.iter().filter(|report| report.exit() != Exit::Fine) {
            *(if is_trial(failed) { &mut tries_part2 } else { &mut passed }) = false;
        }
    }
    if !passed {
        console::note("an example fails, so the input was not run");
        return Ok(());
    } else if !tries_part2 {
        console::note(
            "part 2 fails on an example that has no answer for it; the input is run anyway",
        );
    }
    for case in Choice::default().announced_cases(&folder)? {
        let _ = run(&runner, case, &args.solve.settings);
    }
    Ok(())
}
