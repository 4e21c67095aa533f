//! `cargo xtask readme`

use std::path::{Path, PathBuf};
use std::process::Command;

use aoc_core::Part;
use aoc_core::harness::cases::Times;
use aoc_core::harness::running::{Job, Mode, Report, exit_of};
use aoc_core::harness::terminal::{Format, console};
use aoc_workspace::{
    DayCrate, Exit, Failure, Lock, Printing, Result, RunOptions, Runner, Workspace, disk, files,
    shown, store, tally,
};
use itertools::Itertools;

use crate::summary::{lack, note_by_hand};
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
    let days = workspace.days.iter().unique_by(|day| day.info.id).collect_vec();
    let to_time = days.iter().copied().filter(|day| to_time.contains(day)).collect_vec();
    let exit = time_days(&workspace, &to_time, args)?;
    let lock = Lock::take(root)?;
    tally::update(&lock, &days.iter().map(|day| day.info.id).collect_vec(), |_| ())?;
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
        args.all || times.is_none_or(|times| times.source != source_digest(workspace, day))
    };
    let due = days.iter().copied().filter(is_due).collect_vec();
    note_by_hand(&due, None);
    let (due, lacking): (Vec<_>, Vec<_>) =
        due.into_iter().partition(|day| workspace.folder(day).has_input());
    let (locked, due): (Vec<_>, Vec<_>) =
        due.into_iter().partition(|day| workspace.folder(day).input().is_locked());
    for (days, why) in
        [(lacking, "as your input is not on this machine"), (locked, "as git-crypt has locked it")]
    {
        if !days.is_empty() {
            let ids = days.iter().map(|day| day.info.id).format(", ");
            console::note(format_args!("not timed, {why}: {ids}"));
        }
    }

    let sources = due.iter().map(|day| source_digest(workspace, day)).collect_vec();
    let options = RunOptions { debug: false, for_timing: true, timeout: args.timeout };
    let runner = Runner::build(workspace, &due, options, Format::Silent)?.unattended();
    let runner = runner.printing(Printing::OnFailure);
    let mut exit = Exit::Fine;
    for (day, source) in due.into_iter().zip(sources) {
        let id = day.info.id;
        let case = workspace.folder(day).input().not_by_hand(&day.info);
        let reports = runner.bench(day, &Job::load(&day.info, &case, &[], Mode::Solve));
        // An error's own words could quote an answer.
        let times = match reports.iter().find(|report| report.exit() != Exit::Fine) {
            Some(failed) => {
                failed.printed.iter().for_each(console::say);
                let why =
                    if failed.answer.is_some() { "not as recorded".into() } else { lack(failed) };
                console::error(format_args!(
                    "{day} part {}: {why}; see `cargo xtask run {id}`",
                    failed.part
                ));
                failed.advice().into_iter().for_each(console::note);
                None
            }
            None if reports.is_empty() => Some(times(&reports, source)),
            None => {
                console::say(format_args!("Timed {day}"));
                Some(times(&reports, source))
            }
        };
        exit = exit.max(exit_of(&reports));
        tally::update(&Lock::take(&workspace.root)?, &[id], |entry| {
            entry.times.clone_from(&times)
        })?;
    }
    Ok(exit)
}

fn times(reports: &[Report], source: String) -> Times {
    let solved = || reports.iter().filter(|report| report.answer.is_some());
    let ns = |part| solved().find(|report| report.part == part).map(|report| report.ns);
    let parse_ns = solved().find_map(|report| report.parse_spread_ns.map(|_| report.parse_ns));
    Times { parse_ns, part1_ns: ns(Part::One), part2_ns: ns(Part::Two), source, machine: machine() }
}

/// Of the day's code and its helpers', the same on every system.
fn source_digest(workspace: &Workspace, day: &DayCrate) -> String {
    let crates = workspace.own_crates(&day.package).into_iter();
    let texts = crates.flat_map(|folder| files::source(&folder)).flat_map(std::fs::read_to_string);
    files::digest(texts.map(|text| text.replace("\r\n", "\n")).join("\0").as_bytes())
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
