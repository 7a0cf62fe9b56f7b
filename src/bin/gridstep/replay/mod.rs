//! `gridstep replay`

mod player;
mod values;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridstep::replay::{Format, Replay, Window};
use gridstep::{Cell, InputError, Lang, Options, text};

use self::values::{Steps, cell, speed, steps, window};
use crate::console::{self, Console, Outcome, shown};
use crate::input::Source;
use crate::problem::{Problem, SOLVED_PROBLEM_HELP};
use crate::{ending, files, generate, progress};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = SOLVED_PROBLEM_HELP)]
    problem: String,
    /// The input [default: standard input; with --mistake or --situation, a small one that shows it]
    file: Option<PathBuf>,
    /// Play a built-in input
    #[arg(long, conflicts_with = "file")]
    example: bool,
    /// Play this mistake beside the right run; see `gridstep show PROBLEM --mistakes`
    #[arg(long, value_name = "ID", conflicts_with_all = ["green", "red"])]
    mistake: Option<String>,
    /// Mark where this happens, and open there; see `gridstep generate PROBLEM --list-situations`
    #[arg(long, value_name = "ID", conflicts_with_all = ["mistake", "green", "red"])]
    situation: Option<String>,
    /// Write a file, by its ending: .html, .gif, .png, .svg, .txt or .jsonl
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Only these steps, counted from 0 with both ends included: 4..9, 4.., 4 or last
    #[arg(long, value_name = "A..B", value_parser = steps)]
    steps: Option<Steps>,
    /// Only these rows and columns, counted from 1 with both ends included: 1..20,11..30
    #[arg(long, value_name = "ROWS,COLS", value_parser = window)]
    window: Option<Window>,
    /// Steps a second in a GIF, from 0.1 to 50 [default: slow for a short run, faster for a long one]
    #[arg(long, value_name = "N", value_parser = speed)]
    speed: Option<f64>,
    /// For garden: put a green culture on this row and column; repeat for each
    #[arg(long, value_name = "R,C", value_parser = cell)]
    green: Vec<Cell>,
    /// For garden: put a red culture on this row and column; repeat for each
    #[arg(long, value_name = "R,C", value_parser = cell)]
    red: Vec<Cell>,
}

pub fn run(args: &Args, console: Console) -> Result<Outcome> {
    let problem = &Problem::with_solver(&args.problem, "replay", console)?;
    let output = args.output.as_deref();
    let output = output.map(|path| format_of(path, console).map(|format| (path, format))).transpose()?;
    if args.speed.is_some() && output.is_none_or(|(_, format)| format != Format::Gif) {
        return Err(console.error(&text!(
            "--speed is for a GIF, as in -o run.gif; the player and the page have the keys + and -",
            "--speed는 -o run.gif처럼 GIF로 저장할 때 씁니다. 터미널과 웹 페이지에서는 +와 - 키로 속도를 바꿉니다"
        )));
    }
    let (whole, mistake, marked_step) = if let Some(id) = &args.mistake {
        let (replay, heading) = with_mistake(args, problem, id, console)?;
        (replay, Some(heading), None)
    } else if let Some(id) = &args.situation {
        let (replay, step) = with_situation(args, problem, id, console)?;
        (replay, None, Some(step))
    } else {
        (right_run(args, problem, console)?, None, None)
    };
    let replay = chosen_part(args, whole).map_err(|error| console.refusal(&error, ""))?;
    match output {
        Some((path, format)) => save(args, replay, path, format, console),
        None if io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb") => {
            player::play(replay, mistake, marked_step, console)
        }
        None => console::stream(|out| write(&mut { replay }, Format::Text, out, console)),
    }
}

/// Also refuses an output that would replace the input, before any work is spent on it.
fn read_input(args: &Args, problem: &Problem, console: Console) -> Result<Source> {
    if let Some(example) = problem.example().filter(|_| args.example) {
        return Ok(Source::example(example));
    }
    let source = Source::open(args.file.as_deref(), problem, console)?;
    if let Some(output) = &args.output {
        files::check_output(output, console)?;
    }
    source.whole(console)
}

