//! `gridstep grade`

// Reading what was handed in.
mod archive;
mod by_file;
mod by_student;
mod class;
mod handed_in;
mod names;
mod programs;
mod skipped;
mod walk;

// Giving the marks.
mod index;
mod marks;
mod pages;
mod progress;
mod records;
mod table;
mod words;

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridstep::judge::{Grade, JudgeError, Language, Solution, Suite, Verdict};
use gridstep::{Lang, Text, text};
use same_file::is_same_file;

use self::archive::Unpacker;
use self::class::{Class, Student, Submission};
use self::marks::{Attempt, Marks, Row};
use self::progress::ClassProgress;
use crate::console::{self, Console, Interrupted, Outcome, shown};
use crate::judging::{self, Flags};
use crate::language_name::source_endings;
use crate::problem::{PROBLEM_HELP, Problem};
use crate::{files, guard, report_page};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = PROBLEM_HELP)]
    problem: String,
    #[arg(help = format!("Each {} file in and below this folder is one submission", source_endings(Lang::En)))]
    folder: PathBuf,
    /// One row for each folder, zip or file at the top of FOLDER, which may itself be a zip
    #[arg(long)]
    by_student: bool,
    /// Write the marks as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a web page for each submission, and an index of them, into this folder
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    /// Print the marks as one JSON object
    #[arg(long)]
    json: bool,
    /// What runs the .py files
    #[arg(long, ignore_case = true, default_value = "python")]
    language: Python,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Python {
    #[value(alias = "python3")]
    Python,
    #[value(alias = "pypy3")]
    Pypy,
}

pub fn run(args: &Args, console: Console) -> Result<Outcome> {
    let problem = Problem::find(&args.problem, console)?;
    args.flags.reference.check(console)?;
    judging::require(&args.folder, console)?;
    let mut settings = args.flags.settings(&problem, console)?;
    let mut unpacker = Unpacker::new(console);
    let (Class { submissions, students, skipped }, tip) = read_class(args, &mut unpacker, console)?;
    prepare_outputs(args, &submissions, console)?;

    let progress = ClassProgress::start(&mut settings, submissions.len(), console.lang);
    let reference = args.flags.reference.solution();
    let suite = problem.suite(reference.as_ref(), &settings);
    progress.clear();
    let suite = suite.map_err(|error| judging::failure(error, args.flags.tip_for_setup(&problem), console))?;
    args.flags.reference.note_dropped(suite.dropped(), console);
    suite.gaps().iter().for_each(|gap| console.note(gap));

    let total = suite.total();
    let results = grade_class(args, &suite, &submissions, &progress, |submission, mut grade| {
        let saved = save_page(args, &problem, submission, &mut grade, total, console);
        (Attempt { has_page: matches!(saved, Some(Ok(()))), ..Attempt::graded(submission, &grade) }, saved)
    });
    progress.clear();
    // A page that cannot be written must not cost the marks.
    let (mut attempts, mut unwritten) = (Vec::new(), Vec::new());
    for (submission, result) in submissions.iter().zip(results) {
        let (attempt, saved) = match result {
            Ok(graded) => graded,
            Err(JudgeError::Cancelled) => return Err(Interrupted.into()),
            Err(error) => (Attempt::new(submission, Err(error.render(console.lang))), None),
        };
        attempts.push(attempt);
        unwritten.extend(saved.and_then(Result::err));
    }

    let (dropped, seed, is_by_student) = (suite.dropped(), settings.seed, students.is_some());
    let rows = rows(attempts, students);
    let marks = Marks { problem: problem.info().name(), seed, total, dropped, skipped, is_by_student, rows };
    let text = if args.json { records::json(&marks, console.lang) } else { table::whole(&marks, console.lang) };
    let printed = console::print_verdict(&text, Outcome::Success);
    skipped::note(&marks.skipped).into_iter().chain(tip).for_each(|note| console.note(&note));
    if let Some(folder) = &args.reports {
        unwritten.extend(pages::remove_stale(folder, marks.problem, &submissions, console).err());
        unwritten.extend(save_index(&marks, &problem, folder, console).err());
    }
    unwritten.extend(args.csv.as_ref().and_then(|csv| save_csv(&marks, csv, console).err()));
    fail_if_incomplete(&marks, unwritten, console).and(printed)
}

/// The class, and a tip on how else it could be read.
fn read_class(args: &Args, unpacker: &mut Unpacker, console: Console) -> Result<(Class, Option<Text>)> {
    if !args.by_student {
        return by_file::read(&args.folder, console);
    }
    let is_the_class = |folder: &Path| folder.is_dir() && is_same_file(folder, &args.folder).unwrap_or(false);
    if args.reports.as_deref().is_some_and(is_the_class) {
        return Err(console.error(&text!(
            "the pages would be taken for students' work the next time; give --reports a folder of its own",
            "다음에 채점할 때 보고서가 제출물과 섞입니다. --reports에는 다른 폴더를 주세요"
        )));
    }
    let commands_paths = [&args.csv, &args.reports, &args.flags.tests].map(Option::as_deref);
    let commands_paths: Vec<_> = commands_paths.into_iter().flatten().collect();
    by_student::read(&args.folder, &commands_paths, unpacker, console)
}

