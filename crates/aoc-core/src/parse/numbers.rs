//! The whole numbers in any text.

use std::any::type_name;
use std::marker::PhantomData;

/// The whole numbers in a text, in order, whatever stands between them.
///
/// A `-` is a sign only if `T` is signed and no letter or digit stands directly before it. The
/// same goes for its look-alikes in pasted text, such as `−` and `–`.
///
/// ```
/// use aoc_core::parse::numbers;
///
/// assert!(numbers::<i64>("p=3,-7 v=-1,2").eq([3, -7, -1, 2]));
/// assert!(numbers::<u64>("p=3,-7 v=-1,2").eq([3, 7, 1, 2]));
/// assert!(numbers::<i64>("12-14, red-fox-207").eq([12, 14, 207]));
/// ```
///
/// # Panics
///
/// The iterator panics at a number that does not fit `T`, and names it.
#[inline]
pub fn numbers<T: Integer>(text: &str) -> impl Iterator<Item = T> + Clone {
    Numbers { text, at: 0, item: PhantomData }
}

#[derive(Clone)]
struct Numbers<'a, T> {
    text: &'a str,
    at: usize,
    item: PhantomData<T>,
}

impl<T: Integer> Iterator for Numbers<'_, T> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        let (text, mut at) = (self.text, self.at);
        let value = |at: usize| Some(text.as_bytes().get(at)?.wrapping_sub(b'0'));
        let mut skipped = 0;
        let first = loop {
            match value(at)? {
                first @ 0..=9 => break first,
                other => (skipped, at) = (other, at + 1),
            }
        };
        let (start, mut number) = (at, T::ZERO.with_digit(first));
        at += 1;
        while let Some(digit @ 0..=9) = value(at) {
            number = number.with_digit(digit);
            at += 1;
        }
        // The byte after a number is no sign, and starts no other.
        self.at = at.wrapping_add(1);
        let is_negative = T::IS_SIGNED && has_sign(text, start, skipped.wrapping_add(b'0'));
        Some(if at.wrapping_sub(start) > T::SAFE_DIGITS {
            large(text, start, at, is_negative)
        } else if is_negative {
            number.negated()
        } else {
            number
        })
    }
}

/// Whether the number at `start` has a sign. `last` is the byte that was skipped last.
#[inline(always)]
fn has_sign(text: &str, start: usize, last: u8) -> bool {
    match (last, text.as_bytes().get(start.wrapping_sub(2))) {
        (b'-', Some(..b'0') | None) => true,
        (b'-', Some(before @ ..0x80)) => !before.is_ascii_alphanumeric(),
        (b'-' | 0x80.., _) => has_sign_beyond_ascii(text, start),
        _ => false,
    }
}

#[cold]
fn has_sign_beyond_ascii(text: &str, start: usize) -> bool {
    // The minus sign, the hyphens and dashes up to the en dash, and the small and the wide `-`.
    let dash = |c| matches!(c, '-' | '−' | '\u{2010}'..='\u{2013}' | '\u{fe63}' | '\u{ff0d}');
    text[..start].strip_suffix(dash).is_some_and(|before| !before.ends_with(char::is_alphanumeric))
}

/// Parses a long number again, this time with a check for overflow.
#[cold]
#[inline(never)]
fn large<T: Digits>(text: &str, start: usize, end: usize, is_negative: bool) -> T {
    let digits = &text[start..end];
    let append = |number: T, digit| number.checked_with_digit(digit - b'0', is_negative);
    digits.bytes().try_fold(T::ZERO, append).unwrap_or_else(|| {
        let sign = if is_negative { "-" } else { "" };
        let cut = if digits.len() > 80 { "…" } else { "" };
        panic!("the number {sign}{digits:.80}{cut} does not fit in {}", type_name::<T>())
    })
}

/// A primitive integer type, which [`numbers`] can read.
pub trait Integer: Digits {}

