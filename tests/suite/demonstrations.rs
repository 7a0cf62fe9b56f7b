//! `replay --mistake`.

use std::fs;

use gridstep::mistake::Evidence;
use gridstep::replay::{Format, Replay, Window};
use gridstep::{Judged, Lang, Options};
use serde_json::Value;

use crate::support::{problem, run, run_in, solved};

fn assert_plays_every_model<P: Judged>(typed: &P) {
    let any = problem(typed.info().name());
    for mistake in typed.mistakes() {
        let id = mistake.advice().id();
        if !mistake.evidence().iter().any(|evidence| matches!(evidence, Evidence::Model(_))) {
            assert!(any.demonstrate(id, None).is_err_and(|error| error.to_string().contains("no steps of its own")));
            continue;
        }
        let shown = any.demonstrate(id, None).unwrap_or_else(|error| panic!("{id}: {error}"));
        assert!(typed.validate(shown.input.as_bytes()).is_empty() && shown.input.len() < 200, "{id}: {}", shown.input);
        assert!(shown.expected == solved(any, &shown.input) && shown.actual != shown.expected, "{id}");

        let right_alone = any.scene(shown.input.as_bytes(), &[], &Options::default()).unwrap();
        let mut both = Replay::of_mistake(id, shown, Lang::En);
        assert_eq!(right_alone.size(), (both.window().rows.len(), both.window().cols.len()));
        let parts = both.steps().any(|step| {
            let right = both.frame(step, &both.window().clone());
            right.mistaken.is_some_and(|mistaken| mistaken.tiles != right.tiles || mistaken.caption != right.caption)
        });
        assert!(parts, "the runs of {id} look the same");
    }
}

#[test]
fn every_model_is_shown_on_a_small_input_where_it_is_wrong() {
    assert_plays_every_model(&gridstep::firestorm::Firestorm);
    assert_plays_every_model(&gridstep::garden::Garden);
    assert_plays_every_model(&gridstep::bomberman::Bomberman::SHORT);
    assert_plays_every_model(&gridstep::bomberman::Bomberman::LONG);
    assert_plays_every_model(&gridstep::bombardment::Bombardment);
}

fn written(mut replay: Replay, format: Format) -> String {
    let mut bytes = Vec::new();
    replay.write(format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The first step that a terminal shows with two captions, a marked cell or unlike outlines.
fn first_unlike_step(replay: &mut Replay) -> usize {
    let is_unlike = |step: &usize| {
        let frame = replay.frame(*step, &replay.window().clone());
        let has_mark = replay.terminal_lines(&frame, false).concat().contains('!');
        has_mark || replay.captions(&frame).len() > 1 || frame.mistaken.is_some_and(|it| it.outline != frame.outline)
    };
    (0..1000).find(is_unlike).unwrap()
}

#[test]
fn the_first_difference_is_that_of_the_whole_runs_whatever_part_is_shown() {
    let mut parted_at = std::collections::BTreeMap::new();
    for any in gridstep::catalogue::all().iter().filter_map(|problem| problem.tuned()) {
        for advice in any.mistakes().iter().filter(|advice| any.demonstrate(advice.id(), None).is_ok()) {
            let id = advice.id();
            let whole = || Replay::of_mistake(id, any.demonstrate(id, None).unwrap(), Lang::En);
            let (parting, steps) = (first_unlike_step(&mut whole()), whole().steps().end);
            let parts = [
                whole(),
                whole().with_steps(0..1).unwrap(),
                whole().with_steps(steps - 1..steps).unwrap(),
                whole().with_window(Window::new(0..1, 0..1)).unwrap(),
            ];
            for part in parts {
                assert!(written(part, Format::Html).contains(&format!("First difference: step {parting}\"")), "{id}");
            }
            parted_at.insert(id, parting);
        }
    }
    assert_eq!(["corner-term-missing", "overflow-32", "melt-in-place"].map(|id| parted_at[id]), [5, 9, 2]);
}

#[test]
fn a_mistake_plays_on_the_users_own_input_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), "1 3 3\nOO.\n").unwrap();
    let written = |name: &str| {
        let ran = run_in(folder.path(), &["replay", "bomberman", "in.txt", "--mistake=blast-in-place", "-o", name]);
        assert!(ran.code == 0 && ran.stderr == format!("wrote {name}\n"), "{ran:?}");
        String::from_utf8_lossy(&fs::read(folder.path().join(name)).unwrap()).into_owned()
    };
    for name in ["a.html", "a.svg", "a.txt"] {
        assert!(written(name).contains("one blast removes a bomb"), "{name}");
    }
    assert!(written("a.gif").starts_with("GIF89a") && written("a.png").contains("PNG"));

    let frames: Vec<Value> = written("a.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    let [.., right, mistaken] = &frames[..] else { panic!("{frames:?}") };
    assert!(right["run"] == "right" && right["values"][0][2] == 0, "{right}");
    assert!(mistaken["run"] == "mistaken" && mistaken["values"][0][2] != 0, "{mistaken}");
}

#[test]
fn what_cannot_be_shown_is_said() {
    let folder = tempfile::tempdir().unwrap();
    let with = |id: &str, input: &str| {
        fs::write(folder.path().join("in.txt"), input).unwrap();
        run_in(folder.path(), &["replay", "bomberman", "in.txt", "--mistake", id])
    };
    let harmless = with("blast-in-place", "1 1 2\nO\n");
    assert!(harmless.code == 0 && harmless.stderr.contains("does not change the answer"), "{harmless:?}");
    with("blast-in-place", "1 1 999999999999\nO\n").assert_refused("within the official limits");
    with("blast-in-plase", "1 1 2\nO\n").assert_refused("blast-in-place");
    with("digit-zero", "1 1 2\nO\n").assert_refused("no steps of its own");
    run(&["replay", "14502", "--mistake=x"], "").assert_refused("leave out --mistake");
}
