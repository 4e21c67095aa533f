//! The cases and parts that a request is about, before anything is skipped.

use itertools::Itertools;

use super::request::{Purpose, Request};
use crate::Part;
use crate::harness::cases::{Case, Folder, Kind, PuzzleId, short_name};
use crate::harness::{Failure, Result};

pub struct Chosen {
    pub case: Case,
    pub parts: Vec<Part>,
}

impl Chosen {
    fn with_both_parts(case: Case) -> Self {
        Self { case, parts: Part::BOTH.to_vec() }
    }
}

pub fn choose(id: PuzzleId, folder: &Folder, request: &Request) -> Result<Vec<Chosen>> {
    let mut chosen = match request.purpose {
        Purpose::Check | Purpose::Test => recorded(folder, request.examples)?,
        Purpose::Rehearse => recorded(folder, true)?,
        // On a year's last day, whatever part 2 returns is no answer to record, time or send.
        Purpose::Answer => vec![Chosen { case: folder.input(), parts: id.parts().to_vec() }],
        _ if request.names_cases() => by_flags(folder, request)?,
        Purpose::Run | Purpose::Bench => vec![Chosen::with_both_parts(folder.default_case())],
        Purpose::Watch => {
            let mut chosen = examples(folder)?;
            chosen.push(Chosen::with_both_parts(folder.default_case()));
            chosen
        }
    };
    if let Some(only) = request.part {
        chosen.iter_mut().for_each(|one| one.parts.retain(|&part| part == only));
    }
    chosen.retain(|one| !one.parts.is_empty());
    Ok(chosen)
}

/// Each case, with the parts whose answer it records.
fn recorded(folder: &Folder, only_examples: bool) -> Result<Vec<Chosen>> {
    let mut cases = folder.cases()?;
    cases.retain(|case| case.kind == Kind::Example || !only_examples);
    Ok(cases.into_iter().map(|case| Chosen { parts: case.recorded_parts(), case }).collect())
}

/// Some examples fit only one part. So a part leaves out an example that records just the other
/// part's answer, unless no example records an answer for it yet.
fn examples(folder: &Folder) -> Result<Vec<Chosen>> {
    let examples = folder.examples()?;
    let mut uncovered = Part::BOTH.to_vec();
    uncovered.retain(|part| !examples.iter().any(|case| case.recorded_parts().contains(part)));

    let mut chosen = examples.into_iter().map(Chosen::with_both_parts).collect_vec();
    for Chosen { case, parts } in &mut chosen {
        let recorded = case.recorded_parts();
        if !recorded.is_empty() {
            parts.retain(|part| recorded.contains(part) || uncovered.contains(part));
        }
    }
    Ok(chosen)
}

fn by_flags(folder: &Folder, request: &Request) -> Result<Vec<Chosen>> {
    let mut chosen = if request.examples { examples(folder)? } else { Vec::new() };
    for name in &request.names {
        chosen.extend(named(folder, name, request.part)?);
    }
    for mut case in Case::given(&request.files)? {
        case.is_example = folder.has_example(&case.path);
        chosen.push(Chosen::with_both_parts(case));
    }
    Ok(chosen)
}

/// What `--case` names. That is two cases where `a#1.txt` stands beside a `[[case]]` of `a.toml`.
/// An example runs the parts that it would under `--example`, unless `--part` names another.
fn named(folder: &Folder, name: &str, part: Option<Part>) -> Result<Vec<Chosen>> {
    let (all, examples) = (folder.cases()?, examples(folder)?);
    let mut found = Vec::new();
    for case in all.iter().filter(|case| short_name(&case.name()) == name) {
        let example = examples.iter().find(|example| example.case.name() == case.name());
        let parts = match (part, example) {
            (None, Some(example)) => example.parts.clone(),
            _ => Part::BOTH.to_vec(),
        };
        found.push(Chosen { case: case.clone(), parts });
    }
    if found.is_empty() {
        let known = all.iter().map(|case| short_name(&case.name())).join(", ");
        return Err(Failure::usage(format!("there is no case `{name}`; this day has: {known}")));
    }
    Ok(found)
}
