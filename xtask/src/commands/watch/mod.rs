//! `cargo xtask watch`

mod keys;
mod next_day;
mod round;
mod standing;
mod submission;
mod watcher;

use std::cell::RefCell;
use std::io::{self, IsTerminal, Write};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use aoc_core::Part;
use aoc_core::harness::planning::{Purpose, Request};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console::{self, DIM, paint};
use aoc_workspace::{
    DayArgs, DayCrate, DayRef, Exit, Failure, Printing, ProcessGroup, Result, RunOptions, Runner,
    Workspace, cannot,
};
use itertools::Itertools;

use self::keys::{CHOOSE, Keys, Line};
use self::next_day::NextDay;
use self::round::Round;
use self::submission::{Answers, Submission};
use self::watcher::{POLL, Watcher};
use super::forward;
use crate::flags::SolveArgs;
use crate::site_tool::SiteTool;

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

/// A key that ends the present round, and calls for another.
enum Key {
    /// While this line lives, no key is read.
    Choose(Line),
    Switch,
    Verbose,
    Rerun,
    Next,
}

struct Watch<'a> {
    args: &'a Args,
    workspace: Workspace,
    day: DayCrate,
    watcher: Watcher,
    keys: Keys,
    site: SiteTool,
    next_day: NextDay,
    /// `--case`, `--part` and `--set`, which hold only for the day that `watch` began with.
    names: Vec<String>,
    solve: SolveArgs,
    /// Whether a round takes only the examples, or the cases that were named.
    is_narrow: bool,
    is_verbose: bool,
    /// What `s` sends.
    answers: Answers,
    /// The parts that were slow, and not wrong, when they last ran on the input.
    slow: Vec<Part>,
    pressed: RefCell<Option<Key>>,
}

pub fn watch(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let mut always = vec![workspace.root.join("Cargo.toml")];
    // The time of the folder `crates` changes when a day is added.
    always.extend(args.day.day.is_none().then(|| workspace.root.join("crates")));
    let mut watch = Watch {
        args,
        day: workspace.day(&args.day)?.clone(),
        workspace,
        watcher: Watcher::new(always),
        keys: Keys::new(!args.solve.json),
        site: SiteTool::default(),
        next_day: NextDay::default(),
        names: args.names.clone(),
        solve: args.solve.clone(),
        is_narrow: args.example || !args.names.is_empty(),
        is_verbose: args.verbose,
        answers: Answers::none(),
        slow: Vec::new(),
        pressed: RefCell::new(None),
    };

    watch.clear_screen();
    let mut is_outdated = false;
    loop {
        let ran = watch.round(is_outdated).inspect_err(|error| console::error(error));
        watch.idle();
        watch.clear_screen();
        if let Some(key) = watch.pressed.take() {
            watch.obey(key).unwrap_or_else(console::error);
        }
        // Asking cargo for the workspace takes a tenth of a round, so it is done only if need be.
        is_outdated = watch.watcher.settle() || ran.is_err();
        console::say(paint(DIM, "─".repeat(60)));
    }
}

