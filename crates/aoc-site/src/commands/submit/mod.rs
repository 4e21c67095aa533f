//! `cargo xtask submit`
//!
//! The checks that need no request come first, so that a blocked answer causes none. They all run
//! once more under the history's lock, since another run may have sent something meanwhile.
//!
//! `watch` calls the command off at any save of the day's files. So `submit` itself writes
//! `input.toml` only once the answer has been sent or refused.

mod answer;
mod consent;
mod gate;
mod send;
mod solver;
mod trial;

use std::cell::Cell;

use aoc_core::Part;
use aoc_core::harness::cases::{Case, Kind, LAST_STAR};
use aoc_core::harness::terminal::console;
use aoc_workspace::site::Standing;
use aoc_workspace::{DayArgs, Exit, Failure, Result};

use self::answer::Source;
use self::consent::Consent;
use self::gate::Gate;
use self::solver::Solver;
use self::trial::Trial;
use crate::account::Account;
use crate::checks::Evidence;
use crate::clock::spoken;
use crate::day::{Day, OwnAnswer};
use crate::examples::auto;
use crate::history::{self, Attempt, History};
use crate::html::Page;
use crate::knowledge::Knowledge;
use crate::net::Site;
use crate::ruling::Ruling;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    day: DayArgs,

    /// The part to send [default: the next unsolved one]
    #[arg(long, short, value_name = "N")]
    part: Option<Part>,

    /// Send this, and not what the day computes
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    answer: Option<String>,

    /// Do not ask before sending
    #[arg(long, short)]
    yes: bool,

    /// If a cooldown is running, wait for its end and then send
    #[arg(long)]
    wait: bool,

    /// Override the checks that could be mistaken, such as a failing example
    #[arg(long)]
    force: bool,

    /// Only check the answer against what is known: send nothing, and run no example
    #[arg(long)]
    dry_run: bool,

    /// Print what is known of the answer as one JSON object
    #[arg(long, requires = "dry_run")]
    json: bool,

    /// The key `s` started this command. Without --answer, the first line of standard input holds
    /// the answers that `watch` shows. The other lines are what the user types there
    #[arg(long, hide = true)]
    from_watch: bool,
}

struct Submission<'a> {
    args: &'a Args,
    day: &'a Day,
    site: Site,
    source: Source,
    solver: Solver<'a>,
    gate: Gate,
    /// For [`Knowledge::solved_now`].
    solved_now: Cell<Option<usize>>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let source = match &args.answer {
        Some(text) => Source::Typed(text.clone()),
        None if args.from_watch => Source::from_watch()?,
        None => Source::Solver,
    };
    let day = &Day::find(&args.day)?;
    args.part.map_or(Ok(()), |part| day.id.check_part(part))?;
    let site = Site::open(&day.workspace.root)?;
    day.check_unlocked(&site)?;

    let part = args.part.map(|part| format!(" --part {part}")).unwrap_or_default();
    let answer = if source.is_typed() { " --answer …" } else { "" };
    let arguments = format!("{}{part}{answer}", day.name());
    let gate =
        Gate { force: args.force, wait: args.wait, arguments, overridden: Vec::new().into() };
    let (solver, solved_now) = (Solver::of(day), Cell::new(None));
    let submission = Submission { args, day, site, source, solver, gate, solved_now };
    if args.dry_run {
        return submission.dry_run().map(|()| Exit::Fine);
    }
    let outcome = submission.run();
    submission.correct_record();
    outcome
}

