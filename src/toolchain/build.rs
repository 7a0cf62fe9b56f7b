//! Building a source, or finding a finished program.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, Path, PathBuf};

use super::cache::Slot;
use super::error::BuildError;
use super::language::Language;
use super::recipe::Recipe;
use super::solution::Solution;
use super::tools::Tools;
use crate::message::{Lang, cause, printable};
use crate::process::{Ending, Limits, Program};
use crate::text::decode;

pub(crate) enum Built {
    Ready(Runnable),
    /// The compiler's message.
    Rejected(String),
}

pub(crate) struct Runnable {
    pub program: Program,
    pub language: Option<Language>,
    /// Where the build lies.
    folder: Option<PathBuf>,
}

impl Runnable {
    /// A message of the program's, as it would read had the source been run where it lies.
    pub fn without_build_path(&self, message: &str) -> String {
        self.folder.as_ref().map_or_else(|| message.to_owned(), |folder| without_folder(message, folder))
    }
}

pub(crate) fn build(
    solution: &Solution,
    limits: Limits,
    cache: Option<&Path>,
    tools: &mut Tools<'_>,
) -> Result<Built, BuildError> {
    let (path, language) = match solution {
        Solution::Source(path, given) => (path, Language::of_source(path, *given)?),
        Solution::Command(program, args) => return command(program, args).map(Built::Ready),
    };
    let recipe = Recipe::new(language, &read_source(path)?, path, limits, tools)?;
    let slot = Slot::new(cache, &tools.runner.work_folder(), &recipe.fingerprint());
    if !slot.is_filled() {
        let draft = slot.draft()?;
        if let Some(message) = compile(&recipe, draft.path(), tools)? {
            return Ok(Built::Rejected(message));
        }
        slot.fill(draft)?;
    }
    let folder = slot.into_path();
    Ok(Built::Ready(Runnable { program: recipe.run_in(&folder), language: Some(language), folder: Some(folder) }))
}

fn read_source(path: &Path) -> Result<String, BuildError> {
    let name = printable(&path.to_string_lossy());
    let bytes = fs::read(path).map_err(|error| {
        let cause = cause(&error, Lang::Ko);
        BuildError::Setup(text!("cannot read {name}: {error}", "{name} 파일을 읽을 수 없습니다: {cause}"))
    })?;
    let binary = text!("{name} is a binary file, not source code", "{name} 파일은 소스 코드가 아닌 이진 파일입니다");
    decode::file(&bytes).map(String::from).map_err(|_| BuildError::Setup(binary))
}

/// Returns the compiler's message if it fails.
fn compile(recipe: &Recipe, folder: &Path, tools: &mut Tools<'_>) -> Result<Option<String>, BuildError> {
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
fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&format!("{}{}", folder.display(), path::MAIN_SEPARATOR), "")
}

fn command(program: &OsStr, args: &[OsString]) -> Result<Runnable, BuildError> {
    let found = which::which(program).or_else(|_| which::which(Path::new(".").join(program))).map_err(|_| {
        let name = printable(&program.to_string_lossy());
        BuildError::Setup(text!(
            "cannot find a program {name} that can be run",
            "실행할 수 있는 프로그램을 찾지 못했습니다: {name}"
        ))
    })?;
    let args = args.iter().enumerate().map(|(index, arg)| {
        // A bare word such as `solve` stays a word even if a folder has that name.
        let is_script = index == 0 && Path::new(arg).is_file();
        let looks_like_path = is_script || arg.to_string_lossy().contains(['.', '/', '\\']);
        let absolute = path::absolute(arg).ok().filter(|path| looks_like_path && path.exists());
        absolute.map_or_else(|| arg.clone(), OsString::from)
    });
    Ok(Runnable { program: Program::new(path::absolute(found)?, args), language: None, folder: None })
}
