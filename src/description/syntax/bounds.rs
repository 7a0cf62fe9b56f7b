//! What the rules say of each value before any input is seen: its least and its most.

use crate::description::math::value::{FIRST_LETTER, LAST_LETTER, MOST_NUMBER};
use crate::description::math::{Comparison, Condition, Expr, Interval, Operator, Slot, Solver};
use crate::description::spec::{BoardSpec, Kind, MOST_CELLS, MOST_LINES, Measure, Rule, Span, Spec, clauses_on};
use crate::message::{InputError, Text};

/// Far more than any real description needs, and spent in a fraction of a second.
const FUEL: u64 = 10_000_000;
/// Rules such as `a < b; b < a` tighten by one a round, and are left for the search for an input to refute.
const SPARE_ROUNDS: usize = 8;
/// Just past the numbers at each end, so that a missing bound shows.
const OPEN: Interval = Interval { low: -MOST_NUMBER as i128 - 1, high: LAST_LETTER as i128 };
/// So wide that a bound which is only too large, such as 2^63 - 1, shows as one.
const WIDE_OPEN: Interval = Interval { low: -(1 << 125), high: 1 << 125 };
/// A value that can get this far has no bound but those of [`WIDE_OPEN`].
const FAR: i128 = 1 << 120;

pub(super) fn find(spec: &Spec) -> Result<Vec<Interval>, InputError> {
    let Some(bounds) = under(spec, &spec.rules, OPEN) else {
        let counts: Vec<usize> = (1..spec.rules.len()).collect();
        let culprit = counts.partition_point(|&count| under(spec, &spec.rules[..count], OPEN).is_some());
        let message = text!(
            "no input can keep this rule together with those before it",
            "앞의 규칙들과 이 규칙을 함께 만족하는 입력은 없습니다"
        );
        return Err(spec.fault(&spec.rules[culprit].span, message));
    };
    for &slot in spec.scopes.iter().flat_map(|scope| &scope.values) {
        check_bounded(spec, slot, &bounds)?;
    }
    Ok(bounds)
}

/// The bounds within `open` that these rules give, or `None` if they contradict each other.
fn under(spec: &Spec, rules: &[Rule], open: Interval) -> Option<Vec<Interval>> {
    let mut solver = Solver::new(vec![open; spec.quantities.len()], FUEL);
    for _ in 0..spec.quantities.len() + SPARE_ROUNDS {
        let before = solver.known.clone();
        for (slot, quantity) in spec.quantities.iter().enumerate() {
            solver.known[slot] = match &quantity.kind {
                // A rule of an inner list says nothing of an outer value, since that list may be empty.
                Kind::Read(_) => {
                    let own_rules = rules.iter().filter(|rule| rule.scope == quantity.scope);
                    solver.narrowed(slot, &clauses_on(slot, own_rules))
                }
                Kind::Choice(values) => values.hull(&solver.known).intersection(OPEN),
                Kind::Measure(measure) => of_measure(measure, spec.board()?, &solver.known),
            };
        }
        if !rules.iter().all(|rule| solver.may_hold(&rule.clause)) {
            return None;
        }
        if solver.known == before || !solver.has_fuel() {
            break;
        }
    }
    Some(solver.known)
}

fn of_measure(measure: &Measure, board: &BoardSpec, known: &[Interval]) -> Interval {
    let cells = most_cells(board, known).min(MOST_CELLS as i128);
    match measure {
        Measure::At(_) => board.values.hull(known).intersection(OPEN),
        Measure::Border(_) | Measure::Joined(..) | Measure::Once(_) => Interval::new(0, 1),
        Measure::Count(_) | Measure::Regions(_) => Interval::new(0, cells),
    }
}

fn most(size: &Expr, known: &[Interval]) -> i128 {
    size.range(known).map_or(0, |range| range.high.max(0))
}

/// A side of 0 counts as 1, since the others are still gone through.
fn most_cells(board: &BoardSpec, known: &[Interval]) -> i128 {
    board.sides.iter().map(|side| most(side, known).max(1)).fold(1, i128::saturating_mul)
}

fn check_bounded(spec: &Spec, slot: Slot, bounds: &[Interval]) -> Result<(), InputError> {
    let (name, span) = (spec.name(slot), &spec.quantities[slot].span);
    // One that has letters and numbers may still have no bound on the numbers.
    let mut solver = Solver::new(bounds.to_vec(), FUEL);
    solver.known[slot] = bounds[slot].intersection(Interval::new(MOST_NUMBER + 1, FIRST_LETTER));
    let clauses = clauses_on(slot, spec.rules_of(spec.quantities[slot].scope));
    let has_upper_bound = solver.narrowed(slot, &clauses).is_empty();
    let has_lower_bound = bounds[slot].low > OPEN.low;
    if has_lower_bound && has_upper_bound {
        return Ok(());
    }
    let written = under(spec, &spec.rules, WIDE_OPEN).map_or(WIDE_OPEN, |bounds| bounds[slot]);
    let message = match (has_lower_bound || written.low > -FAR, has_upper_bound || written.high < FAR) {
        (true, true) => return Err(past_the_numbers(spec, slot)),
        (false, true) => text!("{name} has no lower bound", "{name} 값의 하한이 없습니다"),
        (true, false) => text!("{name} has no upper bound", "{name} 값의 상한이 없습니다"),
        (false, false) => text!("{name} has no bounds", "{name} 값의 범위가 없습니다"),
    };
    let hint = text!(
        "add a rule such as `1 <= {name} <= 100` below ---; bounds go up to 10^18",
        "--- 아래에 `1 <= {name} <= 100` 같은 규칙을 쓰세요. 범위는 10^18까지입니다"
    );
    Err(spec.fault(span, message).with_hint(hint))
}

