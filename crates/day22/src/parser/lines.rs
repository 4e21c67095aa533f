//! Reads the lines of a deal, whichever deck they turn out to belong to.

use aoc_core::parse::{IResult, keyword, refuse};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::{char, digit1};
use nom::combinator::{cut, eof, opt, peek, value, verify};
use nom::error::context;
use nom::sequence::preceded;

use crate::deal::{Card, Deal, DealError, Player};

/// A line of cards, or a header and the cards after it.
pub struct Line<'a> {
    /// The line, without the padding around it.
    pub text: &'a str,
    /// The player that it names.
    pub header: Option<Player>,
    /// Each card with its digits in the input, for errors to point at.
    pub cards: Vec<(Card, &'a str)>,
    /// Whether a blank line or a divider stands above it.
    pub after_gap: bool,
    /// The line of punctuation above it, such as `---`.
    pub divider: Option<&'a str>,
}

/// Every line to the end of the input.
pub fn lines(mut input: &str) -> IResult<'_, Vec<Line<'_>>> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    let mut room = Deal::MAX_CARDS;
    loop {
        let (start, gap) = gap(input);
        if start.is_empty() {
            return Ok((start, lines));
        }
        let is_card = start.starts_with(|c: char| c.is_ascii_digit());
        let (start, divider) =
            if is_card || lines.is_empty() { (start, None) } else { divider(start) };
        let (rest, header) = if is_card { (start, None) } else { opt(header).parse(start)? };
        if let Some(player) = header
            && lines.iter().any(|line| line.header == header)
        {
            return Err(refuse(start, format!("player {player} stands twice")));
        }
        let expected =
            if lines.is_empty() && header.is_none() { "`Player 1:` or a card" } else { "a card" };
        let (rest, cards) = cards(rest, expected, room)?;
        room -= cards.len();
        let text = start[..start.len() - rest.len()].trim_end();
        let after_gap = divider.is_some() || gap.bytes().filter(|&b| b == b'\n').count() > 1;
        lines.push(Line { text, header, cards, after_gap, divider });
        input = rest;
    }
}

/// Padding and blank lines. A spreadsheet saves a blank line as commas.
fn gap(input: &str) -> (&str, &str) {
    let text = input.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
    let line = input.as_bytes()[..input.len() - text.len()].iter().rposition(|&b| b == b'\n');
    let rest = if text.is_empty() { text } else { input[line.unwrap_or(0)..].trim_start() };
    (rest, &input[..input.len() - rest.len()])
}

/// A line of punctuation alone, if there is one and more text follows it.
fn divider(input: &str) -> (&str, Option<&str>) {
    let is_mark = |c: char| !c.is_alphanumeric() && !c.is_control();
    match input.split_once('\n').map(|(line, below)| (line.trim_end(), gap(below).0)) {
        Some((line, below)) if line.chars().all(is_mark) && !below.is_empty() => {
            (below, Some(line))
        }
        _ => (input, None),
    }
}

/// `Player 1:`
fn header(input: &str) -> IResult<'_, Player> {
    let number = context("a player's number", digit1);
    let (rest, number) = preceded((keyword("player"), padding), cut(number)).parse(input)?;
    let player = match number {
        "1" => Player::One,
        "2" => Player::Two,
        _ => return Err(refuse(number, "a third player: the game has players 1 and 2 only")),
    };
    let colon = context("`:` and then this player's cards", alt((value((), char(':')), line_end)));
    value(player, (padding, cut(colon), commas)).parse(rest)
}

/// At most `room` cards, apart by commas or spaces, up to the end of the line or a header.
fn cards<'a>(
    mut input: &'a str,
    mut expected: &'static str,
    room: usize,
) -> IResult<'a, Vec<(Card, &'a str)>> {
    let mut cards = Vec::new();
    while !ends_cards(input) {
        // Taking the whole word first makes `1O` one bad card, not a card and a stray letter.
        let (rest, word) = context(expected, take_while1(|c: char| !c.is_whitespace() && c != ','))
            .parse(input)?;
        context(expected, verify(digit1, |digits: &str| digits == word)).parse(input)?;
        let card = word.parse().map_err(|_| {
            refuse(word, format!("this card is too large: the highest is {}", Card::MAX))
        })?;
        if cards.len() == room {
            return Err(refuse(word, DealError::TooMany.to_string()));
        }
        cards.push((card, word));
        // Two commas between cards may stand for a card that is missing.
        (input, _) = commas(rest)?;
        if !ends_cards(input) {
            (input, _) = (padding, opt(char(',')), padding).parse(rest)?;
        }
        expected = "a card";
    }
    Ok((input, cards))
}

fn ends_cards(input: &str) -> bool {
    match input.as_bytes() {
        [] | [b'\n', ..] => true,
        [b'0'..=b'9', ..] => false,
        _ => keyword("player").parse(input).is_ok(),
    }
}

fn commas(input: &str) -> IResult<'_, &str> {
    take_while(|c: char| c == ',' || c.is_whitespace() && c != '\n').parse(input)
}

fn padding(input: &str) -> IResult<'_, &str> {
    take_while(|c: char| c.is_whitespace() && c != '\n').parse(input)
}

fn line_end(input: &str) -> IResult<'_, ()> {
    alt((value((), peek(char('\n'))), value((), eof))).parse(input)
}
