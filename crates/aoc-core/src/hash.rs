//! The hasher of [`HashMap`](crate::HashMap) and [`HashSet`](crate::HashSet).

use std::hash::Hasher;

/// fxhash, with one more step at the end.
///
/// In fxhash, a bit of the key affects only higher bits of the hash, but a hash table picks a slot
/// by the lowest bits. So keys that differ only in their high bits, as floats and short strings do,
/// would collide in a few slots.
#[derive(Clone, Debug, Default)]
pub struct Folded(fxhash::FxHasher);

macro_rules! forward {
    ($($method:ident: $type:ty),*) => {$(
        #[inline]
        fn $method(&mut self, value: $type) {
            self.0.$method(value);
        }
    )*};
}

impl Hasher for Folded {
    // `write` alone would do, but makes a set twice as slow in an unoptimised build.
    forward!(write: &[u8], write_u8: u8, write_u16: u16);
    forward!(write_u32: u32, write_u64: u64, write_usize: usize);

    /// Multiplies to 128 bits and folds the halves together, so that every bit affects the low
    /// bits. A rotation would move only some bits down.
    #[inline]
    fn finish(&self) -> u64 {
        let product = u128::from(self.0.finish()).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (product >> 64) as u64 ^ product as u64
    }
}

#[cfg(test)]
mod tests {
    use std::hash::{BuildHasher, Hash};

    use itertools::Itertools;

    const KEYS: u64 = 1 << 12;

    /// Random hashes would fill 63% of as many slots as there are keys, and use all 128 of the tags
    /// that a table takes from the highest bits.
    #[track_caller]
    fn check<K: Hash>(name: &str, key: impl Fn(u64) -> K) {
        let hashes = (0..KEYS).map(|n| crate::BuildHasher::default().hash_one(key(n)));
        let slots = hashes.clone().map(|hash| hash % KEYS).unique().count() as u64;
        let tags = hashes.map(|hash| hash >> 57).unique().count();
        assert!(slots > KEYS / 3 && tags == 128, "{name}: {slots} slots, {tags} tags");
    }

    #[test]
    fn keys_spread_over_a_table_whichever_of_their_bits_vary() {
        for shift in 0..=64 - KEYS.ilog2() {
            check(&format!("shifted by {shift}"), |n| n << shift);
        }
        check("floats", |n| (n as f64).to_bits());
        check("pairs of floats", |n| [n / 64, n % 64].map(|n| (n as f64).to_bits()));
        check("high halves", |n| u128::from(n) << 112);
        check("points", |n| crate::grid::Point::new(n as i32 / 64 - 32, n as i32 % 64 - 32));
        check("names", |n| format!("{n:08}"));
    }
}
