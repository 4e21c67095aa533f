//! What the page asks for.

use aoc_core::harness::cases::PuzzleId;
use day22::{Card, Deal, Variant};
use serde::Deserialize;

use crate::inputs::{self, Inputs};
use crate::place::GamePlace;
use crate::refusal::Refusal;

pub const PUZZLE: PuzzleId = PuzzleId { year: 2020, day: 22 };

/// The most cards in both decks together.
const MAX_CARDS: usize = 200;

const EXAMPLE: [[Card; 5]; 2] = [[9, 2, 6, 3, 1], [5, 8, 4, 7, 10]];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Query {
    pub(super) deal: Source,
    #[serde(with = "VariantJson")]
    pub(super) variant: Variant,
    /// The round of each open game, outermost first.
    #[serde(default)]
    pub(super) path: Vec<GamePlace>,
}

#[derive(Deserialize)]
#[serde(remote = "Variant", rename_all = "lowercase")]
enum VariantJson {
    Plain,
    Recursive,
}

/// Where the cards come from. A seed is a string, since JavaScript would round a large number.
#[derive(Deserialize)]
#[serde(tag = "source", rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum Source {
    Example,
    Input,
    Shuffle { seed: String, cards: usize },
    Text { text: String },
}

impl Source {
    pub(super) fn cards(&self, inputs: &Inputs) -> Result<Deal, Refusal> {
        let deal = match self {
            Self::Example => {
                Deal::new(EXAMPLE[0].into(), EXAMPLE[1].into()).map_err(Refusal::unplayable)?
            }
            Self::Input => inputs.parse_own(PUZZLE, str::parse)?,
            Self::Text { text } => inputs::parse_pasted(text, str::parse)?,
            Self::Shuffle { seed, cards } => {
                check_size(*cards)?;
                let seed = seed.parse().map_err(|_| {
                    Refusal::unplayable(format!("a seed is a whole number from 0 to {}", u64::MAX))
                })?;
                Deal::shuffled(*cards, seed).map_err(Refusal::unplayable)?
            }
        };
        check_size(day22::Player::BOTH.iter().map(|&player| deal.cards(player).len()).sum())?;
        Ok(deal)
    }
}

fn check_size(cards: usize) -> Result<(), Refusal> {
    if cards > MAX_CARDS {
        let reason = format!("it has {cards} cards, and the limit is {MAX_CARDS}");
        return Err(Refusal::too_large(reason));
    }
    Ok(())
}