/// A page gets passed around, so it names the file and not the folders above it.
fn title(args: &Args, problem: &Problem, lang: Lang) -> String {
    let file_name = args.file.as_deref().and_then(Path::file_name).map(|name| format!(" · {}", shown(name.as_ref())));
    format!("{}{}", problem.title(lang), file_name.unwrap_or_default())
}

fn right_run(args: &Args, problem: &Problem, console: Console) -> Result<Replay> {
    let source = read_input(args, problem, console)?;
    let pins: Vec<_> =
        args.green.iter().map(|&cell| ("green", cell)).chain(args.red.iter().map(|&cell| ("red", cell))).collect();
    let scene = problem.scene(&source, &pins, &progress::observed(Options::default(), console));
    Ok(Replay::new(
        title(args, problem, console.lang),
        scene.map_err(|error| console.refusal(&error, &source.name))?,
        console.lang,
    ))
}

/// The right run with the first occurrence of a situation marked, and the step of that.
fn with_situation(args: &Args, problem: &Problem, id: &str, console: Console) -> Result<(Replay, usize)> {
    let source = (args.example || args.file.is_some()).then(|| read_input(args, problem, console)).transpose()?;
    let is_known = problem.situations().iter().any(|(known, _)| known.eq_ignore_ascii_case(id));
    let (input, name) = match &source {
        Some(source) if is_known => (source.to_vec(), source.name.as_str()),
        // This also refuses an unknown id, with the nearest one as a suggestion.
        _ => {
            let input = input_with_a_short_run(problem, id, console)?;
            let shown = input.trim_end();
            console::tell(
                text!("An input that meets it:\n{shown}", "이 상황이 나오는 입력:\n{shown}").get(console.lang),
            );
            (input.into_bytes(), "")
        }
    };
    let explained = problem.explain(&input).map_err(|error| console.refusal(&error, name))?;
    let Some(occurrence) = explained.occurrences.iter().find(|occurrence| occurrence.id.eq_ignore_ascii_case(id))
    else {
        return Err(console.error(&text!(
            "{name} does not meet {id}; leave the input out to watch one that does",
            "{name}에서는 {id} 상황이 나오지 않습니다. 입력을 빼고 실행하면 이 상황이 나오는 입력을 보여 줍니다"
        )));
    };
    let scene = problem.scene(&input, &[], &Options::default()).map_err(|error| console.refusal(&error, name))?;
    Ok((Replay::new(title(args, problem, console.lang), scene, console.lang).with_mark(occurrence), occurrence.step))
}

/// Of a few inputs that meet a situation, the one whose replay has the fewest steps.
fn input_with_a_short_run(problem: &Problem, id: &str, console: Console) -> Result<String> {
    const SEEDS: u64 = 6;
    const FEW_STEPS: usize = 30;
    let steps_of = |input: &str| {
        let scene = problem.scene(input.as_bytes(), &[], &Options::default());
        scene.map_or(usize::MAX, |scene| scene.steps())
    };
    let mut best = generate::input_meeting(problem, id, 1, console)?;
    for seed in 2..=SEEDS {
        if steps_of(&best) <= FEW_STEPS {
            break;
        }
        if let Ok(other) = problem.generate_meeting(id, seed) {
            best = std::cmp::min_by_key(best, other, |input| steps_of(input));
        }
    }
    Ok(best)
}

