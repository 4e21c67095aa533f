aoc_core::main!(day22);

// Naming these keeps cargo from warning while the solver has no use for one.
use {itertools as _, nom as _, thiserror as _};
