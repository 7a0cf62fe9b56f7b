//! The rule on the sizes of holes and pieces, and the worst cases.

use super::{HOLE, MOST_CELLS, PIECE};
use crate::description::{Additions, Broken, ExtraRule, worst_case};
use crate::grid::{Cell, Grid};
use crate::message::Text;
use crate::problem::cases::Draw;
use crate::solver::{Input, InputText};

const SIDE: usize = 50;

pub(crate) static ADDITIONS: Additions = Additions {
    worst_cases: &[
        worst_case(
            "most-pieces",
            [
                "1250 holes and pieces of one cell, for a search that tries every assignment",
                "한 칸짜리 빈 공간과 조각 1250개. 조각을 놓는 모든 방법을 다 해 보는 탐색을 잡아냅니다",
            ],
            most_pieces,
        ),
        worst_case(
            "crowded",
            [
                "the largest boards full of all shapes, for a solution that tries each piece in each cell",
                "온갖 모양으로 가득한 가장 큰 판. 조각마다 모든 칸에 대 보는 풀이를 잡아냅니다",
            ],
            crowded,
        ),
    ],
    extra_rule: Some(ExtraRule {
        words: Text::fixed(
            "The table has at least one piece, and no hole or piece has more than 6 cells.",
            "table에는 조각이 하나 이상 있고, 빈 공간과 조각은 모두 6칸 이하입니다.",
        ),
        check: regions_are_small,
        mend: cut_up_regions,
    }),
    ..Additions::NONE
};

fn text_of(board: &Grid<i64>, table: &Grid<i64>) -> String {
    InputText::default().line([board.rows()]).board(board).board(table).finish()
}

fn most_pieces(_: &mut Draw) -> String {
    let chessboard = Grid::from_fn(SIDE, SIDE, |(row, column)| (row + column) as i64 % 2);
    text_of(&chessboard, &chessboard)
}

fn crowded(draw: &mut Draw) -> String {
    let [board, table] = [HOLE, PIECE].map(|value| cut_up(&Grid::filled(SIDE, SIDE, value), value, draw));
    text_of(&board, &table)
}

fn read(values: &[i64]) -> (Grid<i64>, Grid<i64>) {
    let mut input = Input::new(values);
    let side = input.count();
    (input.board(side, side), input.board(side, side))
}

fn regions_are_small(values: &[i64]) -> Result<(), Broken> {
    let (board, table) = read(values);
    let table_starts = 1 + board.values().len();
    for (starts, regions) in [(1, board.regions(HOLE)), (table_starts, table.regions(PIECE))] {
        if let Some(region) = regions.iter().find(|region| region.len() > MOST_CELLS) {
            let ((row, column), cells) = (region[0], region.len());
            let what = text!(
                "{cells} cells are joined here, but a hole or a piece has at most {MOST_CELLS}",
                "여기에 {cells}칸이 이어져 있습니다. 빈 공간과 조각은 {MOST_CELLS}칸 이하여야 합니다"
            );
            return Err(Broken { position: starts + row * board.cols() + column, what });
        }
    }
    if !table.values().contains(&PIECE) {
        let what = text!("the table must have at least one piece", "table에는 조각이 하나 이상 있어야 합니다");
        return Err(Broken { position: table_starts, what });
    }
    Ok(())
}

fn cut_up_regions(values: &[i64], draw: &mut Draw) -> String {
    let (board, mut table) = read(values);
    if !table.values().contains(&PIECE) {
        table[(0, 0)] = PIECE;
    }
    text_of(&cut_up(&board, HOLE, draw), &cut_up(&table, PIECE, draw))
}

/// Puts the cells of a value back in a random order, and leaves out each that would make its region too large.
fn cut_up(board: &Grid<i64>, value: i64, draw: &mut Draw) -> Grid<i64> {
    let other = if value == HOLE { PIECE } else { HOLE };
    let mut cells = board.cells_holding(value);
    draw.shuffle(&mut cells);
    let mut kept = board.map(|_| other);
    for cell in cells {
        if size_with(&kept, value, cell) <= MOST_CELLS {
            kept[cell] = value;
        }
    }
    kept
}

/// How large the region of a cell would be, if that held the value too.
fn size_with(board: &Grid<i64>, value: i64, cell: Cell) -> usize {
    let (mut region, mut searched) = (vec![cell], 0);
    while let Some(&cell) = region.get(searched) {
        for next in board.neighbours(cell) {
            if board[next] == value && !region.contains(&next) {
                region.push(next);
            }
        }
        searched += 1;
    }
    region.len()
}
