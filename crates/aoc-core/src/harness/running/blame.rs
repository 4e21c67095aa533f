//! Turns a day's error into a cause and a message.

use std::error::Error;
use std::io;

use super::event::{Cause, Ending};
use super::solver::DayError;
use crate::parse::Place;
use crate::setting::BadSetting;
use crate::solution::Unsolved;
use crate::trace::NoTrace;

/// The cause is `usual`, unless the error is a parse error or a bad setting. `name` is the input's
/// name, for the message.
pub fn classify(error: &DayError, usual: Cause, name: &str) -> Ending {
    if error.is::<Unsolved>() {
        Ending::Unsolved
    } else if error.is::<NoTrace>() || find::<BadSetting>(error).is_some() {
        Ending::failed(Cause::Usage, explain(error))
    } else if let Some(place) = find::<Place>(error) {
        Ending::failed(Cause::Input, place.in_file(name))
    } else if usual == Cause::Input {
        Ending::failed(usual, format!("{name}: {}", explain(error)))
    } else {
        Ending::failed(usual, explain(error))
    }
}

pub fn is_closed_pipe(error: &DayError) -> bool {
    find::<io::Error>(error).is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn chain(error: &DayError) -> impl Iterator<Item = &(dyn Error + 'static)> {
    std::iter::successors(Some(error.as_ref()), |&error| error.source())
}

fn find<E: Error + 'static>(error: &DayError) -> Option<&E> {
    chain(error).find_map(|error| error.downcast_ref())
}

/// The error, followed by those of its causes that it does not already quote.
fn explain(error: &DayError) -> String {
    let messages = chain(error).filter(|error| !error.is::<BadSetting>()).map(ToString::to_string);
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
        let ending = |error: Wrapper| classify(&error.into(), Cause::Solver, "a.txt");
        let setting = Wrapper::Setting(Setting::new("n", "1", "").refuse(0, "too few"));
        assert_eq!(ending(setting), Ending::failed(Cause::Usage, "cannot use n=0: too few"));
        let error = ParseError::new("x", "", "no");
        let expected = Ending::failed(Cause::Input, error.in_file("a.txt"));
        assert_eq!(ending(Wrapper::Parse(error)), expected);
    }
}
