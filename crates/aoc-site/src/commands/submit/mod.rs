//! `cargo xtask submit`
//!
//! The checks that need no request come first, so that a blocked answer causes none. They all run
//! once more under the history's lock, since another run may have sent something meanwhile.
//!
//! `watch` calls the command off at any save of the day's files. So `submit` itself writes
//! `input.toml` only once the answer has been sent or refused.

mod answer;
mod consent;
mod send;
mod solved_at;
mod trial;

use std::time::SystemTime;

use aoc_core::Part;
use aoc_core::harness::cases::LAST_STAR;
use aoc_core::harness::terminal::console;
use aoc_workspace::site::{EarlierAnswers, Standing};
use aoc_workspace::{DayArgs, Failure, Result, Runner};
use itertools::{Either, Itertools};

use self::answer::Source;
use self::consent::Consent;
use super::read;
use crate::account::Account;
use crate::checks::{Evidence, Objection};
use crate::clock::spoken;
use crate::day::Day;
use crate::examples::auto;
use crate::history::{self, Attempt, History};
use crate::html::Page;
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

    /// Your solver gave --answer at this time, in seconds since 1970. It counts as computed, and is
    /// not sent if the source or the input has changed since
    #[arg(long, value_name = "TIME", requires = "answer", value_parser = solved_at::parse)]
    solved_at: Option<SystemTime>,

    /// The key `s` started this command. Without --answer, the first line of standard input holds
    /// the answers that `watch` shows. The other lines are what the user types there
    #[arg(long, hide = true)]
    from_watch: bool,
}

impl Args {
    fn source(&self) -> Result<Source> {
        Ok(match (&self.answer, self.solved_at) {
            (Some(text), None) => Source::Typed(text.clone()),
            (Some(text), Some(time)) => Source::Earlier(EarlierAnswers {
                answers: Part::BOTH.map(|_| Ok(text.clone())),
                time,
            }),
            (None, _) if self.from_watch => Source::from_watch()?,
            (None, _) => Source::Solver,
        })
    }
}

struct Submission<'a> {
    args: &'a Args,
    source: Source,
    day: Day,
    site: Site,
}

pub fn run(args: &Args) -> Result {
    let source = args.source()?;
    let day = Day::find(&args.day)?;
    args.part.map_or(Ok(()), |part| day.id.check_part(part))?;
    let site = Site::open(&day.workspace.root)?;
    day.check_unlocked(&site)?;
    let submission = Submission { args, source, day, site };
    if args.dry_run {
        return submission.dry_run();
    }
    let outcome = submission.run();
    if let Err(failure) = submission.record_accepted_answers() {
        console::note(format_args!("no answer was imported: {failure}"));
    }
    outcome
}

