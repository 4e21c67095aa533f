//! One test for each answer recorded in `{{inputs}}`.

aoc_test::main!({{library}});