impl Submission<'_> {
    fn run(&self) -> Result<Exit> {
        let consent = Consent::new(self.args.yes, self.args.from_watch);
        let remembered = Account::remembered(&self.site)?;
        let attempts =
            remembered.as_ref().map_or(Ok(Vec::new()), |it| self.recover_lost_star(it))?;
        let (part, answer) = self.checked_answer(&self.evidence(attempts.clone())?)?;
        let trials = trial::run(&self.solver, part)?;
        self.gate.pass(trial::objection(&trials))?;

        // Only now is a new token worth the request that finds its account, and so its history.
        let account = Account::identify(&self.site)?;
        let attempts =
            if remembered.is_some() { attempts } else { self.recover_lost_star(&account)? };
        let question = self.last_check(attempts, part, &answer)?;
        if !consent.ask(&question)? || !self.send(&account, part, &answer, &consent)? {
            console::say("Not sent.");
            return Ok(Exit::Failed);
        }

        self.correct_record();
        let typed = self.source.is_typed().then_some(answer.as_str());
        self.update_examples(&trials, part, typed, || self.day.download_page(&self.site));
        Ok(Exit::Fine)
    }

    /// A dry run makes no request, writes nothing and waits for no other run.
    fn dry_run(&self) -> Result {
        let evidence = self.evidence(history::look_up(&self.site, self.day.id)?)?;
        let (part, answer) = self.checked_answer(&evidence)?;
        self.gate.cooldown(&evidence.known, self.site.clock)?;
        if !self.args.json {
            console::out(format_args!("{} part {part}: {answer} would be sent", self.day.id));
        }
        Ok(())
    }

    /// The part and its answer, after every check that needs no request and runs no example.
    fn checked_answer(&self, evidence: &Evidence) -> Result<(Part, String)> {
        let part = self.args.part.unwrap_or(evidence.next_part(self.day.id.parts()));
        if !self.args.json {
            // A solved part is refused before anything is built for it.
            self.gate.pass(evidence.against_part(part))?;
        }
        let answer = self.source.answer(&self.solver, part)?;
        if self.args.json {
            let (known, clock) = (&evidence.known, self.site.clock);
            let left = known.cooldown(clock.seconds()).and_then(|end| clock.until(end));
            let cooldown = left.map_or(0, |left| left.as_secs_f64().ceil() as u64);
            console::json(&Standing { cooldown, ..known.standing(part, &answer) });
        }
        if self.site.token()?.is_in(&answer) {
            return Err(Failure::failed("not sent: the answer holds your session token"));
        }
        self.gate.pass(evidence.against(part, &answer))?;
        Ok((part, answer))
    }

    /// Checks again, with the account's history and any news from the page. Returns the question.
    fn last_check(&self, attempts: Vec<Attempt>, part: Part, answer: &str) -> Result<String> {
        let Self { day, site, gate, .. } = self;
        let mut evidence = self.evidence(attempts)?;
        // Part 1 may have been solved in a browser, or only have been recorded by `accept`.
        if part == Part::Two && evidence.known.accepted(Part::One).is_none() {
            evidence.known.on_page = self.read_page()?.answers;
            if evidence.known.on_page.is_empty() {
                return Err(Failure::failed("not sent: part 2 is locked until part 1 is solved"));
            }
        }
        gate.pass(evidence.against(part, answer))?;
        let cooldown = gate.cooldown(&evidence.known, site.clock)?;
        gate.note_overridden();
        let when = cooldown.map(|(_, left)| format!(" after the cooldown of {}", spoken(left)));
        Ok(format!(
            "Send {answer} for part {part} of {}{}? [y/N]",
            day.id,
            when.unwrap_or_default()
        ))
    }

    /// Waits for any cooldown, and returns false if that is called off. Any answer but a right one
    /// is an error.
    fn send(&self, account: &Account, part: Part, answer: &str, consent: &Consent) -> Result<bool> {
        let Self { day, site, gate, .. } = self;
        loop {
            let mut history = History::open(site, account, day.id)?;
            let evidence = self.evidence(history.attempts.clone())?;
            gate.pass(evidence.against(part, answer))?;
            let Some((end, _)) = gate.cooldown(&evidence.known, site.clock)? else {
                let (is_wanted, read_page) = (|| consent.check_open(), || self.read_page());
                let sent =
                    send::send(site, &mut history, (day.id, part, answer), is_wanted, read_page);
                let own = history.attempts.get(evidence.known.attempts.len());
                self.solved_now.set(own.and_then(Attempt::parts_solved).or(self.solved_now.get()));
                return sent.map(|()| true);
            };
            drop(history);
            if !consent.wait_until(end, site.clock)? {
                return Ok(false);
            }
        }
    }

    /// After a right answer, settles the part's guesses and saves the examples of the next part.
    fn update_examples(
        &self,
        trials: &[Trial],
        part: Part,
        typed: Option<&str>,
        page: impl FnOnce() -> Result<Page>,
    ) {
        trial::settle(trials, &self.solver, part, typed);
        let id = self.day.id;
        if id.is_last() {
            console::note(LAST_STAR);
        } else if part == Part::One {
            auto::save_in_passing(self.day, page(), Part::Two);
            if !self.args.from_watch {
                console::note(format_args!("`cargo xtask read {id} --part 2` shows what is next"));
            }
        }
    }

    /// Returns the account's attempts. If the reply to the last was lost and the page shows that it
    /// was right, this first does all that follows a right answer, and so builds the day.
    fn recover_lost_star(&self, account: &Account) -> Result<Vec<Attempt>> {
        let Self { args, day, site, .. } = self;
        let mut history = History::open(site, account, day.id)?;
        let Some(last) = history.attempts.last().filter(|last| last.is_open()).cloned() else {
            return Ok(history.attempts);
        };
        let Attempt { part, ref answer, .. } = last;

        let cached = day.cached_page()?.filter(|page| page.answer(part).is_some());
        let is_news = cached.is_none();
        if is_news {
            console::note(format_args!("{answer} got no verdict; looking at the puzzle's page"));
        }
        let page = cached.map_or_else(|| self.read_page(), Ok)?;
        let Some(accepted) = page.answer(part).map(str::to_owned) else {
            return Ok(history.attempts);
        };
        if accepted == *answer {
            let right = Attempt { ruling: Ruling::Right, ..last.clone() };
            history.put(history.attempts.len() - 1, right)?;
            self.update_examples(&trial::run(&self.solver, part)?, part, Some(answer), || Ok(page));
        }
        // Going on could send, for part 2, an answer that was meant for part 1.
        if is_news && args.part.is_none_or(|asked| asked == part) {
            let why = format!("not sent: part {part} is already solved, with {accepted}");
            return Err(Failure::failed(why));
        }
        Ok(history.attempts)
    }

    /// Whatever becomes of the answer stands, so a failure here is only a note.
    fn correct_record(&self) {
        let Self { day, site, .. } = self;
        // `run` reports whatever is wrong with these.
        let Ok(Some(account)) = Account::remembered(site) else { return };
        let attempts = history::load(&history::path(site, &account, day.id));
        let Ok(evidence) = attempts.and_then(|attempts| self.evidence(attempts)) else { return };
        if let Err(failure) = day.follow(&evidence.known, OwnAnswer::Goes) {
            console::note(format_args!("the record was not brought up to date: {failure}"));
        }
    }

    fn read_page(&self) -> Result<Page> {
        let page = self.day.refresh_cached_page(&self.site)?;
        self.solved_now.set(Some(page.answers.len()));
        Ok(page)
    }

    fn evidence(&self, attempts: Vec<Attempt>) -> Result<Evidence> {
        let folder = &self.day.folder;
        let mut shared = folder.examples()?;
        shared.push(Case::at(folder.0.join("sample.txt"), Kind::Sample));
        shared.iter().try_for_each(Case::check_links)?;
        let input = folder.input().text().ok();
        let copy = shared.iter().find(|case| input.is_some() && case.text().ok() == input);
        let on_page = self.day.cached_page()?.map(|page| page.answers).unwrap_or_default();
        Ok(Evidence {
            known: Knowledge { attempts, on_page, solved_now: self.solved_now.get() },
            record: self.day.record()?,
            is_typed: self.source.is_typed(),
            input_is_copy_of: copy.map(Case::name),
            shared: shared
                .into_iter()
                .filter_map(|it| Some((it.name(), it.record.ok()?)))
                .collect(),
        })
    }
}
