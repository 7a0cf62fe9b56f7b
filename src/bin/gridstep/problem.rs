//! Finding the problem that an argument names: a built-in one, one of the catalogue, or a description's file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, anyhow};
use gridstep::description::Description;
use gridstep::text::printable;
use gridstep::{AnyProblem, Info, InputError, Text, text};

use crate::console::Console;

/// The help for an argument that [`Problem::find`] looks up, and for one that [`Problem::built_in`] does.
pub const PROBLEM_HELP: &str = "A name, a BOJ number or a NAME.grid file; see `gridstep list`";
pub const BUILT_IN_HELP: &str = "The name or BOJ number of a built-in problem; see `gridstep list`";

/// More than the library takes, so that it can say why not.
const MOST_DESCRIPTION_BYTES: u64 = 1 << 20;
const MOST_NEAR_TITLES: usize = 8;

pub enum Problem {
    BuiltIn(&'static dyn AnyProblem),
    /// With its name in a command, safe to show.
    Described(Box<Description>, String),
}

/// The description's file, if the argument is one.
pub fn file_of(argument: &str) -> Option<&Path> {
    argument.to_ascii_lowercase().ends_with(".grid").then(|| Path::new(argument))
}

impl Problem {
    pub fn find(argument: &str, console: Console) -> Result<Self> {
        if let Some(path) = file_of(argument) {
            let (name, mut bytes) = (printable(argument), Vec::new());
            let read = File::open(path).and_then(|file| file.take(MOST_DESCRIPTION_BYTES).read_to_end(&mut bytes));
            read.map_err(|error| console.unreadable(&name, &error))?;
            let description = Description::parse(path, &bytes).map_err(|error| console.refusal(&error, &name))?;
            return Ok(Problem::Described(Box::new(description), name));
        }
        let unknown = match gridstep::problems::find(argument) {
            Ok(problem) => return Ok(Problem::BuiltIn(problem)),
            Err(error) => error,
        };
        match <[Description; 1]>::try_from(Description::find(argument)) {
            Ok([description]) => {
                let name = description.info().name().to_owned();
                Ok(Problem::Described(Box::new(description), name))
            }
            Err(found) if found.is_empty() => Err(not_found(argument, &unknown, console)),
            Err(found) => {
                let numbers = found.iter().map(|problem| problem.info().name()).collect::<Vec<_>>().join(", ");
                Err(console.error(&text!(
                    "several problems have that title; give the number: {numbers}",
                    "제목이 같은 문제가 여럿입니다. 번호로 알려 주세요: {numbers}"
                )))
            }
        }
    }

    /// For a verb that needs gridstep's own solver.
    pub fn built_in(argument: &str, verb: &str, console: Console) -> Result<&'static dyn AnyProblem> {
        match Problem::find(argument, console)? {
            Problem::BuiltIn(problem) => Ok(problem),
            Problem::Described(_, name) => Err(console.error(&text!(
                "`{verb}` needs a built-in problem: for {name} gridstep has a description of the input, but no solver\n\
                 `generate`, `validate` and `show` work with it, and with --against, so do `judge`, `grade` and `export`.",
                "`{verb}`에는 내장 문제가 필요합니다. {name}에는 입력 명세만 있고 풀이는 없습니다\n\
                 `generate`, `validate`, `show`는 쓸 수 있고, --against를 붙이면 `judge`, `grade`, `export`도 됩니다."
            ))),
        }
    }

    pub fn info(&self) -> Info {
        match self {
            Problem::BuiltIn(problem) => problem.info(),
            Problem::Described(description, _) => description.info(),
        }
    }

    /// What to call it in a command.
    pub fn name(&self) -> &str {
        match self {
            Problem::BuiltIn(_) => self.info().name(),
            Problem::Described(_, name) => name,
        }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self, Problem::BuiltIn(_))
    }

    pub fn check_start(&self, start: &[u8]) -> Result<(), InputError> {
        match self {
            Problem::BuiltIn(problem) => problem.check_start(start),
            Problem::Described(description, _) => description.check_start(start),
        }
    }
}

fn not_found(argument: &str, unknown: &InputError, console: Console) -> anyhow::Error {
    if Path::new(argument).extension().is_some_and(|ending| !ending.is_empty()) {
        let names: Vec<_> = gridstep::problems::all().iter().map(|problem| problem.info().name()).collect();
        let (file, names) = (printable(argument), names.join(", "));
        return console.error(&text!(
            "name the problem first, and then the file {file}; choose from {names}\n\
             `gridstep list` has more. A description's name must end in .grid.",
            "문제 이름을 먼저 쓰고, 파일({file})은 그 뒤에 쓰세요. 문제는 다음 중에서 고르세요: {names}\n\
             다른 문제는 `gridstep list`에 있습니다. 입력 명세 파일은 이름이 .grid로 끝나야 합니다."
        ));
    }
    anyhow!("{}\n{}", unknown.render("", console.lang), way_on(argument).get(console.lang))
}

fn way_on(argument: &str) -> Text {
    if let Ok(number) = argument.parse::<u32>() {
        return text!(
            "Nor is it in the catalogue of `gridstep list`. A few lines in a file {number}.grid can describe its input:\n\
             start from `gridstep show 14503`, or read docs/describing.md. Then give {number}.grid as the problem.",
            "`gridstep list`의 문제 모음에도 없습니다. {number}.grid 파일에 입력 명세를 몇 줄 쓰면 이 문제도 채점할 수 있습니다.\n\
             `gridstep show 14503`의 예를 고쳐 쓰거나 docs/describing.ko.md를 보고, 문제 자리에 {number}.grid를 쓰세요."
        );
    }
    let part = argument.to_lowercase();
    let has_part = |info: &Info| {
        [info.original_title(), info.summary(Default::default())]
            .iter()
            .any(|title| title.to_lowercase().contains(&part))
    };
    let near = Description::catalogue().into_iter().map(|problem| problem.info()).filter(has_part);
    let near: Vec<_> =
        near.take(MOST_NEAR_TITLES).map(|info| format!("\n  {} {}", info.name(), info.original_title())).collect();
    match near.concat() {
        near if near.is_empty() || part.is_empty() => {
            text!("`gridstep list` has more, in its catalogue.", "다른 문제는 `gridstep list`의 문제 모음에 있습니다.")
        }
        near => text!("In the catalogue:{near}", "문제 모음에는 다음이 있습니다:{near}"),
    }
}