/// Both runs, and the mistake in one line.
fn with_mistake(args: &Args, problem: &Problem, id: &str, console: Console) -> Result<(Replay, String)> {
    let Some(tuned) = problem.tuned() else {
        let name = problem.name();
        return Err(console.error(&text!(
            "gridstep knows no mistakes of {name} that it can play; leave out --mistake to watch the right run",
            "{name} 문제에는 재생할 수 있는 실수가 없습니다. --mistake를 빼면 올바른 진행을 볼 수 있습니다"
        )));
    };
    let source = (args.example || args.file.is_some()).then(|| read_input(args, problem, console)).transpose()?;
    let demonstration = tuned.demonstrate(id, source.as_deref());
    let demonstration =
        demonstration.map_err(|error| console.refusal(&error, source.as_ref().map_or("", |it| &it.name)))?;
    if source.is_none() {
        let input = demonstration.input.trim_end();
        console::tell(
            text!("A small input that shows it:\n{input}", "이 실수가 드러나는 작은 입력:\n{input}").get(console.lang),
        );
    } else if demonstration.actual == demonstration.expected {
        console.note(&text!(
            "this mistake does not change the answer to this input; leave the input out to see one where it does",
            "이 입력에서는 이 실수를 해도 답이 같습니다. 입력을 빼고 실행하면 답이 달라지는 입력을 보여 줍니다"
        ));
    }
    let advice = &demonstration.advice;
    let heading = format!("{}: {}", advice.id(), advice.explanation().get(console.lang));
    Ok((Replay::of_mistake(title(args, problem, console.lang), demonstration, console.lang), heading))
}

fn chosen_part(args: &Args, mut replay: Replay) -> Result<Replay, InputError> {
    let all = replay.steps();
    replay = match &args.steps {
        Some(Steps::These(steps)) => replay.with_steps(steps.clone())?,
        Some(Steps::Last) => replay.with_steps(all.end - 1..all.end)?,
        None => replay,
    };
    match &args.window {
        Some(window) => replay.with_window(window.clone()),
        None => Ok(replay),
    }
}

fn save(args: &Args, mut replay: Replay, path: &Path, format: Format, console: Console) -> Result<Outcome> {
    ending::exit_on_interrupt()?;
    if let Some(speed) = args.speed {
        replay = replay.with_speed(speed);
    }
    let all = replay.steps().len();
    let picked = args.steps.is_none().then(|| replay.pick_steps(format).map(<[_]>::len)).flatten();
    files::write_whole(path, console, |out| write(&mut replay, format, out, console))?;
    console.wrote(path);
    if let Some(picked) = picked {
        console.note(&text!(
            "the sheet shows {picked} of the {all} steps, picked to fit; choose others with --steps",
            "한 장에 들어가도록 {all}장면 중 {picked}장면을 골랐습니다. 다른 장면은 --steps로 고르세요"
        ));
    }
    if replay.lang_of(format) != console.lang {
        console.note(&text!(
            "the captions are in English, since there is no font with Hangul; install one, such as NanumGothic, \
             or write .svg or .html",
            "한글 글꼴을 찾지 못해 설명을 영어로 넣었습니다. 나눔고딕 같은 글꼴을 설치하거나 .svg나 .html로 저장하세요"
        ));
    }
    Ok(Outcome::Success)
}

/// Writes a replay. One that is too large is refused with flags that would fit.
fn write(replay: &mut Replay, format: Format, out: &mut dyn io::Write, console: Console) -> Result<()> {
    let refusal = match replay.write(format, out) {
        Err(gridstep::Error::Input(refusal)) => refusal.render("", console.lang),
        written => return written.map_err(|error| console.failure(error, "")),
    };
    let (steps, window) = replay.part_that_fits(format);
    let mut flags = Vec::new();
    if window != *replay.window() {
        let (rows, cols) = (window.rows, window.cols);
        flags.push(format!("--window {}..{},{}..{}", rows.start + 1, rows.end, cols.start + 1, cols.end));
    }
    if steps != replay.steps() {
        flags.push(format!("--steps {}..{}", steps.start, steps.end - 1));
    }
    let flags = flags.join(" ");
    Err(console.error(&text!(
        "{refusal}; choose a part with --steps and --window, such as {flags}",
        "{refusal}. --steps와 --window로 일부만 고르세요. 예: {flags}",
    )))
}

fn format_of(path: &Path, console: Console) -> Result<Format> {
    let name = shown(path);
    Format::of_file(path).ok_or_else(|| {
        console.error(&text!(
            "cannot tell the format of {name}; end it in .html, .gif, .png, .svg, .txt or .jsonl",
            "{name} 파일의 형식을 알 수 없습니다. 이름이 .html, .gif, .png, .svg, .txt, .jsonl 중 하나로 끝나야 합니다",
        ))
    })
}
