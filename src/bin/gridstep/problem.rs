//! Finding the problem that an argument names: one of the catalogue, or a description's file.

use std::io::Read;
use std::ops::Deref;
use std::path::Path;

use anyhow::{Result, anyhow};
use gridstep::catalogue::{self, GridProblem};
use gridstep::description::Description;
use gridstep::text::printable;
use gridstep::{ErrorKind, InputError, Text, text};

use crate::console::Console;
use crate::guard;

/// The help for an argument that [`Problem::find`] looks up, and for one that [`Problem::with_solver`] does.
pub const PROBLEM_HELP: &str =
    "A name such as swea-1249, a BOJ number, an address or a NAME.grid file; see `gridstep list`";
pub const SOLVED_PROBLEM_HELP: &str =
    "The name, BOJ number or address of a problem that gridstep solves; see `gridstep list`";

/// More than the library takes, so that it can say why not.
const MOST_DESCRIPTION_BYTES: u64 = 1 << 20;

/// A problem, and what to call it in a command.
pub struct Problem {
    problem: GridProblem,
    name: String,
}

impl Deref for Problem {
    type Target = GridProblem;

    fn deref(&self) -> &GridProblem {
        &self.problem
    }
}

/// The description's file, if the argument is one.
pub fn file_of(argument: &str) -> Option<&Path> {
    argument.to_ascii_lowercase().ends_with(".grid").then(|| Path::new(argument))
}

impl Problem {
    pub fn find(argument: &str, console: Console) -> Result<Self> {
        let Some(path) = file_of(argument) else {
            let problem = catalogue::find(argument).map_err(|error| not_found(argument, &error, console))?;
            return Ok(Problem { name: problem.info().name().to_owned(), problem });
        };
        let (name, mut bytes) = (printable(argument), Vec::new());
        let read = guard::open(path).and_then(|file| file.take(MOST_DESCRIPTION_BYTES).read_to_end(&mut bytes));
        read.map_err(|error| console.unreadable(&name, &error))?;
        let description = Description::parse(path, &bytes).map_err(|error| console.refusal(&error, &name))?;
        if let Some(filter) = description.filter_file() {
            guard::protect(filter);
        }
        Ok(Problem { problem: description.into(), name })
    }

    /// For a verb that needs gridstep's own solver.
    pub fn with_solver(argument: &str, verb: &str, console: Console) -> Result<Self> {
        let problem = Problem::find(argument, console)?;
        if problem.has_solver() {
            return Ok(problem);
        }
        let name = problem.name();
        Err(console.error(&text!(
            "`{verb}` needs a solver: for {name} gridstep has a description of the input, but no solver\n\
             `generate`, `validate` and `show` work with it, and with --against, so do `judge`, `grade` and `export`.",
            "`{verb}` 명령에는 gridstep의 풀이가 필요한데, {name} 문제에는 입력 명세만 있고 풀이는 없습니다\n\
             `generate`, `validate`, `show`는 쓸 수 있고, --against를 붙이면 `judge`, `grade`, `export`도 됩니다."
        )))
    }

    /// Its name in a command, safe to show.
    pub fn name(&self) -> &str {
        &self.name
    }
}

fn not_found(argument: &str, error: &InputError, console: Console) -> anyhow::Error {
    let message = error.render("", console.lang);
    let is_ambiguous = error.kind() == ErrorKind::Inconsistent;
    let is_of_another_site = catalogue::names().iter().any(|name| name.ends_with(&format!("-{argument}")));
    if is_ambiguous || is_of_another_site {
        return anyhow!(message);
    }
    if !argument.contains("://") && Path::new(argument).extension().is_some_and(|ending| !ending.is_empty()) {
        let file = printable(argument);
        return console.error(&text!(
            "name the problem first, and then the file {file}\n\
             `gridstep list` has the problems. A description's name must end in .grid.",
            "문제 이름을 먼저 쓰고, 파일({file})은 그 뒤에 쓰세요\n\
             문제 목록은 `gridstep list`에 있습니다. 입력 명세 파일은 이름이 .grid로 끝나야 합니다."
        ));
    }
    anyhow!("{message}\n{}", what_to_do(argument).get(console.lang))
}

fn what_to_do(argument: &str) -> Text {
    match argument.parse::<u32>() {
        Ok(number) => text!(
            "`gridstep list` has more, but not this one. A few lines in a file {number}.grid can describe its input:\n\
             start from `gridstep show 14503`, or read docs/describing.md. Then give {number}.grid as the problem.",
            "`gridstep list`에도 없는 문제입니다. {number}.grid 파일에 입력 명세를 몇 줄 쓰면 이 문제도 채점할 수 있습니다.\n\
             `gridstep show 14503`의 예를 고쳐 쓰거나 docs/describing.ko.md를 보고, 문제 자리에 {number}.grid를 쓰세요."
        ),
        Err(_) => text!("`gridstep list` has all the problems.", "전체 문제 목록은 `gridstep list`에 있습니다."),
    }
}
