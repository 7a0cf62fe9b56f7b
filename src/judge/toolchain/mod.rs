//! From a solution to a command line that runs it.

mod cache;
mod java;
mod language;
mod recipe;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, Path, PathBuf};

pub use language::Language;

use self::recipe::Recipe;
use super::process::{Ending, Program, Run, Runner};
use super::{JudgeError, Settings, Solution, Usage};
use crate::text::printable;
use crate::{Lang, text};

pub(super) enum Built {
    Ready(Runnable),
    /// The compiler's message.
    Rejected(String),
}

pub(super) struct Runnable {
    pub program: Program,
    pub language: Option<Language>,
    /// Where the build lies. Messages read better without this path.
    pub folder: Option<PathBuf>,
}

pub(super) fn build(
    solution: &Solution,
    limits: Usage,
    settings: &Settings,
    runner: &mut Runner,
) -> Result<Built, JudgeError> {
    let (path, language) = match solution {
        Solution::Source(path, given) => (path, Language::of_source(path, *given)?),
        Solution::Command(program, args) => return command(program, args),
    };
    let name = printable(&path.to_string_lossy());
    let bytes = fs::read(path).map_err(|error| {
        let cause = crate::text::cause(&error, Lang::Ko);
        JudgeError::Setup(text!("cannot read {name}: {error}", "{name} 파일을 읽을 수 없습니다: {cause}"))
    })?;
    let source = crate::text::decode(&bytes).map_err(|_| {
        JudgeError::Setup(text!(
            "{name} is a binary file, not source code",
            "{name} 파일은 소스 코드가 아닌 이진 파일입니다"
        ))
    })?;

    let mut tools = Tools { runner, settings };
    let recipe = Recipe::new(language, &source, path, limits, &mut tools)?;
    let slot = cache::Slot::new(settings.cache.as_deref(), &tools.runner.work_folder(), &recipe.fingerprint());
    if !slot.is_filled() {
        let draft = slot.draft()?;
        if let Some(message) = compile(&recipe, draft.path(), &mut tools)? {
            return Ok(Built::Rejected(message));
        }
        slot.fill(draft)?;
    }
    let folder = slot.into_path();
    Ok(Built::Ready(Runnable { program: recipe.run_in(&folder), language: Some(language), folder: Some(folder) }))
}

/// Returns the compiler's message if it fails.
fn compile(recipe: &Recipe, folder: &Path, tools: &mut Tools<'_>) -> Result<Option<String>, JudgeError> {
    for (name, content) in &recipe.files {
        let path = folder.join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, content)?;
    }
    let mut run = tools.run(&recipe.compile, folder)?;
    if run.ending != Ending::Exited(0) && run.says(&["cannot find -l"]) {
        // Some systems come without static libraries.
        let mut dynamic = recipe.compile.clone();
        dynamic.args.retain(|arg| arg != "-static");
        run = tools.run(&dynamic, folder)?;
    }
    Ok(match run.ending {
        Ending::Exited(0) => None,
        Ending::Exited(_) => Some(without_folder(&(run.stderr + &run.stdout), folder)),
        _ => Some(run.stderr + "\nThe compiler crashed, or ran out of time or memory."),
    })
}

/// A message without the path of the folder that the build is in.
pub(super) fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&format!("{}{}", folder.display(), path::MAIN_SEPARATOR), "")
}

fn command(program: &OsStr, args: &[OsString]) -> Result<Built, JudgeError> {
    let found = which::which(program).or_else(|_| which::which(Path::new(".").join(program))).map_err(|_| {
        let name = printable(&program.to_string_lossy());
        if Language::of_file(Path::new(program)).is_some() {
            return JudgeError::Setup(text!(
                "{name} is source code, so leave out the -- before it",
                "{name} 파일은 소스 코드이니 앞의 -- 를 빼세요"
            ));
        }
        JudgeError::Setup(text!(
            "cannot find a program {name} that can be run",
            "실행할 수 있는 프로그램을 찾지 못했습니다: {name}"
        ))
    })?;
    let args = args.iter().enumerate().map(|(index, arg)| {
        // A bare word such as `solve` stays a word even if a folder has that name.
        let looks_like_path =
            arg.to_string_lossy().contains(['.', '/', '\\']) || (index == 0 && Path::new(arg).is_file());
        let absolute = path::absolute(arg).ok().filter(|path| looks_like_path && path.exists());
        absolute.map_or_else(|| arg.clone(), OsString::from)
    });
    Ok(Built::Ready(Runnable { program: Program::new(path::absolute(found)?, args), language: None, folder: None }))
}

/// Runs compilers and interpreters under the same supervision as solutions.
struct Tools<'a> {
    runner: &'a mut Runner,
    settings: &'a Settings,
}

impl Tools<'_> {
    fn run(&mut self, program: &Program, folder: &Path) -> Result<Run, JudgeError> {
        self.runner.run_tool(program, folder, &|| self.settings.is_cancelled())?.ok_or(JudgeError::Cancelled)
    }
}
