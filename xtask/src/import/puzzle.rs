//! The title and the accepted answers in a puzzle's text, as aoc-cli saves it.

use itertools::Itertools;

/// All that an import takes from `data/puzzles/NN.md`.
#[derive(Debug, PartialEq)]
pub struct Puzzle {
    pub title: String,
    /// For each part.
    pub answers: [Option<String>; 2],
}

impl Puzzle {
    /// `None` if the text is not that day's.
    pub fn read(text: &str, day: u8) -> Option<Self> {
        // An editor may have wrapped the lines.
        let text = text.split_whitespace().join(" ");
        let (title, text) = text.split_once(&format!("--- Day {day}: "))?.1.split_once(" ---")?;
        let answer = |part: &str| {
            let (answer, _) = part.split_once("Your puzzle answer was `")?.1.split_once('`')?;
            Some(answer.trim().to_owned()).filter(|answer| !answer.is_empty())
        };
        let (one, two) = text.split_once("--- Part Two ---").unwrap_or((text, ""));
        Some(Self { title: title.replace('\\', ""), answers: [one, two].map(answer) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_title_and_answers_are_taken_and_nothing_else() {
        let text = "\\--- Day 3: Re: Up\\_Down ---\r\n----------\r\n\r\nThe answer is `1`.\r\n\r\n\
            Your puzzle answer was `a,b`.\r\n\r\n\\--- Part Two ---\r\n\r\nYour puzzle answer was `07`.";
        let puzzle = Puzzle::read(text, 3).unwrap();
        assert_eq!(puzzle.title, "Re: Up_Down");
        assert_eq!(puzzle.answers, [Some("a,b".into()), Some("07".into())]);
        assert_eq!(Puzzle::read(&text.replace("was ", "was\n"), 3), Some(puzzle));
        assert_eq!(Puzzle::read(text, 4), None);
        let damaged = Puzzle::read(&text.replace("`a,b`", "a,b"), 3).unwrap();
        assert_eq!(damaged.answers, [None, Some("07".into())]);
    }
}
