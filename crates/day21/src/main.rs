aoc_core::main!(day21);