impl Watch<'_> {
    fn clear_screen(&self) {
        if self.args.clear && io::stdout().is_terminal() {
            let _ = io::stdout().write_all(b"\x1b[H\x1b[2J").and_then(|()| io::stdout().flush());
        }
    }

    /// Returns early, with the solver stopped, at a save or a key that calls for another round.
    fn round(&mut self, is_outdated: bool) -> Result {
        self.answers = Answers::none();
        if is_outdated {
            self.reload()?;
        }
        let runner = self.build()?;
        let since = SystemTime::now();

        let Self { day, solve, names, .. } = &*self;
        let mut request = Request { is_alone: true, ..solve.request(Purpose::Watch) };
        if self.is_narrow {
            (request.examples, request.names) = (names.is_empty(), names.clone());
        } else if !solve.json && solve.part.is_none() {
            request.slow_parts = self.slow.clone();
        }
        let (plan, is_named) = (self.workspace.plan(day, &request)?, !request.names.is_empty());
        let round = Round { runner, day: day.clone(), plan, is_named };
        let results = round.run(&|| self.is_interrupted());
        if !self.is_interrupted() && !solve.json {
            console::say(standing::line(&results, |report| {
                self.site.standing(&self.workspace, day, report).ok()
            }));
        }
        for report in &results.reports {
            self.slow.retain(|&part| part != report.part);
            let is_slow = report.time().is_some_and(|it| it.ns > SLOW_NS) && !report.is_failure();
            self.slow.extend(is_slow.then_some(report.part));
        }
        self.answers = Answers { reports: results.reports, since };
        Ok(())
    }

    fn build(&mut self) -> Result<Runner> {
        let Self { workspace, day, watcher, .. } = self;
        watcher.begin_build(workspace.folder(day).0, workspace.own_crates(&day.package));
        let format = Format::Text.or_json(self.solve.json);
        let runner = Runner::build(workspace, &[day], self.args.options, format)?;
        let is_built = runner.executable(day).is_some();
        watcher.end_build(is_built.then(|| runner.sources()));
        if !is_built {
            return Err(Failure::failed(format!("{} did not build", day.package)));
        }
        Ok(runner.printing(if self.is_verbose { Printing::Verbose } else { Printing::AtOnce }))
    }

    /// Asks cargo for the workspace again. Without a `DAY`, `watch` moves to a day that is new.
    fn reload(&mut self) -> Result {
        let before = std::mem::replace(&mut self.workspace, Workspace::load()?);
        let is_new = |day: &&DayCrate| before.package(&day.package).is_none();
        let added = self.workspace.of_year(self.args.day.year)?.into_iter().filter(is_new);
        if let (Ok(day), None) = (added.exactly_one(), &self.args.day.day) {
            console::say(format_args!("Moving to {day}, which is new."));
            self.move_to(day.clone());
        }
        let day = Some(DayRef::Package(self.day.package.clone()));
        self.day = self.workspace.day(&DayArgs { day, year: None })?.clone();
        Ok(())
    }

    fn move_to(&mut self, day: DayCrate) {
        self.day = day;
        self.solve = SolveArgs { json: self.solve.json, ..SolveArgs::default() };
        self.names.clear();
        self.slow.clear();
        self.is_narrow &= self.args.example;
    }

    /// Takes the keys that were typed during a round, and says whether another round is due.
    fn is_interrupted(&self) -> bool {
        while self.pressed.borrow().is_none()
            && let Some(line) = self.keys.next(Duration::ZERO)
        {
            if line.text == "s" {
                console::error("not sent: the run had not ended");
            } else {
                self.take(line);
            }
        }
        self.is_due()
    }

    /// Waits until another round is due.
    fn idle(&self) {
        let mut prompts = true;
        while !self.is_due() {
            if std::mem::take(&mut prompts) {
                let how = if self.keys.are_read { keys::HELP } else { "Ctrl-C stops" };
                console::say(paint(DIM, format_args!("Watching {}. {how}.", self.day.package)));
            }
            match self.keys.next(POLL) {
                Some(line) if line.text == "s" => {
                    self.submit().unwrap_or_else(console::error);
                    prompts = true;
                }
                Some(line) => self.take(line),
                None => {}
            }
        }
    }

    fn is_due(&self) -> bool {
        self.pressed.borrow().is_some() || self.watcher.has_changed()
    }

    /// Carries out a key that leaves the round alone, and keeps any other for [`Self::obey`].
    fn take(&self, line: Line) {
        let key = match line.text.as_str() {
            CHOOSE => Key::Choose(line),
            "e" => Key::Switch,
            "v" => Key::Verbose,
            "r" => Key::Rerun,
            "n" => Key::Next,
            "p" => return self.show_puzzle().unwrap_or_else(console::error),
            "" => return,
            _ => return console::say(keys::HELP),
        };
        self.pressed.replace(Some(key));
    }

    /// Carries out a key between two rounds.
    fn obey(&mut self, key: Key) -> Result {
        match key {
            Key::Choose(_line) => {
                let mut examples = self.site.command(&self.workspace, "examples")?;
                forward::wait_for(examples.arg(&self.day.package))?;
            }
            Key::Switch => self.is_narrow = !self.is_narrow,
            Key::Verbose => {
                self.is_verbose = !self.is_verbose;
                console::say(if self.is_verbose {
                    "--verbose is on."
                } else {
                    "--verbose is off."
                });
            }
            Key::Rerun => self.slow.clear(),
            Key::Next => {
                let next = self.next_day.prepare(self.day.info.id, &self.site, &self.keys);
                // Whatever came of it, a crate that `n` added must not count as new in `reload`.
                self.workspace = Workspace::load()?;
                if let Some(day) = next? {
                    console::say(format_args!("Moving to {day}."));
                    self.move_to(day);
                }
            }
        }
        Ok(())
    }

    fn submit(&self) -> Result {
        let Self { workspace, day, watcher, keys, site, .. } = self;
        let submission = Submission { workspace, day, watcher, keys, site };
        if submission.run(&self.answers, self.solve.part)? {
            watcher.overlook_records();
        }
        Ok(())
    }

    fn show_puzzle(&self) -> Result {
        let mut read = self.site.command(&self.workspace, "read")?;
        read.arg(&self.day.package);
        // In a group, it ends when `watch` does.
        let group = ProcessGroup::spawn(read.stdin(Stdio::null()));
        group
            .and_then(|mut it| it.root.wait())
            .map(drop)
            .map_err(cannot("run", "aoc-site".as_ref()))
    }
}
