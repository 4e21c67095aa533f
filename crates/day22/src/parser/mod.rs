//! Reads a deal in the forms that people save: nom reads each line, and the lines make up decks.

mod lines;

use std::str::FromStr;

use aoc_core::ParseError;
use aoc_core::parse::{self, Mismatch, refuse};
use itertools::Itertools;
use lines::{Line, lines};
use nom::Parser;
use nom::sequence::preceded;

use crate::deal::{Card, Deal, DealError, Player};

type Checked<'a, T> = Result<T, nom::Err<Mismatch<'a>>>;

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
            Ok((end, deal(text, &lines, decks)?))
        })
    }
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
    match lines.chunk_by(|_, line| !line.after_gap).collect_vec()[..] {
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

fn deal<'a>(text: &'a str, lines: &[Line<'a>], decks: [&[Line<'a>]; 2]) -> Checked<'a, Deal> {
    for deck in decks {
        if let Some(divider) = deck[1..].iter().find_map(|line| line.divider) {
            return Err(refuse(divider, "expected a card: a divider may only part the two decks"));
        }
        let rows = deck.iter().filter(|line| !line.cards.is_empty()).collect_vec();
        if let Some(line) = rows.iter().find(|line| rows.len() > 1 && looks_like_thousands(line)) {
            let message = "this could be one large card or several: write a card with no \
                           thousands separator, or one card a line";
            return Err(refuse(line.text, message));
        }
    }
    let places = |wanted: Card| {
        let cards = lines.iter().flat_map(|line| &line.cards);
        cards.filter(|(card, _)| *card == wanted).map(|&(_, at)| at).collect_vec()
    };
    let [first, second] =
        decks.map(|deck| deck.iter().flat_map(|line| &line.cards).map(|c| c.0).collect());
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
    (2..=4).contains(&line.cards.len())
        && groups.next().is_some_and(|digits| digits <= 3)
        && groups.all(|digits| digits == 3)
}
