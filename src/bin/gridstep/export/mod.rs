//! `gridstep export`

mod cases;
mod file;
mod folder;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gridstep::export::{Files, Format};
use gridstep::{AnyProblem, text};

use crate::console::{self, Console, Outcome, shown};
use crate::ending;
use crate::judging::Reference;
use crate::problem::{PROBLEM_HELP, Problem};

/// From this time limit on, an FPS file has room for six cases at most.
const LONG_TIME_LIMIT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = PROBLEM_HELP)]
    problem: String,
    /// The kind of package
    #[arg(long, ignore_case = true)]
    format: FormatName,
    /// The folder to write; NAME.xml for fps, and NAME.zip for zip or for a Kattis package as an archive
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    reference: Reference,
    /// How many cases to generate besides those for the situations; for a problem with a tuned engine, only with --against [default: 48]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    cases: Option<u16>,
    /// Replace the file; or write into a folder that holds files, deleting those that the package has too
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// online-judge-tools
    Oj,
    /// Competitive Programming Helper for VS Code
    Cph,
    /// Kattis/ICPC package, version 2025-09
    Kattis,
    /// Kattis/ICPC package, legacy version; for DOMjudge
    KattisLegacy,
    /// One XML file for HUSTOJ, QingdaoU and Hydro
    Fps,
    /// An archive of 1.in, 1.out, 2.in and so on
    Zip,
}

impl FormatName {
    fn holds_only_tests(self) -> bool {
        matches!(self, FormatName::Oj | FormatName::Cph | FormatName::Zip)
    }
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Oj => Format::Oj,
            FormatName::Cph => Format::Cph,
            FormatName::Kattis => Format::Kattis,
            FormatName::KattisLegacy => Format::KattisLegacy,
            FormatName::Fps => Format::Fps,
            FormatName::Zip => Format::Zip,
        }
    }
}

/// Hands over a package's files, and returns how many cases it has.
type Package<'a> = dyn Fn(Files<'_>) -> Result<usize> + 'a;

#[derive(Clone, Copy, PartialEq)]
enum Container {
    Folder,
    Archive,
    OneFile,
}

pub fn run(args: &Args, console: Console) -> Result<Outcome> {
    let problem = Problem::find(&args.problem, console)?;
    args.reference.check(console)?;
    let container = container(args, console)?;
    if !args.format.holds_only_tests() {
        require_a_statement(&problem, console)?;
    }
    match container {
        Container::Folder => folder::check(args, &rehearsal(args, &problem, console), console)?,
        _ => file::check(args, console)?,
    }
    let package = package(args, &problem, console)?;
    let (cases, notes) = match container {
        Container::Folder => folder::write(args, &package, console)?,
        _ => (file::write(args, &package, container == Container::Archive, console)?, Vec::new()),
    };
    let (name, seed) = (shown(&args.output), args.seed);
    let done =
        text!("wrote {cases} cases to {name} (seed {seed})", "{name}에 케이스 {cases}개를 저장했습니다 (seed {seed})");
    console::tell(done.get(console.lang));
    notes.iter().for_each(|note| console.note(note));
    if matches!(args.format, FormatName::Fps) {
        console.note(&text!(
            "HUSTOJ applies the time limit to all cases together, which a slow but right solution may not meet; \
             for a limit on each case, set OJ_TIME_LIMIT_TO_TOTAL=0 in its judge.conf",
            "HUSTOJ는 시간 제한을 모든 케이스의 합에 적용하므로, 느리지만 맞는 풀이가 시간 초과를 받을 수 있습니다. \
             케이스마다 적용하려면 judge.conf에서 OJ_TIME_LIMIT_TO_TOTAL=0으로 바꾸세요"
        ));
        if problem.info().time_limit() >= LONG_TIME_LIMIT {
            console.note(&text!(
                "with this problem's time limit, Hydro has room for so few cases that many wrong solutions will pass; \
                 `--format zip` holds them all",
                "이 문제는 시간 제한이 길어서 Hydro에 넣을 수 있는 케이스가 적고, 틀린 풀이도 통과하기 쉽습니다. \
                 `--format zip`에는 케이스가 모두 들어갑니다"
            ));
        }
    }
    if matches!(args.format, FormatName::Kattis | FormatName::KattisLegacy) && problem.tuned().is_none() {
        console.note(&text!(
            "the package holds no solution; DOMjudge needs none, but a package checker wants one in submissions/accepted",
            "이 패키지에는 풀이가 없습니다. DOMjudge에는 그대로 올려도 되지만, 패키지 검사 도구를 쓰려면 \
             submissions/accepted에 맞은 풀이를 넣으세요"
        ));
    }
    Ok(Outcome::Success)
}

