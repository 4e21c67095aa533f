//! Reads the two starts, in the forms that people save.

use aoc_core::ParseError;
use aoc_core::parse::{self, IResult, keyword, refuse};
use nom::Parser;
use nom::character::complete::{char, digit1};
use nom::combinator::opt;
use nom::error::context;
use nom::sequence::preceded;

use crate::constants::Rules;
use crate::player::{Player, Square};

pub(crate) fn starts(text: &str, rules: &Rules) -> Result<[Square; 2], ParseError> {
    parse::all(text, |input| {
        let (input, ()) = parse::title("player").parse(input)?;
        match keyword("player").parse(input) {
            Ok(_) => named_starts(input, rules),
            Err(_) => bare_starts(input, rules),
        }
    })
}

/// `Player 1 starting position: 4` and the same for player 2, in either order.
fn named_starts<'a>(mut input: &'a str, rules: &Rules) -> IResult<'a, [Square; 2]> {
    let mut starts = [None; 2];
    while !input.is_empty() {
        let (rest, player) = label(input)?;
        let (rest, square) = square(rest, rules)?;
        if starts[player as usize].replace(square).is_some() {
            return Err(refuse(input, format!("player {player} stands twice")));
        }
        (input, ()) = separator(rest)?;
    }
    match starts {
        [Some(one), Some(two)] => Ok((input, [one, two])),
        [None, _] => Err(missing(input, Player::One)),
        [_, None] => Err(missing(input, Player::Two)),
    }
}

/// `4, 8`, `4 8`, or one number a line.
fn bare_starts<'a>(input: &'a str, rules: &Rules) -> IResult<'a, [Square; 2]> {
    context("`Player 1 starting position:` or a square", digit1).parse(input)?;
    let (rest, one) = square(input, rules)?;
    let (rest, ()) = separator(rest)?;
    if rest.is_empty() {
        return Err(missing(rest, Player::Two));
    }
    let (rest, two) = square(rest, rules)?;
    let (rest, ()) = separator(rest)?;
    if rest.starts_with(|c: char| c.is_ascii_digit()) {
        return Err(refuse(rest, "a third number: cannot tell which two are the starts"));
    }
    Ok((rest, [one, two]))
}

/// `Player 1 starting position:`, or just `Player 1:`.
fn label(input: &str) -> IResult<'_, Player> {
    let (rest, ()) = context("`Player`", keyword("player")).parse(input)?;
    let (rest, number) = preceded(padding, context("a player's number", digit1)).parse(rest)?;
    let player = match number {
        "1" => Player::One,
        "2" => Player::Two,
        _ => return Err(refuse(number, "a third player: the game has players 1 and 2 only")),
    };
    let (rest, words) =
        preceded(padding, opt((keyword("starting"), padding, keyword("position"), padding)))
            .parse(rest)?;
    let (rest, _) = match words {
        Some(_) => opt(char(':')).parse(rest)?,
        None => context("`starting position:`", char(':').map(Some)).parse(rest)?,
    };
    Ok((padding(rest)?.0, player))
}

fn square<'a>(input: &'a str, rules: &Rules) -> IResult<'a, Square> {
    let (rest, digits) = context("a starting square", digit1).parse(input)?;
    if !rest.is_empty() && !rest.starts_with(|c: char| c.is_whitespace() || c == ',') {
        return Err(refuse(input, "expected a starting square, which is a whole number"));
    }
    let square =
        digits.parse().map_err(|_| refuse(input, "this number is too large for a square"))?;
    let square = rules.check_square(square).map_err(|error| refuse(input, error.to_string()))?;
    Ok((rest, square))
}

fn padding(input: &str) -> IResult<'_, ()> {
    Ok((input.trim_start_matches(|c: char| c.is_whitespace() && c != '\n'), ()))
}

/// Any whitespace, with at most one comma.
fn separator(input: &str) -> IResult<'_, ()> {
    let (rest, _) = opt(char(',')).parse(input.trim_start())?;
    Ok((rest.trim_start(), ()))
}

fn missing(end: &str, player: Player) -> nom::Err<parse::Mismatch<'_>> {
    refuse(
        end,
        format!("player {player} is missing: expected `Player {player} starting position:`"),
    )
}

#[cfg(test)]
mod tests;
