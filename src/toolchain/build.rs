//! From a solution to a program, or to the reason why there is none.

use std::fs::File;
use std::io::Read;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use super::caveat::Caveat;
use super::compile::{Build, Compiled, compile};
use super::error::BuildError;
use super::language::Language;
use super::recipe::{Recipe, warm};
use super::solution::Solution;
use super::source::Source;
use super::tools::Tools;
use super::{canary, command, tokens};
use crate::message::{Lang, Text, cause, printable};
use crate::process::Program;
use crate::text::decode;

/// Far more than any judge takes.
const MOST_SOURCE_MIB: u64 = 16;

pub(crate) enum Built {
    Ready(Box<Runnable>),
    /// The source is at fault, since the compiler is seen to work.
    Rejected {
        message: String,
        caveat: Option<Caveat>,
    },
}

pub(crate) struct Runnable {
    pub program: Program,
    /// `None` for a command.
    pub source: Option<Source>,
    pub caveat: Option<Caveat>,
    /// Where the build lies.
    pub folder: Option<PathBuf>,
    /// The runtime that runs it [warm](super::recipe::warm), if one was asked for and the language has one.
    pub warm: Option<Program>,
}

pub(crate) fn build(solution: &Solution, wants_warm: bool, tools: &mut Tools<'_>) -> Result<Built, BuildError> {
    let (path, language) = match solution {
        Solution::Source(path, given) => (path, Language::of_source(path, *given)?),
        Solution::Command(program, args) => {
            let program = command::find(program, args, tools.limits)?;
            let runnable = Runnable { program, source: None, caveat: None, folder: None, warm: None };
            return Ok(Built::Ready(Box::new(runnable)));
        }
    };
    let is_module = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("mjs"));
    let source = Source { text: read_source(path)?.map_err(BuildError::Setup)?, language, is_module };
    let recipe = source.recipe(tools)?;
    let host = recipe.warm_host().filter(|_| wants_warm);
    let (compiled, host) = compile_with_host(recipe, host, tools)?;
    match compiled {
        Compiled::Ready(build) => {
            let warm = host.zip(warm::words_that_name(&build.program, language)).map(|(mut host, words)| {
                host.args.extend_from_slice(words);
                host
            });
            let has_narrow_long = cfg!(windows) && language.is_c_family() && tokens::has_plain_long(&source.text);
            Ok(Built::Ready(Box::new(Runnable {
                program: build.program,
                source: Some(source),
                caveat: build.caveat.or(has_narrow_long.then_some(Caveat::NarrowLong)),
                folder: Some(build.folder),
                warm,
            })))
        }
        Compiled::Failed(message) => {
            canary::check_compiler(language, &message, tools)?;
            Ok(Built::Rejected { message, caveat: excuse(language, &source.text, tools)? })
        }
    }
}

/// Compiles the two side by side. A host that cannot be built costs only speed.
fn compile_with_host(
    recipe: Recipe,
    host: Option<Recipe>,
    tools: &mut Tools<'_>,
) -> Result<(Compiled, Option<Program>), BuildError> {
    let Some(host) = host else { return Ok((compile(recipe, tools)?, None)) };
    let mut other_tools = tools.another()?;
    thread::scope(|scope| {
        let host = thread::Builder::new().spawn_scoped(scope, || compile(host, &mut other_tools));
        let compiled = compile(recipe, tools)?;
        let host = host.map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
        Ok((compiled, if let Ok(Ok(Compiled::Ready(host))) = host { Some(host.program) } else { None }))
    })
}

/// The best [instrumented](super::instruments) build that the tools at hand can make, if any.
pub(crate) fn build_instrumented(source: &Source, tools: &mut Tools<'_>) -> Result<Option<Build>, BuildError> {
    for recipe in source.recipe(tools)?.instrumented() {
        if let Compiled::Ready(build) = compile(recipe, tools)? {
            return Ok(Some(build));
        }
    }
    Ok(None)
}

/// Why a source that does not compile here may still compile on the real judge.
fn excuse(language: Language, source: &str, tools: &mut Tools<'_>) -> Result<Option<Caveat>, BuildError> {
    let mut compiles = |language, source| -> Result<bool, BuildError> {
        let recipe = Recipe::new(language, source, tools)?;
        Ok(matches!(compile(recipe, tools)?, Compiled::Ready(_)))
    };
    if language != Language::Cpp {
        Ok(None)
    } else if compiles(Language::Cpp20, source)? {
        Ok(Some(Caveat::NeedsCpp20))
    } else {
        Ok((!compiles(Language::Cpp, canary::USES_CPP17)?).then_some(Caveat::OldCompiler))
    }
}

/// The source, with LF at the end of each line, or why the file that was read is no source.
pub(crate) fn read_source(path: &Path) -> Result<Result<String, Text>, BuildError> {
    let name = printable(&path.to_string_lossy());
    let (mut bytes, most_bytes) = (Vec::new(), MOST_SOURCE_MIB << 20);
    File::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes)).map_err(|error| {
        let cause = cause(&error, Lang::Ko);
        BuildError::Setup(text!("cannot read {name}: {error}", "{name} 파일을 읽을 수 없습니다: {cause}"))
    })?;
    let refusal = match decode::file(&bytes) {
        Err(_) => text!("{name} is a binary file, not source code", "{name} 파일은 소스 코드가 아닌 이진 파일입니다"),
        Ok(_) if bytes.len() as u64 > most_bytes => text!(
            "{name} is over {MOST_SOURCE_MIB} MiB, which is too long for source code",
            "{name} 파일은 {MOST_SOURCE_MIB} MiB가 넘어서 소스 코드로 받을 수 없습니다"
        ),
        Ok(source) => return Ok(Ok(source.replace("\r\n", "\n").replace('\r', "\n"))),
    };
    Ok(Err(refusal))
}
