//! `gridstep judge`

mod case_files;
mod live;
mod page;
mod tips;
mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use gridstep::judge::{Counterexample, JudgeError, Language, Settings, Solution, Verdict, judge_against};
use gridstep::text;

use self::live::Live;
use crate::console::{self, Console, Interrupted, Outcome, shown};
use crate::ending;
use crate::problem::{self, PROBLEM_HELP, Problem};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = PROBLEM_HELP)]
    problem: String,
    /// Your solution: a .c, .cpp, .rs, .java, .py or .js file
    #[arg(conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any other program and its arguments, run without a shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
    /// The source's language [default: from its ending]
    #[arg(long, ignore_case = true, conflicts_with = "command")]
    language: Option<LanguageName>,
    /// An accepted solution, whose answers count as right; for a problem that is not built in
    #[arg(long, value_name = "SOURCE")]
    against: Option<PathBuf>,
    /// That solution's language [default: from its ending]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, requires = "against")]
    against_language: Option<LanguageName>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = Settings::default().seed)]
    seed: u64,
    /// How many cases to generate; the heaviest are always among them [default: a few hundred, by problem]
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
    /// Start Python, Java or Node.js anew for every case, the small ones too
    #[arg(long)]
    cold: bool,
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
pub enum LanguageName {
    C,
    #[value(aliases = ["c++", "cpp17", "c++17"])]
    Cpp,
    #[value(alias = "c++20")]
    Cpp20,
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

impl From<LanguageName> for Language {
    fn from(name: LanguageName) -> Self {
        match name {
            LanguageName::C => Language::C,
            LanguageName::Cpp => Language::Cpp,
            LanguageName::Cpp20 => Language::Cpp20,
            LanguageName::Rust => Language::Rust,
            LanguageName::Java => Language::Java,
            LanguageName::Python => Language::Python,
            LanguageName::Pypy => Language::PyPy,
            LanguageName::Node => Language::Node,
        }
    }
}

impl Args {
    fn solution(&self) -> Solution {
        match self.command.split_first() {
            Some((program, args)) => Solution::Command(program.clone(), args.to_vec()),
            None => Solution::Source(self.source.clone().unwrap_or_default(), self.language.map(Into::into)),
        }
    }

    fn reference(&self) -> Option<Solution> {
        Some(Solution::Source(self.against.clone()?, self.against_language.map(Into::into)))
    }

    /// The solution's files, the reference and the description.
    fn all_files(&self) -> impl Iterator<Item = &Path> {
        self.files().chain(self.against.as_deref()).chain(problem::file_of(&self.problem))
    }

    /// The source, or the words of the command that may be files.
    fn files(&self) -> impl Iterator<Item = &Path> {
        self.source.as_deref().into_iter().chain(self.command.iter().map(Path::new))
    }
}

pub fn run(args: &Args, console: Console) -> Result<Outcome> {
    let problem = Problem::find(&args.problem, console)?;
    if let Some(source) = &args.source {
        check_exists(source, console)?;
    } else if args.command.is_empty() {
        let name = problem.name();
        return Err(console.error(&text!(
            "give your solution too, as in `gridstep judge {name} sol.cpp`",
            "채점할 풀이도 알려 주세요. 예: `gridstep judge {name} sol.cpp`"
        )));
    }
    match &args.against {
        Some(_) if problem.is_built_in() => console.note(&text!(
            "--against is not used, since gridstep solves this problem itself",
            "gridstep이 직접 푸는 문제라서 --against는 쓰지 않습니다"
        )),
        Some(reference) => check_exists(reference, console)?,
        None => {}
    }
    if let Some(page) = &args.report {
        page::check_name(args, page, console)?;
    }
    let mut settings = Settings::default();
    (settings.seed, settings.cases, settings.workers) = (args.seed, args.cases, args.threads.unwrap_or(0).into());
    (settings.time_limit, settings.memory_limit_mib) = (args.time_limit, args.memory_limit);
    settings.cold = args.cold;
    settings.tests = args
        .tests
        .as_deref()
        .map(|folder| case_files::read(folder, &problem, console))
        .transpose()?
        .unwrap_or_default();
    settings.cache =
        std::env::var_os("GRIDSTEP_CACHE").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("gridstep")));
    settings.cancel = ending::cancel_on_interrupt()?;
    if args.watch {
        watch::run(args, problem, &settings, console)
    } else {
        judge_once(args, &problem, settings, false, console).map(|(outcome, _)| outcome)
    }
}

fn check_exists(file: &Path, console: Console) -> Result<()> {
    std::fs::metadata(file).map(drop).map_err(|error| console.unreadable(&shown(file), &error))
}

/// Judges, prints and saves. Also returns the failing case. `is_retry` says that the first test failed last time.
fn judge_once(
    args: &Args,
    problem: &Problem,
    mut settings: Settings,
    is_retry: bool,
    console: Console,
) -> Result<(Outcome, Option<Counterexample>)> {
    let lang = console.lang;
    let live = Live::start(&mut settings, args.json, is_retry, lang);
    let judged = match problem {
        Problem::BuiltIn(problem) => problem.judge(&args.solution(), &settings),
        Problem::Described(description, _) => {
            judge_against(description, &args.solution(), args.reference().as_ref(), &settings)
        }
    };
    live.clear();
    if let (Err(JudgeError::Reference { input, .. }), Some(folder)) = (&judged, &args.save) {
        case_files::save(problem, &[("in", input)], folder, console)?;
    }
    let mut report = judged.map_err(|error| match (&error, tips::after_setup_error(args, problem)) {
        (JudgeError::Cancelled, _) => Interrupted.into(),
        (JudgeError::Setup(_), Some(tip)) => anyhow!("{}\n{}", error.render(lang), tip.get(lang)),
        _ => anyhow!(error.render(lang)),
    })?;

    let outcome = if report.verdict == Verdict::Accepted { Outcome::Success } else { Outcome::Rejected };
    let outcome = console::print_verdict(&live.rest_of(&report), outcome)?;
    let tips = tips::after_report(args, problem, &report);
    if let (Some(folder), Some(case)) = (&args.save, &report.counterexample) {
        let parts = [("in", &case.input), ("out", &case.expected), ("actual", &case.actual)];
        let saved = case_files::save(problem, &parts, folder, console)?;
        if problem.is_built_in() && report.is_worth_replaying() {
            console::tell(tips::how_to_replay(problem, &saved).get(lang));
        }
    }
    if let Some(page) = &args.report {
        page::save(args, problem, &mut report, page, console)?;
    }
    if !args.json {
        tips.iter().for_each(|tip| console::tell(&format!("\n{}", tip.get(lang))));
    }
    Ok((outcome, report.counterexample))
}
