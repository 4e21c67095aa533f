//! The AVX-512 kernel: up to sixteen rounds a step.
//!
//! It works as the AVX2 kernel does, but VBMI2's compress packs the winnings with no table. The
//! shorter deck seldom has more than sixteen cards, so 256-bit vectors are wide enough.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::rounds::Rounds;
use super::table::Table;
use crate::kernel::Kernel;

/// The most rounds in a step.
const LANES: usize = 16;

/// The AVX-512 kernel. A value is proof that the processor can run it.
#[derive(Clone, Copy)]
pub struct Avx512(());

impl Avx512 {
    /// The kernel, if the processor has its instructions.
    pub fn detect() -> Option<&'static Self> {
        Kernel::Avx512.is_available().then_some(&Self(()))
    }
}

impl Rounds for Avx512 {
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

#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,bmi1,bmi2,popcnt")]
fn enter<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Plays up to [`LANES`] rounds, and returns whether it stopped before a sub-game.
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2,bmi1,bmi2,popcnt")]
#[inline]
fn step<const RECURSIVE: bool>(table: &mut Table) -> bool {
    let [one, two] = table.fronts();
    let (a, b) = (load(one), load(two));
    let wins = _mm_cmpgt_epu8_mask(a, b);
    table.put_under(winnings(a, b, wins), winnings(b, a, !wins));

    let [len_a, len_b] = table.lens();
    let gains = gains(wins);
    let a_fits = _mm_cmplt_epu8_mask(a, _mm_add_epi8(_mm_set1_epi8(len_a as i8), gains));
    let b_fits = _mm_cmplt_epu8_mask(b, _mm_sub_epi8(_mm_set1_epi8(len_b as i8), gains));
    table.finish_step(LANES, wins.into(), if RECURSIVE { (a_fits & b_fits).into() } else { 0 })
}

/// The pairs of the rounds in `wins`, the player's own card first.
#[target_feature(enable = "avx512bw,avx512vl,avx512vbmi2")]
#[inline]
fn winnings(own: __m128i, other: __m128i, wins: u16) -> [u8; 2 * LANES] {
    let second = _mm256_slli_epi16::<8>(_mm256_cvtepu8_epi16(other));
    let pairs = _mm256_or_si256(_mm256_cvtepu8_epi16(own), second);
    // SAFETY: both types are 32 bytes for which every bit pattern is valid.
    unsafe { transmute::<__m256i, [u8; 2 * LANES]>(_mm256_maskz_compress_epi16(wins, pairs)) }
}

/// The cards that player 1 has gained or lost before each round: a running sum of ±1.
#[target_feature(enable = "avx512bw,avx512vl")]
#[inline]
fn gains(wins: u16) -> __m128i {
    let each = _mm_mask_blend_epi8(wins, _mm_set1_epi8(-1), _mm_set1_epi8(1));
    let sum = _mm_bslli_si128::<1>(each);
    let sum = _mm_add_epi8(sum, _mm_bslli_si128::<1>(sum));
    let sum = _mm_add_epi8(sum, _mm_bslli_si128::<2>(sum));
    let sum = _mm_add_epi8(sum, _mm_bslli_si128::<4>(sum));
    _mm_add_epi8(sum, _mm_bslli_si128::<8>(sum))
}

#[inline]
fn load(bytes: &[u8; LANES]) -> __m128i {
    // SAFETY: both types are 16 bytes for which every bit pattern is valid.
    unsafe { transmute::<[u8; LANES], __m128i>(*bytes) }
}
