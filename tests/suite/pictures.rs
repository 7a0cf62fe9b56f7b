//! Sheets and animations: which steps, how fast, and in which language.

use std::fs;

use gridstep::Described;

use crate::support::{Ran, run_in};

/// What `replay` says, and the file that it writes.
fn drawn(words: &str, name: &str, input: &str) -> (Ran, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), input).unwrap();
    let ran = run_in(folder.path(), &format!("replay {words} -o {name}").split(' ').collect::<Vec<_>>());
    (ran, fs::read(folder.path().join(name)).unwrap_or_default())
}

#[test]
fn a_sheet_of_a_small_input_picks_steps_from_first_to_last() {
    let level_ground = format!("10 3\n{}", "0 0 0 0 0 0 0 0 0 0\n".repeat(10));
    let (ran, sheet) = drawn("bombardment in.txt", "a.svg", &level_ground);
    assert!(ran.code == 0 && ran.stderr.contains("shows 24 of the 67 steps"), "{ran:?}");
    let sheet = String::from_utf8(sheet).unwrap();
    assert!(sheet.contains("[0]") && sheet.contains("[66]") && !sheet.contains("[1]"), "{sheet}");

    drawn("bombardment in.txt --steps 0..66", "a.png", &level_ground).0.assert_refused("too large");
    let example = gridstep::firestorm::Firestorm.examples()[0].0;
    assert_eq!(drawn("firestorm in.txt", "a.png", example).0.stderr, "wrote a.png\n");
}

#[test]
fn a_gif_has_the_speed_that_is_asked_for() {
    let delays = |speed| {
        let (_, animation) = drawn(&format!("bomberman in.txt --speed {speed}"), "a.gif", "1 2 2\nO.\n");
        let mut decoder = gif::Decoder::new(&animation[..]).unwrap();
        std::iter::from_fn(|| Some(decoder.read_next_frame().unwrap()?.delay)).collect::<Vec<_>>()
    };
    assert_eq!([delays("4"), delays("0.25")], [[25, 25, 300], [400, 400, 400]]);
    drawn("garden --example --speed 0", "a.gif", "").0.assert_refused("from 0.1 to 50");
    drawn("garden --example --speed 2", "a.png", "").0.assert_refused("--speed is for a GIF");
}

#[test]
#[ignore = "needs a font with Hangul"]
fn captions_are_korean_in_the_systems_font() {
    for name in ["a.png", "a.gif"] {
        let [(_, english), (ran, korean)] =
            ["en", "ko"].map(|lang| drawn(&format!("garden --example --steps 1 --lang {lang}"), name, ""));
        assert!(ran.stderr == format!("저장했습니다: {name}\n") && korean != english, "{ran:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn captions_are_english_where_no_font_has_hangul_and_a_note_says_so() {
    use crate::support::{feed, gridstep};

    let folder = tempfile::tempdir().unwrap();
    let fonts = folder.path().join("fonts.conf");
    fs::write(&fonts, format!("<fontconfig><dir>{}</dir></fontconfig>", folder.path().display())).unwrap();
    let told = |name| {
        let mut command = gridstep(["replay", "garden", "--example", "--steps=1", "--lang=ko", "-o", name]);
        feed(command.current_dir(folder.path()).env("FONTCONFIG_FILE", &fonts), "").stderr
    };
    assert!(told("a.png").contains("한글 글꼴을 찾지 못해") && !told("a.svg").contains("글꼴"));
    assert!(fs::read(folder.path().join("a.png")).unwrap() == drawn("garden --example --steps 1", "a.png", "").1);
}
