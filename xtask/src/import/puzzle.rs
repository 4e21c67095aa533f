//! The title and the accepted answers in a puzzle's text, as aoc-cli saves it.

/// All that an import takes from `data/puzzles/NN.md`.
#[derive(Debug, Default, PartialEq)]
pub struct Puzzle {
    pub title: String,
    /// In order of part.
    pub answers: Vec<String>,
}

impl Puzzle {
    /// `None` if the text is not that day's.
    pub fn read(text: &str, day: u8) -> Option<Self> {
        let heading = text.split_once(&format!("--- Day {day}: "))?.1.lines().next()?;
        let title = heading.trim_end().strip_suffix("---")?.trim().replace('\\', "");
        let answer = |line: &str| {
            Some(
                line.trim()
                    .strip_prefix("Your puzzle answer was `")?
                    .strip_suffix("`.")?
                    .to_owned(),
            )
        };
        // An answer in a form that is not known must not make the next one part 1's.
        let lines = text.lines().filter(|line| line.contains("Your puzzle answer was"));
        Some(Self { title, answers: lines.map_while(answer).collect() })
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
        assert_eq!(puzzle.answers, ["a,b", "07"]);
        assert_eq!(Puzzle::read(text, 4), None);
        assert!(Puzzle::read(&text.replace("`a,b`", "a,b"), 3).unwrap().answers.is_empty());
    }
}