/// A package with the same top-level names as the real one, for which no reference has to run.
fn rehearsal<'a>(args: &Args, problem: &'a Problem, console: Console) -> Box<Package<'a>> {
    if let Some(tuned) = problem.tuned().filter(|_| !args.format.holds_only_tests()) {
        return of_tuned(args, tuned, console);
    }
    of_cases(args, problem, vec![Default::default()], console)
}

/// A problem with a tuned engine has a package of its own. Any other is packed from cases that are answered here.
fn package<'a>(args: &Args, problem: &'a Problem, console: Console) -> Result<Box<Package<'a>>> {
    let has_reference = args.reference.against.is_some();
    let name = problem.name();
    let takes_any_answers = args.format.holds_only_tests();

    if let Some(tuned) = problem.tuned().filter(|_| !has_reference) {
        if args.cases.is_some() {
            return Err(console.error(&text!(
                "the package of {name} has a fixed set of cases, so --cases needs --against",
                "{name} 패키지는 케이스가 정해져 있어서, --cases는 --against와 함께 써야 합니다"
            )));
        }
        // Answering cases would have set up its own handling of Ctrl-C.
        ending::exit_on_interrupt()?;
        return Ok(of_tuned(args, tuned, console));
    }
    let cases = cases::answered(args, problem, console)?;
    if has_reference && !takes_any_answers {
        cases::require_agreement(&cases, problem, console)?;
    }
    Ok(match problem.tuned().filter(|_| !takes_any_answers) {
        Some(tuned) => of_tuned(args, tuned, console),
        None => of_cases(args, problem, cases, console),
    })
}

fn of_tuned(args: &Args, tuned: &'static dyn AnyProblem, console: Console) -> Box<Package<'static>> {
    let (format, seed) = (args.format.into(), args.seed);
    Box::new(move |files| {
        tuned.export_in(format, console.lang, seed, files).map_err(|error| console.failure(error, ""))
    })
}

fn of_cases<'a>(args: &Args, problem: &'a Problem, cases: Vec<[String; 3]>, console: Console) -> Box<Package<'a>> {
    let (format, seed) = (args.format.into(), args.seed);
    Box::new(move |files| {
        let packed = problem.export_cases(&cases, format, console.lang, seed, files);
        packed.map_err(|error| console.failure(error, ""))
    })
}

fn require_a_statement(problem: &Problem, console: Console) -> Result<()> {
    if problem.has_solver() {
        return Ok(());
    }
    let name = problem.name();
    Err(console.error(&text!(
        "this format needs a statement with examples, which gridstep does not have for {name}\n\
         --format zip, oj and cph work with it.",
        "이 형식에는 예제가 딸린 문제 설명이 필요한데, {name} 문제에는 그런 설명이 없습니다\n\
         --format zip, oj, cph는 쓸 수 있습니다."
    )))
}

/// What the output's name asks for, if the format can be that.
fn container(args: &Args, console: Console) -> Result<Container> {
    let ends_in = |ending: &str| args.output.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    let refusal = match args.format {
        FormatName::Fps if ends_in("xml") => return Ok(Container::OneFile),
        FormatName::Fps => text!(
            "this format is one file, so its name must end in .xml",
            "이 형식은 파일 하나로 저장하므로 이름이 .xml로 끝나야 합니다"
        ),
        FormatName::Zip | FormatName::Kattis | FormatName::KattisLegacy if ends_in("zip") => {
            return Ok(Container::Archive);
        }
        FormatName::Zip => text!(
            "this format is an archive, so its name must end in .zip",
            "이 형식은 압축 파일로 저장하므로 이름이 .zip으로 끝나야 합니다"
        ),
        _ if ends_in("zip") => text!(
            "this format is a folder, not an archive; leave out the .zip, or use --format zip",
            "이 형식은 압축 파일이 아니라 폴더입니다. 이름에서 .zip을 빼거나 --format zip을 쓰세요"
        ),
        _ => return Ok(Container::Folder),
    };
    Err(console.error(&refusal))
}