impl Submission<'_> {
    fn run(&self) -> Result {
        let Self { args, source, day, site } = self;
        let consent = Consent::new(args.yes, args.from_watch);
        let remembered = Account::remembered(site)?;
        let evidence = match &remembered {
            Some(account) => self.catch_up(account)?,
            None => self.evidence(Vec::new())?,
        };
        let part = args.part.unwrap_or(evidence.next_part(day.id.parts()));
        self.refuse_unless_forced(evidence.against_part(part))?;
        let (answer, runner) = source.answer(day, part)?;
        let mut overridden = self.check(&evidence, part, &answer)?;
        if let Source::Earlier(earlier) = source {
            solved_at::check(&runner, day, (part, &answer), earlier.time)?;
        }
        let trials = trial::run(&runner, day, part)?;
        overridden.extend(self.refuse_unless_forced(trial::objection(&trials))?);

        // Only now is a new token worth the request that finds its account, and so its history.
        let account = Account::identify(site)?;
        let mut evidence = if remembered.is_some() { evidence } else { self.catch_up(&account)? };
        if part == Part::Two && evidence.solved(Part::One).is_none() {
            self.check_part1_solved()?;
            evidence = self.evidence(evidence.attempts)?;
        }
        overridden.extend(self.refuse_unless_forced(evidence.against(part, &answer))?);
        let left = self.cooldown(&evidence)?.and_then(|end| site.clock.until(end));
        for reason in overridden.iter().unique() {
            console::note(format_args!("--force overrides this: {reason}"));
        }
        let when = left.map(|left| format!(" after the cooldown of {}", spoken(left)));
        let when = when.unwrap_or_default();
        consent.ask(&format!("Send {answer} for part {part} of {}{when}? [y/N]", day.id))?;

        self.send_after_cooldown(&account, (part, &answer), &consent, &runner)?;
        trial::settle(&trials, &runner, day, part, source.is_typed().then_some(&answer));
        self.point_onwards(part, || day.download_page(site));
        Ok(())
    }

    /// Succeeds only for a right answer.
    fn send_after_cooldown(
        &self,
        account: &Account,
        (part, answer): (Part, &str),
        consent: &Consent,
        runner: &Runner,
    ) -> Result {
        let Self { source, day, site, .. } = self;
        let is_still_wanted = || {
            consent.check_open()?;
            let Source::Earlier(earlier) = source else { return Ok(()) };
            solved_at::check_unsaved(runner, day, earlier.time)
        };
        loop {
            let history = History::open(site, account, day.id)?;
            let evidence = self.evidence(history.attempts.clone())?;
            self.refuse_unless_forced(evidence.against(part, answer))?;
            let Some(end) = self.cooldown(&evidence)? else {
                return send::send(site, day, history, (part, answer), is_still_wanted);
            };
            drop(history);
            consent.wait_until(end, site.clock)?;
        }
    }

    /// A dry run makes no request, writes nothing and waits for no other run.
    fn dry_run(&self) -> Result {
        let Self { args, source, day, site } = self;
        let evidence = self.evidence(history::look_up(site, day.id)?)?;
        let part = args.part.unwrap_or(evidence.next_part(day.id.parts()));
        let answer = match source.given(day, part)? {
            Some(given) => given,
            None => answer::compute(&answer::build(day)?, day, part)?,
        };
        if args.json {
            let left =
                evidence.cooldown(site.clock.seconds()).and_then(|end| site.clock.until(end));
            let cooldown = left.map_or(0, |left| left.as_secs_f64().ceil() as u64);
            console::json(&Standing { cooldown, ..evidence.standing(part, &answer) });
        }
        self.check(&evidence, part, &answer)?;
        if let Source::Earlier(earlier) = source {
            solved_at::check(&answer::build(day)?, day, (part, &answer), earlier.time)?;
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
        if !self.source.is_typed() {
            objections.extend(answer::against_input(&self.day)?);
        }
        objections.extend(evidence.against(part, answer));
        self.refuse_unless_forced(objections)
    }

    /// After a right answer, guesses the next part's example and says what comes next.
    fn point_onwards(&self, part: Part, page: impl FnOnce() -> Result<Page>) {
        let Self { args, day, site, .. } = self;
        if day.id.is_last() {
            return console::note(LAST_STAR);
        } else if part == Part::Two {
            return;
        }
        auto::save_in_passing(day, page(), Part::Two);
        if args.from_watch {
            let page = day.page_to_read(site, false, true);
            let shown = page.and_then(|page| read::show(day, site, &page, Some(Part::Two)));
            shown.unwrap_or_else(console::error);
        } else if args.solved_at.is_none() {
            let id = day.id;
            console::note(format_args!("`cargo xtask read {id} --part 2` shows what is next"));
        }
    }

    /// This command with one more flag. It is named in full, as in `watch` nobody typed it.
    fn command(&self, flag: &str) -> String {
        let part = self.args.part.map(|part| format!(" --part {part}")).unwrap_or_default();
        let answer = if self.source.is_typed() { " --answer …" } else { "" };
        format!("`cargo xtask submit {flag} {}{part}{answer}`", self.day.name())
    }

    fn evidence(&self, attempts: Vec<Attempt>) -> Result<Evidence> {
        let shared = answer::shared_cases(&self.day)?.into_iter();
        Ok(Evidence {
            attempts,
            is_typed: self.source.is_typed(),
            on_page: self.day.cached_page()?.map(|page| page.answers).unwrap_or_default(),
            record: self.day.record()?,
            shared: shared.filter_map(|case| Some((case.name(), case.record.ok()?))).collect(),
        })
    }

    /// Finishes an earlier attempt whose reply was lost, if the puzzle's page shows its outcome.
    fn catch_up(&self, account: &Account) -> Result<Evidence> {
        let Self { args, day, site, .. } = self;
        let mut history = History::open(site, account, day.id)?;
        let Some(last) = history.attempts.last().filter(|last| last.is_open()).cloned() else {
            return self.evidence(history.attempts);
        };
        let Attempt { part, ref answer, .. } = last;

        let cached = day.cached_page()?.filter(|page| page.answer(part).is_some());
        let is_news = cached.is_none();
        if is_news {
            console::note(format_args!("{answer} got no verdict; looking at the puzzle's page"));
        }
        let page = cached.map_or_else(|| day.refresh_cached_page(site), Ok)?;
        let Some(accepted) = page.answer(part).map(str::to_owned) else {
            return self.evidence(history.attempts);
        };
        if accepted == *answer {
            let right = Attempt { verdict: Ruling::Right, ..last.clone() };
            history.put(history.attempts.len() - 1, right)?;
            let runner = answer::build(day)?;
            trial::settle(&trial::run(&runner, day, part)?, &runner, day, part, Some(answer));
            self.point_onwards(part, || Ok(page));
        }
        // Going on could send, for part 2, an answer that was meant for part 1.
        if is_news && args.part.is_none_or(|asked| asked == part) {
            let why = format!("not sent: part {part} is already solved, with {accepted}");
            return Err(Failure::failed(why));
        }
        self.evidence(history.attempts)
    }

    /// Records each right answer that is so far only in the history or on the cached page.
    fn record_accepted_answers(&self) -> Result {
        let Self { day, site, .. } = self;
        // Whatever is wrong with these has been reported by `run`.
        let Ok(Some(account)) = Account::remembered(site) else { return Ok(()) };
        let attempts = history::load(&history::path(site, &account, day.id));
        let Ok(evidence) = attempts.and_then(|attempts| self.evidence(attempts)) else {
            return Ok(());
        };
        day.import(|part| evidence.accepted(part))
    }

    /// Part 1 may have been solved in a browser, and then its answer is needed for the checks.
    fn check_part1_solved(&self) -> Result {
        match self.day.refresh_cached_page(&self.site)?.answer(Part::One) {
            Some(_) => Ok(()),
            None => Err(Failure::failed("not sent: part 2 is locked until part 1 is solved")),
        }
    }

    /// Fails for the objections that stand, and returns those that `--force` overrides.
    fn refuse_unless_forced(
        &self,
        objections: impl IntoIterator<Item = Objection>,
    ) -> Result<Vec<String>> {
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
