//! The rules, written once and plainly. The trace, the web page and the tests all use these.
//!
//! A [`Game`] is one game, which leaves its sub-games to the caller. A [`Playthrough`] is a game
//! together with its open sub-games, taken one [`Step`] at a time.

use std::collections::VecDeque;

use aoc_core::HashMap;

use crate::deal::{Card, Deal, Player};
use crate::error::Error;
pub use crate::error::MAX_REMEMBERED_CARDS;
pub use crate::outcome::{Outcome, Variant};

/// A simple game remembers every position until they add up to this many cards.
const SIMPLE_GAME_MEMORY: usize = 1 << 18;

/// One player's cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck(VecDeque<Card>);

impl Deck {
    /// The cards, top first.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + Clone {
        self.0.iter().copied()
    }

    /// The number of cards.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether the player is out of cards.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The sum of card × position, counted from 1 at the bottom.
    pub fn score(&self) -> u64 {
        self.cards().rev().zip(1..).map(|(card, position)| u64::from(card) * position).sum()
    }

    /// As many cards as the top one says, from just under it, if there are that many.
    fn sub_deck(&self) -> Option<Self> {
        let count = usize::try_from(*self.0.front()?).ok()?;
        (count < self.len()).then(|| Self(self.cards().skip(1).take(count).collect()))
    }
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This player holds every card.
    AllCards(Player),
    /// Both decks stand as they did before an earlier round of this game. Player 1 wins a
    /// recursive game; a simple one would go on for ever.
    Repeat {
        /// The earlier round, from 1.
        round: u64,
    },
}

impl Ending {
    /// Who wins a game that ends so.
    pub fn winner(self) -> Player {
        match self {
            Self::AllCards(player) => player,
            Self::Repeat { .. } => Player::One,
        }
    }
}

/// What the rules call for in a [`Game`] as it stands.
#[derive(Clone, Debug)]
pub enum Next {
    /// The game is over.
    Over(Ending),
    /// This player has the higher card, and wins the round.
    HigherCard(Player),
    /// The winner of this sub-game wins the round.
    SubGame(Game),
}

/// One game, before one of its rounds.
#[derive(Clone, Debug)]
pub struct Game {
    decks: [Deck; 2],
    variant: Variant,
    round: u64,
    /// Whole positions, never digests of them: two positions can share any digest.
    seen: HashMap<[Deck; 2], u64>,
}

impl Game {
    /// The outermost game of a deal.
    pub fn new(deal: &Deal, variant: Variant) -> Self {
        Self::of(Player::BOTH.map(|player| Deck(deal.cards(player).to_vec().into())), variant)
    }

    fn of(decks: [Deck; 2], variant: Variant) -> Self {
        Self { decks, variant, round: 1, seen: HashMap::default() }
    }

    /// A player's deck, with the card for the coming round still on top.
    pub fn deck(&self, player: Player) -> &Deck {
        &self.decks[player as usize]
    }

    /// The number of the coming round, from 1.
    pub fn round(&self) -> u64 {
        self.round
    }

    /// The cards that the coming round draws, unless a deck is empty.
    pub fn top_cards(&self) -> Option<[Card; 2]> {
        Some([*self.decks[0].0.front()?, *self.decks[1].0.front()?])
    }

    /// Whether the game is over and, if not, what decides the coming round.
    pub fn next(&self) -> Next {
        let Some([one, two]) = self.top_cards() else {
            let winner = if self.deck(Player::One).is_empty() { Player::Two } else { Player::One };
            return Next::Over(Ending::AllCards(winner));
        };
        if let Some(&round) = self.seen.get(&self.decks) {
            return Next::Over(Ending::Repeat { round });
        }
        if self.variant == Variant::Recursive
            && let Some(first) = self.deck(Player::One).sub_deck()
            && let Some(second) = self.deck(Player::Two).sub_deck()
        {
            return Next::SubGame(Self::of([first, second], self.variant));
        }
        Next::HigherCard(if one > two { Player::One } else { Player::Two })
    }

    /// Plays the coming round: `winner` puts their own card under their deck, and then the other.
    /// With an empty deck there is no round, and nothing changes.
    pub fn finish_round(&mut self, winner: Player) {
        let Some(cards) = self.top_cards() else { return };
        if self.must_remember() {
            self.seen.insert(self.decks.clone(), self.round);
        }
        for deck in &mut self.decks {
            deck.0.pop_front();
        }
        let won = [cards[winner as usize], cards[winner.other() as usize]];
        self.decks[winner as usize].0.extend(won);
        self.round += 1;
    }

