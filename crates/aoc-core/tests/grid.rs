//! `Grid` and `Point`.

use std::panic::{UnwindSafe, catch_unwind};

use aoc_core::ParseError;
use aoc_core::grid::{Grid, Point};
use itertools::{Itertools, iproduct};

#[track_caller]
fn panic_of<T>(work: impl FnOnce() -> T + UnwindSafe) -> String {
    let panic = catch_unwind(work).err().expect("it panics");
    panic
        .downcast_ref::<&str>()
        .map_or_else(|| panic.downcast_ref().cloned().unwrap(), |&s| s.into())
}

#[track_caller]
fn check_refusal(read: Result<Grid<u8>, ParseError>, expected: &str) {
    assert_eq!(read.unwrap_err().in_file("a").lines().next().unwrap(), format!("a:{expected}"));
}

#[test]
fn a_grid_is_read_however_it_was_saved() {
    for text in ["ab \ncd.", "ab \ncd.\n", "\nab \r\ncd.\r\n\r\n"] {
        let grid = Grid::parse(text).unwrap();
        assert_eq!((grid.width(), grid.height(), &*grid.to_string()), (3, 2, "ab \ncd."));
        assert_eq!([b'd', b'z'].map(|cell| grid.find(&cell)), [Some(Point::new(1, 1)), None]);
        assert_eq!(grid.map(u8::is_ascii_alphabetic).to_string(), "##.\n##.");
        assert_eq!(Grid::padded(text, b'?'), Ok(grid));
    }
}

#[test]
fn what_is_no_grid_gets_a_caret() {
    for (text, expected) in [
        ("ab\né", "2:1: a grid's cells must be ASCII characters"),
        ("ab\rcd\r\n", "1:3: this row ends in CR alone; save the file with LF or CRLF"),
        ("\n", "1:1: expected a grid, found the end of the input"),
    ] {
        check_refusal(Grid::parse(text), expected);
        check_refusal(Grid::padded(text, b' '), expected);
    }
}

#[test]
fn a_ragged_row_gets_a_caret_and_the_way_out() {
    for (text, expected) in [
        ("abc\nab\nabc", "2:3: expected a row 3 wide, as the first is, found 2"),
        ("\nab\nabcd", "3:3: expected a row 2 wide, as the first is, found 4"),
        ("ab\n\nab", "2:1: expected a row 2 wide, as the first is, found 0"),
    ] {
        let expected = format!("{expected}; if rows may differ, use `Grid::padded`");
        check_refusal(Grid::parse(text), &expected);
    }
}

#[test]
fn short_rows_are_filled_on_the_right() {
    for (text, expected) in [
        ("#####\n#a.b#\n #c#\n ###\n", "#####\n#a.b#\n #c#~\n ###~"),
        ("\r\n a\r\n\r\nbcd\r\n\r\n", " a~\n~~~\nbcd"),
        ("a\n  ", "a~\n  "),
        ("abc", "abc"),
    ] {
        assert_eq!(Grid::padded(text, b'~').unwrap().to_string(), expected);
    }
}

#[test]
fn padding_hides_no_damage() {
    let huge = format!("a\n{}{}", "b".repeat(100_000), "\nc".repeat(999));
    for (text, expected) in [
        ("abc\n\tc", "2:1: a tab or a control character is no cell; use spaces"),
        ("ab\r\ncd\ref", "2:3: this row ends in CR alone; save the file with LF or CRLF"),
        (
            &huge,
            "2:1: `Grid::padded` would make a grid 100000 wide and 1001 high, which is over \
             100 million cells; this row is the longest",
        ),
    ] {
        check_refusal(Grid::padded(text, b' '), expected);
    }
}

#[test]
fn a_grid_is_mirrored_and_turned() {
    let grid = Grid::parse("abc\ndef").unwrap();
    assert!(grid.rows().eq([b"abc", b"def"]));
    assert!(grid.columns().map(|column| column.copied().collect_vec()).eq([b"ad", b"be", b"cf"]));
    assert_eq!(grid.transposed().to_string(), "ad\nbe\ncf");
    assert_eq!(grid.rotated().to_string(), "da\neb\nfc");
}

