//! One test for each answer recorded in `inputs/2020/22`.

aoc_test::main!(day22);