    /// The answer, for an outermost game that has this ending.
    pub fn outcome(&self, ending: Ending) -> Result<Outcome, Error> {
        let (winner, repeated) = (ending.winner(), matches!(ending, Ending::Repeat { .. }));
        if repeated && self.variant == Variant::Plain {
            return Err(Error::Endless);
        }
        Ok(Outcome { winner, score: self.deck(winner).score(), repeated })
    }

    /// A recursive game ends at its first repeat, so it needs every position. Any repeat at all
    /// shows that a simple game is endless, so a long one keeps only rounds 2ᵏ. One of those lies on
    /// the cycle, and it comes round again.
    fn must_remember(&self) -> bool {
        self.variant == Variant::Recursive
            || self.remembered_cards() < SIMPLE_GAME_MEMORY
            || self.round.is_power_of_two()
    }

    /// The cards in past positions and in the present one.
    fn remembered_cards(&self) -> usize {
        (self.seen.len() + 1) * (self.decks[0].len() + self.decks[1].len())
    }
}

/// What happens next in the innermost open game of a [`Playthrough`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// This player wins the round with the higher card.
    HigherCard(Player),
    /// The round opens a sub-game.
    EnterSubGame,
    /// This player won the sub-game that has just closed, and so wins the round.
    WonSubGame(Player),
    /// The game is over. A sub-game closes; the outermost game stays at this step.
    Over(Ending),
}

/// A game with its open sub-games. They are kept in a list, so no depth overflows the stack.
#[derive(Clone, Debug)]
pub struct Playthrough {
    game: Game,
    /// The games that wait for `game`, outermost first.
    waiting: Vec<Game>,
    waiting_cards: usize,
    step: Step,
    /// The game that `Step::EnterSubGame` opens.
    sub_game: Option<Game>,
    rounds: u64,
}

impl Playthrough {
    /// Before the first round of a deal.
    pub fn new(deal: &Deal, variant: Variant) -> Self {
        let game = Game::new(deal, variant);
        let (step, sub_game) = Self::plan(&game);
        Self { game, waiting: Vec::new(), waiting_cards: 0, step, sub_game, rounds: 0 }
    }

    /// The innermost open game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The games that wait for the innermost one, outermost first. Their number is its depth.
    pub fn waiting(&self) -> &[Game] {
        &self.waiting
    }

    /// The step that [`advance`](Self::advance) takes.
    pub fn step(&self) -> Step {
        self.step
    }

    /// The rounds finished so far, in all games.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// Takes one step. Once the outermost game is over, it returns the outcome instead.
    pub fn advance(&mut self) -> Result<Option<Outcome>, Error> {
        if self.waiting_cards + self.game.remembered_cards() > MAX_REMEMBERED_CARDS {
            return Err(Error::TooManyPositions);
        }
        match self.step {
            Step::HigherCard(winner) | Step::WonSubGame(winner) => {
                self.game.finish_round(winner);
                self.rounds += 1;
            }
            Step::EnterSubGame => {
                if let Some(sub_game) = self.sub_game.take() {
                    self.waiting_cards += self.game.remembered_cards();
                    self.waiting.push(std::mem::replace(&mut self.game, sub_game));
                }
            }
            Step::Over(ending) => {
                let Some(parent) = self.waiting.pop() else {
                    return self.game.outcome(ending).map(Some);
                };
                self.waiting_cards -= parent.remembered_cards();
                (self.game, self.step) = (parent, Step::WonSubGame(ending.winner()));
                return Ok(None);
            }
        }
        (self.step, self.sub_game) = Self::plan(&self.game);
        Ok(None)
    }

    fn plan(game: &Game) -> (Step, Option<Game>) {
        match game.next() {
            Next::Over(ending) => (Step::Over(ending), None),
            Next::HigherCard(winner) => (Step::HigherCard(winner), None),
            Next::SubGame(sub_game) => (Step::EnterSubGame, Some(sub_game)),
        }
    }
}

/// Plays a deal to its end, with no limit on the rounds.
pub fn play(deal: &Deal, variant: Variant) -> Result<Outcome, Error> {
    let mut playthrough = Playthrough::new(deal, variant);
    loop {
        if let Some(outcome) = playthrough.advance()? {
            return Ok(outcome);
        }
    }
}
