//! The map after each command, with the die folded out beside it.

use super::{Roll, Table};
use crate::catalogue::shared::die::{FIRST_FACES, Faces, LATER_FACES, bearing};
use crate::catalogue::shared::side_panel::with_panel;
use crate::grid::Grid;
use crate::grid::toolkit::Direction;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const MAP: [&str; 2] = ["map", "지도"];

static GIVEN: Look = look(Hue::Sand, MAP, ["as the input gives it", "입력으로 주어진 값입니다"]).numbered();
static HELD: Look =
    look(Hue::Sand, MAP, ["this command leaves it as it was", "이번 명령으로는 바뀌지 않는 칸입니다"]).numbered();
static STARTING: Look =
    look(Hue::Blue, ["die", "주사위"], ["the die starts here", "주사위가 여기서 출발합니다"]).numbered();
static EMPTIED: Look = look(
    Hue::Yellow,
    ["die, taking the number", "수를 가져간 주사위"],
    ["its {a} went to the bottom face, so it is now 0", "이 칸에 있던 수({a})를 바닥면에 옮겨서 0이 됩니다"],
)
.numbered();
static STAMPED: Look = look(
    Hue::Purple,
    ["die, copying to the cell", "칸에 수를 복사한 주사위"],
    ["it held 0, so it gets the bottom face's {value}", "값이 0이던 칸이라 바닥면의 수({value})를 복사합니다"],
)
.numbered();
static STAYING: Look = look(
    Hue::Red,
    ["die, staying", "멈춰 있는 주사위"],
    ["the command would take the die off the map", "명령대로 하면 지도 밖으로 나가므로 그대로 있습니다"],
)
.numbered()
.marked(Mark::Cross);

fn tiles_of(table: &Table, cells: &'static Look, under_the_die: Shown, faces: &'static Faces) -> Grid<Shown> {
    let mut map = table.map.map(|&value| Shown::new(cells, value));
    map[table.cell] = under_the_die;
    with_panel(&map, &table.die.unfolded(faces))
}

pub(super) fn start(table: &Table) -> Step {
    let caption = text!(
        "The die has 0 on every face. It is folded out on the right",
        "주사위의 모든 면은 0입니다. 오른쪽은 주사위의 전개도입니다"
    );
    Step { caption, tiles: tiles_of(table, &GIVEN, Shown::new(&STARTING, 0), &FIRST_FACES) }
}

pub(super) fn after_roll(Roll { command, direction, to, found, .. }: Roll, table: &Table) -> Step {
    let ((en, ko), top) = (bearing(direction), table.die.top);
    let caption = text!(
        "Command {command}: the die rolls {en}. Printed: {top}",
        "{command}번째 명령: {ko}으로 굴립니다. 출력하는 값은 {top}입니다"
    );
    let look = if found == 0 { &STAMPED } else { &EMPTIED };
    let under_the_die = Shown::new(look, table.map[to]).with_facts(found, 0);
    Step { caption, tiles: tiles_of(table, &HELD, under_the_die, &LATER_FACES) }
}

pub(super) fn ignored(command: usize, direction: Direction, table: &Table, last_printed: Option<i64>) -> Step {
    let (en, ko) = bearing(direction);
    let caption = match last_printed {
        Some(top) => text!(
            "Command {command} is ignored: no cell lies {en}. Last printed: {top}",
            "{command}번째 명령은 {ko}에 칸이 없어 무시합니다. 마지막 출력은 {top}입니다"
        ),
        None => text!(
            "Command {command} is ignored: no cell lies {en}. Nothing has been printed",
            "{command}번째 명령은 {ko}에 칸이 없어 무시합니다. 출력한 값은 없습니다"
        ),
    };
    Step { caption, tiles: tiles_of(table, &HELD, Shown::new(&STAYING, table.map[table.cell]), &LATER_FACES) }
}
