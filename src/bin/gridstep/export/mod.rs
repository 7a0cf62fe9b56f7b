//! `gridstep export`

mod file;
mod folder;

use std::path::PathBuf;

use anyhow::Result;
use gridstep::description::Description;
use gridstep::export::{Files, Format, export_cases};
use gridstep::judge::{Progress, Suite};
use gridstep::text;

use crate::console::{self, Console, Outcome, shown};
use crate::ending;
use crate::judging::{self, Reference};
use crate::problem::{PROBLEM_HELP, Problem};
use crate::progress::Meter;

/// About as many as a built-in problem has, once those that repeat are gone.
const DESCRIBED_CASES: usize = 48;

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
    /// How many cases to generate with --against [default: 48]
    #[arg(long, value_name = "N", requires = "against", value_parser = clap::value_parser!(u16).range(1..))]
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
    args.reference.check(&problem, console)?;
    let (format, seed, failure) = (args.format.into(), args.seed, |error| console.failure(error, ""));
    let container = container(args, console)?;
    let package: Box<Package<'_>> = match &problem {
        Problem::BuiltIn(problem) => {
            ending::exit_on_interrupt()?;
            Box::new(move |files| problem.export_in(format, console.lang, seed, files).map_err(failure))
        }
        Problem::Described(description, _) => {
            let (name, cases) = (description.info().name(), answered_cases(args, &problem, description, console)?);
            Box::new(move |files| export_cases(name, cases.iter().cloned(), format, files).map_err(failure))
        }
    };
    let (cases, notes) = match container {
        Container::Folder => folder::write(args, &package, console)?,
        _ => (file::write(args, &package, container == Container::Archive, console)?, Vec::new()),
    };
    let name = shown(&args.output);
    let done =
        text!("wrote {cases} cases to {name} (seed {seed})", "{name}에 케이스 {cases}개를 저장했습니다 (seed {seed})");
    console::tell(done.get(console.lang));
    notes.iter().for_each(|note| console.note(note));
    Ok(Outcome::Success)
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

/// The cases of a described problem, with the reference's answers.
fn answered_cases(
    args: &Args,
    problem: &Problem,
    description: &Description,
    console: Console,
) -> Result<Vec<[String; 3]>> {
    let name = problem.name();
    if !matches!(args.format, FormatName::Oj | FormatName::Cph | FormatName::Zip) {
        return Err(console.error(&text!(
            "this format needs a statement, and for {name} gridstep has only a description of the input\n\
             --format zip, oj and cph work with it.",
            "이 형식에는 문제 설명이 필요한데, {name}에는 입력 명세만 있습니다\n\
             --format zip, oj, cph는 쓸 수 있습니다."
        )));
    }
    let reference = args.reference.solution().ok_or_else(|| {
        console.error(&text!(
            "gridstep has no solver for {name}; add --against FILE with an accepted solution",
            "gridstep에는 {name}의 풀이가 없습니다. 맞은 풀이를 --against FILE로 주세요"
        ))
    })?;
    let mut settings = judging::default_settings()?;
    (settings.seed, settings.cases) = (args.seed, Some(args.cases.map_or(DESCRIBED_CASES, usize::from)));
    // No later run checks these answers, so none may come from a warm one.
    settings.cold = true;
    if let Some(meter) = Meter::start(console.lang) {
        let label = console.lang.pick("Making the tests", "테스트를 만드는 중");
        settings.observer = Some(std::sync::Arc::new(move |progress| {
            if let Progress::Testing(done, total) = progress {
                meter.show(label, done as u64, total as u64);
            }
        }));
    }
    let suite = Suite::against(description, Some(&reference), &settings);
    let answered = suite.map(|suite| (suite.cases().collect(), suite.dropped()));
    // This takes the bar away.
    drop(settings);
    let (cases, dropped) =
        answered.map_err(|error| judging::failure(error, args.reference.tip_for_setup(problem), console))?;
    args.reference.note_dropped(dropped, console);
    Ok(cases)
}
