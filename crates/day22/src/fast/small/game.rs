//! Plays a small game and its sub-games with any kernel.
//!
//! All of this is inlined into [`Rounds::enter`], so it is compiled for each kernel's instructions.
//! A sub-game has at least two cards fewer than its parent, which bounds the recursion at 32 calls.

use super::rounds::Rounds;
use super::shortcuts::{one_holds_anchor, one_holds_highest};
use super::snapshot::Snapshot;
use super::table::{LAP, MAX_CARDS, Rows, Table, window_mut};
use crate::deal::Player;
use crate::fast::meter::{Meter, Spent};
use crate::outcome::Variant;

/// The fewest rounds between two looks for an anchor or a repeat.
const STRIDE: usize = 4;

/// The rounds' worth of time that it takes to start and end a game.
const GAME_COST: usize = 8;

/// The winner of a game and their deck, followed by junk.
type Won = (Player, [u8; MAX_CARDS]);

/// This file's entry points for any kernel, so that no caller is compiled once for each.
pub trait Driver: Sync {
    /// Plays an outermost game. It has no winner if it repeats.
    fn outer_game(
        &self,
        table: Table,
        variant: Variant,
        spare: &mut [Rows],
        meter: &mut Meter,
    ) -> Result<Option<Won>, Spent>;

    /// Decides a sub-game.
    fn one_wins(&self, table: Table, spare: &mut [Rows], meter: &mut Meter) -> Result<bool, Spent>;
}

impl<K: Rounds> Driver for K {
    fn outer_game(
        &self,
        table: Table,
        variant: Variant,
        spare: &mut [Rows],
        meter: &mut Meter,
    ) -> Result<Option<Won>, Spent> {
        self.enter(
            #[inline(always)]
            move || {
                let mut table = table;
                let winner = match variant {
                    Variant::Plain => play::<K, false, false>(*self, &mut table, spare, meter),
                    Variant::Recursive => play::<K, true, false>(*self, &mut table, spare, meter),
                }?;
                Ok(winner.map(|winner| (winner, *table.fronts()[winner as usize])))
            },
        )
    }

    fn one_wins(&self, table: Table, spare: &mut [Rows], meter: &mut Meter) -> Result<bool, Spent> {
        one_wins(*self, table, spare, meter)
    }
}

/// Plays until a player has won every card, or returns `None` once the game is sure to repeat or
/// to be won by player 1.
///
/// With `SUB_GAME` off, `None` always means a repeat. `spare` holds the sub-games, one a level.
#[inline(always)]
fn play<K: Rounds, const RECURSIVE: bool, const SUB_GAME: bool>(
    kernel: K,
    table: &mut Table,
    spare: &mut [Rows],
    meter: &mut Meter,
) -> Result<Option<Player>, Spent> {
    let pack = table.lens()[0].wrapping_add(table.lens()[1]);
    let seek_anchor = SUB_GAME && pack % 2 == 1;
    // Most games end within a lap, so the watch for a repeat starts only after the first. From
    // then on each stop depends on the position at the last alone, so the stops repeat if the
    // game does.
    let mut saved: Option<Snapshot> = None;
    let mut laps = 0_u64;

    let winner = loop {
        let watchful = seek_anchor || saved.is_some();
        let until = if watchful { table.rounds().wrapping_add(STRIDE) } else { LAP };
        if run::<K, RECURSIVE>(kernel, table, until) {
            let one_wins = one_wins_sub_game(kernel, table, spare, meter)?;
            table.award(table.tops(), one_wins);
        }
        if table.is_over() {
            break Some(if table.lens()[0] == 0 { Player::Two } else { Player::One });
        }
        if seek_anchor && one_holds_anchor(table, pack) {
            break None;
        }
        if saved.as_ref().is_some_and(|saved| saved.matches(table)) {
            break None;
        }
        if table.rounds() >= LAP {
            meter.charge(table.rounds())?;
            table.rewind();
            laps += 1;
            if laps.is_power_of_two() {
                saved = Some(Snapshot::of(table));
            }
        }
    };
    meter.charge(table.rounds().wrapping_add(GAME_COST))?;
    Ok(winner)
}

/// Plays up to round `until`, the end of the game or a sub-game, and says if a sub-game is next.
#[inline(always)]
fn run<K: Rounds, const RECURSIVE: bool>(kernel: K, table: &mut Table, until: usize) -> bool {
    loop {
        if kernel.step::<RECURSIVE>(table) {
            return true;
        }
        if table.is_over() || table.rounds() >= until {
            return false;
        }
    }
}

/// Decides the sub-game that the top cards of `parent` start.
#[inline(always)]
fn one_wins_sub_game<K: Rounds>(
    kernel: K,
    parent: &Table,
    spare: &mut [Rows],
    meter: &mut Meter,
) -> Result<bool, Spent> {
    let [a, b] = parent.tops();
    let (decks, lens) = (parent.below_tops(), [a.into(), b.into()]);
    if one_holds_highest(decks, lens) {
        return Ok(true);
    }
    let (rows, spare) = spare.split_first_mut().expect("there are rows for every level");
    *window_mut(&mut rows[0], 0) = *decks[0];
    *window_mut(&mut rows[1], 0) = *decks[1];
    one_wins(kernel, Table::new(rows, lens), spare, meter)
}

/// Decides a sub-game.
#[inline(always)]
fn one_wins<K: Rounds>(
    kernel: K,
    table: Table,
    spare: &mut [Rows],
    meter: &mut Meter,
) -> Result<bool, Spent> {
    kernel.enter(
        #[inline(always)]
        move || {
            // A local of its own lets the compiler keep the table in registers.
            let mut table = table;
            Ok(play::<K, true, true>(kernel, &mut table, spare, meter)? != Some(Player::Two))
        },
    )
}
