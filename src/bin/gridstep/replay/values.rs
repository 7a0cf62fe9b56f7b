//! The values of `replay`'s flags.

use std::ops::Range;

use gridstep::replay::Window;
use gridstep::{Cell, text};

use crate::console::Expected;

#[derive(Clone)]
pub enum Steps {
    These(Range<usize>),
    Last,
}

/// Reads `A..B`, `A..`, `..B` or `A`, with both ends included, where the first number is `base`.
fn span(text: &str, base: usize) -> Option<Range<usize>> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let index = |number: &str, missing| {
        if number.trim().is_empty() { Some(missing) } else { number.trim().parse::<usize>().ok()?.checked_sub(base) }
    };
    Some(index(first, 0)?..index(last.trim_start_matches('='), usize::MAX)?.saturating_add(1))
        .filter(|span| !span.is_empty())
}

pub fn steps(text: &str) -> Result<Steps, Expected> {
    if text == "last" {
        Ok(Steps::Last)
    } else {
        span(&text.replace("..last", ".."), 0).map(Steps::These).ok_or(Expected(text!(
            "expected a rising range such as 4..9, one step, or `last`",
            "4..9처럼 커지는 범위나 장면 번호 하나, 또는 `last`를 쓰세요"
        )))
    }
}

pub fn window(text: &str) -> Result<Window, Expected> {
    let window = text.split_once(',').and_then(|(rows, cols)| Some(Window::new(span(rows, 1)?, span(cols, 1)?)));
    window.ok_or(Expected(text!(
        "expected rows and columns counted from 1, such as 1..20,11..30",
        "행과 열의 범위를 1부터 세어 쓰세요. 예: 1..20,11..30"
    )))
}

pub fn cell(text: &str) -> Result<Cell, Expected> {
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    text.split_once(',').and_then(|(row, col)| index(row).zip(index(col))).ok_or(Expected(text!(
        "expected a row and a column counted from 1, such as 2,5",
        "행과 열을 1부터 세어 쓰세요. 예: 2,5"
    )))
}

pub fn speed(text: &str) -> Result<f64, Expected> {
    let speed = text.parse().ok().filter(|speed| (0.1..=50.0).contains(speed));
    speed.ok_or(Expected(text!(
        "expected steps a second from 0.1 to 50",
        "초당 장면 수는 0.1부터 50까지 쓸 수 있습니다"
    )))
}
