//! The cameras of a best choice, one by one, and the cells that none of them watches.

use super::{EMPTY, Office, View, WALL, bit_of};
use crate::grid::Grid;
use crate::grid::toolkit::directions_in_words;
use crate::message::Lang;
use crate::problem::scene::{Hue, Look, Mark};
use crate::solver::{Shown, Step, look};

const A_CAMERA: [&str; 2] = ["a camera of kind {value}", "{value}번 CCTV입니다"];
const WATCHED_FROM: [&str; 2] =
    ["the camera at row {a}, column {b} watches it", "{a}행 {b}열의 CCTV가 감시하는 칸입니다"];

static OPEN: Look = look(Hue::Blank, ["empty", "빈칸"], ["not watched so far", "아직 감시하지 않는 빈칸입니다"]);
static SOLID: Look =
    look(Hue::Grey, ["wall", "벽"], ["no camera sees past it", "CCTV는 벽 너머를 보지 못합니다"]).marked(Mark::Square);
static CAMERA: Look = look(Hue::Blue, ["camera", "CCTV가 있는 칸"], A_CAMERA).numbered();
static AIMED: Look = look(Hue::Purple, ["camera, just aimed", "방금 방향을 정한 CCTV"], A_CAMERA).numbered();
static WATCHED: Look = look(Hue::Green, ["watched", "감시하는 칸"], WATCHED_FROM).marked(Mark::Ring);
static IN_VIEW: Look = look(Hue::Yellow, ["in its view", "이 CCTV가 보는 칸"], WATCHED_FROM).marked(Mark::Disc);
static BLIND: Look =
    look(Hue::Red, ["blind spot", "사각지대"], ["no camera watches it", "어느 CCTV도 감시하지 않는 빈칸입니다"])
        .marked(Mark::Cross);

fn tiles_of(office: &Office, views: &[View], unwatched: &'static Look) -> Grid<Shown> {
    office.map_cells(|cell| match office[cell] {
        WALL => Shown::new(&SOLID, WALL),
        EMPTY => match views.iter().find(|view| view.watched & bit_of(office, cell) != 0) {
            Some(view) => Shown::new(&WATCHED, EMPTY).with_place(view.camera),
            None => Shown::new(unwatched, EMPTY),
        },
        kind => Shown::new(&CAMERA, kind),
    })
}

pub(super) fn start(office: &Office) -> Step {
    Step {
        caption: text!("The office as it is given", "처음 사무실의 모습"), tiles: tiles_of(office, &[], &OPEN)
    }
}

/// The last of the views is the one that this step adds.
pub(super) fn with_cameras(office: &Office, views: &[View]) -> Step {
    let View { camera, directions, watched } = views[views.len() - 1];
    let mut tiles = tiles_of(office, views, &OPEN);
    tiles[camera] = Shown::new(&AIMED, office[camera]);
    for cell in office.cells().filter(|&cell| watched & bit_of(office, cell) != 0) {
        tiles[cell] = Shown::new(&IN_VIEW, EMPTY).with_place(camera);
    }
    let (row, column, directions) = (camera.0 + 1, camera.1 + 1, directions_in_words(directions.iter().copied()));
    let (en, ko) = (directions.get(Lang::En), directions.get(Lang::Ko));
    let caption = text!(
        "In a best choice, the camera at row {row}, column {column} faces {en}",
        "가장 좋은 선택에서 {row}행 {column}열의 CCTV는 {ko} 방향을 봅니다"
    );
    Step { caption, tiles }
}

pub(super) fn blind_spots(office: &Office, views: &[View], blind: usize) -> Step {
    let caption = text!("The fewest blind spots: {blind}", "사각지대는 최소 {blind}칸입니다");
    Step { caption, tiles: tiles_of(office, views, &BLIND) }
}
