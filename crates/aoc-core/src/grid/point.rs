//! A place on a grid, or a step between two.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

/// A place, or a step from one place to another. `y` grows downwards.
///
/// Points are ordered as text is read, and display as `x,y`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The row.
    pub y: i32,
    /// The column.
    pub x: i32,
}

impl Point {
    /// One step up.
    pub const UP: Self = Self::new(0, -1);
    /// One step to the right.
    pub const RIGHT: Self = Self::new(1, 0);
    /// One step down.
    pub const DOWN: Self = Self::new(0, 1);
    /// One step to the left.
    pub const LEFT: Self = Self::new(-1, 0);
    /// The four steps, clockwise from up.
    pub const DIRECTIONS: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];
    /// The eight steps, clockwise from up.
    pub const DIRECTIONS8: [Self; 8] = [
        Self::UP,
        Self::new(1, -1),
        Self::RIGHT,
        Self::new(1, 1),
        Self::DOWN,
        Self::new(-1, 1),
        Self::LEFT,
        Self::new(-1, -1),
    ];

    /// The point in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The step that a puzzle writes as one of `^>v<`, `URDL` or `NESW`.
    #[inline]
    pub const fn direction(mark: u8) -> Option<Self> {
        match mark {
            b'^' | b'U' | b'N' => Some(Self::UP),
            b'>' | b'R' | b'E' => Some(Self::RIGHT),
            b'v' | b'D' | b'S' => Some(Self::DOWN),
            b'<' | b'L' | b'W' => Some(Self::LEFT),
            _ => None,
        }
    }

    /// With each coordinate cut to -1, 0 or 1: `(to - from).signum()` is one step towards `to`.
    #[inline]
    #[must_use]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// This step after a quarter turn to the left: up becomes left.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// This step after a quarter turn to the right: up becomes right.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The number of steps to another point, with no diagonals.
    #[inline]
    pub const fn manhattan(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, step: Self) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl AddAssign for Point {
    #[inline]
    fn add_assign(&mut self, step: Self) {
        *self = *self + step;
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::new(self.x * times, self.y * times)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}
