//! `cargo xtask submit`
//!
//! The checks that need no request come first, so that a blocked answer causes none. They all run
//! once more under the history's lock, since another run may have sent something meanwhile.

mod answer;
mod consent;
mod send;
mod solved_at;
mod trial;

use std::time::SystemTime;

use aoc_core::Part;
use aoc_core::harness::terminal::{LAST_STAR, console};
use aoc_workspace::site::Standing;
use aoc_workspace::{DayArgs, Failure, Result, Runner};
use itertools::{Either, Itertools};

use self::consent::Consent;
use crate::account::Account;
use crate::checks::{Evidence, Objection};
use crate::clock::spoken;
use crate::day::Day;
use crate::examples::auto;
use crate::history::{self, Attempt, History};
use crate::net::Site;
use crate::verdict::Verdict;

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

    /// Your solver gave --answer at this time, in seconds since 1970. It counts as computed, and is
    /// not sent if the source or the input has changed since
    #[arg(long, value_name = "TIME", requires = "answer", value_parser = solved_at::parse)]
    solved_at: Option<SystemTime>,

    /// The key `s` started this command, and standard input is what the user types in `watch`
    #[arg(long, hide = true)]
    from_watch: bool,
}

impl Args {
    fn is_typed(&self) -> bool {
        self.answer.is_some() && self.solved_at.is_none()
    }
}

struct Submission<'a> {
    args: &'a Args,
    day: Day,
    site: Site,
}

pub fn run(args: &Args) -> Result {
    let day = Day::find(&args.day)?;
    if args.part.is_some_and(|part| !day.id.parts().contains(&part)) {
        return Err(Failure::usage(format!("{} has no answer to part 2: {LAST_STAR}", day.id)));
    }
    let site = Site::open(&day.workspace.root)?;
    day.check_unlocked(&site)?;
    if !args.is_typed() {
        answer::check_runnable(&day)?;
    }
    let submission = Submission { args, day, site };
    if args.dry_run { submission.dry_run() } else { submission.run() }
}

