//! Where a day writes its step-by-step account.

use std::io::{self, Write};

/// The destination of `--trace`. Write to it with `writeln!(out, …)?`: the `?` is what stops the
/// work when the reader goes away.
pub struct Trace<'a> {
    out: &'a mut dyn Write,
    depth: Option<usize>,
}

impl<'a> Trace<'a> {
    /// A trace into `out`, which hides what is nested more than `depth` levels deep.
    pub fn new(out: &'a mut dyn Write, depth: Option<usize>) -> Self {
        Self { out, depth }
    }

    /// Whether `--depth` asks for steps at this level. The outermost level is 0.
    #[inline]
    pub fn shows(&self, depth: usize) -> bool {
        self.depth.is_none_or(|limit| depth <= limit)
    }

    /// Writes formatted text. This is the method that `write!` and `writeln!` call.
    #[inline]
    pub fn write_fmt(&mut self, text: std::fmt::Arguments<'_>) -> io::Result<()> {
        self.out.write_fmt(text)
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "this day has no trace; add `; trace = f` to its `solution!`, or implement `Solution::trace`"
)]
pub(crate) struct NoTrace;
