//! Two outputs side by side, with the differing cells marked, cropped around the first difference.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::function;
use crate::judge::data::verdict::lines;
use crate::message::{Lang, shortened};

const MOST_ROWS: usize = 12;
/// The width of each side, so that both fit 80 columns.
const MOST_WIDTH: usize = 34;
const MOST_CELL_CHARS: usize = 22;
/// The spaces between the two sides.
const GUTTER: usize = 3;
/// What Korean calls the answer of a program, and that of a function.
const PRINTED: &str = "내 출력";
const RETURNED: &str = "내 반환값";

pub(super) fn side_by_side(expected: &str, actual: &str, lang: Lang) -> String {
    under_titles(expected, actual, PRINTED, lang)
}

/// The same for the right value and the one that a function has returned.
pub(super) fn of_returned_values(expected: &str, actual: &str, lang: Lang) -> String {
    under_titles(&function::in_rows(expected), &function::in_rows(actual), RETURNED, lang)
}

/// The pieces of a line, with those flagged that differ.
#[cfg(feature = "replay")]
type Line = Vec<(String, bool)>;

/// The same comparison in parts, for a page to lay out.
#[cfg(feature = "replay")]
pub(crate) struct Sides {
    /// The right answer and the solution's, each under its title.
    pub answers: Vec<(&'static str, Vec<Line>)>,
    pub remark: Option<String>,
}

#[cfg(feature = "replay")]
pub(super) fn sides(expected: &str, actual: &str, is_returned: bool, lang: Lang) -> Sides {
    let [expected, actual] =
        [expected, actual].map(|it| if is_returned { function::in_rows(it) } else { it.to_owned() });
    let table = Table::around_first_difference(&expected, &actual);
    let lines = |side: fn(&Row) -> &Vec<String>| {
        let piece = |row: &Row, col| (table.aligned(col, shown(side(row), col)), row.differs_at(col));
        table.rows.iter().map(|row| table.shown_cols.clone().map(|col| piece(row, col)).collect()).collect()
    };
    let yours_in_korean = if is_returned { RETURNED } else { PRINTED };
    let (left_title, right_title) = lang.pick(("Expected", "Yours"), ("정답", yours_in_korean));
    let answers = vec![(left_title, lines(|row| &row.expected)), (right_title, lines(|row| &row.actual))];
    Sides { answers, remark: table.remark(&actual, yours_in_korean, lang) }
}

fn under_titles(expected: &str, actual: &str, yours_in_korean: &str, lang: Lang) -> String {
    let table = Table::around_first_difference(expected, actual);
    let (left_title, right_title) = lang.pick(("expected", "yours"), ("정답", yours_in_korean));
    let left_width = table.shown_cols.clone().map(|col| table.width(col)).sum::<usize>().max(left_title.width());
    let both_sides = |left: &str, right: &str| {
        let gap = " ".repeat(left_width + GUTTER - left.width());
        format!("  {left}{gap}{right}").trim_end().to_owned() + "\n"
    };

    let mut text = both_sides(left_title, right_title);
    for row in &table.rows {
        text += &both_sides(&table.line(|col| shown(&row.expected, col)), &table.line(|col| shown(&row.actual, col)));
        let marks = table.line(|col| row.mark(col));
        if marks.contains('^') {
            text += &both_sides("", &marks);
        }
    }
    text + &table.remark(actual, yours_in_korean, lang).map(|remark| format!("  {remark}\n")).unwrap_or_default()
}

/// The cells of one line in each output.
struct Row {
    expected: Vec<String>,
    actual: Vec<String>,
}

impl Row {
    fn len(&self) -> usize {
        self.expected.len().max(self.actual.len())
    }

    fn differs_at(&self, col: usize) -> bool {
        self.expected.get(col) != self.actual.get(col)
    }