impl Submission<'_> {
    fn run(&self) -> Result {
        let Self { args, day, site } = self;
        let consent = Consent::new(args.yes, args.from_watch);
        let remembered = Account::remembered(site)?;
        let evidence = match &remembered {
            Some(account) => self.catch_up(account)?,
            None => self.evidence(Vec::new())?,
        };
        let part = args.part.unwrap_or_else(|| self.next_part(&evidence));
        self.heed(evidence.against_part(part))?;
        let runner = answer::build(day)?;
        let answer = match &args.answer {
            Some(given) => given.trim().to_owned(),
            None => answer::compute(&runner, day, part)?,
        };
        let mut overridden = self.check(&evidence, part, &answer)?;
        if let Some(then) = args.solved_at {
            solved_at::check(&runner, day, (part, &answer), then)?;
        }
        let trials = trial::run(&runner, day, part)?;
        overridden.extend(self.heed(trial::objection(&trials))?);

        // Only now is a new token worth the request that finds its account, and so its history.
        let account = Account::identify(site)?;
        let mut evidence = if remembered.is_some() { evidence } else { self.catch_up(&account)? };
        if part == Part::Two && evidence.solved(Part::One).is_none() {
            self.check_part1_solved()?;
            evidence = self.evidence(evidence.attempts)?;
        }
        overridden.extend(self.heed(evidence.against(part, &answer))?);
        let left = self.cooldown(&evidence)?.and_then(|end| site.clock.until(end));
        for reason in overridden.iter().unique() {
            console::note(format_args!("--force overrides this: {reason}"));
        }
        let when = left.map(|left| format!(" after the cooldown of {}", spoken(left)));
        let when = when.unwrap_or_default();
        consent.ask(&format!("Send {answer} for part {part} of {}{when}? [y/N]", day.id))?;

        loop {
            let history = History::open(site, &account, day.id)?;
            let evidence = self.evidence(history.attempts.clone())?;
            self.heed(evidence.against(part, &answer))?;
            let Some(end) = self.cooldown(&evidence)? else {
                let is_current = || self.check_still_wanted(&consent, &runner);
                send::send(site, day, history, (part, &answer), is_current)?;
                trial::settle(&trials, &runner, day, part, args.is_typed().then_some(&answer));
                self.point_onwards(part);
                return Ok(());
            };
            drop(history);
            consent.wait_until(end, site.clock)?;
        }
    }

    fn check_still_wanted(&self, consent: &Consent, runner: &Runner) -> Result {
        consent.check_open()?;
        self.args.solved_at.map_or(Ok(()), |then| solved_at::check_unsaved(runner, &self.day, then))
    }

    /// A dry run makes no request, writes nothing and waits for no other run.
    fn dry_run(&self) -> Result {
        let Self { args, day, site } = self;
        let account = site.has_token().then(|| Account::remembered(site)).transpose()?.flatten();
        let attempts = account.map(|account| history::load(&history::path(site, &account, day.id)));
        let evidence = self.evidence(attempts.transpose()?.unwrap_or_default())?;
        let part = args.part.unwrap_or_else(|| self.next_part(&evidence));
        let answer = match &args.answer {
            Some(given) => given.trim().to_owned(),
            None => answer::compute(&answer::build(day)?, day, part)?,
        };
        if args.json {
            let left =
                evidence.cooldown(site.clock.seconds()).and_then(|end| site.clock.until(end));
            let cooldown = left.map_or(0, |left| left.as_secs_f64().ceil() as u64);
            console::json(&Standing { cooldown, ..evidence.standing(part, &answer) });
        }
        self.check(&evidence, part, &answer)?;
        if let Some(then) = args.solved_at {
            solved_at::check(&answer::build(day)?, day, (part, &answer), then)?;
        }
        self.cooldown(&evidence)?;
        if !args.json {
            console::out(format_args!("{} part {part}: {answer} would be sent", day.id));
        }
        Ok(())
    }

    /// The checks of the answer that need no request. Returns what `--force` overrides.
    fn check(&self, evidence: &Evidence, part: Part, answer: &str) -> Result<Vec<String>> {
        if self.site.token()?.is_in(answer) {
            return Err(Failure::failed("not sent: the answer holds your session token"));
        }
        let mut objections = Vec::new();
        if !self.args.is_typed() {
            objections.extend(answer::against_input(&self.day)?);
        }
        objections.extend(evidence.against(part, answer));
        self.heed(objections)
    }

    /// Says what comes next, after a right answer.
    fn point_onwards(&self, part: Part) {
        let Self { args, day, site } = self;
        if day.id.is_last() {
            console::note(LAST_STAR);
        } else if part == Part::One {
            auto::save_in_passing(day, day.download_page(site), Part::Two);
            if args.solved_at.is_none() && !args.from_watch {
                let id = day.id;
                console::note(format_args!("`cargo xtask read {id} --part 2` shows what is next"));
            }
        }
    }

    /// This command with one more flag. It is named in full, as in `watch` nobody typed it.
    fn command(&self, flag: &str) -> String {
        let part = self.args.part.map(|part| format!(" --part {part}")).unwrap_or_default();
        let answer = if self.args.is_typed() { " --answer …" } else { "" };
        format!("`cargo xtask submit {flag} {}{part}{answer}`", self.day.name())
    }

    fn evidence(&self, attempts: Vec<Attempt>) -> Result<Evidence> {
        let shared = answer::shared_cases(&self.day)?.into_iter();
        Ok(Evidence {
            attempts,
            is_typed: self.args.is_typed(),
            on_page: self.day.cached_page()?.map(|page| page.answers).unwrap_or_default(),
            record: self.day.record()?,
            shared: shared.filter_map(|case| Some((case.name(), case.record.ok()?))).collect(),
        })
    }

    /// Finishes what an earlier run left undone: it learns the fate of an attempt that got no
    /// verdict, and records a right answer that is only in the history.
    fn catch_up(&self, account: &Account) -> Result<Evidence> {
        let Self { day, site, .. } = self;
        let mut history = History::open(site, account, day.id)?;
        let evidence = self.evidence(history.attempts.clone())?;
        day.import(|part| evidence.accepted(part))?;
        let is_open = |last: &&Attempt| last.is_open() && evidence.accepted(last.part).is_none();
        let Some(last) = evidence.attempts.last().filter(is_open) else { return Ok(evidence) };

        console::note(format_args!("{} got no verdict; looking at the puzzle's page", last.answer));
        let page = day.download_page(site)?;
        let Some(accepted) = page.answer(last.part) else { return self.evidence(history.attempts) };
        if accepted == last.answer {
            let right = Attempt { verdict: Verdict::Right, ..last.clone() };
            history.put(evidence.attempts.len() - 1, right)?;
        }
        if self.args.part.is_some_and(|part| part != last.part) {
            return self.evidence(history.attempts);
        }
        // Going on could send, for part 2, an answer that was meant for part 1.
        let part = last.part;
        Err(Failure::failed(format!("not sent: part {part} is already solved, with {accepted}")))
    }

    /// The first unsolved part. Where all are solved it is the last, which the checks then refuse.
    fn next_part(&self, evidence: &Evidence) -> Part {
        let parts = self.day.id.parts();
        let unsolved = parts.iter().find(|&&part| evidence.solved(part).is_none());
        let unconfirmed = || parts.iter().find(|&&part| evidence.accepted(part).is_none());
        *unsolved.or_else(unconfirmed).or(parts.last()).unwrap_or(&Part::One)
    }

    /// Part 1 may have been solved in a browser, and then its answer is needed for the checks.
    fn check_part1_solved(&self) -> Result {
        match self.day.download_page(&self.site)?.answer(Part::One) {
            Some(_) => Ok(()),
            None => Err(Failure::failed("not sent: part 2 is locked until part 1 is solved")),
        }
    }

    /// Fails for the objections that stand, and returns those that `--force` overrides.
    fn heed(&self, objections: impl IntoIterator<Item = Objection>) -> Result<Vec<String>> {
        let (certain, likely): (Vec<_>, Vec<_>) =
            objections.into_iter().partition_map(|objection| match objection {
                Objection::Certain(reason) => Either::Left(reason),
                Objection::Likely(reason) => Either::Right(reason),
            });
        let refuse = |reasons: &[String], advice: &str| {
            Err(Failure::failed(format!("not sent: {}{advice}", reasons.join("\n  and "))))
        };
        if !certain.is_empty() {
            refuse(&certain, "")
        } else if !likely.is_empty() && !self.args.force {
            refuse(
                &likely,
                &format!("\nIf you are sure, {} sends it anyway.", self.command("--force")),
            )
        } else {
            Ok(likely)
        }
    }

    /// The end of a cooldown to wait for. Without `--wait`, one is an error.
    fn cooldown(&self, evidence: &Evidence) -> Result<Option<SystemTime>> {
        let clock = self.site.clock;
        match evidence.cooldown(clock.seconds()) {
            Some(end) if !self.args.wait => Err(Failure::failed(format!(
                "not sent: the cooldown has {} left; {} waits for it",
                spoken(clock.until(end).unwrap_or_default()),
                self.command("--wait")
            ))),
            end => Ok(end),
        }
    }
}
