//! The search as the cost rises, and then one cheapest track. A cell's number is a cost in hundreds.

use super::{Arrival, CORNER_COST, EMPTY, MOVE_COST, START, Tracks};
use crate::grid::Grid;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

static WALL: Look =
    look(Hue::Grey, ["wall", "벽"], ["a 1, where no track can be built", "1인 칸이라 경주로를 놓을 수 없습니다"])
        .marked(Mark::Square);
static UNREACHED: Look =
    look(Hue::Blank, ["empty", "빈칸"], ["no track gets here for this cost", "이 비용으로는 닿지 못하는 빈칸입니다"]);
static BEGINNING: Look =
    look(Hue::Purple, ["start", "출발점"], ["the track starts here, at no cost", "비용 없이 여기서 출발합니다"])
        .marked(Mark::Disc);
static REACHED: Look = look(
    Hue::Blue,
    ["reached", "도달한 칸"],
    [
        "the cheapest way in costs {value}00, from row {a}, column {b}",
        "{a}행 {b}열에서 들어올 때가 {value}00원으로 가장 쌉니다",
    ],
)
.numbered()
.shaded();
static JUST_REACHED: Look = look(
    Hue::Yellow,
    ["just reached", "방금 도달한 칸"],
    [
        "the cheapest way in costs {value}00, from row {a}, column {b}",
        "{a}행 {b}열에서 들어올 때가 {value}00원으로 가장 쌉니다",
    ],
)
.numbered();
static STRAIGHT: Look = look(
    Hue::Green,
    ["track", "경주로"],
    ["one move for 100, which makes {value}00", "직선 도로 100원을 더해 {value}00원입니다"],
)
.numbered()
.marked(Mark::Star);
static TURNED: Look = look(
    Hue::Orange,
    ["track after a corner", "코너를 돈 경주로"],
    [
        "one move and a corner at row {a}, column {b} for 600, which makes {value}00",
        "직선 도로와 {a}행 {b}열의 코너를 합친 600원을 더해 {value}00원입니다",
    ],
)
.numbered()
.marked(Mark::Pointer);

fn tile_of(look: &'static Look, arrival: Arrival) -> Shown {
    Shown::new(look, (arrival.cost / MOVE_COST) as i64).with_place(arrival.came_from.0)
}

/// The cells that cost at most so much. Those that cost exactly that get the look `newest`.
fn search_tiles(cost: usize, newest: &'static Look, board: &Grid<i64>, tracks: &Tracks) -> Grid<Shown> {
    board.map_cells(|cell| match tracks.cheapest_at(cell) {
        Some(arrival) if arrival.cost < cost => tile_of(&REACHED, arrival),
        Some(arrival) if arrival.cost == cost => tile_of(newest, arrival),
        _ if cell == START => Shown::new(&BEGINNING, 0),
        _ => Shown::new(if board[cell] == EMPTY { &UNREACHED } else { &WALL }, 0),
    })
}

pub(super) fn reached_for(cost: usize, board: &Grid<i64>, tracks: &Tracks) -> Step {
    let caption = match cost {
        0 => text!(
            "The search starts. Numbers are costs in hundreds",
            "탐색을 시작합니다. 칸에 적힌 수는 100원 단위의 비용입니다"
        ),
        _ => text!("Cells first reached for {cost}", "{cost}원으로 처음 닿는 칸"),
    };
    Step { caption, tiles: search_tiles(cost, &JUST_REACHED, board, tracks) }
}

pub(super) fn cheapest_track(board: &Grid<i64>, tracks: &Tracks, track: &[Arrival]) -> Step {
    let (moves, cost) = (track.len(), track[track.len() - 1].cost);
    let corners = (cost - moves * MOVE_COST) / CORNER_COST;
    let mut tiles = search_tiles(cost, &REACHED, board, tracks);
    for &arrival in track {
        let has_turned = arrival.came_from.1.is_some_and(|heading| heading != arrival.heading);
        tiles[arrival.cell] = tile_of(if has_turned { &TURNED } else { &STRAIGHT }, arrival);
    }
    let caption = text!(
        "The cheapest track costs {moves} × {MOVE_COST} + {corners} × {CORNER_COST} = {cost}",
        "가장 싼 경주로는 {moves} × {MOVE_COST} + {corners} × {CORNER_COST} = {cost}원입니다"
    );
    Step { caption, tiles }
}
