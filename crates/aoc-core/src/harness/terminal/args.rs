//! The flags that `cargo xtask run` and a day's binary have in common.

use std::path::PathBuf;

use crate::Part;
use crate::harness::cases::Case;
use crate::harness::running::Mode;
use crate::harness::{Failure, Result};

#[derive(Clone, Debug, Default, clap::Args)]
pub struct SolveArgs {
    /// Run only this part
    #[arg(long, short, value_name = "N")]
    pub part: Option<Part>,

    /// Change one of the day's settings (repeatable)
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = key_value)]
    pub settings: Vec<(String, String)>,

    /// Print one JSON object a line for each part
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Debug, Default, clap::Args)]
pub struct TraceArgs {
    /// Show the working, step by step
    #[arg(long, conflicts_with = "json")]
    pub trace: bool,

    /// Hide steps nested more than N deep; 0 shows the outermost alone
    #[arg(long, value_name = "N", requires = "trace")]
    pub depth: Option<usize>,
}

impl TraceArgs {
    pub fn mode(&self) -> Mode {
        if self.trace { Mode::Trace { depth: self.depth } } else { Mode::Solve }
    }
}

/// The cases for files named on the command line.
pub fn given_cases(files: &[PathBuf]) -> Result<Vec<Case>> {
    if files.iter().filter(|file| file.as_os_str() == "-").count() > 1 {
        return Err(Failure::usage("`-` is given twice, but standard input can be read only once"));
    }
    Ok(files.iter().map(|file| Case::given(file)).collect())
}

pub fn key_value(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(key, _)| !key.trim().is_empty());
    let (key, value) = pair.ok_or("a setting is written KEY=VALUE")?;
    Ok((key.trim().to_owned(), value.to_owned()))
}
