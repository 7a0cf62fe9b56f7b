//! Frames as lines of JSON, each complete in itself.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::frame::plane_numbers;
use super::{Frame, Replay};
use crate::message::Lang;
use crate::problem::scene::Look;

pub(super) fn write(replay: &mut Replay, out: &mut dyn Write) -> io::Result<()> {
    let lang = replay.lang;
    let legend: Vec<_> = replay.looks.iter().map(|look| legend_entry(look, lang)).collect();
    let legend = json!(legend).to_string();
    for step in replay.steps() {
        let frame = replay.frame_at(step);
        for (name, run) in ["right", "mistaken"].into_iter().zip(frame.runs()) {
            write!(out, r#"{{"step":{step},"#)?;
            if frame.mistaken.is_some() {
                write!(out, r#""run":"{name}","#)?;
            }
            write_fields(run, lang, out)?;
            writeln!(out, r#","legend":{legend}}}"#)?;
        }
    }
    Ok(())
}

fn legend_entry(look: &Look, lang: Lang) -> Value {
    let mut entry = json!({ "name": look.name.get(lang), "reason": look.reason.get(lang) });
    if look.is_lettered {
        entry["letters"] = json!(true);
    }
    entry
}

fn write_fields(frame: &Frame, lang: Lang, out: &mut dyn Write) -> io::Result<()> {
    let (caption, origin) =
        (json!(frame.caption.get(lang)), json!([frame.window.rows.start + 1, frame.window.cols.start + 1]));
    write!(out, r#""caption":{caption},"origin":{origin},"outline":{}"#, frame.outline_json())?;
    for (plane, key) in ["values", "looks", "a", "b"].into_iter().enumerate() {
        let numbers = frame.tiles.map(|tile| plane_numbers(tile)[plane]);
        let rows: Vec<_> = (0..numbers.rows()).map(|row| numbers.row(row)).collect();
        write!(out, r#","{key}":{}"#, serde_json::to_string(&rows)?)?;
    }
    Ok(())
}
