//! One test for each answer recorded in `inputs/2021/21`.

aoc_test::main!(day21);
