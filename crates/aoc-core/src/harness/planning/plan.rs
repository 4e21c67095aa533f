//! Turns a request into jobs and skips.

use std::collections::BTreeMap;

use super::choice::{Chosen, choose};
use super::job::{Expected, Job, Mode};
use super::request::{Purpose, Request};
use super::skip::{self, Skipped};
use crate::Part;
use crate::harness::cases::{Case, DayInfo, Folder, Kind, has_star};
use crate::harness::{Failure, Result, shown};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a plan has few steps")]
pub enum Step {
    Run(Job),
    Skip(Skipped),
}

/// What one day does for a request.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub steps: Vec<Step>,
    /// What to tell the user where something else runs in place of their input.
    pub notice: Option<String>,
}

impl Plan {
    pub fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.steps.iter().filter_map(|step| match step {
            Step::Run(job) => Some(job),
            Step::Skip(_) => None,
        })
    }

    pub fn skipped(&self) -> impl Iterator<Item = &Skipped> {
        self.steps.iter().filter_map(|step| match step {
            Step::Run(_) => None,
            Step::Skip(skipped) => Some(skipped),
        })
    }
}

/// Gives each part of each chosen case a job, or a reason why it is skipped.
pub fn plan(day: &DayInfo, folder: &Folder, request: &Request) -> Result<Plan> {
    if request.is_alone {
        check_request(day, folder, request)?;
    }
    let chosen = choose(day.id, folder, request)?;
    let skip = |reason, case| Step::Skip(Skipped { reason, id: day.id, case, variant: None });
    let mut plan = Plan { steps: Vec::new(), notice: notice(folder, &chosen, request) };
    plan.steps.extend(skip::of_day(day, folder, &chosen, request).map(|why| skip(why, None)));

    for Chosen { case, parts } in chosen {
        let mut parts_to_run = Vec::new();
        for part in parts {
            match skip::of_part(day, &case, part, request) {
                None => parts_to_run.push(part),
                // A year's last day has no part 2, so that is not listed as skipped.
                Some(_) if !day.id.parts().contains(&part) && request.part.is_none() => {}
                Some(reason) => plan.steps.push(skip(reason, Some((case.name(), part)))),
            }
        }
        if parts_to_run.is_empty() {
            continue;
        }
        let job = job(day, folder, &case, parts_to_run, request);
        if request.is_alone && request.purpose == Purpose::Answer {
            check_input(&case, &job)?;
        }
        plan.steps.push(Step::Run(job));
    }
    Ok(plan)
}

/// Fails where the user asked one day for something that it does not have.
fn check_request(day: &DayInfo, folder: &Folder, request: &Request) -> Result {
    if request.examples && folder.examples()?.is_empty() {
        let path = shown(&folder.0.join("example.txt"));
        return Err(Failure::bad_input(format!("no example yet: put one in {path}")));
    }
    match request.part {
        Some(part) if request.purpose == Purpose::Answer => day.id.check_part(part),
        _ => Ok(()),
    }
}

/// Fails at once for an input that cannot be read, so that nothing is built for it.
fn check_input(case: &Case, job: &Job) -> Result {
    if case.lacks_input() {
        return Err(Failure::bad_input(job.no_input()));
    }
    job.text.as_ref().map(drop).map_err(Failure::bad_input)
}

fn notice(folder: &Folder, chosen: &[Chosen], request: &Request) -> Option<String> {
    if !request.is_alone || request.names_cases() {
        return None;
    }
    let input = shown(&folder.input_path());
    match chosen.last()?.case.kind {
        Kind::Sample => Some(format!(
            "this is the shipped sample, so these are not your answers. \
             Your own input goes in {input}"
        )),
        Kind::Blank => Some(format!("your input goes in {input}")),
        _ => None,
    }
}

fn job(day: &DayInfo, folder: &Folder, case: &Case, parts: Vec<Part>, request: &Request) -> Job {
    let is_example = case.kind == Kind::Example;
    let (text, expected) = match Part::BOTH.map(|part| expected(day, folder, case, part)) {
        [Ok(one), Ok(two)] => (case.load(), [one, two]),
        [Err(failure), _] | [_, Err(failure)] => (Err(failure), Default::default()),
    };
    let mut overrides = BTreeMap::new();
    // In `watch` an example keeps its own settings, or its recorded answers would not apply.
    if !(request.purpose == Purpose::Watch && is_example) {
        overrides.extend(request.settings.iter().cloned());
    }
    Job {
        id: day.id,
        name: case.name(),
        kind: case.kind,
        is_example: case.is_example,
        is_table: case.table.is_some(),
        text: text.map_err(|failure| failure.to_string()),
        parts,
        expected,
        recorded_settings: case.record.clone().unwrap_or_default().settings,
        overrides,
        variant: None,
        wants_variants: match request.purpose {
            Purpose::Check | Purpose::Bench => true,
            Purpose::Test | Purpose::Watch => is_example,
            Purpose::Run | Purpose::Answer | Purpose::Rehearse => false,
        },
        mode: Mode::Solve,
        is_verbose: false,
    }
}

fn expected(day: &DayInfo, folder: &Folder, case: &Case, part: Part) -> Result<Expected> {
    if let Some(reason) = skip::of_comparison(day, part) {
        return Ok(Expected::Waived(reason));
    }
    let Ok(record) = &case.record else { return Ok(Expected::Nothing) };
    let Some(answer) = record.answer(part).map(str::to_owned) else { return Ok(Expected::Nothing) };
    Ok(if !record.guessed.contains(&part) {
        Expected::Answer(answer)
    } else if has_star(day.id, folder, part)? {
        Expected::Guess(answer)
    } else {
        Expected::EarlyGuess(answer)
    })
}
