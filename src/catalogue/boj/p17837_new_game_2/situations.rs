//! What a piece carries, what each colour does, and when the game ends.

use super::{Game, MOST_TURNS, Move, RED, WINNING_HEIGHT};
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static PIECES_MOVE: Situation = situation(
    "pieces-move",
    ["the pieces take their turns", "말이 차례대로 움직일 때"],
    [
        "in a turn each piece moves once, in order, wherever it is in its stack. 1 to 4 are right, left, up and down.",
        "한 턴에 모든 말이 쌓인 위치와 상관없이 번호 순으로 한 번씩 움직입니다. 1~4는 오른쪽, 왼쪽, 위, 아래입니다.",
    ],
)
.met_by(Spread::All);
static CARRIES_OTHERS: Situation = situation(
    "carries-others",
    ["a piece carries others", "말이 다른 말을 업고 갈 때"],
    [
        "all pieces on top of it go with it, and keep their own directions.",
        "위에 있는 말은 모두 함께 가고, 각자의 방향은 그대로입니다.",
    ],
);
static LEAVES_OTHERS: Situation = situation(
    "leaves-others",
    ["a piece moves off another", "말이 다른 말 위에 있다가 떠날 때"],
    ["the pieces under it stay where they are.", "아래에 있는 말은 제자리에 남습니다."],
);
static BLUE_AHEAD: Situation = situation(
    "blue-ahead",
    ["a piece faces a blue cell", "말의 앞이 파란색 칸일 때"],
    [
        "it turns round, keeps that direction, and moves one cell that way in the same turn.",
        "방향을 반대로 바꾸어 유지하고, 그 턴에 바로 그쪽으로 한 칸 갑니다.",
    ],
);
static EDGE_AHEAD: Situation = situation(
    "edge-ahead",
    ["a piece faces the edge of the board", "말의 앞이 판 바깥일 때"],
    ["the outside of the board acts as a blue cell.", "판 바깥은 파란색 칸과 똑같이 다룹니다."],
);
static BARRED_BOTH_WAYS: Situation = situation(
    "barred-both-ways",
    ["a piece is barred both ways", "말의 앞뒤가 모두 막혔을 때"],
    ["it turns round just once, and its stack stays as it is.", "방향만 한 번 바꾸고, 쌓인 말은 그대로 둡니다."],
);
static REVERSED_ON_RED: Situation = situation(
    "reversed-on-red",
    ["several pieces move to a red cell together", "여러 말이 함께 빨간색 칸으로 갈 때"],
    ["the pieces that move are turned upside down.", "움직인 말들의 쌓인 순서가 뒤집힙니다."],
);
static RED_IS_OCCUPIED: Situation = situation(
    "red-is-occupied",
    ["a piece moves to a red cell that has pieces", "이미 다른 말이 있는 빨간색 칸으로 갈 때"],
    [
        "those that were there keep their order, and stay underneath.",
        "원래 있던 말은 순서가 바뀌지 않고 아래에 남습니다.",
    ],
);
static TURNS_ONTO_RED: Situation = situation(
    "turns-onto-red",
    ["a piece turns round, and carries others to a red cell", "돌아선 말이 다른 말을 업고 빨간색 칸으로 갈 때"],
    [
        "the colour counts after turning round too, so they are turned upside down.",
        "돌아서서 가는 칸에서도 색의 규칙을 따르므로 순서가 뒤집힙니다.",
    ],
);
static STACK_WOULD_NOT_LAST: Situation = situation(
    "stack-would-not-last",
    [
        "the stack that ends the game would be gone by the end of that turn",
        "4개 이상 쌓인 말이 그 턴을 마저 진행하면 다시 흩어질 때",
    ],
    [
        "the game ends the moment that four pieces stand together, even in the middle of a turn.",
        "턴 도중이라도 말이 4개 쌓이는 순간 게임이 끝납니다.",
    ],
);
static MORE_THAN_FOUR: Situation = situation(
    "more-than-four",
    ["the game ends with a stack of five or more", "말이 한 번에 5개 이상 쌓이며 끝날 때"],
    ["any stack of four or more ends it.", "4개 이상이기만 하면 게임이 끝납니다."],
);
static NEVER_ENDS: Situation = situation(
    "never-ends",
    ["the game does not end within 1000 turns", "1000턴 안에 게임이 끝나지 않을 때"],
    ["the answer is then -1.", "이때 답은 -1입니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &PIECES_MOVE,
    &CARRIES_OTHERS,
    &LEAVES_OTHERS,
    &BLUE_AHEAD,
    &EDGE_AHEAD,
    &BARRED_BOTH_WAYS,
    &REVERSED_ON_RED,
    &RED_IS_OCCUPIED,
    &TURNS_ONTO_RED,
    &STACK_WOULD_NOT_LAST,
    &MORE_THAN_FOUR,
    &NEVER_ENDS,
];

pub(super) fn of_a_move(notes: &mut Notes, turn: usize, game: &Game, made: Move) {
    let Move { piece, from, to, has_turned, load } = made;
    let (has_moved, height) = (to != from, game.stacks[to].len());
    let is_onto_red = has_moved && game.colours[to] == RED;
    let faced_the_edge = game.colours.step(from, game.pieces[piece].1.opposite()).is_none();
    let cases = [
        (&PIECES_MOVE, true),
        (&CARRIES_OTHERS, has_moved && load > 1),
        (&LEAVES_OTHERS, has_moved && !game.stacks[from].is_empty()),
        (&BLUE_AHEAD, has_turned && !faced_the_edge),
        (&EDGE_AHEAD, has_turned && faced_the_edge),
        (&BARRED_BOTH_WAYS, !has_moved),
        (&REVERSED_ON_RED, is_onto_red && load > 1),
        (&RED_IS_OCCUPIED, is_onto_red && height > load),
        (&TURNS_ONTO_RED, is_onto_red && has_turned && load > 1),
        (&STACK_WOULD_NOT_LAST, game.is_won_at(to) && !is_won_at_the_end_of_the_turn(game, piece)),
        (&MORE_THAN_FOUR, height > WINNING_HEIGHT),
    ];
    for (case, _) in cases.into_iter().filter(|&(_, is_met)| is_met) {
        notes.meets(case, || in_words(made, height).when(text!("in turn {turn}", "{turn}번째 턴에")));
    }
    if piece + 1 == game.pieces.len() && notes.has_all_boards {
        notes.board(&game.stacks.map(|stack| stack.len() as i64), || text!("after turn {turn}", "{turn}번째 턴 뒤"));
    }
}

fn in_words(Move { piece, from, to, load, .. }: Move, height: usize) -> Sighting {
    let (piece, carried) = (piece + 1, load - 1);
    if to == from {
        return Sighting::new(
            text!("piece {piece} turns round, and stays at <1>", "{piece}번 말이 돌아서고 <1>에 머뭅니다"),
            [from],
        );
    }
    let what = text!(
        "piece {piece} goes from <2> to <1> with {carried} on top, which makes a stack of {height}",
        "{piece}번 말이 말 {carried}개를 업고 <2>에서 <1>로 가서 그 칸의 말은 {height}개가 됩니다"
    );
    Sighting::new(what, [to, from])
}

fn is_won_at_the_end_of_the_turn(game: &Game, last_moved: usize) -> bool {
    let mut game = game.clone();
    for piece in last_moved + 1..game.pieces.len() {
        game.move_piece(piece);
    }
    game.pieces.iter().any(|&(cell, _)| game.is_won_at(cell))
}

pub(super) fn of_no_end(notes: &mut Notes) {
    notes.meets(&NEVER_ENDS, || {
        Sighting::new(
            text!("no stack reaches four in {MOST_TURNS} turns", "{MOST_TURNS}턴 동안 말이 4개 쌓이지 않습니다"),
            [],
        )
    });
}
