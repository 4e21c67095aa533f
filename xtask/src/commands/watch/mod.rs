//! `cargo xtask watch`

mod keys;
mod round;
mod site_tool;
mod standing;
mod submission;
mod watcher;

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, SystemTime};

use aoc_core::Part;
use aoc_core::harness::cases::Record;
use aoc_core::harness::running::Report;
use aoc_core::harness::terminal::console::{self, DIM, paint};
use aoc_core::harness::terminal::{Choice, Format};
use aoc_workspace::{
    DayArgs, DayCrate, DayRef, Exit, Failure, Printing, Result, RunOptions, Runner, Workspace,
};
use itertools::Itertools;

use self::keys::Keys;
use self::round::Round;
use self::site_tool::SiteTool;
use self::submission::Submission;
use self::watcher::{POLL, Watcher};
use crate::flags::SolveArgs;

/// A part that has its star and takes longer is not rerun on the input.
const SLOW_NS: u64 = 1_000_000_000;

#[derive(clap::Args)]
#[command(after_help = keys::HELP)]
pub struct Args {
    #[command(flatten)]
    pub day: DayArgs,

    /// Run the examples alone
    #[arg(long, short)]
    example: bool,

    /// Run this case alone, such as example or example#2 (repeatable)
    #[arg(long = "case", value_name = "NAME", conflicts_with = "example")]
    names: Vec<String>,

    /// Let `debug!` print on your input too
    #[arg(long, short)]
    verbose: bool,

    /// Clear the screen before each run
    #[arg(long)]
    clear: bool,

    #[command(flatten)]
    solve: SolveArgs,

    #[command(flatten)]
    options: RunOptions,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Submit,
    Switch,
    Rerun,
}

struct Watch<'a> {
    args: &'a Args,
    workspace: Workspace,
    day: DayCrate,
    watcher: Watcher,
    keys: Keys,
    site: SiteTool,
    /// Whether a round takes only the examples, or the cases that were named.
    is_narrow: bool,
    /// The last round's reports of all but the examples, and when it began.
    shown: Vec<Report>,
    began: SystemTime,
    /// The parts that were slow, and not wrong, when they last ran on the input.
    slow: Vec<Part>,
    /// The key that calls for the next round.
    pressed: Cell<Option<Key>>,
}

pub fn watch(args: &Args) -> Result<Exit> {
    let keys = Keys::new(!args.solve.json);
    let workspace = Workspace::load()?;
    let day = workspace.day(&args.day)?.clone();
    // The time of the folder `crates` changes when a day is added.
    let above = ["Cargo.toml"].into_iter().chain(args.day.day.is_none().then_some("crates"));
    let watcher = Watcher::new(above.map(|name| workspace.root.join(name)));
    let (is_narrow, began) = (args.example || !args.names.is_empty(), SystemTime::now());
    let (site, shown, slow, pressed) = Default::default();
    let mut watch =
        Watch { args, workspace, day, watcher, keys, site, is_narrow, shown, began, slow, pressed };

    let mut is_outdated = false;
    loop {
        if args.clear && io::stdout().is_terminal() {
            let _ = io::stdout().write_all(b"\x1b[H\x1b[2J").and_then(|()| io::stdout().flush());
        }
        let ran = watch.round(is_outdated).inspect_err(|error| console::error(error));
        watch.idle();
        // Asking cargo for the workspace takes a tenth of a round.
        is_outdated = watch.watcher.settle() || ran.is_err();
        console::say(paint(DIM, "─".repeat(60)));
    }
}

