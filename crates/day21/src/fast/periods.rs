//! Part 1: the game is periodic, so play one period and skip the rest.

use crate::constants::Rules;
use crate::error::Error;
use crate::game::DiracDice;
use crate::player::Player;
use crate::rules::{Finish, Pawn};
use crate::settings::PRACTICE_TARGET;

/// The most rolls that a period may take: a few seconds' work.
const MAX_ROLLS: u64 = 500_000_000;

/// How part 1 ends. The time does not grow with the target once that lies past one period.
pub fn practice(game: &DiracDice) -> Result<Finish, Error> {
    let rules = game.rules();
    // Only a face's remainder moves a pawn. If the board divides the die, those repeat sooner.
    let faces = match rules.practice_sides % rules.board {
        0 => rules.board,
        _ => rules.practice_sides,
    };
    check_work(rules, faces)?;

    let start = Position { squares: game.starts(), rolled: 0, face: 0 };
    let (mut position, mut scores, mut rounds) = (start, [0; 2], 0u64);
    loop {
        rounds += 1;
        for player in [Player::One, Player::Two] {
            let square = position.turn(player, rules, faces);
            scores[player as usize] += u64::from(square);
            if scores[player as usize] >= rules.practice_target {
                let turns = 2 * rounds - u64::from(player == Player::One);
                return Ok(Finish {
                    winner: player,
                    pawns: [0, 1].map(|p| Pawn { square: position.squares[p], score: scores[p] }),
                    rolls: u128::from(turns) * u128::from(rules.rolls),
                });
            }
        }
        // Every period scores the same, so take as many as leave both players short. That leaves
        // less than one to play, so this happens once.
        if position == start {
            let periods = (rules.practice_target - 1) / scores[0].max(scores[1]);
            scores = scores.map(|score| score * periods);
            rounds *= periods;
        }
    }
}

/// A period has at most `faces × board` rounds, and a game at most `target`.
fn check_work(rules: &Rules, faces: u32) -> Result<(), Error> {
    let period = u64::from(faces) * u64::from(rules.board);
    let round = 2 * u64::from(rules.rolls);
    if period.min(rules.practice_target) * round <= MAX_ROLLS {
        return Ok(());
    }
    let reason = format!("with this board, die and rolls, the limit is {}", MAX_ROLLS / round);
    Err(PRACTICE_TARGET.setting.refuse(rules.practice_target, reason).into())
}

/// All that decides the moves to come.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Position {
    squares: [u32; 2],
    /// Rolls since the die started over.
    rolled: u32,
    /// `rolled` modulo the board, kept up so that no roll divides.
    face: u32,
}

impl Position {
    #[inline]
    fn turn(&mut self, player: Player, rules: &Rules, faces: u32) -> u32 {
        let wrap = |n: u32| if n > rules.board { n - rules.board } else { n };
        let square = &mut self.squares[player as usize];
        for _ in 0..rules.rolls {
            self.rolled += 1;
            self.face = wrap(self.face + 1);
            *square = wrap(*square + self.face);
            if self.rolled == faces {
                (self.rolled, self.face) = (0, 0);
            }
        }
        *square
    }
}