/// Refuses a bad name before the grading, so that none of it is wasted. Then it makes the folders.
fn prepare_outputs(args: &Args, submissions: &[Submission], console: Console) -> Result<()> {
    submissions.iter().for_each(|submission| guard::protect(&submission.path));
    if let Some(folder) = &args.reports {
        files::check_output(folder, console)?;
        for submission in submissions {
            guard::check_file(&pages::page_of(submission, folder), console)?;
        }
        pages::index_in(folder, console)?;
    }
    if let Some(csv) = &args.csv {
        files::check_output(csv, console)?;
        files::make_parent(csv, console)?;
        files::check_unlocked(csv, console)?;
    }
    args.reports.as_deref().map_or(Ok(()), |folder| files::make_folder(folder, console))
}

/// Gives each grade to `record` as soon as it is known, and returns what that makes of them, in the submissions' order.
fn grade_class<R: Send>(
    args: &Args,
    suite: &Suite<'_>,
    submissions: &[Submission],
    progress: &ClassProgress,
    record: impl Fn(&Submission, Grade) -> R + Sync,
) -> Vec<Result<R, JudgeError>> {
    let source = |submission: &Submission, language| Solution::Source(submission.path.clone(), Some(language));
    let as_handed_in = |submission: &Submission| match submission.language {
        Language::Python if args.language == Python::Pypy => source(submission, Language::PyPy),
        _ => submission.solution.clone(),
    };
    let solutions: Vec<_> = submissions.iter().map(as_handed_in).collect();
    let on_start = |index: usize| progress.go_on_to(&submissions[index].name);
    let first_tries = suite.grade_all(&solutions, on_start, |index, grade| {
        let grade = grade?;
        Ok(match grade.report.suggested_language {
            Some(newer_standard) if grade.report.verdict == Verdict::CompileError => FirstTry::Needs(newer_standard),
            _ => FirstTry::Recorded(record(&submissions[index], grade)),
        })
    });
    let settle = |(submission, first_try): (_, Result<_, JudgeError>)| match first_try? {
        FirstTry::Recorded(recorded) => Ok(recorded),
        FirstTry::Needs(language) => Ok(record(submission, suite.grade(&source(submission, language))?)),
    };
    submissions.iter().zip(first_tries).map(settle).collect()
}

enum FirstTry<R> {
    Recorded(R),
    /// A file does not say which standard its author chose on the real judge, and it compiles under this one.
    Needs(Language),
}

fn rows(attempts: Vec<Attempt>, students: Option<Vec<Student>>) -> Vec<Row> {
    let mut attempts = attempts.into_iter();
    let Some(students) = students else { return attempts.map(Row::of_file).collect() };
    let row = |student: Student| {
        let own = attempts.by_ref().take(student.attempts).collect();
        Row::of_student(student, own)
    };
    students.into_iter().map(row).collect()
}

/// `None` if no pages are wanted.
fn save_page(
    args: &Args,
    problem: &Problem,
    submission: &Submission,
    grade: &mut Grade,
    total: usize,
    console: Console,
) -> Option<Result<()>> {
    let page = pages::page_of(submission, args.reports.as_ref()?);
    let label = pages::label(submission, grade.passed, total);
    Some(report_page::save(problem, &mut grade.report, &label, &page, console))
}

fn save_index(marks: &Marks, problem: &Problem, folder: &Path, console: Console) -> Result<()> {
    let path = pages::index_in(folder, console)?;
    let page = index::whole(marks, &problem.title(console.lang), console.lang);
    files::write_whole(&path, console, |out| Ok(out.write_all(page.as_bytes())?))?;
    let name = shown(&path);
    console::tell(
        text!("wrote the pages; start at {name}", "보고서를 저장했습니다. {name}부터 여세요").get(console.lang),
    );
    Ok(())
}

fn save_csv(marks: &Marks, csv: &Path, console: Console) -> Result<()> {
    files::write_whole(csv, console, |out| records::write_csv(marks, console.lang, out))?;
    console.wrote(csv);
    Ok(())
}

/// Tells of every row that has no mark and every file that was not written.
fn fail_if_incomplete(marks: &Marks, unwritten: Vec<anyhow::Error>, console: Console) -> Result<()> {
    let troubles = marks.troubles().into_iter().map(|(trouble, names)| {
        let names = names.join(", ");
        console.error(&text!("{names} could not be graded: {trouble}", "채점하지 못했습니다({names}): {trouble}"))
    });
    let mut errors: Vec<_> = troubles.chain(unwritten).collect();
    let Some(last) = errors.pop() else { return Ok(()) };
    errors.iter().for_each(|error| console.complain(&error.to_string()));
    Err(last)
}
