//! `cargo xtask watch`
//!
//! A round builds the day, and then runs its cases. [`Watch::handle`] says what each key and each
//! save does.

mod attended;
mod keys;
mod next_day;
mod round;
mod standing;
mod submit;
mod watcher;

use std::io::{self, IsTerminal, Write};
use std::process::Stdio;
use std::time::Duration;

use aoc_core::Part;
use aoc_core::harness::cases::Kind;
use aoc_core::harness::planning::{Purpose, Request};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console::{self, DIM, paint};
use aoc_workspace::site::{self, ShownAnswers};
use aoc_workspace::{
    DayArgs, DayCrate, DayRef, Exit, Failure, Printing, Result, RunOptions, Runner, Workspace,
    shown,
};
use itertools::Itertools;

use self::attended::Attended;
use self::keys::{Key, Keys, Line};
use self::round::{Results, Round, Running};
use self::watcher::{Followed, POLL, Watcher};
use super::forward;
use crate::flags::SolveArgs;
use crate::site_tool::SiteTool;

/// A part that has its star and takes longer is not rerun on the input.
const SLOW_NS: u64 = 1_000_000_000;
/// How soon the end of a round is noticed.
const ROUND_POLL: Duration = Duration::from_millis(5);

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

enum Event {
    Saved,
    RoundEnded(Results),
    Typed(Line),
}

struct Watch<'a> {
    args: &'a Args,
    workspace: Workspace,
    /// Whether cargo must be asked for the workspace again. That takes a tenth of a round, so it is
    /// done only after a manifest was saved or a round failed to start.
    needs_reload: bool,
    day: DayCrate,
    watcher: Watcher,
    keys: Keys,
    site: SiteTool,
    /// `--case`, `--part` and `--set`, which hold only for the day that `watch` began with.
    names: Vec<String>,
    solve: SolveArgs,
    /// Whether a round takes only the examples, or only the cases that were named.
    is_narrow: bool,
    is_verbose: bool,
    running: Option<Running>,
    /// The results of the last round, once it has ended.
    results: Results,
    /// What that round's answers for the input are computed from.
    basis: String,
    /// For part 1 and part 2, the answer that was slow when the part last ran on the input.
    slow_answers: [Option<String>; 2],
    /// Part 2 has just unlocked. Its text is shown after the next round, which would bury it.
    has_news: bool,
}

pub fn watch(args: &Args) -> Result<Exit> {
    let mut watch = Watch::new(args)?;
    watch.follow(None);
    watch.clear_screen();
    if watch.keys.are_read {
        console::say(paint(DIM, keys::HELP));
    }
    watch.start_round();
    loop {
        let event = watch.next_event()?;
        watch.handle(event).unwrap_or_else(console::error);
    }
}

impl<'a> Watch<'a> {
    fn new(args: &'a Args) -> Result<Self> {
        let workspace = Workspace::load()?;
        Ok(Self {
            args,
            day: workspace.day(&args.day)?.clone(),
            workspace,
            needs_reload: false,
            watcher: Watcher::default(),
            keys: Keys::new(!args.solve.json),
            site: SiteTool::default(),
            names: args.names.clone(),
            solve: args.solve.clone(),
            is_narrow: args.example || !args.names.is_empty(),
            is_verbose: args.verbose,
            running: None,
            results: Results::default(),
            basis: String::new(),
            slow_answers: [None, None],
            has_news: false,
        })
    }

    /// Waits for the next thing to happen.
    fn next_event(&mut self) -> Result<Event> {
        loop {
            if self.watcher.has_changed() {
                return Ok(Event::Saved);
            }
            let wait = if self.running.is_some() { ROUND_POLL } else { POLL };
            if let Some(line) = self.keys.next(wait) {
                return Ok(Event::Typed(line));
            }
            if let Some(round) = self.running.take_if(|round| round.has_ended()) {
                let results = round.results().ok_or(Failure::failed("the run had no result"))?;
                return Ok(Event::RoundEnded(results));
            }
        }
    }

