//! The whole numbers in any text.

use std::any::type_name;
use std::str::FromStr;

/// The whole numbers in a text, in order, whatever stands between them.
///
/// A `-` is a sign only if `T` is signed and no letter or digit stands directly before it.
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
    let (bytes, mut at) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let digit = |at: usize| bytes.get(at).map(|byte| byte.wrapping_sub(b'0'));
        while digit(at)? > 9 {
            at += 1;
        }
        let (start, mut number) = (at, T::ZERO);
        while let Some(next @ 0..=9) = digit(at) {
            number = number.with_digit(next);
            at += 1;
        }
        let is_negative = T::IS_SIGNED && ends_in_sign(text, start);
        Some(match at - start <= T::SAFE_DIGITS {
            true if is_negative => number.negated(),
            true => number,
            false => long(&text[start - usize::from(is_negative)..at]),
        })
    })
}

/// Whether the text before `end` does.
#[inline]
fn ends_in_sign(text: &str, end: usize) -> bool {
    match text.as_bytes()[..end] {
        [.., before, b'-'] if before.is_ascii() => !before.is_ascii_alphanumeric(),
        [.., b'-'] => !text[..end - 1].ends_with(char::is_alphanumeric),
        _ => false,
    }
}

/// A number with so many digits that it may not fit.
#[cold]
fn long<T: FromStr>(number: &str) -> T {
    number
        .parse()
        .unwrap_or_else(|_| panic!("the number {number:.80} does not fit in {}", type_name::<T>()))
}

/// A primitive integer type, which [`numbers`] can read.
pub trait Integer: Digits {}

/// No other crate can name this, so it may change.
pub trait Digits: Copy + FromStr {
    const ZERO: Self;
    const IS_SIGNED: bool;
    /// Every number of this many digits fits, so only a longer one needs a check.
    const SAFE_DIGITS: usize;
    fn with_digit(self, digit: u8) -> Self;
    fn negated(self) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {}

        impl Digits for $type {
            const ZERO: Self = 0;
            const IS_SIGNED: bool = Self::MIN != 0;
            const SAFE_DIGITS: usize = Self::MAX.ilog10() as usize;

            #[inline]
            fn with_digit(self, digit: u8) -> Self {
                self.wrapping_mul(10).wrapping_add(digit as Self)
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
            ("no number", &[]),
        ] {
            assert_eq!(numbers::<i64>(text).collect_vec(), expected, "{text}");
            assert!(numbers::<u64>(text).eq(expected.iter().map(|n| n.unsigned_abs())), "{text}");
        }
    }

    #[test]
    fn every_number_that_fits_is_read_and_no_other() {
        assert!(numbers::<i8>(&(i8::MIN..=i8::MAX).join(" ")).eq(i8::MIN..=i8::MAX));
        assert!(numbers::<u16>(&(0..=u16::MAX).join(" ")).eq(0..=u16::MAX));
        assert!(numbers::<i128>(&format!("{} -000000007", i128::MIN)).eq([i128::MIN, -7]));
        assert!(numbers::<u8>("0000255").eq([255]));
        for number in ["128", "-129", "256", "1000"] {
            let panic = catch_unwind(|| numbers::<i8>(&format!("1, {number}, 2")).count());
            let message = panic.unwrap_err().downcast::<String>().unwrap();
            assert_eq!(*message, format!("the number {number} does not fit in i8"));
        }
    }
}