/// This seals [`Integer`]. No other crate can name it, so it may change.
pub trait Digits: Copy {
    const IS_SIGNED: bool;
    const ZERO: Self;
    /// Every number of so many digits fits.
    const SAFE_DIGITS: usize;
    /// Appends a decimal digit, wrapping on overflow.
    fn with_digit(self, digit: u8) -> Self;
    fn checked_with_digit(self, digit: u8, is_negative: bool) -> Option<Self>;
    fn negated(self) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {}

        impl Digits for $type {
            const IS_SIGNED: bool = Self::MIN != 0;
            const ZERO: Self = 0;
            const SAFE_DIGITS: usize = Self::MAX.ilog10() as usize;

            #[inline]
            fn with_digit(self, digit: u8) -> Self {
                self.wrapping_mul(10).wrapping_add(digit as Self)
            }

            #[inline]
            fn checked_with_digit(self, digit: u8, is_negative: bool) -> Option<Self> {
                let append = if is_negative { Self::checked_sub } else { Self::checked_add };
                append(self.checked_mul(10)?, digit as Self)
            }

            #[inline]
            fn negated(self) -> Self {
                self.wrapping_neg()
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_dash_is_a_sign_only_where_it_joins_nothing() {
        for (text, expected) in [
            ("12-14,6-8", &[12, 14, 6, 8][..]),
            ("x=-9..-4", &[-9, -4]),
            ("-1 --2 - 3 -\n-0 4-", &[-1, -2, 3, 0, 4]),
            ("é-5 →-6 +7", &[5, -6, 7]),
            ("x=−7 –8 ‐1 ‑2 ‒3 ﹣4 －5", &[-7, -8, -1, -2, -3, -4, -5]),
            ("12–14 é−5 −−6 − 7 —8", &[12, 14, 5, -6, 7, 8]),
            ("1.5 -2.25 1,000", &[1, 5, -2, 25, 1, 0]),
            ("no number", &[]),
        ] {
            assert_eq!(numbers::<i64>(text).collect_vec(), expected, "{text}");
            assert!(numbers::<u64>(text).eq(expected.iter().map(|n| n.unsigned_abs())), "{text}");
        }
    }

    #[test]
    fn every_short_text_is_read_as_the_rule_says() {
        for chars in std::iter::repeat_n("07-− aé→".chars(), 5).multi_cartesian_product() {
            let mut expected = Vec::new();
            let runs = (0..chars.len()).chunk_by(|&at| chars[at].is_ascii_digit());
            for run in runs.into_iter().filter(|run| run.0).map(|run| run.1.collect_vec()) {
                let sign = match chars[..run[0]] {
                    [.., before, '-' | '−'] if before.is_alphanumeric() => 1,
                    [.., '-' | '−'] => -1,
                    _ => 1,
                };
                expected
                    .push(sign * run.iter().map(|&at| chars[at]).join("").parse::<i32>().unwrap());
            }
            let text = String::from_iter(chars);
            assert_eq!(numbers::<i32>(&text).collect_vec(), expected, "{text}");
        }
    }

    #[test]
    fn every_number_that_fits_is_read_and_no_other() {
        assert!(numbers::<i8>(&(i8::MIN..=i8::MAX).join(" ")).eq(i8::MIN..=i8::MAX));
        assert!(numbers::<u16>(&(0..=u16::MAX).join(" ")).eq(0..=u16::MAX));
        assert!(numbers::<i128>(&format!("{} -000000007", i128::MIN)).eq([i128::MIN, -7]));
        assert!(numbers::<u8>("0000255").eq([255]));
        assert!(numbers::<i8>("−128 −100").eq([-128, -100]));
        let longest = "9".repeat(80);
        for (number, shown) in [
            ("128", "128"),
            ("-129", "-129"),
            ("−129", "-129"),
            ("256", "256"),
            ("1000", "1000"),
            (&longest, &longest),
            (&format!("-{longest}1"), &format!("-{longest}…")),
        ] {
            let panic = catch_unwind(|| numbers::<i8>(&format!("1, {number}, 2")).count());
            let message = panic.unwrap_err().downcast::<String>().unwrap();
            assert_eq!(*message, format!("the number {shown} does not fit in i8"));
        }
    }
}
