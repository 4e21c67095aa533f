//! `Grid` and `Point`.

use std::panic::catch_unwind;

use aoc_core::grid::{Grid, Point};
use itertools::{Itertools, iproduct};

#[test]
fn a_grid_is_read_however_it_was_saved() {
    for text in ["ab \ncd.", "ab \ncd.\n", "\nab \r\ncd.\r\n\r\n"] {
        let grid = Grid::parse(text).unwrap();
        assert_eq!((grid.width(), grid.height(), &*grid.to_string()), (3, 2, "ab \ncd."));
        assert_eq!([b'd', b'z'].map(|cell| grid.find(&cell)), [Some(Point::new(1, 1)), None]);
        assert_eq!(grid.map(u8::is_ascii_alphabetic).to_string(), "##.\n##.");
    }
}

#[test]
fn what_is_no_grid_gets_a_caret() {
    for (text, expected) in [
        ("abc\nab\nabc", "2:3: expected a row 3 wide, as the first is, found 2"),
        ("\nab\nabcd", "3:3: expected a row 2 wide, as the first is, found 4"),
        ("ab\n\nab", "2:1: expected a row 2 wide, as the first is, found 0"),
        ("ab\né", "2:1: a grid's cells must be ASCII characters"),
        ("ab\rcd\r\n", "1:3: this row ends in CR alone; save the file with LF or CRLF"),
        ("\n", "1:1: expected a grid, found the end of the input"),
    ] {
        let error = Grid::parse(text).unwrap_err().in_file("a");
        assert_eq!(error.lines().next().unwrap(), format!("a:{expected}"));
    }
}

#[test]
fn no_point_outside_reaches_a_cell() {
    let mut grid = Grid::filled(3, 2, Point::default());
    for point in grid.points() {
        grid[point] = point;
    }
    assert!(grid.cells().is_sorted() && grid.cells().copied().eq(grid.points()));
    let places = [i32::MIN, -3, -1, 0, 1, 2, 3, i32::MAX];
    for point in iproduct!(places, places).map(|(x, y)| Point::new(x, y)) {
        assert_eq!(grid.get(point), grid.cells().find(|&&cell| cell == point));
        let apart = |other: &Point| [other.x.abs_diff(point.x), other.y.abs_diff(point.y)];
        let beside = grid.points().filter(|other| matches!(apart(other), [0, 1] | [1, 0]));
        let around = grid.points().filter(|other| matches!(apart(other), [0 | 1, 1] | [1, 0]));
        assert!(grid.neighbours(point).sorted().eq(beside), "{point}");
        assert!(grid.neighbours8(point).sorted().eq(around), "{point}");
    }
    let read = catch_unwind(|| grid[Point::new(3, 0)]).map(drop);
    let written = catch_unwind(move || grid[Point::new(3, 0)] = Point::UP);
    for panic in [read, written] {
        let message = panic.unwrap_err().downcast::<String>().unwrap();
        assert_eq!(*message, "the point (3, 0) is outside the grid, which is 3 wide and 2 high");
    }
}

#[test]
fn steps_turn_and_add_up() {
    for (before, after) in Point::DIRECTIONS.into_iter().circular_tuple_windows() {
        assert_eq!((before.turn_right(), after.turn_left()), (after, before));
    }
    for marks in [b"^>v<", b"URDL", b"NESW"] {
        assert_eq!(marks.map(Point::direction), Point::DIRECTIONS.map(Some));
    }
    assert_eq!((Point::direction(b'F'), Point::new(-7, 3).signum()), (None, Point::new(-1, 1)));
    let grid = Grid::parse("abc\ndef\nghi").unwrap();
    assert!(grid.ray(Point::new(2, 0), Point::new(-1, 1)).eq(b"eg"));
    let mut point = Point::new(1, 2) + Point::UP * 5 - Point::LEFT;
    point += Point::RIGHT;
    assert_eq!((point.to_string(), point.manhattan(Point::new(-1, 1))), ("3,-3".into(), 8));
}
