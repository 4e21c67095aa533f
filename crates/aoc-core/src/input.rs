//! What a day is handed to parse.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use nom::Parser;

use crate::parse::{self, Mismatch};
use crate::{ParseError, Progress, Setting, SettingError};

/// A puzzle input and the settings it is solved under.
#[derive(Clone, Debug)]
pub struct Input {
    text: String,
    settings: BTreeMap<String, String>,
    progress: Progress,
}

impl Input {
    /// An input of exactly this text, with every setting at its default.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), settings: BTreeMap::new(), progress: Progress::default() }
    }

    /// Changes one setting.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.settings.insert(name.into(), value.to_string());
        self
    }

    /// The text. When it was loaded from a file, every line ends in `\n`, the last one too.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Runs a nom parser over the whole text. See [`parse::all`].
    pub fn parse<'a, T>(
        &'a self,
        parser: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
    ) -> Result<T, ParseError> {
        parse::all(&self.text, parser)
    }

    /// The value of a setting, or its default.
    pub fn setting<T: FromStr<Err: Display>>(&self, setting: Setting) -> Result<T, SettingError> {
        let value = self.raw_setting(setting);
        value.parse().map_err(|reason| setting.refuse(value, reason))
    }

    /// A counter that a long solve can advance, to have it shown on a terminal.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) fn raw_setting(&self, setting: Setting) -> &str {
        self.settings.get(setting.name()).map_or(setting.default(), String::as_str)
    }
}
