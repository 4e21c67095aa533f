//! The high-card and anchor shortcuts for small games. `docs/crab-combat.md` proves both.
//!
//! Each asks whether the highest of some cards is one of player 1's chosen cards. With a flag in
//! the low bit of every card, one maximum answers that, and the compiler vectorises it.

use super::table::{MAX_CARDS, Table};

/// A card that counts, and is one of the chosen.
const CHOSEN: u8 = 0xff;
/// A card that counts against the chosen.
const RIVAL: u8 = 0xfe;
/// A card that does not count.
const IGNORED: u8 = 0;

/// The role of each card of a full deck, then [`IGNORED`] for the junk under it.
type Roles = [u8; 2 * MAX_CARDS];

/// Roles for the cards at odd and at even places, counted from 1 at the bottom.
const fn roles(odd: u8, even: u8) -> Roles {
    let mut roles = [IGNORED; 2 * MAX_CARDS];
    let mut place = 1;
    while place <= MAX_CARDS {
        roles[MAX_CARDS - place] = if place % 2 == 1 { odd } else { even };
        place += 1;
    }
    roles
}

/// Whether player 1 holds the highest card of the first `lens` cards of `decks`.
#[inline(always)]
pub fn one_holds_highest(decks: [&[u8; MAX_CARDS]; 2], lens: [usize; 2]) -> bool {
    const ROLES: [Roles; 2] = [roles(CHOSEN, CHOSEN), roles(RIVAL, RIVAL)];
    highest(decks, lens, &ROLES).1
}

/// Whether player 1 holds an anchor: a leader above every follower, too high to start a sub-game.
///
/// The number of cards, `pack`, must be odd.
#[inline(always)]
pub fn one_holds_anchor(table: &Table, pack: usize) -> bool {
    const ROLES: [Roles; 2] = [roles(RIVAL, CHOSEN), roles(RIVAL, IGNORED)];
    let (card, chosen) = highest(table.fronts(), table.lens(), &ROLES);
    chosen & (usize::from(card) + 2 >= pack)
}

/// The highest card that counts, and whether it is one of the chosen.
#[inline(always)]
fn highest(decks: [&[u8; MAX_CARDS]; 2], lens: [usize; 2], roles: &[Roles; 2]) -> (u8, bool) {
    const HALF: usize = MAX_CARDS / 2;
    // Neither deck is empty, so neither holds all the cards: `%` only removes a bounds check.
    let one = &roles[0][MAX_CARDS - lens[0] % MAX_CARDS..][..MAX_CARDS];
    let two = &roles[1][MAX_CARDS - lens[1] % MAX_CARDS..][..MAX_CARDS];
    let mut best = 0;
    for i in 0..HALF {
        best = best.max(key(decks[0][i], one[i]).max(key(decks[1][i], two[i])));
    }
    if lens[0] | lens[1] >= HALF {
        for i in HALF..MAX_CARDS {
            best = best.max(key(decks[0][i], one[i]).max(key(decks[1][i], two[i])));
        }
    }
    (best >> 1, best & 1 == 1)
}

#[inline(always)]
fn key(card: u8, role: u8) -> u8 {
    (card << 1 | 1) & role
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Player;
    use crate::fast::small::table::{BLANK, lay_out};
    use crate::fast::testing::{anchor_by_definition, decks, random_deals};
    use crate::outcome::Variant;

    #[test]
    fn shortcuts_match_their_definitions_whatever_the_junk() {
        for deal in random_deals(20_000, MAX_CARDS) {
            let [one, two] = decks(&deal);
            let mut rows = BLANK.map(|row| row.map(|_| u8::MAX));
            let (table, _) = lay_out([one, two], &mut rows);
            let highest = one_holds_highest(table.fronts(), table.lens());
            assert_eq!(highest, one.iter().max() > two.iter().max(), "{deal:?}");

            let pack = one.len() + two.len();
            let anchored = pack % 2 == 1 && one_holds_anchor(&table, pack);
            let expected = anchor_by_definition(&deal, Player::One, Variant::Recursive);
            assert_eq!(anchored, expected, "{deal:?}");
        }
    }
}
