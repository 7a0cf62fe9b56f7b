//! `gridstep judge`

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, anyhow};
use gridstep::judge::{JudgeError, Language, OwnTest, Progress, Report, Settings, Solution, Verdict};
use gridstep::replay::{Replay, write_report};
use gridstep::{AnyProblem, Lang, Options, text};

use crate::args::PROBLEM_HELP;
use crate::console::{self, BAD, Console, GOOD, Interrupted, Outcome, shown};
use crate::files;
use crate::progress::Meter;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = PROBLEM_HELP)]
    problem: String,
    /// Your solution: a .c, .cpp, .rs, .java, .py or .js file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any other program and its arguments, run without a shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
    /// The source's language [default: from its ending]
    #[arg(long, ignore_case = true, conflicts_with = "command")]
    language: Option<LanguageName>,
    /// The same seed gives the same cases and the same report
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many cases to generate [default: 340 to 410, by problem]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// First run the .in files in and below this folder, checking any .out or .ans beside them
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// CPU seconds for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// MiB of memory for each case [default: likewise]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// How many cases run at once [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Keep the failing case in this folder, in the form that --tests reads
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write the verdict, the failing case and its replay as a web page
    #[arg(long, value_name = "OUT.html")]
    report: Option<PathBuf>,
    /// Judge again each time the file is saved, the last failure first
    #[arg(long)]
    watch: bool,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LanguageName {
    C,
    #[value(alias = "c++")]
    Cpp,
    Rust,
    Java,
    #[value(alias = "python3")]
    Python,
    #[value(alias = "pypy3")]
    Pypy,
    #[value(aliases = ["js", "javascript", "nodejs"])]
    Node,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let (number, unit) = text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |number| (number, 0.001));
    let seconds =
        number.parse::<f64>().ok().map(|number| number * unit).filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 86400, such as 2 or 0.5")
}

impl Args {
    fn solution(&self) -> Solution {
        let language = self.language.map(|name| match name {
            LanguageName::C => Language::C,
            LanguageName::Cpp => Language::Cpp,
            LanguageName::Rust => Language::Rust,
            LanguageName::Java => Language::Java,
            LanguageName::Python => Language::Python,
            LanguageName::Pypy => Language::PyPy,
            LanguageName::Node => Language::Node,
        });
        match self.command.split_first() {
            Some((program, args)) => Solution::Command(program.clone(), args.to_vec()),
            None => Solution::Source(self.source.clone().unwrap_or_default(), language),
        }
    }

    /// The source, or the words of the command that may be files.
    fn files(&self) -> impl Iterator<Item = &Path> {
        self.source.as_deref().into_iter().chain(self.command.iter().map(Path::new))
    }
}

pub fn run(args: &Args, console: Console) -> Result<Outcome> {
    let problem = console.problem(&args.problem)?;
    if let Some(page) = &args.report {
        args.files().try_for_each(|file| files::protect(Some(file), page, console))?;
        if gridstep::replay::Format::of_file(page) != Some(gridstep::replay::Format::Html) {
            return Err(console.error(&text!(
                "--report writes a web page, so its name must end in .html",
                "--report는 웹 페이지를 쓰므로 이름이 .html로 끝나야 합니다"
            )));
        }
    }
    let mut settings = Settings::default();
    (settings.seed, settings.cases, settings.workers) = (args.seed, args.cases, args.threads.unwrap_or(0).into());
    (settings.time_limit, settings.memory_limit_mib) = (args.time_limit, args.memory_limit);
    settings.tests = args.tests.as_deref().map(|folder| own_tests(folder, console)).transpose()?.unwrap_or_default();
    settings.cache =
        std::env::var_os("GRIDSTEP_CACHE").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("gridstep")));
    settings.cancel = console::catch_interrupts()?;
    if args.watch {
        watch(args, problem, &settings, console)
    } else {
        judge_once(args, problem, settings, console).map(|(outcome, _)| outcome)
    }
}

fn own_tests(folder: &Path, console: Console) -> Result<Vec<OwnTest>> {
    let read = |path: &Path| fs::read(path).map_err(|error| console.unreadable(&shown(path), &error));
    let (mut folders, mut inputs) = (vec![folder.to_owned()], Vec::new());
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(&folder).map_err(|error| console.unreadable(&shown(&folder), &error))?.flatten() {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else if entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")) {
                inputs.push(entry.path());
            }
        }
    }
    inputs.sort();
    if inputs.is_empty() {
        let name = shown(folder);
        return Err(console.error(&text!("there are no .in files in {name}", "{name} 폴더에 .in 파일이 없습니다")));
    }
    let test = |input: &PathBuf| {
        let answer = ["out", "ans"].into_iter().map(|ending| input.with_extension(ending)).find(|path| path.exists());
        Ok(OwnTest::new(shown(input), read(input)?, answer.as_deref().map(read).transpose()?))
    };
    inputs.iter().map(test).collect()
}

