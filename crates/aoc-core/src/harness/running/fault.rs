//! Says what a day's error means: who is to blame, and in what words.

use std::error::Error;
use std::io;

use super::job::Outcome;
use super::report::Cause;
use super::solver::Fault;
use crate::parse::Place;
use crate::setting::BadSetting;
use crate::solution::Unsolved;
use crate::trace::NoTrace;

/// `usual` is the cause unless the error's type says otherwise. `name` is that of the input.
pub fn classify(fault: &Fault, usual: Cause, name: &str) -> Outcome {
    if fault.is::<Unsolved>() {
        Outcome::Unsolved
    } else if fault.is::<NoTrace>() || find::<BadSetting>(fault).is_some() {
        Outcome::Failed(Cause::Usage, explain(fault))
    } else if let Some(place) = find::<Place>(fault) {
        Outcome::Failed(Cause::Input, place.in_file(name))
    } else if usual == Cause::Input {
        Outcome::Failed(usual, format!("{name}: {}", explain(fault)))
    } else {
        Outcome::Failed(usual, explain(fault))
    }
}

pub fn is_closed_pipe(fault: &Fault) -> bool {
    find::<io::Error>(fault).is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn chain(fault: &Fault) -> impl Iterator<Item = &(dyn Error + 'static)> {
    std::iter::successors(Some(fault.as_ref()), |&error| error.source())
}

fn find<E: Error + 'static>(fault: &Fault) -> Option<&E> {
    chain(fault).find_map(|error| error.downcast_ref())
}

/// The error, followed by those of its causes that it does not already quote.
fn explain(fault: &Fault) -> String {
    let messages = chain(fault).filter(|error| !error.is::<BadSetting>()).map(ToString::to_string);
    messages
        .reduce(|text, cause| if text.contains(&cause) { text } else { format!("{text}: {cause}") })
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ParseError, Setting, SettingError};

    #[derive(Debug, thiserror::Error)]
    enum Wrapper {
        #[error(transparent)]
        Setting(SettingError),
        #[error(transparent)]
        Parse(ParseError),
    }

    #[test]
    fn an_error_is_known_through_a_transparent_wrapper() {
        let outcome = |error: Wrapper| classify(&error.into(), Cause::Solver, "a.txt");
        let setting = Wrapper::Setting(Setting::new("n", "1", "").refuse(0, "too few"));
        assert_eq!(
            outcome(setting),
            Outcome::Failed(Cause::Usage, "cannot use n=0: too few".into())
        );
        let error = ParseError::new("x", "", "no");
        let expected = Outcome::Failed(Cause::Input, error.in_file("a.txt"));
        assert_eq!(outcome(Wrapper::Parse(error)), expected);
    }
}
