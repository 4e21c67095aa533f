//! The AVX2 kernel: up to eight rounds a step.
//!
//! The next `min(len₁, len₂)` rounds use only cards that are already in the decks, so one compare
//! decides them all. Its mask picks the byte shuffle that packs each player's winnings.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::rounds::Rounds;
use super::table::Table;
use crate::kernel::Kernel;

/// The most rounds in a step.
const LANES: usize = 8;

/// For each mask of rounds won, the shuffle that moves those rounds' pairs to the front.
static WINNINGS: [[u8; 16]; 256] = {
    let mut shuffles = [[0; 16]; 256];
    let mut entry = 0;
    while entry < 256 * LANES {
        let (mask, round) = (entry / LANES, entry % LANES);
        if mask >> round & 1 == 1 {
            let at = 2 * wins_before(mask, round);
            shuffles[mask][at] = 2 * round as u8;
            shuffles[mask][at + 1] = 2 * round as u8 + 1;
        }
        entry += 1;
    }
    shuffles
};

/// For each mask of rounds won, the cards gained or lost before each round.
static GAINS: [[u8; LANES]; 256] = {
    let mut gains = [[0; LANES]; 256];
    let mut entry = 0;
    while entry < 256 * LANES {
        let (mask, round) = (entry / LANES, entry % LANES);
        gains[mask][round] = (2 * wins_before(mask, round)).wrapping_sub(round) as u8;
        entry += 1;
    }
    gains
};

const fn wins_before(mask: usize, round: usize) -> usize {
    (mask & ((1 << round) - 1)).count_ones() as usize
}

/// The AVX2 kernel. A value is proof that the processor can run it.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    /// The kernel, if the processor has its instructions.
    pub fn detect() -> Option<&'static Self> {
        Kernel::Avx2.is_available().then_some(&Self(()))
    }
}

impl Rounds for Avx2 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` exists only if `detect` found these features.
        unsafe { enter(work) }
    }

    #[inline(always)]
    fn step<const RECURSIVE: bool>(self, table: &mut Table) -> bool {
        // SAFETY: `self` exists only if `detect` found these features.
        unsafe { step::<RECURSIVE>(table) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn enter<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Plays up to [`LANES`] rounds, and returns whether it stopped before a sub-game.
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[inline]
fn step<const RECURSIVE: bool>(table: &mut Table) -> bool {
    let [one, two] = table.fronts();
    let (a, b) = (load(one), load(two));
    let wins = _mm_movemask_epi8(_mm_cmpgt_epi8(a, b)) as u8;
    table.put_under(winnings(a, b, wins), winnings(b, a, !wins));

    let [len_a, len_b] = table.lens();
    let gains = load(&GAINS[usize::from(wins)]);
    let a_fits = _mm_cmpgt_epi8(_mm_add_epi8(_mm_set1_epi8(len_a as i8), gains), a);
    let b_fits = _mm_cmpgt_epi8(_mm_sub_epi8(_mm_set1_epi8(len_b as i8), gains), b);
    let sub_games = _mm_movemask_epi8(_mm_and_si128(a_fits, b_fits)) as u32;
    table.finish_step(LANES, wins.into(), if RECURSIVE { sub_games } else { 0 })
}

/// The pairs of the rounds in `wins`, the player's own card first.
#[target_feature(enable = "avx2")]
#[inline]
fn winnings(own: __m128i, other: __m128i, wins: u8) -> [u8; 16] {
    // SAFETY: both types are 16 bytes for which every bit pattern is valid.
    let shuffle = unsafe { transmute::<[u8; 16], __m128i>(WINNINGS[usize::from(wins)]) };
    let pairs = _mm_shuffle_epi8(_mm_unpacklo_epi8(own, other), shuffle);
    // SAFETY: as above.
    unsafe { transmute::<__m128i, [u8; 16]>(pairs) }
}

/// Loads no more than a step uses: a wider load would more often wait for the last step's stores.
#[target_feature(enable = "avx2")]
#[inline]
fn load(bytes: &[u8; LANES]) -> __m128i {
    _mm_cvtsi64_si128(i64::from_le_bytes(*bytes))
}
