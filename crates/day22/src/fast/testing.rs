//! What the solver's unit tests share.

use crate::deal::{Card, Deal, Player};
use crate::outcome::Variant;

pub const VARIANTS: [Variant; 2] = [Variant::Plain, Variant::Recursive];

/// Seeded deals of 2 to `most` cards, with uneven decks and some values missing.
pub fn random_deals(count: usize, most: usize) -> impl Iterator<Item = Deal> {
    let mut random = fastrand::Rng::with_seed(22);
    (0..count).map(move |_| {
        let size = random.usize(2..=most);
        let mut pack: Vec<Card> =
            (1..).take(size + random.usize(..=size) * random.usize(..3)).collect();
        random.shuffle(&mut pack);
        let (one, two) = pack[..size].split_at(random.usize(1..size));
        Deal::new(one.to_vec(), two.to_vec()).unwrap()
    })
}

pub fn decks(deal: &Deal) -> [&[Card]; 2] {
    Player::BOTH.map(|player| deal.cards(player))
}

pub fn narrow(deal: &Deal) -> [Vec<u16>; 2] {
    decks(deal).map(|deck| deck.iter().map(|&card| card.try_into().unwrap()).collect())
}

/// Whether `player` holds an anchor, word for word as `docs/crab-combat.md` defines it.
pub fn anchor_by_definition(deal: &Deal, player: Player, variant: Variant) -> bool {
    let pack = decks(deal).concat().len();
    let followers = || decks(deal).into_iter().flat_map(|deck| deck.iter().rev().step_by(2));
    let mut leaders = deal.cards(player).iter().rev().skip(1).step_by(2);
    pack % 2 == 1
        && leaders.any(|leader| {
            followers().all(|follower| leader > follower)
                && (variant == Variant::Plain || *leader as usize + 2 >= pack)
        })
}
