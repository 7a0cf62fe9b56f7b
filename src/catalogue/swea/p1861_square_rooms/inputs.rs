//! The rule that no number comes twice, the cases that are left open, and the worst cases.

use super::{are_neighbours, places_by_number, read_board, walks};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

/// The largest board and the longest walk of the site's own file of 27 cases.
const SITES_SIDE: usize = 200;
const SITES_WALK: usize = 2200;
/// Accepted programs walk anew from every room. This many steps in all are well within their time.
const MOST_STEPS: usize = 5_000_000;
/// Room for one board of the largest size, and small ones. Just reading a second would use up much of the time.
const MOST_VALUES: usize = 1_100_000;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[worst_case(
        "long-walk",
        [
            "a walk of 2,200 rooms among 40,000, for deep recursion or a new table of visits for each room",
            "방 40,000개 중 2,200개를 지나는 입력. 깊은 재귀나 방마다 방문 배열을 새로 만드는 풀이를 잡아냅니다",
        ],
        long_walk,
    )],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "No two rooms of a case hold the same number.",
            "한 케이스에서 방에 적힌 수는 모두 서로 다릅니다.",
        ),
        check: no_number_comes_twice,
        mend: rank_the_numbers,
    }),
    is_left_open: Some(is_far_beyond_the_sites_tests),
    ..Additions::NONE
};

fn long_walk(draw: &mut Draw) -> String {
    let mut rooms = zigzag(SITES_SIDE);
    draw.shuffle(&mut rooms[SITES_WALK..]);
    // The long walk gets the largest numbers, so that no other room can carry it on.
    rooms.rotate_left(SITES_WALK);
    InputText::default().line([1]).line([SITES_SIDE]).board(&numbered_in_order(SITES_SIDE, &rooms)).finish()
}

/// All the rooms, row by row, to the right and to the left by turns.
fn zigzag(side: usize) -> Vec<Cell> {
    let turned = |(row, column): Cell| if row % 2 == 0 { (row, column) } else { (row, side - 1 - column) };
    crate::grid::cells(side, side).map(turned).collect()
}

fn numbered_in_order(side: usize, rooms: &[Cell]) -> Grid<usize> {
    let mut board = Grid::filled(side, side, 0);
    for (number, &room) in (1..).zip(rooms) {
        board[room] = number;
    }
    board
}

fn is_far_beyond_the_sites_tests(values: &[i64]) -> bool {
    if values.len() > MOST_VALUES {
        return true;
    }
    let mut input = Input::new(values);
    let (mut longest, mut steps) = (0, 0);
    for _ in 0..input.count() {
        let places = places_by_number(&read_board(&mut input));
        for walk in walks(&places, are_neighbours) {
            longest = longest.max(walk.rooms);
            steps += walk.rooms * (walk.rooms + 1) / 2;
        }
    }
    longest > SITES_WALK || steps > MOST_STEPS
}

fn no_number_comes_twice(values: &[i64]) -> Result<(), Broken> {
    let mut input = Input::new(values);
    for _ in 0..input.count() {
        let rooms = input.count().pow(2);
        let mut is_used = vec![false; rooms + 1];
        for _ in 0..rooms {
            let (position, number) = (input.position(), input.count());
            if std::mem::replace(&mut is_used[number], true) {
                let what =
                    text!("an earlier room holds {number} too", "앞에 나온 방에도 같은 수({number})가 적혀 있습니다");
                return Err(Broken { position, what });
            }
        }
    }
    Ok(())
}

/// Replaces each number by its rank. Equal numbers are ranked along a zigzag, so a patch of them becomes a walk.
fn rank_the_numbers(values: &[i64], draw: &mut Draw) -> String {
    let mut input = Input::new(values);
    let cases = input.count();
    let mut text = InputText::default().line([cases]);
    for _ in 0..cases {
        let board = read_board(&mut input);
        let side = board.rows();
        let mut rooms = zigzag(side);
        if draw.chance(50) {
            rooms.iter_mut().for_each(|room| *room = (room.1, room.0));
        }
        if draw.chance(50) {
            rooms.reverse();
        }
        rooms.sort_by_cached_key(|&room| board[room]);
        text = text.line([side]).board(&numbered_in_order(side, &rooms));
    }
    text.finish()
}
