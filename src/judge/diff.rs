//! Two outputs side by side, with the differing cells marked, cropped around the first difference.

use unicode_width::UnicodeWidthStr;

use super::verdict::lines;
use crate::Lang;
use crate::text::printable;

const MOST_ROWS: usize = 12;
/// The width of each side, so that both fit 80 columns.
const MOST_WIDTH: usize = 34;

pub(super) fn side_by_side(expected: &str, actual: &str, lang: Lang) -> String {
    // A board of symbols has a cell for each character, and anything else a cell for each word.
    let by_word = expected.bytes().any(|byte| byte == b' ' || byte.is_ascii_digit());
    let cells = |line: &str| -> Vec<String> {
        if by_word { line.split(' ').map(String::from).collect() } else { line.chars().map(String::from).collect() }
    };
    let padded = |output| lines(output).map(Some).chain(std::iter::repeat(None));
    let pairs = || padded(expected).zip(padded(actual)).take_while(|pair| *pair != (None, None));
    let first_row = pairs().position(|(wanted, found)| wanted != found).unwrap_or(0);
    let top = if first_row < MOST_ROWS - 2 { 0 } else { first_row - MOST_ROWS / 2 };
    let rows: Vec<_> = pairs()
        .skip(top)
        .take(MOST_ROWS)
        .map(|pair| [pair.0, pair.1].map(|line| line.map_or_else(Vec::new, cells)))
        .collect();

    let first_col = rows
        .get(first_row - top)
        .and_then(|[wanted, found]| (0..wanted.len().max(found.len())).find(|&col| wanted.get(col) != found.get(col)));
    let shown = |row: &[String], col: usize| row.get(col).map_or_else(String::new, |cell| shortened(cell));
    let width = |col: usize| {
        rows.iter().flatten().map(|row| shown(row, col).width()).max().unwrap_or(0).max(1) + usize::from(by_word)
    };
    let cols = rows.iter().flatten().map(Vec::len).max().unwrap_or(0).max(1);
    let window = window(first_col.unwrap_or(0), cols, width);
    let widths: Vec<_> = window.clone().map(width).collect();
    let line = |cell: &dyn Fn(usize) -> String| -> String {
        let aligned = |(col, &width): (usize, &usize)| {
            let cell = cell(col) + if by_word { " " } else { "" };
            " ".repeat(width.saturating_sub(cell.width())) + &cell
        };
        window.clone().zip(&widths).map(aligned).collect()
    };

    let (left_title, right_title) = lang.pick(("expected", "yours"), ("정답", "내 출력"));
    let left_width = widths.iter().sum::<usize>().max(left_title.width()) + 3;
    let pair = |left: &str, right: &str| {
        format!("  {left}{}{right}", " ".repeat(left_width - left.width())).trim_end().to_owned() + "\n"
    };
    let mut table = pair(left_title, right_title);
    for [wanted, found] in &rows {
        table += &pair(&line(&|col| shown(wanted, col)), &line(&|col| shown(found, col)));
        let marks = line(&|col| {
            if wanted.get(col) == found.get(col) { String::new() } else { "^".repeat(shown(found, col).width().max(1)) }
        });
        if marks.contains('^') {
            table += &pair("", &marks);
        }
    }
    if actual.trim().is_empty() {
        table += lang.pick("  (yours is empty)\n", "  (내 출력이 비어 있습니다)\n");
    } else if top > 0 || pairs().nth(MOST_ROWS).is_some() || window.len() < cols {
        let (top, bottom, left, right) = (top + 1, top + rows.len(), window.start + 1, window.end);
        table += &lang.pick(
            format!("  (rows {top} to {bottom}, columns {left} to {right}, around the first difference)\n"),
            format!("  (처음 달라지는 곳 주변인 {top}~{bottom}행, {left}~{right}열만 표시)\n"),
        );
    }
    table
}

fn shortened(cell: &str) -> String {
    const MOST_CHARS: usize = 22;
    let mut chars = cell.chars();
    printable(&chars.by_ref().take(MOST_CHARS).collect::<String>()) + if chars.next().is_some() { "…" } else { "" }
}

/// The columns around `centre` that fit.
fn window(centre: usize, cols: usize, width: impl Fn(usize) -> usize) -> std::ops::Range<usize> {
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
