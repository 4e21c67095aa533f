//! Reads a grid from its picture, and draws it as one.

use std::fmt::{self, Display, Write};

use super::{Grid, oversize};
use crate::ParseError;

impl Grid<u8> {
    /// A cell for each character. Empty lines above and below are left out.
    ///
    /// It fails if there is no row, if rows differ in length, or if a character is not ASCII.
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

    /// As [`parse`](Self::parse), but short rows are filled on the right. Leading spaces stay.
    ///
    /// It also fails over 100 million cells, and at a tab, which would shift its row unnoticed.
    #[inline]
    pub fn padded(text: &str, fill: u8) -> Result<Self, ParseError> {
        let rows = text.trim_matches(['\r', '\n']);
        let longest = rows.lines().max_by_key(|row| row.len()).unwrap_or_default();
        let (width, height) = (longest.len(), rows.lines().count());
        if width == 0 || first_unprintable(rows).is_some() {
            return Err(no_grid(text, rows));
        } else if let Some(size) = oversize(width as u64, height as u64) {
            let message = format!("`Grid::padded` would make {size}; this row is the longest");
            return Err(ParseError::new(text, longest, message));
        }
        let mut grid = Self::filled(width as i32, height as i32, fill);
        for (cells, row) in grid.cells.chunks_mut(width).zip(rows.lines()) {
            cells[..row.len()].copy_from_slice(row.as_bytes());
        }
        Ok(grid)
    }
}

/// The rest of the line, from the first character that is not printable ASCII.
#[inline]
fn first_unprintable(rows: &str) -> Option<&str> {
    let is_unprintable = |byte| !matches!(byte, b' '..=b'~');
    rows.lines().find_map(|row| Some(&row[row.bytes().position(is_unprintable)?..]))
}

fn no_grid(text: &str, rows: &str) -> ParseError {
    let at = first_unprintable(rows).unwrap_or(rows);
    let message = match at.as_bytes().first() {
        None => "expected a grid, found the end of the input",
        Some(b'\r') => "this row ends in CR alone; save the file with LF or CRLF",
        Some(0x80..) => "a grid's cells must be ASCII characters",
        Some(_) => "a tab or a control character is no cell; use spaces",
    };
    ParseError::new(text, at, message)
}

fn ragged(text: &str, row: &str, width: usize) -> ParseError {
    let message = format!("expected a row {width} wide, as the first is, found {}", row.len());
    let at = &row[width.min(row.len())..];
    ParseError::new(text, at, message + "; if rows may differ, use `Grid::padded`")
}

impl<T> Grid<T> {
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
