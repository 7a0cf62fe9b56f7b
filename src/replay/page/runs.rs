//! One run as the page's script reads it.

use serde_json::{Value, json};

use crate::problem::scene::{Look, Standing, Tile};
use crate::replay::packing::Packer;
use crate::replay::palette::{self, SHADES, Theme};
use crate::replay::{Frame, Replay, Window};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Run {
    Right,
    Mistaken,
}

pub(super) fn pack(replay: &mut Replay, label: &str, run: Run) -> Value {
    let lang = replay.lang;
    let (mut packer, mut captions, mut outlines) = (Packer::default(), Vec::new(), Vec::new());
    let (mut least, mut most) = (0, 0);
    let steps = replay.steps();
    let mut before = steps.start.checked_sub(1).map(|step| frame_of(replay, step, run));
    for step in steps {
        let frame = frame_of(replay, step, run);
        let (tiles, looks) = (frame.tiles.values(), &replay.looks);
        let has_changed =
            |at: usize| before.as_ref().is_some_and(|it| is_a_change(it.tiles.values()[at], tiles[at], looks));
        packer.add(&frame, &(0..tiles.len()).map(has_changed).collect::<Vec<_>>());
        captions.push(frame.caption.get(lang).to_owned());
        outlines.push(frame.outline_json());
        for tile in tiles.iter().filter(|tile| looks[usize::from(tile.look)].is_numbered) {
            (least, most) = (tile.value.min(least), tile.value.max(most));
        }
        // A solution's board is set against the last one that was seen.
        if tiles.iter().any(|tile| looks[usize::from(tile.look)].standing != Standing::Unseen) {
            before = Some(frame);
        }
    }
    let (Window { rows, cols }, size) = (&replay.window, replay.scene.size());
    json!({
        "label": label,
        "hasOwnSlider": replay.has_own_slider,
        "rows": rows.len(),
        "cols": cols.len(),
        "top": rows.start,
        "left": cols.start,
        "boardSize": size,
        "firstStep": replay.steps.start,
        "lastStep": replay.step_count() - 1,
        "darkest": replay.darkest(),
        "digits": least.to_string().len().max(most.to_string().len()),
        "looks": replay.looks.iter().map(|look| look_as_json(look, replay)).collect::<Vec<_>>(),
        "captions": captions,
        "outlines": outlines,
        "packed": packer.finish(),
    })
}

fn frame_of(replay: &mut Replay, step: usize, run: Run) -> Frame {
    let mut both = replay.frame_at(step);
    both.mistaken.take().filter(|_| run == Run::Mistaken).map_or(both, |mistaken| *mistaken)
}

/// Where a value is written, a new look alone only draws the eye, as to the front of a search. That is no change.
fn is_a_change(was: Tile, is: Tile, looks: &[Look]) -> bool {
    let both = [was, is].map(|tile| &looks[usize::from(tile.look)]);
    if both.iter().any(|look| look.standing == Standing::Unseen) {
        return false;
    }
    let has_writing = both.iter().any(|look| look.is_numbered || look.is_lettered);
    was.value != is.value || (!has_writing && both[0].name != both[1].name)
}

fn look_as_json(look: &Look, replay: &Replay) -> Value {
    let fills = |theme| (0..SHADES).map(|shade| palette::hex(palette::fill(look, shade, theme))).collect::<Vec<_>>();
    json!({
        "name": look.name.get(replay.lang),
        "reason": look.reason.get(replay.lang),
        "isNumbered": look.is_numbered,
        "isLettered": look.is_lettered,
        "isWrong": look.standing == Standing::Wrong,
        "mark": if look.standing == Standing::Unseen { Some('?') } else { palette::picture_symbol(look) },
        "light": fills(Theme::Light),
        "dark": fills(Theme::Dark),
    })
}
