//! Lines up cells in columns, for a terminal or for Markdown.

use aoc_core::harness::terminal::console::{self, BOLD, paint};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

pub struct Table {
    /// A heading that starts with `>` has its column set flush right.
    headings: &'static [&'static str],
    rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(headings: &'static [&'static str]) -> Self {
        Self { headings, rows: Vec::new() }
    }

    /// Cells may be painted, and those at the end may be left out.
    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows
            .push(cells.into_iter().pad_using(self.headings.len(), |_| String::new()).collect());
    }

    /// A column with nothing in it is left out.
    pub fn print(&self) {
        let columns = (0..self.headings.len())
            .filter(|&column| self.rows.iter().any(|row| width(&row[column]) > 0))
            .collect_vec();
        let top = self.titles().map(|title| paint(BOLD, title)).collect_vec();
        let lines = || std::iter::once(&top).chain(&self.rows);
        let widest = |&column: &usize| lines().map(|row| width(&row[column])).max().unwrap_or(0);
        let widths = columns.iter().map(widest).collect_vec();
        for row in lines() {
            let mut cells = columns.iter().zip(&widths).map(|(&column, widest)| {
                let (cell, gap) = (&row[column], " ".repeat(widest - width(&row[column])));
                if self.is_right(column) { gap + cell } else { format!("{cell}{gap}") }
            });
            console::out(cells.join("  ").trim_end());
        }
    }

    /// The cells are taken as Markdown, so text in them must be [`escaped`].
    pub fn markdown(&self) -> String {
        let rule = |column| if self.is_right(column) { "--:" } else { "---" };
        let rules = (0..self.headings.len()).map(rule).join("|");
        let rows =
            self.rows.iter().map(|row| format!("\n| {} |", console::unpainted(&row.join(" | "))));
        format!("| {} |\n|{rules}|{}", self.titles().join(" | "), rows.format(""))
    }

    fn titles(&self) -> impl Iterator<Item = &str> {
        self.headings.iter().map(|heading| heading.trim_start_matches('>'))
    }

    fn is_right(&self, column: usize) -> bool {
        self.headings[column].starts_with('>')
    }
}

fn width(cell: &str) -> usize {
    console::unpainted(cell).width()
}

/// Text that Markdown shows as it is, on one line.
pub fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '<' => "&lt;".into(),
        '&' => "&amp;".into(),
        _ if "\\|*_`[]~$".contains(c) => format!("\\{c}"),
        _ if c.is_control() => " ".into(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