    /// What goes under a cell.
    fn mark(&self, col: usize) -> String {
        if self.differs_at(col) { "^".repeat(shown(&self.actual, col).width().max(1)) } else { String::new() }
    }
}

/// The part of the two outputs that is shown.
struct Table {
    /// The index of the first row.
    top: usize,
    rows: Vec<Row>,
    shown_cols: Range<usize>,
    /// What follows each cell.
    separator: &'static str,
    is_cropped: bool,
}

impl Table {
    fn around_first_difference(expected: &str, actual: &str) -> Self {
        // A board of symbols has a cell for each character, and anything else a cell for each word.
        // A function's string is one of symbols whatever it holds, and its truth value is a word.
        let has_words = expected.bytes().any(|byte| byte == b' ' || byte.is_ascii_digit());
        let by_word = !expected.starts_with('"') && (has_words || ["true", "false"].contains(&expected));
        let cells = |line: Option<&str>| match line {
            Some(line) if by_word => line.split(' ').map(String::from).collect(),
            Some(line) => line.chars().map(String::from).collect(),
            None => Vec::new(),
        };
        let padded = |output| lines(output).map(Some).chain(std::iter::repeat(None));
        let pairs = || padded(expected).zip(padded(actual)).take_while(|pair| *pair != (None, None));

        let first_row = pairs().position(|(expected, actual)| expected != actual).unwrap_or(0);
        let top = if first_row < MOST_ROWS - 2 { 0 } else { first_row - MOST_ROWS / 2 };
        let shown_pairs = pairs().skip(top).take(MOST_ROWS);
        let rows: Vec<_> = shown_pairs.map(|pair| Row { expected: cells(pair.0), actual: cells(pair.1) }).collect();
        let first_col = rows.get(first_row - top).and_then(|row| (0..row.len()).find(|&col| row.differs_at(col)));
        let cols = rows.iter().map(Row::len).max().unwrap_or(0).max(1);

        let separator = if by_word { " " } else { "" };
        let mut table = Table { top, rows, shown_cols: 0..0, separator, is_cropped: false };
        table.shown_cols = window(first_col.unwrap_or(0), cols, |col| table.width(col));
        table.is_cropped = top > 0 || pairs().nth(MOST_ROWS).is_some() || table.shown_cols.len() < cols;
        table
    }

    fn width(&self, col: usize) -> usize {
        let cells = self.rows.iter().flat_map(|row| [shown(&row.expected, col), shown(&row.actual, col)]);
        cells.map(|cell| cell.width()).max().unwrap_or(0).max(1) + self.separator.len()
    }

    /// One side of a line, with each cell set to the right of its column.
    fn line(&self, cell_at: impl Fn(usize) -> String) -> String {
        self.shown_cols.clone().map(|col| self.aligned(col, cell_at(col))).collect()
    }

    fn aligned(&self, col: usize, cell: String) -> String {
        let cell = cell + self.separator;
        " ".repeat(self.width(col).saturating_sub(cell.width())) + &cell
    }

    /// Says that there is no answer, or that only a part is shown.
    fn remark(&self, actual: &str, yours_in_korean: &str, lang: Lang) -> Option<String> {
        if actual.trim().is_empty() {
            return Some(lang.pick("(yours is empty)".to_owned(), format!("({yours_in_korean}이 비어 있습니다)")));
        }
        let (top, bottom) = (self.top + 1, self.top + self.rows.len());
        let (left, right) = (self.shown_cols.start + 1, self.shown_cols.end);
        self.is_cropped.then(|| {
            lang.pick(
                format!("(rows {top} to {bottom}, columns {left} to {right}, around the first difference)"),
                format!("(처음 달라지는 곳 주변인 {top}~{bottom}행, {left}~{right}열만 표시)"),
            )
        })
    }
}

fn shown(cells: &[String], col: usize) -> String {
    cells.get(col).map_or_else(String::new, |cell| shortened(cell, MOST_CELL_CHARS))
}

/// The columns around `centre` that fit.
fn window(centre: usize, cols: usize, width: impl Fn(usize) -> usize) -> Range<usize> {
    let (mut window, mut used) = (centre..centre + 1, width(centre));
    loop {
        let before = window.clone();
        if window.start > 0 && used + width(window.start - 1) <= MOST_WIDTH {
            window.start -= 1;
            used += width(window.start);
        }
        if window.end < cols && used + width(window.end) <= MOST_WIDTH {
            used += width(window.end);
            window.end += 1;
        }
        if window == before {
            return window;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_the_cells_that_differ() {
        assert_eq!(
            side_by_side("...\n", "..O\n", Lang::En),
            "  expected   yours\n  ...        ..O\n               ^\n"
        );
        assert_eq!(
            side_by_side("1 20\n", "1 3", Lang::En),
            "  expected   yours\n  1 20       1  3\n                ^\n"
        );
    }

    #[test]
    fn crops_around_the_first_difference() {
        let expected = (".".repeat(200) + "\n").repeat(200);
        let mut actual = expected.clone();
        actual.replace_range(150 * 201 + 120..150 * 201 + 121, "\x1b");
        let table = side_by_side(&expected, &actual, Lang::En);
        assert!(table.contains("rows 145 to 156, columns 104 to 137") && table.contains('␛'), "{table}");
        assert!(table.lines().all(|line| line.width() <= 80) && table.matches('^').count() == 1, "{table}");
    }
}
