//! `cargo xtask check`

use aoc_core::Part;
use aoc_core::harness::cases::Kind;
use aoc_core::harness::running::{Job, Mode};
use aoc_core::harness::terminal::Format;
use aoc_core::harness::terminal::console::{self, BAD, GOOD, paint};
use aoc_workspace::{Exit, Result, RunOptions, Runner, Workspace};

use crate::selection::Selection;
use crate::summary::{self, Row};

#[derive(clap::Args)]
#[command(after_help = "With no DAY, every day is checked.")]
pub struct Args {
    #[command(flatten)]
    selection: Selection,

    /// Check the examples only
    #[arg(long, short, alias = "examples")]
    example: bool,

    /// Check only this part
    #[arg(long, short, value_name = "N")]
    part: Option<Part>,

    /// Print one JSON object a line for each part
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    options: RunOptions,
}

pub fn check(args: &Args) -> Result<Exit> {
    let workspace = Workspace::load()?;
    let days = args.selection.days(&workspace)?;
    let runner =
        Runner::build(&days, args.options, Format::Silent.or_json(args.json))?.unattended();

    let mut rows = Vec::new();
    for day in days {
        let folder = workspace.folder(day);
        let mut cases: Vec<_> = (folder.recorded()?.into_iter())
            .map(|case| case.only(args.part))
            .filter(|case| !case.parts.is_empty() && (case.kind == Kind::Example || !args.example))
            .collect();
        // A day that does not build fails, once, even with nothing recorded.
        if runner.executable(day).is_none() {
            cases.push(folder.default_case().only(args.part));
            cases.truncate(1);
        }
        if cases.is_empty() {
            rows.push(Row { day, reports: Vec::new() });
        }
        for case in cases {
            let job = Job::load(day.info.id, &case, &[], Mode::Solve);
            rows.push(Row { day, reports: runner.run(day, &job) });
        }
    }

    let checked = summary::reports(&rows).count();
    let wrong = summary::reports(&rows).filter(|report| report.correct != Some(true)).count();
    if !args.json {
        summary::print(&rows);
        match (checked, wrong) {
            (0, _) => {
                console::note("nothing was checked: record answers with `cargo xtask accept DAY`")
            }
            (_, 0) => console::out(paint(
                GOOD,
                format_args!("{checked} of {checked} answers as recorded"),
            )),
            _ => console::out(paint(
                BAD,
                format_args!("{wrong} of {checked} answers not as recorded"),
            )),
        }
    }
    Ok(if wrong == 0 { Exit::Fine } else { Exit::Failed })
}
