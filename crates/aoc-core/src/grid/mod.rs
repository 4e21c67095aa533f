//! A rectangle of cells, and the points on it.
//!
//! ```
//! use aoc_core::grid::{Grid, Point};
//!
//! let grid = Grid::parse("S.\n#.\n")?;
//! let start = grid.find(&b'S').ok_or("no start")?;
//! let open = grid.neighbours(start).filter(|&p| grid[p] != b'#');
//! assert!(open.eq([start + Point::RIGHT]));
//! # Ok::<(), aoc_core::Error>(())
//! ```

mod point;
mod text;

use std::ops::{Index, IndexMut};

use itertools::Itertools;
pub use point::Point;

/// A rectangle of cells, indexed by [`Point`]. The top left one is at `0,0`.
///
/// A grid of `u8`, `char` or `bool` displays as its picture. An index outside the grid panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: u32,
    height: u32,
    /// Row by row.
    cells: Vec<T>,
}

impl Grid<bool> {
    /// The smallest grid that holds these points, moved so that its top left cell is at `0,0`.
    ///
    /// It is empty if there are none, and panics if it would have over 100 million cells.
    #[track_caller]
    pub fn from_points(points: impl IntoIterator<Item = Point>) -> Self {
        let points = Vec::from_iter(points);
        let span = |axis: fn(&Point) -> i32| {
            let ends = points.iter().map(axis).minmax().into_option();
            ends.map_or((0, 0), |(low, high)| (low, u64::from(high.abs_diff(low)) + 1))
        };
        let ((left, width), (top, height)) = (span(|point| point.x), span(|point| point.y));
        if let Some(size) = oversize(width, height) {
            panic!("`Grid::from_points` would make {size}; keep such points in a `HashSet`");
        }
        let mut grid = Self::filled(width as i32, height as i32, false);
        for point in points {
            grid[point - Point::new(left, top)] = true;
        }
        grid
    }
}

/// The error message for a grid of too many cells, if this size is one. Only padding can make a
/// grid of that size from an input.
fn oversize(width: u64, height: u64) -> Option<String> {
    (width.saturating_mul(height) > 100_000_000)
        .then(|| format!("a grid {width} wide and {height} high, which is over 100 million cells"))
}

impl<T: Clone> Grid<T> {
    /// A grid with the same value in every cell.
    #[track_caller]
    pub fn filled(width: i32, height: i32, value: T) -> Self {
        assert!(width >= 0 && height >= 0, "a grid cannot be {width} wide and {height} high");
        let cells = vec![value; width as usize * height as usize];
        Self { width: width as u32, height: height as u32, cells }
    }

    /// A copy whose rows are this grid's columns.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        self.columns().for_each(|column| cells.extend(column.cloned()));
        Self { width: self.height, height: self.width, cells }
    }

    /// A copy after a quarter turn clockwise: the top row becomes the right column.
    #[must_use]
    pub fn rotated(&self) -> Self {
        let mut cells = Vec::with_capacity(self.cells.len());
        self.columns().for_each(|column| cells.extend(column.rev().cloned()));
        Self { width: self.height, height: self.width, cells }
    }
}

impl<T: PartialEq> Grid<T> {
    /// The first point, in reading order, whose cell has this value.
    pub fn find(&self, value: &T) -> Option<Point> {
        self.find_all(value).next()
    }

    /// Every point whose cell has this value, in reading order.
    pub fn find_all(&self, value: &T) -> impl Iterator<Item = Point> + Clone {
        let width = self.width as usize;
        let offsets = self.cells.iter().positions(move |cell| cell == value);
        offsets.map(move |at| Point::new((at % width) as i32, (at / width) as i32))
    }
}

impl<T> Grid<T> {
    /// A grid of the same size, with a value made from each cell.
    pub fn map<U>(&self, make: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            height: self.height,
            cells: self.cells.iter().map(make).collect(),
        }
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> i32 {
        self.width as i32
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> i32 {
        self.height as i32
    }

    /// The cell at a point, if that is inside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.offset(point)?)
    }

    /// Like [`get`](Self::get), but mutable.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        self.offset(point).and_then(|at| self.cells.get_mut(at))
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// The rows, from the top.
    #[inline]
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + Clone {
        // `chunks` would panic on a grid of no width.
        let width = self.width as usize;
        (0..self.height as usize).map(move |y| &self.cells[y * width..][..width])
    }

    /// The columns, from the left. Each gives its cells from the top.
    #[inline]
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone,
    > + ExactSizeIterator
    + Clone {
        let width = self.width as usize;
        (0..width).map(move |x| self.cells.chunks_exact(width).map(move |row| &row[x]))
    }

    /// Every point, in reading order. It does not borrow the grid, so cells may change meanwhile.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<T> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// The points above, beside and below that are inside the grid. It does not borrow the grid.
    #[inline]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + Clone + use<T> {
        self.after_steps(point, &Point::DIRECTIONS)
    }

    /// Like [`neighbours`](Self::neighbours), but with the diagonals too.
    #[inline]
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> + Clone + use<T> {
        self.after_steps(point, &Point::DIRECTIONS8)
    }

    /// The cells that are met by going from a point in equal steps, up to the edge.
    #[inline]
    #[track_caller]
    pub fn ray(&self, mut from: Point, step: Point) -> impl Iterator<Item = &T> {
        assert!(step != Point::new(0, 0), "a ray with the step (0, 0) never reaches the edge");
        std::iter::from_fn(move || {
            from += step;
            self.get(from)
        })
    }

    #[inline]
    fn after_steps(
        &self,
        from: Point,
        steps: &'static [Point],
    ) -> impl Iterator<Item = Point> + Clone + use<T> {
        let (width, height) = (self.width, self.height);
        // A sum that wraps is far outside any grid.
        let points = steps
            .iter()
            .map(move |step| Point::new(from.x.wrapping_add(step.x), from.y.wrapping_add(step.y)));
        points.filter(move |point| (point.x as u32) < width && (point.y as u32) < height)
    }

    /// The index of a point in `cells`. Cast to unsigned, a negative coordinate is huge, so one
    /// comparison checks the column. A row outside the grid gives an index past the end, which the
    /// `Vec` checks.
    #[inline]
    fn offset(&self, point: Point) -> Option<usize> {
        let [x, y, width] =
            [u64::from(point.x as u32), u64::from(point.y as u32), self.width.into()];
        if x < width { (y * width + x).try_into().ok() } else { None }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, point: Point) -> &T {
        match self.get(point) {
            Some(cell) => cell,
            None => outside(point, self.width, self.height),
        }
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let (width, height) = (self.width, self.height);
        match self.get_mut(point) {
            Some(cell) => cell,
            None => outside(point, width, height),
        }
    }
}

#[cold]
#[track_caller]
fn outside(point: Point, width: u32, height: u32) -> ! {
    panic!("the point {point:?} is outside the grid, which is {width} wide and {height} high")
}
