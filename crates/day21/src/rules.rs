//! The rules, written once and plainly. The trace, the web page and the tests all use these.
//!
//! Both games are iterators over their turns: [`Practice`] for part 1, [`Multiverse`] for part 2.

use aoc_core::HashMap;
use num_bigint::BigUint;

use crate::constants::Rules;
use crate::game::DiracDice;
use crate::player::{Player, Square};

/// Where a player stands, and what they have scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pawn {
    /// The square, from 1.
    pub square: Square,
    /// The sum of the squares landed on.
    pub score: u64,
}

impl Pawn {
    fn at(square: Square) -> Self {
        Self { square, score: 0 }
    }

    /// Moves around the ring, and scores the square landed on.
    fn moved(self, steps: u64, board: u32) -> Self {
        let square = (u64::from(self.square) - 1 + steps) % u64::from(board) + 1;
        Self { square: square as Square, score: self.score + square }
    }
}

/// One turn of the practice game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who moved.
    pub player: Player,
    /// What the die showed.
    pub rolls: Vec<u32>,
    /// Their pawn after the move.
    pub pawn: Pawn,
}

/// How the practice game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finish {
    /// Who reached the target.
    pub winner: Player,
    /// Player 1's pawn and player 2's.
    pub pawns: [Pawn; 2],
    /// How often the die was rolled.
    pub rolls: u128,
}

impl Finish {
    /// The loser's score.
    pub fn losing_score(&self) -> u64 {
        self.pawns[self.winner.other() as usize].score
    }

    /// The answer to part 1: the loser's score × the number of rolls.
    pub fn answer(&self) -> u128 {
        u128::from(self.losing_score()) * self.rolls
    }
}

/// The game of part 1, whose die shows 1, 2, 3 and so on, and starts over after its last side.
#[derive(Clone, Debug)]
pub struct Practice {
    rules: Rules,
    pawns: [Pawn; 2],
    to_move: Player,
    rolls: u128,
}

impl Practice {
    /// Before the first turn.
    pub fn new(game: &DiracDice) -> Self {
        let pawns = game.starts().map(Pawn::at);
        Self { rules: *game.rules(), pawns, to_move: Player::One, rolls: 0 }
    }

    /// Player 1's pawn and player 2's.
    pub fn pawns(&self) -> [Pawn; 2] {
        self.pawns
    }

    /// How the game ended, once it has.
    pub fn finish(&self) -> Option<Finish> {
        let moved_last = self.to_move.other();
        (self.pawns[moved_last as usize].score >= self.rules.practice_target).then_some(Finish {
            winner: moved_last,
            pawns: self.pawns,
            rolls: self.rolls,
        })
    }

    fn roll(&mut self) -> u32 {
        let face = self.rolls % u128::from(self.rules.practice_sides) + 1;
        self.rolls += 1;
        face as u32
    }
}

impl Iterator for Practice {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        if self.finish().is_some() {
            return None;
        }
        let player = self.to_move;
        let rolls: Vec<u32> = (0..self.rules.rolls).map(|_| self.roll()).collect();
        let steps = rolls.iter().copied().map(u64::from).sum();
        let pawn = self.pawns[player as usize].moved(steps, self.rules.board);
        self.pawns[player as usize] = pawn;
        self.to_move = player.other();
        Some(Turn { player, rolls, pawn })
    }
}

/// The universes that one player wins on one of their turns.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnWins {
    /// Who moved.
    pub player: Player,
    /// Which of their own turns it was, from 1.
    pub turn: u64,
    /// The universes in which they reached the target with it.
    pub universes: BigUint,
}

/// The universes that each player wins in all. Collect it from [`TurnWins`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wins(pub(crate) [BigUint; 2]);

impl Wins {
    /// The universes that this player wins.
    pub fn of(&self, player: Player) -> &BigUint {
        &self.0[player as usize]
    }

    /// The answer to part 2: the larger count.
    pub fn into_answer(self) -> BigUint {
        let [one, two] = self.0;
        one.max(two)
    }
}

impl FromIterator<TurnWins> for Wins {
    fn from_iter<I: IntoIterator<Item = TurnWins>>(turns: I) -> Self {
        let mut wins = Self::default();
        for turn in turns {
            wins.0[turn.player as usize] += turn.universes;
        }
        wins
    }
}

/// The game of part 2, in all universes at once.
///
/// It holds up to (board × target)² positions, so it suits small rules only.
#[derive(Clone, Debug)]
pub struct Multiverse {
    rules: Rules,
    /// For each sum of a turn's rolls, the universes that one universe splits into with that sum.
    splits: HashMap<u64, BigUint>,
    /// For each position, the universes in which play goes on from it.
    open: HashMap<[Pawn; 2], BigUint>,
    turns: u64,
}

impl Multiverse {
    /// Before the first turn.
    pub fn new(game: &DiracDice) -> Self {
        let rules = *game.rules();
        let mut splits = HashMap::from_iter([(0, BigUint::from(1u8))]);
        for _ in 0..rules.rolls {
            for (sum, universes) in std::mem::take(&mut splits) {
                for face in 1..=u64::from(rules.dirac_sides) {
                    *splits.entry(sum + face).or_default() += &universes;
                }
            }
        }
        let open = HashMap::from_iter([(game.starts().map(Pawn::at), BigUint::from(1u8))]);
        Self { rules, splits, open, turns: 0 }
    }
}

impl Iterator for Multiverse {
    type Item = TurnWins;

    fn next(&mut self) -> Option<TurnWins> {
        if self.open.is_empty() {
            return None;
        }
        let player = if self.turns.is_multiple_of(2) { Player::One } else { Player::Two };
        let mut won = BigUint::default();
        for (before, universes) in std::mem::take(&mut self.open) {
            for (&steps, splits) in &self.splits {
                let mut pawns = before;
                let pawn = &mut pawns[player as usize];
                *pawn = pawn.moved(steps, self.rules.board);
                if pawn.score >= self.rules.dirac_target {
                    won += &universes * splits;
                } else {
                    *self.open.entry(pawns).or_default() += &universes * splits;
                }
            }
        }
        self.turns += 1;
        Some(TurnWins { player, turn: self.turns.div_ceil(2), universes: won })
    }
}
