//! Lists of one item a line.

use nom::Parser;
use nom::character::complete::line_ending;

use super::mismatch::{IResult, Mismatch};

/// One item a line, to the end of the input. Empty lines at the end are left alone.
///
/// A row of spaces at the end may be part of a grid, so it is an item if `item` reads all of it.
/// Otherwise it is left alone too.
///
/// nom's `separated_list0` stops quietly at a bad line; this reports it.
pub fn lines<'a, T>(
    mut item: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Mismatch<'a>> {
    move |mut input: &'a str| {
        let blank_tail = input.len() - input.trim_end().len();
        let empty_tail = input.len() - input.trim_end_matches(['\r', '\n']).len();
        let mut items = Vec::new();
        // An empty line is kept as a row only if another row follows it.
        let (mut left, mut count) = (input, 0);
        while input.len() > empty_tail {
            let in_tail = input.len() <= blank_tail;
            let (rest, value) = match row(&mut item, input) {
                Err(_) if in_tail => break,
                row => row?,
            };
            items.push(value);
            if !(in_tail && input.starts_with(['\r', '\n'])) {
                (left, count) = (rest, items.len());
            }
            input = rest;
        }
        items.truncate(count);
        Ok((left, items))
    }
}

/// One item a line, up to a blank line or the end of the input. The blank line's end is left to read.
///
/// A row of spaces is an item if `item` reads all of it, and otherwise a blank line.
pub fn block<'a, T>(
    mut item: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
) -> impl Parser<&'a str, Output = Vec<T>, Error = Mismatch<'a>> {
    move |mut input: &'a str| {
        let mut items = Vec::new();
        while let Some(line) = input.lines().next().filter(|line| !line.is_empty()) {
            let (rest, value) = match row(&mut item, input) {
                Err(_) if line.trim().is_empty() => return Ok((&input[line.len()..], items)),
                row => row?,
            };
            items.push(value);
            input = rest;
        }
        Ok((input, items))
    }
}

/// An item, and the end of its line.
fn row<'a, T>(
    item: &mut impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
    input: &'a str,
) -> IResult<'a, T> {
    let (rest, value) = item.parse(input)?;
    match line_ending::<_, ()>(rest) {
        Ok((next, _)) => Ok((next, value)),
        Err(_) if rest.is_empty() => Ok((rest, value)),
        Err(_) => Err(nom::Err::Error(Mismatch::expected(rest, "the end of the line"))),
    }
}

#[cfg(test)]
mod tests {
    use nom::bytes::complete::is_a;
    use nom::character::complete::{digit0, not_line_ending, space0, u32};
    use nom::combinator::cut;
    use nom::sequence::{preceded, separated_pair};

    use super::*;

    #[track_caller]
    fn check<'a, T: PartialEq + std::fmt::Debug>(
        text: &'a str,
        mut parser: impl Parser<&'a str, Output = T, Error = Mismatch<'a>>,
        expected: T,
    ) {
        let (rest, found) = parser.parse(text).unwrap();
        assert_eq!((found, rest.trim()), (expected, ""), "{text:?}");
    }

    #[test]
    fn a_last_row_of_spaces_is_part_of_a_grid() {
        for text in [" |\n  ", " |\n  \n", " |\n  \n\n\n", " |\r\n  \r\n\r\n"] {
            check(text, lines(not_line_ending), vec![" |", "  "]);
            check(text, lines(is_a(" |")), vec![" |", "  "]);
            check(text, block(not_line_ending), vec![" |", "  "]);
        }
        check("a\n\n \n\n", lines(not_line_ending), vec!["a", "", " "]);
    }

    #[test]
    fn trailing_blanks_do_not_trouble_a_list_of_numbers() {
        for text in ["1\n2", "1\n2\n\n", "1\n2\n  ", "1\n2\n \t\n\n", "1\n2\n\n \n"] {
            check(text, lines(u32), vec![1, 2]);
            check(text, lines(preceded(space0, cut(u32))), vec![1, 2]);
            check(text, lines(digit0), vec!["1", "2"]);
            check(text, block(u32), vec![1, 2]);
        }
        check("", lines(u32), vec![]);
    }

    #[test]
    fn only_the_empty_lines_at_the_end_are_left_out() {
        check("1\n\n2\n\n", lines(digit0), vec!["1", "", "2"]);
        check("a\n\n\n", lines(not_line_ending), vec!["a"]);
    }

    #[test]
    fn a_block_stops_at_a_blank_line() {
        for text in ["1\n2\n\n3", "1\n2\n  \n3", "1\r\n2\r\n \r\n3"] {
            check(text, separated_pair(block(u32), line_ending, lines(u32)), (vec![1, 2], vec![3]));
        }
    }
}