/// Judges, prints and saves. Also returns the failing input.
fn judge_once(
    args: &Args,
    problem: &dyn AnyProblem,
    mut settings: Settings,
    console: Console,
) -> Result<(Outcome, Option<String>)> {
    let lang = console.lang;
    settings.observer =
        Meter::start().map(|meter| Arc::new(move |progress| show_progress(&meter, progress, lang)) as _);
    let judged = problem.judge(&args.solution(), &settings);
    drop(settings);
    let mut report = judged.map_err(|error| {
        if matches!(error, JudgeError::Cancelled) { Interrupted.into() } else { anyhow!(error.render(lang)) }
    })?;

    let (outcome, style) =
        if report.verdict == Verdict::Accepted { (Outcome::Success, GOOD) } else { (Outcome::Rejected, BAD) };
    let text = if args.json {
        report.to_json(lang) + "\n"
    } else {
        format!("{style}{}{style:#}\n{}", report.headline(lang), report.details(lang))
    };
    let outcome = console::print_verdict(&text, outcome)?;
    if let Some(folder) = &args.save {
        save_case(&report, folder, console)?;
    }
    if let Some(page) = &args.report {
        save_page(args, problem, &mut report, page, console)?;
    }
    Ok((outcome, report.counterexample.map(|case| case.input)))
}

fn show_progress(meter: &Meter, progress: Progress, lang: Lang) {
    match progress {
        Progress::Testing(done, total) => meter.show(lang.pick("Testing", "채점하는 중"), done as u64, total as u64),
        Progress::Shrinking(rows, cols) => {
            meter.show(text!("Shrinking a failure: {rows}×{cols}", "반례를 줄이는 중: {rows}×{cols}").get(lang), 0, 0)
        }
        Progress::Diagnosing => meter.show(lang.pick("Looking for the mistake", "실수를 찾는 중"), 0, 0),
        _ => {}
    }
}

/// Takes the first free number, unless the same input is there already, so that no earlier case is lost.
fn save_case(report: &Report, folder: &Path, console: Console) -> Result<()> {
    let Some(case) = &report.counterexample else { return Ok(()) };
    fs::create_dir_all(folder).map_err(|error| files::naming(folder, error.into(), console))?;
    let parts = [("in", &case.input), ("out", &case.expected), ("actual", &case.actual)];
    let is_usable = |path: &PathBuf| {
        parts.iter().all(|(ending, _)| !path.with_extension(ending).exists())
            || fs::read(path).is_ok_and(|saved| saved == case.input.as_bytes())
    };
    let path = (1u64..)
        .map(|number| folder.join(format!("{}-{number}.in", report.problem.name())))
        .find(is_usable)
        .unwrap_or_default();
    for (ending, content) in parts {
        files::write_whole(&path.with_extension(ending), console, |out| Ok(out.write_all(content.as_bytes())?))?;
    }
    let name = shown(&path);
    console::tell(text!("saved the case as {name}", "케이스를 저장했습니다: {name}").get(console.lang));
    Ok(())
}

fn save_page(args: &Args, problem: &dyn AnyProblem, report: &mut Report, page: &Path, console: Console) -> Result<()> {
    let lang = console.lang;
    let scenes = match (report.comparison.take(), &report.counterexample) {
        (Some(pair), _) => Vec::from(pair),
        (None, Some(case)) => vec![
            problem
                .scene(case.input.as_bytes(), &[], &Options::default())
                .map_err(|error| console.refusal(&error, ""))?,
        ],
        (None, None) => Vec::new(),
    };
    let labels = lang.pick(["The right run", "The run with this mistake"], ["올바른 진행", "이 실수를 했을 때"]);
    let replays = labels.into_iter().zip(scenes).map(|(label, scene)| Replay::new(label, scene, lang)).collect();
    let solution =
        args.files().map(|file| shown(file.file_name().map_or(file, Path::new))).collect::<Vec<_>>().join(" ");
    let heading = format!("{} · {solution}: {}", report.problem.name(), report.headline(lang));
    files::write_whole(page, console, |out| Ok(write_report(&heading, &report.details(lang), replays, lang, out)?))?;
    let name = shown(page);
    console::tell(text!("wrote {name}", "저장했습니다: {name}").get(lang));
    Ok(())
}

/// Runs until Ctrl-C. Files are polled: editors save by renaming, which change notifications often miss.
fn watch(args: &Args, problem: &dyn AnyProblem, settings: &Settings, console: Console) -> Result<Outcome> {
    let stamps = || {
        args.files()
            .map(|file| fs::metadata(file).ok().map(|about| (about.modified().ok(), about.len())))
            .collect::<Vec<_>>()
    };
    let (mut last_failure, mut is_first) = (None::<String>, true);
    loop {
        let (judged, mut round) = (stamps(), settings.clone());
        round.tests.splice(
            ..0,
            last_failure
                .clone()
                .map(|input| OwnTest::new(console.lang.pick("the last failure", "지난번 반례"), input.into(), None)),
        );
        match judge_once(args, problem, round, console) {
            Ok((_, failure)) => last_failure = failure.or(last_failure),
            Err(error) if is_first || error.is::<Interrupted>() || error.is::<std::io::Error>() => return Err(error),
            Err(error) => console.complain(&error.to_string()),
        }
        is_first = false;
        console::tell(
            console
                .lang
                .pick("\nWaiting for the next save. Ctrl-C ends.\n", "\n다음 저장을 기다립니다. Ctrl-C로 끝냅니다.\n"),
        );
        // A save can take several writes, so the files must also have come to rest.
        let mut seen = judged.clone();
        loop {
            std::thread::sleep(Duration::from_millis(100));
            let before = std::mem::replace(&mut seen, stamps());
            if settings.cancel.load(Ordering::Relaxed) {
                return Err(Interrupted.into());
            } else if seen != judged && seen == before {
                break;
            }
        }
    }
}
