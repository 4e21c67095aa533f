//! Compares answers, and reads those that are drawn as letters.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::fonts::{FONTS, Font};

/// No picture of a few letters is larger.
const MAX_PICTURE_BYTES: usize = 1 << 15;

/// A bit for each row of the picture, the top row lowest.
type Column = u16;

/// Whether two answers agree, apart from blank lines around them and spaces that end a line. A
/// picture also agrees with its letters, and with another picture of them.
pub fn same_answer(a: &str, b: &str) -> bool {
    fn lines(answer: &str) -> impl Iterator<Item = &str> {
        answer.trim_end().lines().map(str::trim_end).skip_while(|line| line.is_empty())
    }
    let [a_read, b_read] = [a, b].map(letters);
    lines(a_read.as_deref().unwrap_or(a)).eq(lines(b_read.as_deref().unwrap_or(b)))
}

/// Whether an answer has several lines.
pub fn is_picture(answer: &str) -> bool {
    answer.trim().contains('\n')
}

/// What a picture spells, if every glyph in it is exactly a known one.
///
/// Each character of the picture is tried as the lit pixel and as the dark one, with pixels one and
/// two characters wide. If two such tries spell different words, the result is `None`.
pub fn letters(picture: &str) -> Option<String> {
    if picture.len() > MAX_PICTURE_BYTES || picture.lines().count() < FONTS[0].rows.len() {
        return None;
    }
    // U+FE0F only asks that the character before it be shown as an emoji.
    let picture = anstream::adapter::strip_str(picture).to_string().replace('\u{fe0f}', "");
    let mut marks = BTreeSet::new();
    marks.extend(picture.lines().flat_map(str::chars));
    if marks.len() > 12 {
        return None;
    }
    let ways = itertools::iproduct!(marks, [true, false], [1, 2]);
    let readings = ways.filter_map(|(mark, is_lit, width)| {
        let (height, columns) = columns(picture.lines(), |c| (c == mark) == is_lit)?;
        let font = FONTS.iter().find(|font| font.rows.len() == height)?;
        // The second character of a wide pixel repeats the first, or is a space between pixels.
        let is_even =
            columns.chunks(width).all(|pixel| pixel.iter().all(|&c| c == pixel[0] || c == 0));
        spell(font, &columns.into_iter().step_by(width).collect_vec()).filter(|_| is_even)
    });
    readings.dedup().exactly_one().ok()
}

/// The height and the columns of a picture, without its dark margins.
fn columns<'a>(
    rows: impl Iterator<Item = &'a str>,
    is_lit: impl Fn(char) -> bool,
) -> Option<(usize, Vec<Column>)> {
    let (mut height, mut columns) = (0, Vec::<Column>::new());
    for (y, row) in (0..).zip(rows.skip_while(|row| !row.contains(&is_lit))) {
        for x in row.chars().positions(&is_lit) {
            columns.resize(columns.len().max(x + 1), 0);
            columns[x] |= Column::checked_shl(1, y)?;
            height = y as usize + 1;
        }
    }
    Some((height, columns.into_iter().skip_while(|&column| column == 0).collect()))
}

fn spell(font: &Font, mut rest: &[Column]) -> Option<String> {
    let (_, sheet) = columns(font.rows.iter().copied(), |c| c == '#')?;
    let mut word = String::new();
    while !rest.is_empty() {
        let mut glyphs = font.letters.chars().zip(sheet.split(|&column| column == 0));
        let (letter, after) = glyphs.find_map(|(letter, glyph)| {
            let after = rest.strip_prefix(glyph)?;
            // A Y fills its cell, and so touches the next letter.
            (letter == 'Y' || after.first().is_none_or(|&next| next == 0))
                .then_some((letter, after))
        })?;
        word.push(letter);
        rest = &after[after.iter().take_while(|&&column| column == 0).count()..];
    }
    Some(word)
}

#[cfg(test)]
mod tests {
    use super::*;

    const YLI: &str = "\
#...##.....###.
#...##......#..
.#.#.#......#..
..#..#......#..
..#..#......#..
..#..####..###.";

    fn drawn(lit: &str, dark: &str) -> String {
        let pixel = |c| if c == '#' { lit } else { dark };
        YLI.lines().map(|row| row.chars().map(pixel).join("")).join("\n")
    }

    #[test]
    fn any_characters_and_margins_are_read() {
        for (lit, dark) in [
            ("#", "."),
            (".", "#"),
            ("1", "0"),
            (" ", "█"),
            ("██", "  "),
            ("# ", ". "),
            ("⬜\u{fe0f}", "⬛"),
            ("\x1b[1m#\x1b[0m", " "),
        ] {
            assert_eq!(letters(&drawn(lit, dark)).as_deref(), Some("YLI"), "{lit}");
        }
        let ragged =
            drawn("#", " ").lines().map(|row| format!("   {}\r\n", row.trim_end())).join("");
        assert_eq!(letters(&format!("\n....\n{ragged}\n\n")).as_deref(), Some("YLI"));
    }

    #[test]
    fn no_two_letters_of_a_font_are_confused() {
        for font in FONTS {
            assert_eq!(letters(&font.rows.join("\n")).as_deref(), Some(font.letters));
        }
    }

    #[test]
    fn one_wrong_pixel_is_never_guessed_away() {
        for (at, pixel) in YLI.match_indices(['#', '.']) {
            let mut picture = YLI.to_owned();
            picture.replace_range(at..=at, if pixel == "#" { "." } else { "#" });
            assert_eq!(letters(&picture), None, "{picture}");
        }
    }

    #[test]
    fn answers_agree_apart_from_form() {
        assert!(same_answer("\n# \n #\n", "#\n #") && !same_answer(" #\n#", "#\n#"));
        assert!(same_answer(YLI, "YLI") && same_answer("YLI", YLI) && !same_answer(YLI, "YL"));
        assert!(same_answer(YLI, &drawn("█", " ")));
    }
}
