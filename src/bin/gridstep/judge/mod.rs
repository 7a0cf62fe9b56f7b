//! `gridstep judge`

mod live;
mod tips;
mod watch;
mod which_problem;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridstep::judge::{Counterexample, JudgeError, Report, Settings, Solution, Verdict};
use gridstep::replay::Format;
use gridstep::{Lang, text};

use self::live::Live;
use crate::console::{self, Console, Outcome, shown};
use crate::judging::{self, Flags};
use crate::language_name::{LanguageName, source_endings};
use crate::problem::{self, PROBLEM_HELP, Problem};
use crate::{case_files, files, guard, report_page};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = format!("{PROBLEM_HELP}. Leave it out if the name of your file or its folder gives it"))]
    problem: String,
    #[arg(conflicts_with = "command", help = format!("Your solution: a {} file", source_endings(Lang::En)))]
    source: Option<PathBuf>,
    /// Any other program and its arguments, run without a shell
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
    /// The source's language [default: from its ending]
    #[arg(long, ignore_case = true, conflicts_with = "command")]
    language: Option<LanguageName>,
    #[command(flatten)]
    flags: Flags,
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

impl Args {
    fn solution(&self) -> Solution {
        match self.command.split_first() {
            Some((program, args)) => Solution::Command(program.clone(), args.to_vec()),
            None => Solution::Source(self.source.clone().unwrap_or_default(), self.language.map(Into::into)),
        }
    }

    /// The solution's files, the reference and the description.
    fn all_files(&self) -> impl Iterator<Item = &Path> {
        self.files().chain(self.flags.reference.against.as_deref()).chain(problem::file_of(&self.problem))
    }

    /// The source, or the words of the command that may be files.
    fn files(&self) -> impl Iterator<Item = &Path> {
        self.source.as_deref().into_iter().chain(self.command.iter().map(Path::new))
    }
}

pub fn run(mut args: Args, console: Console) -> Result<Outcome> {
    if args.source.is_none() && args.command.is_empty() && which_problem::is_a_solution(&args.problem) {
        let source = PathBuf::from(&args.problem);
        judging::require(&source, console)?;
        args.problem = which_problem::of(&source, console)?;
        args.source = Some(source);
    }
    let args = &args;
    let problem = Problem::find(&args.problem, console)?;
    if let Some(source) = &args.source {
        judging::require(source, console)?;
    } else if args.command.is_empty() {
        let name = problem.name();
        return Err(console.error(&text!(
            "give your solution too, as in `gridstep judge {name} sol.cpp`",
            "채점할 풀이도 알려 주세요. 예: `gridstep judge {name} sol.cpp`"
        )));
    }
    args.files().for_each(guard::protect);
    args.flags.reference.check(console)?;
    let settings = args.flags.settings(&problem, console)?;
    check_outputs(args, console)?;
    if args.watch {
        watch::run(args, problem, &settings, console)
    } else {
        judge_once(args, &problem, settings, false, console).map(|(outcome, _)| outcome)
    }
}

/// Refuses a bad name before the judging, so that none of it is wasted.
fn check_outputs(args: &Args, console: Console) -> Result<()> {
    if let Some(folder) = &args.save {
        files::check_output(folder, console)?;
    }
    let Some(page) = &args.report else { return Ok(()) };
    files::check_output(page, console)?;
    if Format::of_file(page) == Some(Format::Html) {
        return Ok(());
    }
    Err(console.error(&text!(
        "--report writes a web page, so its name must end in .html",
        "--report는 웹 페이지를 저장하므로 파일 이름이 .html로 끝나야 합니다"
    )))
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
    let judged = problem.judge(&args.solution(), args.flags.reference.solution().as_ref(), &settings);
    live.clear();
    if judged.as_ref().is_err_and(|error| !matches!(error, JudgeError::Cancelled)) {
        live.stand_by_headline();
    }
    if let (Err(JudgeError::Reference { input, .. }), Some(folder)) = (&judged, &args.save) {
        case_files::save(problem, &[("in", input)], folder, console)?;
    }
    let mut report =
        judged.map_err(|error| judging::failure(error, tips::after_setup_error(args, problem), console))?;

    let outcome = if report.verdict == Verdict::Accepted { Outcome::Success } else { Outcome::Rejected };
    let outcome = console::print_verdict(&live.rest_of(&report), outcome)?;
    if let Some(tip) = tips::for_suggested_language(&report).filter(|_| !args.json) {
        console::tell(tip.get(lang));
    }
    let tips = tips::after_report(args, problem, &report);
    if let Some(folder) = &args.save {
        save_counterexample(problem, &report, folder, console)?;
    }
    if let Some(page) = &args.report {
        write_page(args, problem, &mut report, page, console)?;
    }
    if !args.json {
        tips.iter().for_each(|tip| console::tell(&format!("\n{}", tip.get(lang))));
    }
    Ok((outcome, report.counterexample))
}

fn save_counterexample(problem: &Problem, report: &Report, folder: &Path, console: Console) -> Result<()> {
    let Some(case) = &report.counterexample else { return Ok(()) };
    let parts = [("in", &case.input), ("out", &case.expected), ("actual", &case.actual)];
    let saved = case_files::save(problem, &parts, folder, console)?;
    if report.is_worth_replaying() && tips::can_replay(problem, case) {
        console::tell(tips::how_to_replay(problem, &saved, report).get(console.lang));
    }
    Ok(())
}

fn write_page(args: &Args, problem: &Problem, report: &mut Report, page: &Path, console: Console) -> Result<()> {
    let names: Vec<_> = args.files().map(|file| shown(file.file_name().map_or(file, Path::new))).collect();
    report_page::save(problem, report, &names.join(" "), page, console)?;
    console.wrote(page);
    Ok(())
}