    fn handle(&mut self, event: Event) -> Result {
        match event {
            Event::Saved => self.rerun(),
            Event::RoundEnded(results) => self.end_round(results),
            Event::Typed(line) => match Key::parse(&line.text).map_err(Failure::usage)? {
                Key::Submit(None) if self.running.is_some() => {
                    console::error("not sent: the run had not ended");
                }
                Key::Submit(typed) => {
                    let was_running = self.running.is_some();
                    self.stop_round();
                    self.submit(typed).unwrap_or_else(console::error);
                    // The screen is not cleared, so that the site's reply can be read.
                    match was_running || self.watcher.has_changed_now() {
                        true => self.start_later_round(),
                        false => self.prompt(),
                    }
                }
                Key::Next(day) => {
                    self.make_room();
                    self.go_to(day).unwrap_or_else(console::error);
                    self.start_later_round();
                }
                Key::Choose => {
                    self.make_room();
                    self.choose_example(line).unwrap_or_else(console::error);
                    self.start_later_round();
                }
                Key::Verbose => {
                    self.make_room();
                    self.is_verbose = !self.is_verbose;
                    let state = if self.is_verbose { "on" } else { "off" };
                    console::say(format_args!("--verbose is {state}."));
                    self.start_later_round();
                }
                Key::Examples => {
                    self.is_narrow = !self.is_narrow;
                    self.rerun();
                }
                Key::Rerun => {
                    self.slow_answers = [None, None];
                    self.rerun();
                }
                Key::Puzzle => self.read(&[])?,
                Key::Help => console::say(keys::HELP),
                Key::None => {}
            },
        }
        Ok(())
    }

    fn rerun(&mut self) {
        self.make_room();
        self.start_later_round();
    }

    /// Stops the round, and clears the screen if `--clear` asks for that.
    fn make_room(&mut self) {
        self.stop_round();
        self.clear_screen();
    }

    fn stop_round(&mut self) {
        if let Some(round) = self.running.take() {
            round.stop();
        }
    }

    fn clear_screen(&self) {
        if self.args.clear && io::stdout().is_terminal() {
            let _ = io::stdout().write_all(b"\x1b[H\x1b[2J").and_then(|()| io::stdout().flush());
        }
    }

    fn start_later_round(&mut self) {
        self.needs_reload |= self.watcher.settle();
        console::say(paint(DIM, "─".repeat(60)));
        self.start_round();
    }

    fn start_round(&mut self) {
        self.results = Results::default();
        match self.prepare_round() {
            // Another round is due already, so the answers of this one are not worth showing.
            Ok(_) if self.watcher.has_changed() => {}
            Ok(round) => self.running = Some(round.start()),
            Err(error) => {
                console::error(error);
                self.needs_reload = true;
                self.prompt();
            }
        }
    }

    fn prepare_round(&mut self) -> Result<Round> {
        if std::mem::take(&mut self.needs_reload) {
            self.reload()?;
        }
        let runner = self.build()?;

        let mut request = Request { is_alone: true, ..self.solve.request(Purpose::Watch) };
        if self.is_narrow {
            request.examples = self.names.is_empty();
            request.names = self.names.clone();
        } else if !self.solve.json && self.solve.part.is_none() {
            request.slow_answers = self.slow_answers.clone();
        }
        let plan = self.workspace.plan(&self.day, &request)?;
        let input = self.input_name();
        if let Some(job) = plan.jobs().find(|job| job.name == input) {
            self.basis = site::basis(&runner.built, job);
        }
        Ok(Round { runner, day: self.day.clone(), plan, is_named: !request.names.is_empty() })
    }

    fn build(&mut self) -> Result<Runner> {
        let format = Format::Text.or_json(self.solve.json);
        let runner = Runner::build(&self.workspace, &[&self.day], self.args.options, format)?;
        self.follow(Some(&runner));
        if runner.executable(&self.day).is_none() {
            return Err(Failure::failed(format!("{} did not build", self.day.package)));
        }
        Ok(runner.printing(if self.is_verbose { Printing::Verbose } else { Printing::AtOnce }))
    }

