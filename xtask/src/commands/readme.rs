//! `cargo xtask readme`

use std::path::{Path, PathBuf};
use std::process::Command;

use aoc_core::Part;
use aoc_core::harness::cases::Times;
use aoc_core::harness::planning::{Purpose, Request};
use aoc_core::harness::running::{Report, exit_of};
use aoc_core::harness::terminal::{Format, advice, console};
use aoc_workspace::{
    DayCrate, Exit, Failure, Lock, Printing, Result, RunOptions, Runner, Workspace, disk, files,
    shown, store, tally,
};
use itertools::Itertools;

use crate::plans::Plans;
use crate::summary::{parse_ns, why_no_answer};
use crate::{markers, scoreboard};

#[derive(clap::Args)]
#[command(after_help = "It times the days that are new or changed, on your own input, and keeps \
    stars and timings in progress.json. Commit that with the README.")]
pub struct Args {
    /// Time every day again
    #[arg(long)]
    all: bool,

    /// Time only this year's days, and keep the other rows
    #[arg(long, value_name = "YYYY")]
    year: Option<u16>,

    /// End a solver after this long on one run; 0 is never [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = aoc_workspace::seconds)]
    timeout: Option<std::time::Duration>,
}

pub fn readme(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let root = &workspace.root;
    let to_time = workspace.of_year(args.year)?;
    let path = readme_in(root)?;
    let in_file = |why: Failure| Failure::failed(format!("{}: {why}", shown(&path)));
    // It is written back, so it must be taken as it is, with any byte-order mark.
    let read = || {
        String::from_utf8(disk::read(&path)?.unwrap_or_default())
            .map_err(|_| in_file(Failure::failed("save it as UTF-8")))
    };
    let splice = |table: &str| markers::splice(&read()?, table).map_err(in_file);
    // Better to hear of broken markers now than after the timing.
    splice("")?;

    // Of several crates for one puzzle, the first by name stands for it.
    let mut days = workspace.days.iter().unique_by(|day| day.info.id).collect_vec();
    let to_time = days.iter().copied().filter(|day| to_time.contains(day)).collect_vec();
    let exit = time_days(&workspace, &to_time, args)?;
    days.retain(|day| day.has_puzzle());
    let lock = Lock::take(root)?;
    tally::update(&lock, &days.iter().map(|day| day.info.id).collect_vec(), &|_| ())?;
    let text = splice(&scoreboard::markdown(&days, &tally::load(root)?, root))?;
    if text == read()? {
        console::say(format_args!("{} is up to date", shown(&path)));
    } else {
        store::replace(&path, text.as_bytes())?;
        console::say(format_args!("Updated {}", shown(&path)));
    }
    Ok(exit)
}

/// The README that is there, in whichever letters, else a new one.
fn readme_in(root: &Path) -> Result<PathBuf> {
    let entries = disk::entries(root)?;
    let named = |wanted: &str| {
        entries
            .iter()
            .find(|path| path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(wanted)))
    };
    Ok(named("README.md").or(named("README.markdown")).cloned().unwrap_or(root.join("README.md")))
}

/// Each day's times are saved as they come, so a stopped run loses none.
fn time_days(workspace: &Workspace, days: &[&DayCrate], args: &Args) -> Result<Exit> {
    let tally = tally::load(&workspace.root)?;
    let is_due = |day: &&DayCrate| {
        let times = tally.times(day.info.id);
        let has_changed = times.is_none_or(|times| times.source != source_checksum(workspace, day));
        args.all || has_changed
    };
    let due = days.iter().copied().filter(is_due).collect_vec();
    let plans = Plans::new(workspace, &due, Request::new(Purpose::Answer))?;
    // The source is read before the build, so that a later save makes the day due again.
    let sources = plans.days.iter().map(|(day, _)| source_checksum(workspace, day)).collect_vec();
    let options = RunOptions { debug: false, for_timing: true, timeout: args.timeout };
    let runner = Runner::build(workspace, &plans.days_with_jobs(), options, Format::Silent)?;
    let runner = runner.unattended().printing(Printing::OnFailure);

    let mut exit = Exit::Fine;
    for ((day, plan), source) in plans.days.iter().zip(sources) {
        let reports = plan.jobs().flat_map(|job| runner.bench(day, job)).collect_vec();
        // A day that cannot be timed on this machine keeps the times that it got on another.
        if reports.is_empty() && workspace.folder(day).input().load().is_err() {
            continue;
        }
        let failed = reports.iter().find(|report| report.is_failure());
        match failed {
            Some(failed) => print_failure(day, failed),
            None if reports.is_empty() => {}
            None => console::say(format_args!("Timed {day}")),
        }
        exit = exit.max(exit_of(&reports));
        let times = failed.is_none().then(|| times(&reports, source));
        tally::update(&Lock::take(&workspace.root)?, &[day.info.id], &|entry| {
            entry.times.clone_from(&times)
        })?;
    }
    Ok(exit.max(plans.conclude([])))
}

/// This leaves out the error's own text, which could quote an answer.
fn print_failure(day: &DayCrate, failed: &Report) {
    failed.printed.iter().for_each(console::say);
    let why =
        if failed.answer().is_some() { "not as recorded".into() } else { why_no_answer(failed) };
    let Report { id, part, .. } = failed;
    console::error(format_args!("{day} part {part}: {why}; see `cargo xtask run {id}`"));
    advice(failed).into_iter().for_each(console::note);
}

fn times(reports: &[Report], source: String) -> Times {
    let ns = |part| Some(reports.iter().find(|report| report.part == part)?.time()?.ns);
    let parse_ns = parse_ns(reports);
    Times { parse_ns, part1_ns: ns(Part::One), part2_ns: ns(Part::Two), source, machine: machine() }
}

/// Of the day's code and its helpers', the same on every system.
fn source_checksum(workspace: &Workspace, day: &DayCrate) -> String {
    let crates = workspace.own_crates(&day.package).into_iter();
    let texts = crates.flat_map(|folder| files::source(&folder)).flat_map(std::fs::read_to_string);
    files::checksum(texts.map(|text| text.replace("\r\n", "\n")).join("\0").as_bytes())
}

/// Such as `Apple M2 (macos, aarch64)`.
fn machine() -> String {
    use std::env::consts::{ARCH, OS};
    let processor = || match OS {
        "windows" => std::env::var("PROCESSOR_IDENTIFIER").ok(),
        "macos" => {
            let sysctl = Command::new("sysctl").args(["-n", "machdep.cpu.brand_string"]).output();
            String::from_utf8(sysctl.ok()?.stdout).ok()
        }
        _ => {
            let facts = std::fs::read_to_string("/proc/cpuinfo").ok()?;
            let line = facts.lines().find(|line| line.starts_with("model name"))?;
            Some(line.split_once(':')?.1.to_owned())
        }
    };
    format!("{} ({OS}, {ARCH})", processor().as_deref().unwrap_or("an unnamed processor").trim())
}
