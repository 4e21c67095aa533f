//! `cargo xtask watch`

mod keys;
mod round;
mod site;
mod standing;
mod watcher;

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use aoc_core::Part;
use aoc_core::harness::cases::Record;
use aoc_core::harness::running::Report;
use aoc_core::harness::shown;
use aoc_core::harness::terminal::console::{self, DIM, paint};
use aoc_core::harness::terminal::{Choice, Format};
use aoc_workspace::{
    DayArgs, DayCrate, DayRef, Exit, Failure, Result, RunOptions, Runner, Workspace,
};

use self::keys::Keys;
use self::round::Round;
use self::site::{CALLED_OFF, Site};
use self::watcher::{POLL, Watcher};
use crate::flags::SolveArgs;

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

    /// Clear the screen before each run
    #[arg(long)]
    clear: bool,

    #[command(flatten)]
    solve: SolveArgs,

    #[command(flatten)]
    options: RunOptions,
}

/// What the user asked for that cannot be done in the middle of a round.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Request {
    Submit,
    Switch,
    Rerun,
    Quit,
}

struct Watch<'a> {
    args: &'a Args,
    workspace: Workspace,
    day: DayCrate,
    watcher: Watcher,
    keys: Keys,
    site: Site,
    /// Whether a round takes only the examples, or the cases that were named.
    is_narrow: bool,
    /// The last round's reports of all but the examples.
    shown: Vec<Report>,
    request: Cell<Option<Request>>,
}

pub fn watch(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let day = workspace.day(&args.day)?.clone();
    let mut watcher = Watcher::new(workspace.folder(&day).0);
    watcher.follow([], [workspace.root.join("Cargo.toml")]);
    let (keys, is_narrow) = (Keys::new(!args.solve.json), args.example || !args.names.is_empty());
    let (site, shown, request) = Default::default();
    let mut watch = Watch { args, workspace, day, watcher, keys, site, is_narrow, shown, request };

    let (mut is_outdated, mut keeps_screen) = (false, false);
    loop {
        if args.clear && !keeps_screen && io::stdout().is_terminal() {
            let _ = io::stdout().write_all(b"\x1b[H\x1b[2J").and_then(|()| io::stdout().flush());
        }
        let ran = watch.round(is_outdated).inspect_err(|error| console::error(error));
        let Some(has_verdict) = watch.idle() else { return Ok(Exit::Fine) };
        keeps_screen = has_verdict;
        // Asking cargo for the workspace takes a tenth of a round.
        is_outdated = watch.watcher.settle() || ran.is_err();
        console::say(paint(DIM, "─".repeat(60)));
    }
}

impl Watch<'_> {
    /// Returns early, with the solver stopped, at a save or a key that calls for another round.
    fn round(&mut self, is_outdated: bool) -> Result {
        self.shown.clear();
        if is_outdated {
            self.workspace = Workspace::load()?;
            // A day added meanwhile must not change which one is meant.
            let day = Some(DayRef::Package(self.day.package.clone()));
            self.day = self.workspace.day(&DayArgs { day, year: None })?.clone();
        }
        let (Args { solve, options, names, .. }, day) = (self.args, &self.day);
        self.watcher.follow(self.workspace.own_crates(&day.package).map(|(_, folder)| folder), []);
        let runner =
            Runner::build(&self.workspace, &[day], *options, Format::Text.or_json(solve.json))?;
        self.watcher.follow([], runner.sources().iter().cloned());
        // An `s` that was typed by now meant an answer of the round before.
        while self.listen(Duration::ZERO) {}
        self.call_off();
        if runner.executable(day).is_none() {
            return Err(Failure::failed(format!("{} did not build", day.package)));
        }
        self.watcher.narrow();

        let is_cancelled = &|| {
            self.listen(Duration::ZERO);
            self.watcher.has_changed()
                || self.request.get().is_some_and(|own| own != Request::Submit)
        };
        let round =
            Round { runner: &runner, day, folder: self.workspace.folder(day), solve, is_cancelled };
        let only = Choice {
            examples: names.is_empty(),
            names: names.clone(),
            part: solve.part,
            files: Vec::new(),
        };
        let Some(results) = round.run(self.is_narrow.then_some(&only))? else { return Ok(()) };
        if !solve.json {
            console::say(standing::line(&results, |report| {
                self.site.standing(&self.workspace, day, report)
            }));
        }
        self.shown = results.reports;
        Ok(())
    }

    /// Waits until another round is due, and says whether a verdict of the site is on the screen.
    /// It is `None` to quit.
    fn idle(&mut self) -> Option<bool> {
        let (mut has_verdict, mut is_due) = (false, true);
        loop {
            if self.watcher.has_changed_by_now() && self.request.get() != Some(Request::Quit) {
                self.call_off();
                self.request.set(self.request.get().or(Some(Request::Rerun)));
            }
            match self.request.take() {
                Some(Request::Quit) => return None,
                Some(Request::Rerun) => return Some(has_verdict),
                Some(Request::Switch) => {
                    self.is_narrow = !self.is_narrow;
                    return Some(has_verdict);
                }
                Some(Request::Submit) => {
                    has_verdict |= self.submit().inspect_err(|error| console::error(error)).is_ok();
                    is_due = true;
                }
                None => {
                    if std::mem::take(&mut is_due) {
                        let how = if self.keys.are_read { keys::HELP } else { "Ctrl-C stops" };
                        console::say(paint(
                            DIM,
                            format_args!("Watching {}. {how}.", self.day.package),
                        ));
                    }
                    self.listen(POLL);
                }
            }
        }
    }

    /// Takes a key, if no request is waiting, and returns whether there was one.
    fn listen(&self, wait: Duration) -> bool {
        let key = self.request.get().is_none().then(|| self.keys.next(wait)).flatten();
        match key.as_deref() {
            None => return false,
            Some("") => {}
            Some("s") => self.request.set(Some(Request::Submit)),
            Some("e") => self.request.set(Some(Request::Switch)),
            Some("r") => self.request.set(Some(Request::Rerun)),
            Some("q") => self.request.set(Some(Request::Quit)),
            Some("p") => {
                self.site.read(&self.workspace, &self.day, None).unwrap_or_else(console::error)
            }
            Some(_) => console::say(keys::HELP),
        }
        true
    }

    fn call_off(&self) {
        if self.request.get() == Some(Request::Submit) {
            self.request.set(None);
            console::note(CALLED_OFF);
        }
    }

    /// Sends the answer of the first part that has none recorded.
    fn submit(&self) -> Result {
        let refuse = |why: &str| Err(Failure::failed(format!("not sent: {why}")));
        let Self { workspace, day, site, .. } = self;
        let (id, folder) = (day.info.id, workspace.folder(day));
        let (record, input) = (Record::load(&folder.record_path())?, shown(&folder.input_path()));
        let open = id.parts().iter().copied().find(|&part| record.answer(part).is_none());
        let Some(part) = self.args.solve.part.or(open) else {
            return refuse("every answer of this day is recorded already");
        };
        let report =
            match self.shown.iter().find(|report| report.part == part && report.input == input) {
                Some(report) if report.answer.is_none() => {
                    return refuse(&format!("part {part} has no answer"));
                }
                Some(report) if !report.default_settings => {
                    return refuse("a setting changes the puzzle");
                }
                Some(report) => report,
                None => return refuse(&format!("part {part} was not run on {input}")),
            };
        if site.submit(workspace, day, report, &self.keys, &self.watcher)?
            && part == Part::One
            && !id.is_last()
        {
            site.read(workspace, day, Some(Part::Two))?;
        }
        Ok(())
    }
}
