//! The edge of the map, the four ways to roll, and the two ways in which a number is passed.

use super::{Roll, Table};
use crate::catalogue::shared::die::{Die, bearing, rule_of_a_roll};
use crate::grid::Cell;
use crate::grid::toolkit::Direction;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static DIE_IS_COMMANDED: Situation = situation(
    "die-is-commanded",
    ["the die is given a command", "주사위에 명령을 내릴 때"],
    [
        "1, 2, 3 and 4 roll the die east, west, north and south. After each roll its top face is printed.",
        "1, 2, 3, 4는 차례로 동, 서, 북, 남쪽으로 굴리는 명령이고, 굴릴 때마다 윗면의 수를 출력합니다.",
    ],
)
.met_by(Spread::All);
static X_IS_NOT_Y: Situation = situation(
    "x-is-not-y",
    ["x and y differ", "x와 y가 다를 때"],
    ["x is the row and y is the column, both counted from 0.", "x가 행이고 y가 열이며, 둘 다 0부터 셉니다."],
);
static COMMAND_IS_IGNORED: Situation = situation(
    "command-is-ignored",
    ["a command would take the die off the map", "주사위를 지도 밖으로 내보내는 명령이 있을 때"],
    ["such a command is ignored, and nothing is printed for it.", "그런 명령은 무시하고, 출력도 하지 않습니다."],
);
static ROLL_AFTER_IGNORED: Situation = situation(
    "roll-after-ignored",
    ["the die rolls after a command was ignored", "무시한 명령 뒤에 주사위가 다시 구를 때"],
    [
        "an ignored command changes neither the die's place nor its faces, and later commands still count.",
        "무시한 명령은 주사위의 위치도 면도 바꾸지 않고, 그 뒤의 명령은 그대로 수행합니다.",
    ],
);
static NUMBER_ON_TOP: Situation = situation(
    "number-on-top",
    ["a number other than 0 comes to the top", "0이 아닌 수가 윗면에 올 때"],
    [
        "the die rolls first. Then a cell that is not 0 gives its number to the bottom face, and the top is printed.",
        "먼저 주사위를 굴립니다. 도착한 칸이 0이 아니면 그 수를 바닥면에 옮기고, 윗면의 수를 출력합니다.",
    ],
);
static NUMBER_ROLLS_EAST: Situation = situation(
    "number-rolls-east",
    ["the die rolls east with a face that is not 0", "0이 아닌 면이 있는 주사위가 동쪽으로 구를 때"],
    rule_of_a_roll(Direction::Right),
);
static NUMBER_ROLLS_WEST: Situation = situation(
    "number-rolls-west",
    ["the die rolls west with a face that is not 0", "0이 아닌 면이 있는 주사위가 서쪽으로 구를 때"],
    rule_of_a_roll(Direction::Left),
);
static NUMBER_ROLLS_NORTH: Situation = situation(
    "number-rolls-north",
    ["the die rolls north with a face that is not 0", "0이 아닌 면이 있는 주사위가 북쪽으로 구를 때"],
    rule_of_a_roll(Direction::Up),
);
static NUMBER_ROLLS_SOUTH: Situation = situation(
    "number-rolls-south",
    ["the die rolls south with a face that is not 0", "0이 아닌 면이 있는 주사위가 남쪽으로 구를 때"],
    rule_of_a_roll(Direction::Down),
);
static NUMBER_LANDS_ON_ZERO: Situation = situation(
    "number-lands-on-zero",
    ["a face that is not 0 lands on a cell of 0", "0이 아닌 면이 0인 칸에 닿을 때"],
    [
        "a cell of 0 gets a copy of the bottom face, and the face keeps its number.",
        "0인 칸에는 바닥면의 수를 복사하고, 바닥면의 수는 그대로 남습니다.",
    ],
);
static BACK_ON_EMPTIED_CELL: Situation = situation(
    "back-on-emptied-cell",
    ["the die comes back to a cell whose number it took", "수를 가져갔던 칸에 주사위가 다시 올 때"],
    ["a cell that gives its number to the die becomes 0.", "주사위에 수를 넘겨준 칸은 0이 됩니다."],
);
static BACK_ON_WRITTEN_CELL: Situation = situation(
    "back-on-written-cell",
    ["the die takes a number that it had copied to the map", "지도에 복사해 둔 수를 주사위가 다시 가져갈 때"],
    [
        "a cell of 0 gets a copy of the bottom face, and that stays there until the die comes back.",
        "0인 칸에는 바닥면의 수를 복사하고, 그 수는 주사위가 다시 올 때까지 칸에 남습니다.",
    ],
);

