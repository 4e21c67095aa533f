//! What a day is handed to parse.

use std::any::type_name;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::ops::Deref;
use std::str::FromStr;
use std::sync::{Arc, Mutex};

use nom::Parser;

use crate::parse::{self, Mismatch};
use crate::{ParseError, Progress, Setting, SettingError};

/// A puzzle input and the settings it is solved under. It dereferences to its text.
#[derive(Clone, Debug)]
pub struct Input {
    text: String,
    settings: BTreeMap<String, String>,
    progress: Progress,
    /// The changed settings that were read as a `String`, where `07` is not `7`.
    textual: Arc<Mutex<BTreeSet<&'static str>>>,
}

impl Input {
    /// An input of exactly this text, with every setting at its default.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            settings: Default::default(),
            progress: Progress::default(),
            textual: Default::default(),
        }
    }

    /// Changes one setting.
    #[must_use]
    pub fn with(mut self, name: impl Into<String>, value: impl Display) -> Self {
        self.settings.insert(name.into(), value.to_string());
        self
    }

    /// The text. When it was loaded from a file, every line ends in `\n`, the last one too.
    #[inline]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Runs a nom parser over the whole text. See [`parse::all`].
    // The compiler shows the first line, with its comment, to whoever meant `str::parse`.
    #[rustfmt::skip]
    pub fn parse<'a, T>( // This runs a nom parser. For a number, write `input.trim().parse()`.
        &'a self,
        parser: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
    ) -> Result<T, ParseError> {
        parse::all(&self.text, parser)
    }

    /// The value of a setting, or its default.
    pub fn setting<T: FromStr<Err: Display>>(&self, setting: Setting) -> Result<T, SettingError> {
        let changed = self.settings.get(setting.name());
        if changed.is_some()
            && type_name::<T>() == type_name::<String>()
            && let Ok(mut textual) = self.textual.lock()
        {
            textual.insert(setting.name());
        }
        let value = changed.map_or(setting.default(), String::as_str);
        value.parse().map_err(|reason| setting.refuse(value, reason))
    }

    /// A counter that a long solve can advance, to have it shown on a terminal.
    #[inline]
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether a setting has this value here. Numbers are compared as numbers.
    pub(crate) fn has_setting(&self, setting: Setting, value: &str) -> bool {
        let own = self.settings.get(setting.name()).map_or(setting.default(), String::as_str);
        let is_text = self.textual.lock().is_ok_and(|names| names.contains(setting.name()));
        own == value || !is_text && same_number(own, value)
    }
}

impl Deref for Input {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.text
    }
}

fn same_number(a: &str, b: &str) -> bool {
    // Above 2⁵³, different whole numbers round to the same float.
    let float = |text: &str| text.parse::<f64>().ok().filter(|x| x.abs() < 2f64.powi(53));
    match (a.parse::<i128>(), b.parse::<i128>()) {
        (Ok(a), Ok(b)) => a == b,
        _ => float(a).is_some_and(|a| Some(a) == float(b)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const N: Setting = Setting::new("n", "21", "");

    #[test]
    fn settings_are_compared_by_value() {
        let same = |a: &str, b| Input::new("").with("n", a).has_setting(N, b);
        assert!(same("021", "21") && same("+21", "21") && same("1e3", "1000.0") && same("x", "x"));
        assert!(!same("210", "21") && !same("x", "X"));
        assert!(!same("9007199254740993", "9007199254740992"));
        assert!(!same(&format!("{}1", "1".repeat(50)), &format!("{}2", "1".repeat(50))));
    }

    #[test]
    fn a_setting_that_is_read_as_text_is_compared_as_text() {
        let input = Input::new("").with("n", "021");
        assert_eq!(input.setting::<String>(N).unwrap(), "021");
        assert!(!input.has_setting(N, "21"));
    }
}
