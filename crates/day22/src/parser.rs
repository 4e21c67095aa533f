//! Reads a deal in the forms that people save: nom reads each line, and the lines make up decks.

use std::str::FromStr;

use aoc_core::ParseError;
use aoc_core::parse::{self, IResult, Mismatch, keyword, refuse};
use itertools::Itertools;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::{char, digit1};
use nom::combinator::{cut, eof, opt, peek, value, verify};
use nom::error::context;
use nom::sequence::{delimited, preceded};

use crate::deal::{Card, Deal, DealError, Player};

type Checked<'a, T> = Result<T, nom::Err<Mismatch<'a>>>;

/// A line that is not blank.
struct Line<'a> {
    text: &'a str,
    header: Option<Player>,
    /// Each card with its digits in the input, for errors to point at.
    cards: Vec<(Card, &'a str)>,
    after_blank: bool,
}

impl FromStr for Deal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Lines that end in a carriage return alone.
        if text.contains('\r') && !text.trim_end().contains('\n') {
            return text.replace('\r', "\n").parse();
        }
        parse::all(text, |input| {
            let (end, lines) = preceded(parse::title("player"), lines).parse(input)?;
            let decks = match lines.iter().any(|line| line.header.is_some()) {
                true => decks_by_header(&lines, end)?,
                false => decks_by_layout(&lines, end)?,
            };
            Ok((end, deal(text, decks)?))
        })
    }
}

fn lines(mut input: &str) -> IResult<'_, Vec<Line<'_>>> {
    let mut lines: Vec<Line<'_>> = Vec::new();
    let mut room = Deal::MAX_CARDS;
    loop {
        let (start, gap) = take_while(char::is_whitespace).parse(input)?;
        if start.is_empty() {
            return Ok((start, lines));
        }
        let (rest, header) = opt(header).parse(start)?;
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
        lines.push(Line { text, header, cards, after_blank: gap.matches('\n').nth(1).is_some() });
        input = rest;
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
    value(player, delimited(padding, cut(colon), padding)).parse(rest)
}

/// The rest of a line: at most `room` cards, apart by commas or spaces.
fn cards<'a>(
    mut input: &'a str,
    mut expected: &'static str,
    room: usize,
) -> IResult<'a, Vec<(Card, &'a str)>> {
    let mut cards = Vec::new();
    while line_end(input).is_err() {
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
        (input, _) = (padding, opt(char(',')), padding).parse(rest)?;
        expected = "a card";
    }
    Ok((input, cards))
}

fn padding(input: &str) -> IResult<'_, &str> {
    take_while(|c: char| c.is_whitespace() && c != '\n').parse(input)
}

fn line_end(input: &str) -> IResult<'_, ()> {
    alt((value((), peek(char('\n'))), value((), eof))).parse(input)
}

/// Each deck runs from its header to the next.
fn decks_by_header<'a, 'b>(
    lines: &'b [Line<'a>],
    end: &'a str,
) -> Checked<'a, [&'b [Line<'a>]; 2]> {
    let decks = lines.chunk_by(|_, line| line.header.is_none()).collect_vec();
    if lines[0].header.is_none() {
        return Err(refuse(lines[0].text, "these cards have no `Player` header, though others do"));
    }
    let deck_of = |player: Player| {
        let deck = decks.iter().copied().find(|deck| deck[0].header == Some(player));
        deck.ok_or_else(|| {
            refuse(end, format!("player {player} is missing: expected `Player {player}:`"))
        })
    };
    Ok([deck_of(Player::One)?, deck_of(Player::Two)?])
}

/// Without headers, the decks are two blocks with a blank line between them, or two lines.
fn decks_by_layout<'a, 'b>(
    lines: &'b [Line<'a>],
    end: &'a str,
) -> Checked<'a, [&'b [Line<'a>]; 2]> {
    match lines.chunk_by(|_, line| !line.after_blank).collect_vec()[..] {
        [] => Err(refuse(end, "expected `Player 1:`, but there is no text")),
        [[_, _]] => Ok([&lines[..1], &lines[1..]]),
        [_] => Err(refuse(
            lines[0].text,
            "cannot tell where player 2's cards begin: add `Player 1:` and `Player 2:` headers, \
             or a blank line between the decks",
        )),
        [one, two] => Ok([one, two]),
        [_, _, third, ..] => Err(refuse(
            third[0].text,
            "a third group of cards: with no `Player` headers, cannot tell whose they are",
        )),
    }
}

fn deal<'a>(text: &'a str, decks: [&[Line<'a>]; 2]) -> Checked<'a, Deal> {
    for deck in decks {
        let rows = deck.iter().filter(|line| !line.cards.is_empty()).collect_vec();
        if let Some(line) = rows.iter().find(|line| rows.len() > 1 && looks_like_thousands(line)) {
            let message = "this could be one large card or several: write a card with no \
                           thousands separator, or one card a line";
            return Err(refuse(line.text, message));
        }
    }
    let [one, two] = decks.map(|deck| deck.iter().flat_map(|line| &line.cards));
    let places = |wanted: Card| {
        let all = one.clone().chain(two.clone()).filter(|(card, _)| *card == wanted);
        all.map(|&(_, at)| at).sorted_by_key(|at| at.as_ptr()).collect_vec()
    };
    let [first, second] = [one.clone(), two.clone()].map(|deck| deck.map(|c| c.0).collect());
    Deal::new(first, second).map_err(|error| match error {
        DealError::NoCards(player) => refuse(decks[player as usize][0].text, error.to_string()),
        DealError::Zero => refuse(places(0)[0], error.to_string()),
        DealError::Duplicate(card) => {
            let places = places(card);
            let [first, again] = [0, 1].map(|n| ParseError::new(text, places[n], "").line());
            refuse(places[1], format!("{error}, on line {first} and on line {again}"))
        }
        DealError::TooMany => refuse(text, error.to_string()),
    })
}

/// `70,000` or `1 234`, which among cards that stand one a line may well be one card.
fn looks_like_thousands(line: &Line<'_>) -> bool {
    let mut groups = line.text.split(|c: char| c == ',' || c.is_whitespace()).map(str::len);
    line.cards.len() > 1
        && groups.next().is_some_and(|digits| digits <= 3)
        && groups.all(|digits| digits == 3)
        && line.cards.len() <= 4
}