impl Watch<'_> {
    /// Returns early, with the solver stopped, at a save or a key that calls for another round.
    fn round(&mut self, is_outdated: bool) -> Result {
        let key = self.pressed.take();
        self.is_narrow ^= key == Some(Key::Switch);
        (self.shown, self.began) = (Vec::new(), SystemTime::now());
        if is_outdated {
            self.reload()?;
        }
        let (Args { solve, options, names, verbose, .. }, day) = (self.args, &self.day);
        let folder = self.workspace.folder(day);
        self.watcher.follow(folder.0.clone(), self.workspace.own_crates(&day.package));
        let runner =
            Runner::build(&self.workspace, &[day], *options, Format::Text.or_json(solve.json))?;
        let runner = &if *verbose { runner.printing(Printing::Verbose) } else { runner };
        if runner.executable(day).is_none() {
            return Err(Failure::failed(format!("{} did not build", day.package)));
        }
        self.watcher.narrow(runner.sources());

        let record = Record::load(&folder.record_path()).unwrap_or_default();
        let runs_all = key == Some(Key::Rerun) || solve.json || solve.part.is_some();
        let spared =
            self.slow.iter().copied().filter(|&part| !runs_all && record.answer(part).is_some());
        let is_cancelled = &|| self.is_interrupted();
        let round = Round { runner, day, folder, solve, spared: spared.collect(), is_cancelled };
        let only = Choice {
            examples: names.is_empty(),
            names: names.clone(),
            part: solve.part,
            files: Vec::new(),
        };
        let results = round.run(self.is_narrow.then_some(&only))?;
        if !self.is_interrupted() && !solve.json {
            console::say(standing::line(&results, |report| {
                self.site.standing(&self.workspace, day, report)
            }));
        }
        for report in &results.reports {
            self.slow.retain(|&part| part != report.part);
            let is_slow = report.ns > SLOW_NS && report.correct != Some(false);
            self.slow.extend(is_slow.then_some(report.part));
        }
        self.shown = results.reports;
        Ok(())
    }

    /// Without a `DAY`, it moves to a day that is new.
    fn reload(&mut self) -> Result {
        let before = std::mem::replace(&mut self.workspace, Workspace::load()?);
        let is_new = |day: &&DayCrate| before.package(&day.package).is_none();
        let added = self.workspace.of_year(self.args.day.year)?.into_iter().filter(is_new);
        if let (Ok(day), None) = (added.exactly_one(), &self.args.day.day) {
            console::say(format_args!("Moving to {day}, which is new."));
            (self.day, self.slow) = (day.clone(), Vec::new());
        }
        let day = Some(DayRef::Package(self.day.package.clone()));
        self.day = self.workspace.day(&DayArgs { day, year: None })?.clone();
        Ok(())
    }

    /// Takes the keys that were typed during a round, and says whether another round is due.
    fn is_interrupted(&self) -> bool {
        while let Some(line) = self.keys.next(Duration::ZERO) {
            match self.key(&line) {
                Some(Key::Submit) => console::error("not sent: the run had not ended"),
                key => self.pressed.set(key.or(self.pressed.get())),
            }
        }
        self.pressed.get().is_some() || self.watcher.has_changed()
    }

    /// Waits until another round is due.
    fn idle(&mut self) {
        let mut prompts = true;
        while !self.is_due() {
            if std::mem::take(&mut prompts) {
                let how = if self.keys.are_read { keys::HELP } else { "Ctrl-C stops" };
                console::say(paint(DIM, format_args!("Watching {}. {how}.", self.day.package)));
            }
            match self.keys.next(POLL).and_then(|line| self.key(&line)) {
                Some(Key::Submit) => {
                    let Self { args, workspace, day, watcher, keys, site, shown, began, .. } = self;
                    let submission = Submission { workspace, day, watcher, keys, site };
                    let shows_text = submission.run(shown, args.solve.part, *began);
                    prompts =
                        !shows_text.inspect_err(|error| console::error(error)).unwrap_or(false);
                }
                key => self.pressed.set(key),
            }
        }
    }

    fn is_due(&self) -> bool {
        self.pressed.get().is_some() || self.watcher.has_changed_by_now()
    }

    /// Does at once what leaves the round alone.
    fn key(&self, line: &str) -> Option<Key> {
        match line {
            "s" => return Some(Key::Submit),
            "e" => return Some(Key::Switch),
            "r" => return Some(Key::Rerun),
            "p" => self.site.read(&self.workspace, &self.day, None).unwrap_or_else(console::error),
            "" => {}
            _ => console::say(keys::HELP),
        }
        None
    }
}
