//! Proves that a position lies on a cycle without going round it. `docs/crab-combat.md` has the proof.

use std::collections::VecDeque;

use crate::outcome::Variant;

/// One round of the pattern, in terms of places in the two decks laid end to end.
struct Meeting {
    /// Where player 1's card and player 2's stood when the pattern began.
    places: [usize; 2],
    lens: [usize; 2],
    one_wins: bool,
}

/// Whether the next few winners repeat for ever, with no sub-game, so that this position recurs.
///
/// If it holds for one position of a cycle, it holds for all of them.
pub fn circles(decks: [&[u16]; 2], variant: Variant) -> bool {
    let cards = decks.concat();
    let Some((meetings, source)) = pattern(&cards, decks[0].len()) else { return false };
    meetings.iter().all(|meeting| {
        let [one, two] = meeting.places.map(|start| orbit(&cards, &source, start));
        // A card of one orbit meets just the cards of the other that are in its class.
        let classes = gcd(one.len(), two.len());
        (0..classes).all(|class| {
            let [(low_a, high_a), (low_b, high_b)] = [&one, &two].map(|orbit| {
                let cards = orbit[class..].iter().step_by(classes);
                cards.fold((u16::MAX, 0), |(low, high), &card| (card.min(low), card.max(high)))
            });
            let recurses = variant == Variant::Recursive
                && usize::from(low_a) < meeting.lens[0]
                && usize::from(low_b) < meeting.lens[1];
            !recurses && if meeting.one_wins { low_a > high_b } else { low_b > high_a }
        })
    })
}

/// Plays one pattern by the higher card. If the decks end at their first sizes, returns its rounds,
/// and for each place the place from which its new card came.
fn pattern(cards: &[u16], len_a: usize) -> Option<(Vec<Meeting>, Vec<usize>)> {
    // Any length is sound. The known cycles of an odd number times 2ᵏ cards have this one.
    let rounds = 2 << cards.len().trailing_zeros();
    let mut one: VecDeque<usize> = (0..len_a).collect();
    let mut two: VecDeque<usize> = (len_a..cards.len()).collect();
    let mut meetings = Vec::new();
    for _ in 0..rounds {
        let lens = [one.len(), two.len()];
        let (a, b) = (one.pop_front()?, two.pop_front()?);
        let one_wins = cards[a] > cards[b];
        if one_wins {
            one.extend([a, b]);
        } else {
            two.extend([b, a]);
        }
        meetings.push(Meeting { places: [a, b], lens, one_wins });
    }
    (one.len() == len_a).then(|| (meetings, one.into_iter().chain(two).collect()))
}

/// The cards that stand at `start` as the pattern is played again and again.
fn orbit(cards: &[u16], source: &[usize], start: usize) -> Vec<u16> {
    std::iter::successors(Some(start), |&place| Some(source[place]).filter(|&next| next != start))
        .map(|place| cards[place])
        .collect()
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Player;
    use crate::fast::testing::{VARIANTS, narrow, random_deals};
    use crate::rules::{Ending, Playthrough, Step};

    /// Checks every position of the outermost game, so near misses on the way in are covered.
    fn check_positions(deals: usize) {
        let mut proved_by_parity = [0; 2];
        for (deal, variant) in itertools::iproduct!(random_deals(deals, 19), VARIANTS) {
            let mut playthrough = Playthrough::new(&deal, variant);
            let mut verdicts = Vec::new();
            let cycle_start = loop {
                if playthrough.waiting().is_empty() {
                    let [one, two] = Player::BOTH.map(|player| {
                        Vec::from_iter(playthrough.game().deck(player).cards().map(|c| c as u16))
                    });
                    match playthrough.step() {
                        Step::Over(Ending::Repeat { round }) => break round as usize - 1,
                        Step::Over(Ending::AllCards(_)) => break verdicts.len(),
                        Step::WonSubGame(_) => {}
                        _ => verdicts.push(circles([&one, &two], variant)),
                    }
                }
                playthrough.advance().unwrap();
            };
            let (way_in, cycle) = verdicts.split_at(cycle_start);
            assert!(!way_in.contains(&true), "{deal:?}");
            let parity = narrow(&deal).concat().len() % 2;
            // An odd simple game can cycle only by strict turns, so none may be missed.
            if cycle.contains(&true)
                || (parity == 1 && variant == Variant::Plain && !cycle.is_empty())
            {
                assert!(!cycle.contains(&false), "{deal:?}");
                proved_by_parity[parity] += 1;
            }
        }
        assert!(proved_by_parity.iter().all(|&count| count > deals / 400), "{proved_by_parity:?}");
    }

    #[test]
    fn holds_on_all_of_a_cycle_or_none_and_never_off_it() {
        check_positions(1_200);
    }

    #[test]
    #[ignore = "a long sweep"]
    fn holds_on_just_the_cycles_of_many_deals() {
        check_positions(4_000);
    }
}