#[test]
fn every_small_shape_has_its_rows_and_columns_even_an_empty_one() {
    for (width, height) in iproduct!(0..4, 0..4) {
        let mut grid = Grid::filled(width, height, Point::default());
        for point in grid.points() {
            *grid.get_mut(point).unwrap() = point;
        }
        let row = |y| (0..width).map(|x| Point::new(x, y)).collect_vec();
        let column = |x| (0..height).map(|y| Point::new(x, y)).collect_vec();
        assert!(grid.rows().eq((0..height).map(row)));
        assert!(
            grid.columns().map(|cells| cells.copied().collect_vec()).eq((0..width).map(column))
        );
        assert!(grid.transposed().rows().eq((0..width).map(column)));
        let turned = grid.rotated();
        assert_eq!((turned.width(), turned.height()), (height, width));
        assert!(grid.points().all(|p| turned[Point::new(height - 1 - p.y, p.x)] == p));
        assert_eq!(turned.rotated().rotated().rotated(), grid);
        assert_eq!(grid.transposed().transposed(), grid);

        let is_dark = |point: &Point| (point.x + point.y) % 2 == 1;
        assert!(grid.map(is_dark).find_all(&true).eq(grid.points().filter(is_dark)));
    }
}

#[test]
fn points_are_drawn_wherever_they_lie() {
    for (x, y) in [(0, 0), (-1, 50), (i32::MIN, i32::MAX - 1), (i32::MAX - 2, i32::MIN)] {
        let points = [(2, 1), (0, 1), (1, 0), (2, 1)].map(|(dx, dy)| Point::new(x + dx, y + dy));
        assert_eq!(Grid::from_points(points).to_string(), ".#.\n#.#");
    }
    assert_eq!(Grid::from_points([Point::new(7, -7)]).to_string(), "#");
    assert_eq!(Grid::from_points([]), Grid::filled(0, 0, false));
}

#[test]
fn points_too_far_apart_are_refused() {
    let corners = |low, high| [Point::new(low, low), Point::new(high, high)];
    assert_eq!(Grid::from_points(corners(1, 10_000)).width(), 10_000);
    for (low, high, side) in [(0, 10_000, 10_001), (i32::MIN, i32::MAX, 1u64 << 32)] {
        let expected = format!(
            "`Grid::from_points` would make a grid {side} wide and {side} high, which is over \
             100 million cells; keep such points in a `HashSet`"
        );
        assert_eq!(panic_of(|| Grid::from_points(corners(low, high))), expected);
    }
}

#[test]
fn a_ray_that_stands_still_is_refused_at_once() {
    let grid = Grid::filled(1, 1, 0);
    let message = panic_of(|| grid.ray(Point::new(0, 0), Point::new(0, 0)));
    assert_eq!(message, "a ray with the step (0, 0) never reaches the edge");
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
        assert_eq!(grid.get_mut(point).copied(), grid.get(point).copied());
        let apart = |other: &Point| [other.x.abs_diff(point.x), other.y.abs_diff(point.y)];
        let beside = grid.points().filter(|other| matches!(apart(other), [0, 1] | [1, 0]));
        let around = grid.points().filter(|other| matches!(apart(other), [0 | 1, 1] | [1, 0]));
        assert!(grid.neighbours(point).sorted().eq(beside), "{point}");
        assert!(grid.neighbours8(point).sorted().eq(around), "{point}");
    }
    let read = panic_of(|| grid[Point::new(3, 0)]);
    let written = panic_of(move || grid[Point::new(3, 0)] = Point::UP);
    for message in [read, written] {
        assert_eq!(message, "the point (3, 0) is outside the grid, which is 3 wide and 2 high");
    }
}

#[test]
fn steps_turn_and_add_up() {
    for (before, after) in Point::DIRECTIONS.into_iter().circular_tuple_windows() {
        assert_eq!((before.turn_right(), after.turn_left()), (after, before));
        assert_eq!(-before, after.turn_right());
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
