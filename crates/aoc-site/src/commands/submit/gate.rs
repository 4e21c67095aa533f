//! Turns the objections to an answer into a refusal, unless a flag overrides them.

use std::cell::RefCell;
use std::time::{Duration, SystemTime};

use aoc_core::harness::terminal::console;
use aoc_workspace::{Failure, Result};
use itertools::{Either, Itertools};

use crate::checks::Objection;
use crate::clock::{Clock, spoken};
use crate::knowledge::Knowledge;

pub struct Gate {
    pub force: bool,
    pub wait: bool,
    /// The day and the flags of this command. A refusal names it in full, as in `watch` nobody
    /// typed it.
    pub arguments: String,
    /// What `--force` has overridden so far.
    pub overridden: RefCell<Vec<String>>,
}

impl Gate {
    /// Fails for the objections that stand.
    pub fn pass(&self, objections: impl IntoIterator<Item = Objection>) -> Result {
        let (certain, likely): (Vec<_>, Vec<_>) =
            objections.into_iter().partition_map(|objection| match objection {
                Objection::Certain(reason) => Either::Left(reason),
                Objection::Likely(reason) => Either::Right(reason),
            });
        let refuse = |reasons: &[String], advice: &str| {
            Err(Failure::failed(format!("not sent: {}{advice}", reasons.join("\n  and "))))
        };
        if !certain.is_empty() {
            return refuse(&certain, "");
        } else if !likely.is_empty() && !self.force {
            let command = self.command("--force");
            return refuse(&likely, &format!("\nIf you are sure, {command} sends it anyway."));
        }
        self.overridden.borrow_mut().extend(likely);
        Ok(())
    }

    pub fn note_overridden(&self) {
        for reason in self.overridden.borrow().iter().unique() {
            console::note(format_args!("--force overrides this: {reason}"));
        }
    }

    /// The end of a cooldown to wait for, and the time until then. Without `--wait`, one is an error.
    pub fn cooldown(
        &self,
        known: &Knowledge,
        clock: Clock,
    ) -> Result<Option<(SystemTime, Duration)>> {
        let Some(end) = known.cooldown(clock.seconds()) else { return Ok(None) };
        let left = clock.until(end).unwrap_or_default();
        if !self.wait {
            let (left, command) = (spoken(left), self.command("--wait"));
            let why = format!("not sent: the cooldown has {left} left; {command} waits for it");
            return Err(Failure::failed(why));
        }
        Ok(Some((end, left)))
    }

    fn command(&self, flag: &str) -> String {
        format!("`cargo xtask submit {flag} {}`", self.arguments)
    }
}
