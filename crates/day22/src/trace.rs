//! `--trace`: the plain rules, told round by round.

use aoc_core::{Result, Trace};
use itertools::Itertools;

use crate::deal::{Deal, Player};
use crate::error::Error;
use crate::outcome::Variant;
use crate::rules::{Deck, Ending, Playthrough, Step};

pub(crate) fn trace(
    deal: &Deal,
    variant: Variant,
    max_rounds: u64,
    out: &mut Trace<'_>,
) -> Result<()> {
    match variant {
        Variant::Plain => writeln!(out, "Part 1: plain Combat")?,
        Variant::Recursive => writeln!(out, "Part 2: recursive Combat")?,
    }
    let mut playthrough = Playthrough::new(deal, variant);
    loop {
        if out.shows(playthrough.waiting().len()) {
            tell_step(&playthrough, variant, out)?;
        }
        if let Some(outcome) = playthrough.advance()? {
            return tell_score(playthrough.game().deck(outcome.winner), out);
        }
        if playthrough.rounds() > max_rounds {
            return Err(Error::TooManyRounds(max_rounds).into());
        }
    }
}

fn tell_step(playthrough: &Playthrough, variant: Variant, out: &mut Trace<'_>) -> Result<()> {
    let (game, depth) = (playthrough.game(), playthrough.waiting().len());
    let indent = "    ".repeat(depth);
    let round = game.round();
    let name = if depth == 0 { "game" } else { "sub-game" };
    let [one, two] = Player::BOTH.map(|player| game.deck(player).cards().format(" "));
    let decks = format_args!("P1 [{one}]  P2 [{two}]");
    let [a, b] = game.top_cards().unwrap_or_default();

    write!(out, "{indent}")?;
    match playthrough.step() {
        Step::HigherCard(winner) => {
            writeln!(out, "Round {round}: {decks}  {a} v {b}: player {winner} wins")?;
        }
        Step::EnterSubGame => {
            writeln!(out, "Round {round}: {decks}  {a} v {b}: a sub-game decides")?
        }
        Step::WonSubGame(winner) => {
            writeln!(out, "Round {round}: player {winner} wins {a} v {b} by the sub-game")?;
        }
        Step::Over(Ending::AllCards(winner)) => {
            writeln!(out, "{decks}: player {winner} holds every card and wins the {name}")?;
        }
        Step::Over(Ending::Repeat { round: earlier }) => {
            write!(out, "Round {round}: {decks}  repeats round {earlier}: ")?;
            match variant {
                Variant::Plain => writeln!(out, "the game never ends")?,
                Variant::Recursive => writeln!(out, "player 1 wins the {name} by repeat")?,
            }
        }
    }
    Ok(())
}

fn tell_score(deck: &Deck, out: &mut Trace<'_>) -> Result<()> {
    let terms = deck.cards().zip((1..=deck.len()).rev());
    let terms =
        terms.format_with(" + ", |(card, place), term| term(&format_args!("{card}×{place}")));
    Ok(writeln!(out, "Score: {terms} = {}", deck.score())?)
}