fn past_the_numbers(spec: &Spec, slot: Slot) -> InputError {
    let name = spec.name(slot);
    let message = text!(
        "the rules let {name} pass the limit of 10^18 either side of 0",
        "규칙대로라면 {name}의 절댓값이 한도인 10^18을 넘을 수 있습니다"
    );
    let hint = text!(
        "write 10^18 in place of a larger bound such as 2^63-1; larger values are then not tested",
        "2^63-1처럼 더 큰 상한은 10^18로 바꿔 쓰세요. 그보다 큰 값은 시험하지 않습니다"
    );
    spec.fault(&spec.quantities[slot].span, message).with_hint(hint)
}

/// Refuses a board or a list that the bounds allow to be too large, or to hold what cannot be printed.
pub(super) fn check_layout(spec: &Spec) -> Result<(), InputError> {
    for scope in &spec.scopes {
        scope.boards.iter().try_for_each(|board| check_board(spec, board))?;
        for list in &scope.lists {
            if list.count().is_some_and(|count| most(count, &spec.bounds) > MOST_LINES as i128) {
                let message = text!(
                    "the rules let this list pass the limit of {MOST_LINES} lines",
                    "규칙대로라면 이 목록이 최대 길이인 {MOST_LINES}줄을 넘을 수 있습니다"
                );
                return Err(too_large(spec, &list.span, message));
            }
        }
    }
    Ok(())
}

fn check_board(spec: &Spec, board: &BoardSpec) -> Result<(), InputError> {
    if most_cells(board, &spec.bounds) > MOST_CELLS as i128
        && !spec.rules.iter().any(|rule| bounds_area(rule, board, spec))
    {
        let message = text!(
            "the rules let this board pass the limit of {MOST_CELLS} cells",
            "규칙대로라면 이 판이 최대 크기인 {MOST_CELLS}칸을 넘을 수 있습니다"
        );
        return Err(too_large(spec, &board.span, message));
    }
    let is_letters = |range: Interval| range.low > FIRST_LETTER.into() && range.high <= LAST_LETTER.into();
    let is_numbers = |range: Interval| range.low > OPEN.low && range.high <= MOST_NUMBER.into();
    let is_digits = |range: Interval| range.low >= 0 && range.high <= 9;
    let ranges: Vec<_> = board.values.ranges(&spec.bounds).filter(|&range| !is_letters(range)).collect();
    let message = if board.values.hull(&spec.bounds).is_empty() {
        text!(
            "these cells can hold no value; a range goes from low to high",
            "칸에 들어갈 수 있는 값이 없습니다. 범위는 작은 값부터 씁니다"
        )
    } else if board.is_packed && !ranges.iter().copied().all(is_digits) {
        text!(
            "chars are single letters or digits; for others write numbers",
            "chars에는 한 글자짜리 문자나 숫자만 쓸 수 있습니다. 그 밖의 값은 numbers로 쓰세요"
        )
    } else if !ranges.into_iter().all(is_numbers) {
        text!(
            "a range is of letters, or of numbers up to 10^18",
            "범위는 문자끼리, 또는 10^18 이하의 수끼리 써야 합니다"
        )
    } else {
        return Ok(());
    };
    Err(spec.fault(&board.span, message))
}

/// Whether a rule is like `N * M <= 10^6`, and keeps the board within the limit.
fn bounds_area(rule: &Rule, board: &BoardSpec, spec: &Spec) -> bool {
    let Condition::Compare(area, Comparison::AtMost | Comparison::Below, limit) = &rule.clause.condition else {
        return false;
    };
    let [layers, rows, cols] = board.sides.clone();
    let products = [(rows.clone(), cols.clone()), (cols, rows)].map(|(a, b)| Expr::binary(a, Operator::Multiply, b));
    let cells = most(limit, &spec.bounds).saturating_mul(most(&layers, &spec.bounds));
    let fits = |size: i128| size <= MOST_CELLS as i128;
    let is_firm = rule.choices.is_empty() && rule.measures.is_empty() && limit.slots().is_empty();
    is_firm && products.contains(area) && fits(cells) && board.sides.iter().all(|side| fits(most(side, &spec.bounds)))
}

fn too_large(spec: &Spec, span: &Span, message: Text) -> InputError {
    spec.fault(span, message).with_hint(text!("give its size a lower upper bound", "크기의 상한을 낮추세요"))
}
