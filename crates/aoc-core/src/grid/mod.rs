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

use std::fmt::{self, Display, Write};
use std::ops::{Index, IndexMut};

pub use point::Point;

use crate::ParseError;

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

impl Grid<u8> {
    /// A cell for each character. Empty lines above and below are left out.
    ///
    /// It fails where there is no row, where rows differ in length, and beyond ASCII.
    #[inline]
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let rows = text.trim_matches(['\r', '\n']);
        let first = rows.lines().next().unwrap_or_default();
        let width = first.len();
        if width == 0 || !rows.is_ascii() || first.contains('\r') {
            return Err(no_grid(text, rows));
        }
        let mut cells = Vec::with_capacity(rows.len());
        for row in rows.lines() {
            if row.len() != width {
                return Err(ragged(text, row, width));
            }
            cells.extend_from_slice(row.as_bytes());
        }
        Ok(Self { width: width as u32, height: (cells.len() / width) as u32, cells })
    }
}

fn no_grid(text: &str, rows: &str) -> ParseError {
    let (at, message) = match (rows.find(|c: char| !c.is_ascii()), rows.find('\r')) {
        (Some(at), _) => (at, "a grid's cells must be ASCII characters"),
        (_, Some(at)) => (at, "this row ends in CR alone; save the file with LF or CRLF"),
        _ => (0, "expected a grid, found the end of the input"),
    };
    ParseError::new(text, &rows[at..], message)
}

fn ragged(text: &str, row: &str, width: usize) -> ParseError {
    let message = format!("expected a row {width} wide, as the first is, found {}", row.len());
    ParseError::new(text, &row[width.min(row.len())..], message)
}

impl<T> Grid<T> {
    /// A grid with the same value in every cell.
    #[track_caller]
    pub fn filled(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        assert!(width >= 0 && height >= 0, "a grid cannot be {width} wide and {height} high");
        let cells = vec![value; width as usize * height as usize];
        Self { width: width as u32, height: height as u32, cells }
    }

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

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(&self) -> std::slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Every point, in reading order. It does not borrow the grid, so cells may change meanwhile.
    #[inline]
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<T> {
        let width = self.width();
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// The first point, in reading order, whose cell has this value.
    pub fn find(&self, value: &T) -> Option<Point>
    where
        T: PartialEq,
    {
        let (at, width) = (self.cells.iter().position(|cell| cell == value)?, self.width as usize);
        Some(Point::new((at % width) as i32, (at / width) as i32))
    }

    /// The points above, beside and below that are inside the grid. It does not borrow the grid.
    #[inline]
    pub fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> + Clone + use<T> {
        self.after_steps(point, &Point::DIRECTIONS)
    }

    /// The same, with the diagonals.
    #[inline]
    pub fn neighbours8(&self, point: Point) -> impl Iterator<Item = Point> + Clone + use<T> {
        self.after_steps(point, &Point::DIRECTIONS8)
    }

    /// The cells that are met by going from a point in equal steps, up to the edge.
    #[inline]
    pub fn ray(&self, mut from: Point, step: Point) -> impl Iterator<Item = &T> {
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

    /// A negative coordinate becomes a huge one. For a row outside the grid, the offset is past the
    /// last cell, which the `Vec` checks anyway.
    #[inline]
    fn offset(&self, point: Point) -> Option<usize> {
        let [x, y, width] =
            [u64::from(point.x as u32), u64::from(point.y as u32), self.width.into()];
        if x < width { (y * width + x).try_into().ok() } else { None }
    }

    fn draw(&self, f: &mut fmt::Formatter<'_>, mark: impl Fn(&T) -> char) -> fmt::Result {
        for point in self.points() {
            if point.x == 0 && point.y > 0 {
                f.write_char('\n')?;
            }
            f.write_char(mark(&self[point]))?;
        }
        Ok(())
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
        match self.offset(point).and_then(|at| self.cells.get_mut(at)) {
            Some(cell) => cell,
            None => outside(point, self.width, self.height),
        }
    }
}

#[cold]
#[track_caller]
fn outside(point: Point, width: u32, height: u32) -> ! {
    panic!("the point {point:?} is outside the grid, which is {width} wide and {height} high")
}

impl Display for Grid<u8> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&cell| cell.into())
    }
}

impl Display for Grid<char> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&cell| cell)
    }
}

/// `#` for true and `.` for false.
impl Display for Grid<bool> {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, |&is_lit| if is_lit { '#' } else { '.' })
    }
}