    /// Has the watcher follow the present day, from where the runner's build left its files.
    fn follow(&mut self, runner: Option<&Runner>) {
        let Self { workspace, day, .. } = self;
        let crates = workspace.own_crates(&day.package);
        let mut manifests = Vec::from_iter(crates.iter().map(|folder| folder.join("Cargo.toml")));
        manifests.push(workspace.root.join("Cargo.toml"));
        // The modification time of the folder `crates` changes when a day is added.
        manifests.extend(self.args.day.day.is_none().then(|| workspace.root.join("crates")));
        let is_built = runner.is_some_and(|runner| runner.executable(day).is_some());
        let read = runner.map(|runner| runner.built.sources.clone()).unwrap_or_default();
        let texts = read.checksums.into_iter().map(|(name, sum)| (workspace.root.join(name), sum));
        self.watcher.follow(Followed {
            cases: workspace.folder(day).0,
            manifests,
            sources: read.stamps,
            texts: texts.collect(),
            folders: if is_built { Vec::new() } else { crates },
        });
    }

    fn end_round(&mut self, results: Results) {
        if !self.solve.json {
            let look_up = |report: &_| self.site.standing(&self.workspace, &self.day, report).ok();
            console::say(standing::line(&results, look_up));
        }
        for report in results.reports.iter().filter(|report| report.kind == Kind::Personal) {
            let is_slow = report.time().is_some_and(|time| time.ns > SLOW_NS);
            self.slow_answers[report.part as usize] = report.spelled().filter(|_| is_slow);
        }
        self.results = results;
        self.prompt();
    }

    /// Says that `watch` is idle, unless another round is due already.
    fn prompt(&mut self) {
        if !self.watcher.has_changed() {
            if std::mem::take(&mut self.has_news) {
                self.read(&["--part=2"]).unwrap_or_else(console::error);
            }
            let hint = if self.keys.are_read { "? lists the keys" } else { "Ctrl-C stops" };
            console::say(paint(DIM, format_args!("Watching {}. {hint}.", self.day.package)));
        }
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
        self.day = self.crate_named(&self.day.package)?;
        Ok(())
    }

    fn crate_named(&self, package: &str) -> Result<DayCrate> {
        let day = Some(DayRef::Package(package.into()));
        self.workspace.day(&DayArgs { day, year: None }).cloned()
    }

    fn go_to(&mut self, named: Option<DayRef>) -> Result {
        let prepared = next_day::prepare(self.day.info.id, named, &self.site, &self.keys);
        // Whatever came of it, a crate that `n` added must not count as new in `reload`.
        self.workspace = Workspace::load()?;
        if let Some(package) = prepared? {
            let day = self.crate_named(&package)?;
            console::say(format_args!("Moving to {day}."));
            self.move_to(day);
        }
        Ok(())
    }

    fn move_to(&mut self, day: DayCrate) {
        self.day = day;
        self.solve = SolveArgs { json: self.solve.json, ..SolveArgs::default() };
        self.names.clear();
        self.slow_answers = [None, None];
        self.is_narrow &= self.args.example;
        self.has_news = false;
        self.follow(None);
    }

    fn submit(&mut self, typed: Option<String>) -> Result {
        let mut command = self.site.command(&self.workspace, "submit")?;
        command.arg(&self.day.package).args(self.solve.part.map(|part| format!("--part={part}")));
        command.args(typed.as_ref().map(|text| format!("--answer={text}")));
        let answers = submit::answers_in(&self.results, &self.input_name());
        let shown = typed.is_none().then(|| ShownAnswers { answers, basis: self.basis.clone() });
        let folder = self.workspace.folder(&self.day);
        let before = folder.input().recorded_parts();
        submit::run(command, shown, &self.keys, &mut self.watcher)?;
        let is_at_part2 = folder.input().recorded_parts() == [Part::One];
        self.has_news |= before.is_empty() && is_at_part2 && !self.day.info.id.is_last();
        Ok(())
    }

    fn input_name(&self) -> String {
        shown(&self.workspace.folder(&self.day).input_path())
    }

    /// No key is read for as long as `_line` lives, so the command has the terminal to itself.
    fn choose_example(&self, _line: Line) -> Result {
        let mut examples = self.site.command(&self.workspace, "examples")?;
        forward::wait_for(examples.args([&self.day.package, "--from-watch"])).map(drop)
    }

    fn read(&self, flags: &[&str]) -> Result {
        let mut read = self.site.command(&self.workspace, "read")?;
        let mut read =
            Attended::start(read.arg(&self.day.package).args(flags).stdin(Stdio::null()))?;
        read.process().wait().map(drop).map_err(attended::cannot_run)
    }
}
