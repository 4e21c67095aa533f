//! The key `s`: the question, the cooldown and the sending.

use std::time::{Duration, Instant, SystemTime};

use aoc_core::Part;
use aoc_core::harness::cases::Record;
use aoc_core::harness::running::Report;
use aoc_core::harness::terminal::console;
use aoc_workspace::{DayCrate, Failure, Result, Workspace, shown};

use super::keys::Keys;
use super::site_tool::SiteTool;
use super::watcher::{POLL, Watcher};

pub struct Submission<'a> {
    pub workspace: &'a Workspace,
    pub day: &'a DayCrate,
    pub watcher: &'a mut Watcher,
    pub keys: &'a Keys,
    pub site: &'a SiteTool,
}

impl Submission<'_> {
    /// Sends the answer to `part`, or else to the first part that has none recorded. Returns whether
    /// the text of part 2 is now on the screen.
    pub fn run(
        self,
        reports: &[Report],
        part: Option<Part>,
        solved_at: SystemTime,
    ) -> Result<bool> {
        let Self { workspace, day, site, .. } = self;
        let report = self.choose(reports, part)?;
        let standing = site.dry_run(workspace, day, report)?;
        standing.refusal.map_or(Ok(()), |why| Err(Failure::failed(why)))?;
        self.confirm(report, standing.cooldown)?;
        if !site.submit(workspace, day, report, solved_at)? {
            return Ok(false);
        }
        let has_more = report.part == Part::One && !day.info.id.is_last();
        if has_more {
            site.read(workspace, day, Some(Part::Two))?;
        }
        self.watcher.overlook_records();
        Ok(has_more)
    }

    fn choose<'a>(&self, reports: &'a [Report], part: Option<Part>) -> Result<&'a Report> {
        let folder = self.workspace.folder(self.day);
        let (record, input) = (Record::load(&folder.record_path())?, shown(&folder.input_path()));
        let open =
            self.day.info.id.parts().iter().copied().find(|&part| record.answer(part).is_none());
        let part = part.or(open).ok_or(not_sent("every answer of this day is recorded already"))?;
        match reports.iter().find(|report| report.part == part && report.input == input) {
            Some(own) if own.answer.is_none() => {
                Err(not_sent(&format!("part {part} has no answer")))
            }
            Some(own) if !own.default_settings => Err(not_sent("a setting changes the puzzle")),
            Some(own) => Ok(own),
            None => Err(not_sent(&format!("part {part} was not run on {input}"))),
        }
    }

    /// Returns once the user has agreed and the cooldown is over.
    fn confirm(&self, report: &Report, cooldown: u64) -> Result {
        let end = Instant::now() + Duration::from_secs(cooldown);
        let (answer, part, id) =
            (report.spelled().unwrap_or_default().trim(), report.part, report.id);
        let when =
            if cooldown > 0 { format!(" after the cooldown of {cooldown} s") } else { "".into() };
        console::say(format_args!("Send {answer} for part {part} of {id}{when}? [y/N]"));
        let reply = loop {
            if let Some(line) = self.next_line()? {
                break line;
            }
        };
        if !matches!(&*reply, "y" | "yes") {
            return Err(Failure::failed("not sent"));
        }
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            console::status(&format!("Sending in {} s; Enter calls it off", left.as_secs() + 1));
            if self.next_line()?.is_some() {
                return Err(not_sent("it was called off"));
            }
        }
        console::clear_status();
        Ok(())
    }

    fn next_line(&self) -> Result<Option<String>> {
        let line = self.keys.next(POLL);
        match self.watcher.has_changed_by_now() {
            true => Err(not_sent("a file was saved after that answer was shown")),
            false => Ok(line),
        }
    }
}

fn not_sent(why: &str) -> Failure {
    Failure::failed(format!("not sent: {why}"))
}
