//! What compiles in a bare crate compiles in a day.

use crate::sandbox::{Ran, Sandbox};

/// Each comparison leaves a type for the compiler to infer, which fails as soon as any crate that
/// the day links lets that type be compared with another. Its answer is `true`.
pub const SOURCE: &str = r#"use aoc_core::*;
    solution!(part1);

    macro_rules! compare {
        ($($type:ty),*) => { true $(&& <$type>::default() == Default::default())* };
    }
    macro_rules! debug {
        ($same:expr) => { $same };
    }
    pub struct Grid(Point);
    pub struct Point(bool);

    pub fn part1(input: &str) -> bool {
        let (total, want, seen) = (4usize, 7u32, vec![1u32]);
        total == input.lines().map(str::len).sum()
            && want == "7".trim().parse().unwrap()
            && seen != vec![]
            && compare!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize)
            && compare!(f32, f64, bool, char, (u8, u8), Option<u8>)
            && total + total.checked_sub(1).into_iter().sum::<usize>() > Default::default()
            && debug!(Grid(Point(true)).0.0)
    }

    #[test]
    fn own_test() {
        assert!(part1("abcd"));
    }"#;

#[test]
fn no_dependency_disturbs_type_inference_or_takes_a_name() {
    let sandbox = Sandbox::new();
    sandbox.day_with(1, SOURCE);
    sandbox.xtask("accept 1").exits(0).prints(&["part 1", "true"]);
    (Ran::of(&mut sandbox.cargo("test -p day01 --lib --test cases")).exits(0))
        .prints(&["own_test", "ok"])
        .prints(&["input::part1", "ok"]);
}
