//! The cases that a command line asks for. xtask and a day's own binary both choose them here.

use std::path::PathBuf;

use super::console;
use crate::Part;
use crate::harness::cases::{Case, Folder, Kind};
use crate::harness::{Failure, Result, shown};

/// With none of the first three, it is the user's own input.
#[derive(Clone, Default)]
pub struct Choice {
    pub files: Vec<PathBuf>,
    pub names: Vec<String>,
    pub examples: bool,
    pub part: Option<Part>,
}

impl Choice {
    /// The cases of a day that is one among several, whose table shows what each was run on.
    pub fn cases(&self, folder: &Folder) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        if self.examples {
            cases = folder.examples()?;
        } else if self.files.is_empty() && self.names.is_empty() {
            cases.push(folder.default_case());
        }
        for name in &self.names {
            cases.push(folder.named(name, self.part)?);
        }
        for mut case in Case::given(&self.files)? {
            case.is_example = folder.has_example(&case.path);
            cases.push(case);
        }
        let cases = cases.into_iter().map(|case| case.only(self.part));
        Ok(cases.filter(|case| !case.parts.is_empty()).collect())
    }

    /// The cases of a day that is run alone. It says so where what was asked for is not there.
    pub fn announced_cases(&self, folder: &Folder) -> Result<Vec<Case>> {
        if self.examples && folder.examples()?.is_empty() {
            let path = shown(&folder.0.join("example.txt"));
            return Err(Failure::bad_input(format!("no example yet: put one in {path}")));
        }
        let (cases, own) = (self.cases(folder)?, shown(&folder.input_path()));
        match cases.first().filter(|_| self.names.is_empty()).map(|case| case.kind) {
            Some(Kind::Sample) => console::note(format_args!(
                "this is the shipped sample, so these are not your answers. \
                 Your own input goes in {own}"
            )),
            Some(Kind::Blank) => console::note(format_args!("your input goes in {own}")),
            _ => {}
        }
        Ok(cases)
    }
}
