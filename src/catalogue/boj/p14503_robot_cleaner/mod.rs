//! The robot is followed move by move. It never chooses, so there is nothing to search.

pub(super) mod inputs;
mod show;
pub(super) mod situations;

use crate::catalogue::Kind;
use crate::grid::toolkit::Direction;
use crate::grid::{Cell, Grid};
use crate::solver::{Answer, Input, RightRun, Stop};

pub(super) const KIND: Kind = Kind::Simulation;

const DIRTY: i64 = 0;
const WALL: i64 = 1;
const CLEAN: i64 = 2;

type Room = Grid<i64>;

#[derive(Clone, Copy)]
struct Robot {
    cell: Cell,
    facing: Direction,
}

#[derive(Clone, Copy)]
struct Move {
    from: Robot,
    to: Robot,
    /// The quarter turns before a move forward, from 1 to 4. A move back has none.
    turns: usize,
}

pub(super) fn solve(input: &mut Input<'_>, run: &mut RightRun<'_>) -> Result<Answer, Stop> {
    let (rows, columns) = (input.count(), input.count());
    let start = Robot { cell: (input.count(), input.count()), facing: Direction::ALL[input.count()] };
    let given = input.board(rows, columns);
    run.tick(rows * columns)?;

    let (mut room, mut robot) = (given.clone(), start);
    room[robot.cell] = CLEAN;
    let mut cleaned = 1;
    run.show(|| show::start(&room, robot));
    run.note(|notes| notes.board(&room, || text!("after cell 1 is cleaned", "첫 번째 칸을 청소한 뒤")));

    let mut moves = Vec::new();
    while let Some(next) = move_forward(&room, robot).or_else(|| move_back(&room, robot)) {
        run.tick(4)?;
        robot = next.to;
        moves.push(next);
        if room[robot.cell] == DIRTY {
            room[robot.cell] = CLEAN;
            cleaned += 1;
        }
        run.show(|| show::after_move(moves.len(), &room, next, cleaned));
        if !next.is_back() {
            let moment = || text!("after cell {cleaned} is cleaned", "{cleaned}번째 칸을 청소한 뒤");
            run.note(|notes| notes.board(&room, moment));
        }
    }

    run.show(|| show::stop(&room, robot, cleaned));
    run.note(|notes| situations::of_the_run(notes, &given, start, &moves, cleaned));
    Ok(Answer::line(cleaned))
}

/// The robot turns before it looks, so the cell straight ahead comes last. `None` if no neighbour is dirty.
fn move_forward(room: &Room, robot: Robot) -> Option<Move> {
    let mut facing = robot.facing;
    for turns in 1..=4 {
        facing = facing.turned_left();
        let cell = next_to(room, robot.cell, facing);
        if room[cell] == DIRTY {
            return Some(Move { from: robot, to: Robot { cell, facing }, turns });
        }
    }
    None
}

/// `None` if a wall is behind the robot. A clean cell is no obstacle.
fn move_back(room: &Room, robot: Robot) -> Option<Move> {
    let cell = next_to(room, robot.cell, robot.facing.opposite());
    (room[cell] != WALL).then_some(Move { from: robot, to: Robot { cell, ..robot }, turns: 0 })
}

fn next_to(room: &Room, cell: Cell, direction: Direction) -> Cell {
    room.step(cell, direction).expect("the description puts walls all round the room")
}

impl Move {
    fn is_back(self) -> bool {
        self.turns == 0
    }
}