pub(crate) static ALL: &[&Situation] = &[
    &DIE_IS_COMMANDED,
    &X_IS_NOT_Y,
    &COMMAND_IS_IGNORED,
    &ROLL_AFTER_IGNORED,
    &NUMBER_ON_TOP,
    &NUMBER_ROLLS_EAST,
    &NUMBER_ROLLS_WEST,
    &NUMBER_ROLLS_NORTH,
    &NUMBER_ROLLS_SOUTH,
    &NUMBER_LANDS_ON_ZERO,
    &BACK_ON_EMPTIED_CELL,
    &BACK_ON_WRITTEN_CELL,
];

fn in_command(command: usize, sighting: Sighting) -> Sighting {
    sighting.when(text!("in command {command}", "{command}번째 명령에서"))
}

pub(super) fn of_the_start(notes: &mut Notes, start: Cell) {
    let sighting = || Sighting::new(text!("the die starts at <1>", "주사위가 <1>에서 출발합니다"), [start]);
    notes.meets(&DIE_IS_COMMANDED, sighting);
    if start.0 != start.1 {
        notes.meets(&X_IS_NOT_Y, sighting);
    }
}

pub(super) fn of_an_ignored_command(notes: &mut Notes, command: usize, cell: Cell) {
    let what = || text!("the die would leave the map, so it stays at <1>", "지도 밖으로 나가게 되어 <1>에 머뭅니다");
    notes.meets(&COMMAND_IS_IGNORED, || in_command(command, Sighting::new(what(), [cell])));
}

pub(super) fn of_a_roll(notes: &mut Notes, roll: Roll, earlier: &[Roll], table: &Table) {
    let Roll { command, direction, die_before, to, found } = roll;
    let Die { top, bottom, .. } = table.die;
    let here = |what| in_command(command, Sighting::new(what, [to]));
    notes.board(&table.map, || text!("after command {command}", "{command}번째 명령 뒤"));

    let (en, ko) = bearing(direction);
    let rolls = || here(text!("the die rolls {en} to <1>", "주사위가 {ko}으로 굴러 <1>에 갑니다"));
    if !notes.lacks(&COMMAND_IS_IGNORED) {
        notes.meets(&ROLL_AFTER_IGNORED, rolls);
    }
    if die_before != Die::default() {
        notes.meets(number_rolls(direction), rolls);
    }
    if top != 0 {
        notes.meets(&NUMBER_ON_TOP, || here(text!("at <1> the top face is {top}", "<1>에서 윗면은 {top}입니다")));
    }
    if found == 0 && bottom != 0 {
        let what = || text!("<1> gets the bottom face's {bottom}", "<1>에 바닥면의 수({bottom})를 복사합니다");
        notes.meets(&NUMBER_LANDS_ON_ZERO, || here(what()));
    }

    let Some(last_visit) = earlier.iter().rfind(|earlier| earlier.to == to) else { return };
    let then = last_visit.command;
    if last_visit.found != 0 {
        let what = || text!("<1> has been 0 since command {then}", "<1>은 {then}번째 명령에서 0이 된 칸입니다");
        notes.meets(&BACK_ON_EMPTIED_CELL, || here(what()));
    } else if found != 0 {
        let what = || {
            text!("<1> has held {found} since command {then}", "<1>의 값은 {then}번째 명령에서 복사한 {found}입니다")
        };
        notes.meets(&BACK_ON_WRITTEN_CELL, || here(what()));
    }
}

fn number_rolls(direction: Direction) -> &'static Situation {
    match direction {
        Direction::Right => &NUMBER_ROLLS_EAST,
        Direction::Left => &NUMBER_ROLLS_WEST,
        Direction::Up => &NUMBER_ROLLS_NORTH,
        Direction::Down => &NUMBER_ROLLS_SOUTH,
    }
}
