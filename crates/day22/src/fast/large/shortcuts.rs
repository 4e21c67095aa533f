//! The high-card and anchor shortcuts for large games. `docs/crab-combat.md` proves both.

use crate::outcome::Variant;

/// The highest card of a deck, or 0 if it is empty.
pub fn highest(deck: &[u16]) -> u16 {
    deck.iter().copied().fold(0, u16::max)
}

/// Whether `own` holds an anchor: a leader above every follower, too high to start a sub-game.
///
/// The number of cards must be odd.
pub fn holds_anchor(own: &[u16], other: &[u16], variant: Variant) -> bool {
    let (leader, follower) = best_leader_and_follower(own);
    let too_high = usize::from(leader) + 2 >= own.len() + other.len();
    leader > follower
        && (too_high || variant == Variant::Plain)
        && leader > best_leader_and_follower(other).1
}

/// The highest cards at even and at odd places, counted from 1 at the bottom.
fn best_leader_and_follower(deck: &[u16]) -> (u16, u16) {
    let (odd_top, pairs) = deck.as_rchunks();
    pairs.iter().fold((0, highest(odd_top)), |(leader, follower), &[upper, lower]| {
        (leader.max(upper), follower.max(lower))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Player;
    use crate::fast::testing::{VARIANTS, anchor_by_definition, narrow, random_deals};
    use crate::rules;

    #[test]
    fn anchor_matches_its_definition() {
        for deal in random_deals(10_000, 100) {
            let decks = narrow(&deal);
            let odd = (decks[0].len() + decks[1].len()) % 2 == 1;
            for (player, variant) in itertools::iproduct!(Player::BOTH, VARIANTS) {
                let (own, other) = (&decks[player as usize], &decks[player.other() as usize]);
                let anchored = odd && holds_anchor(own, other, variant);
                assert_eq!(anchored, anchor_by_definition(&deal, player, variant), "{deal:?}");
            }
        }
    }

    fn check_holders(deals: usize) {
        let mut anchors_alone = 0;
        for deal in random_deals(deals, 21) {
            let best = narrow(&deal).map(|deck| highest(&deck));
            for variant in VARIANTS {
                let Ok(outcome) = rules::play(&deal, variant) else { continue };
                for player in Player::BOTH {
                    let favourite = best[player as usize] > best[player.other() as usize];
                    if favourite || anchor_by_definition(&deal, player, variant) {
                        assert!(outcome.repeated || outcome.winner == player, "{deal:?}");
                        anchors_alone += usize::from(!favourite);
                    }
                }
            }
        }
        assert!(anchors_alone > deals / 80, "{anchors_alone}");
    }

    #[test]
    fn holder_of_the_highest_card_or_an_anchor_never_runs_out() {
        check_holders(2_000);
    }

    #[test]
    #[ignore = "a long sweep"]
    fn no_such_holder_runs_out_in_many_deals() {
        check_holders(8_000);
    }
}
