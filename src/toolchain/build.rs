//! From a solution to a program, or to the reason why there is none.

use std::fs::File;
use std::io::Read;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use super::caveat::Caveat;
use super::compile::{Build, Compiled, compile};
use super::error::BuildError;
use super::instruments::Purpose;
use super::language::{Language, WarmRuntime, ending_of};
use super::recipe::Recipe;
use super::solution::Solution;
use super::source::{Source, Variant};
use super::tools::Tools;
use super::{canary, command, features};
use crate::message::{Lang, Text, cause, printable};
use crate::problem::Site;
use crate::problem::conventions::Conventions;
use crate::process::Program;
use crate::text::decode;

/// Far more than any judge takes.
const MOST_SOURCE_MIB: u64 = 16;

pub(crate) enum Built {
    Ready(Box<Runnable>),
    Failed(CompileFailure),
}

pub(crate) struct Runnable {
    pub program: Program,
    /// `None` for a command.
    pub source: Option<Source>,
    pub caveat: Option<Caveat>,
    /// Where the build lies.
    pub folder: Option<PathBuf>,
    /// The host that runs it in a warm runtime, if one was asked for and the language has one.
    pub warm: Option<Program>,
}

/// A compile error. The source is at fault, since the compiler has been seen to work.
pub(crate) struct CompileFailure {
    pub message: String,
    /// Why the real judge may still take the source.
    pub caveat: Option<Caveat>,
    /// Another language in which the same source does compile.
    pub compiles_as: Option<Language>,
    /// The source is a program where a function is wanted, or the other way round.
    pub has_wrong_form: bool,
    pub source: Option<Box<Source>>,
}

impl CompileFailure {
    fn saying(message: String) -> Self {
        CompileFailure { message, caveat: None, compiles_as: None, has_wrong_form: false, source: None }
    }
}

pub(crate) fn build(
    solution: &Solution,
    conventions: &Conventions,
    wants_warm: bool,
    tools: &mut Tools<'_>,
) -> Result<Built, BuildError> {
    let (path, others, language) = match solution {
        Solution::Source(path, given) => (path, &[][..], Language::of_source(path, *given)?),
        Solution::Linked { entry, others, language } => (entry, &others[..], *language),
        Solution::Command(program, args) => {
            let program = command::find(program, args, tools.limits)?;
            let runnable = Runnable { program, source: None, caveat: None, folder: None, warm: None };
            return Ok(Built::Ready(Box::new(runnable)));
        }
    };
    let read = |path: &PathBuf| read_source(path)?.map_err(BuildError::Setup);
    let source = Source {
        text: read(path)?,
        language,
        ending: ending_of(path),
        name: file_name(path),
        others: others.iter().map(read).collect::<Result<_, _>>()?,
        conventions: conventions.clone(),
    };
    // The site takes one file. If that is whole, another file of a name that it uses is only a leftover.
    if !others.is_empty()
        && let Ok(runnable) = build_source(&Source { others: Vec::new(), ..source.clone() }, wants_warm, tools)?
    {
        return Ok(Built::Ready(Box::new(runnable)));
    }
    match build_source(&source, wants_warm, tools)? {
        Ok(runnable) => Ok(Built::Ready(Box::new(runnable))),
        Err(message) => {
            canary::check_compiler(language, &message, tools)?;
            let failure = compile_failure(&source, message, tools)?;
            let message = source.with_own_name(&failure.message);
            Ok(Built::Failed(CompileFailure { message, source: Some(Box::new(source)), ..failure }))
        }
    }
}

/// A variant is only an experiment, so it does not matter why it cannot be built.
pub(crate) fn build_variant(
    source: &Source,
    variant: &Variant,
    wants_warm: bool,
    tools: &mut Tools<'_>,
) -> Option<Runnable> {
    let changed = Source { text: variant.text.to_string(), language: variant.language, ..source.clone() };
    build_source(&changed, wants_warm, tools).ok()?.ok()
}

/// The inner error is the compiler's complaint.
fn build_source(
    source: &Source,
    wants_warm: bool,
    tools: &mut Tools<'_>,
) -> Result<Result<Runnable, String>, BuildError> {
    let definition = source.language.definition();
    let recipe = source.recipe(source.language, tools)?;
    // A warm run has no folder of its own for files.
    let wants_warm = wants_warm && !source.is_given_its_files();
    let can_run_warm = |warm_runtime: &&WarmRuntime| (warm_runtime.host_arguments)(&recipe.product.run).is_some();
    let warm_runtime = definition.warm_runtime.as_ref().filter(|_| wants_warm).filter(can_run_warm);
    let host_recipe = warm_runtime.map(|warm_runtime| changed(&recipe, warm_runtime.make_host));

    let (build, host) = match compile_with_host(recipe, host_recipe, tools)? {
        (Compiled::Ready(build), host) => (*build, host),
        (Compiled::Failed(message), _) => return Ok(Err(message)),
    };
    // Compiling may have changed the command, so the question is asked again.
    let host_arguments = warm_runtime.and_then(|warm_runtime| (warm_runtime.host_arguments)(&build.command));
    let warm = host.zip(host_arguments).map(|(mut host, arguments)| {
        host.args.extend(arguments.iter().map(|word| word.in_folder(&build.folder)));
        host
    });
    let caveat = build.caveat.or_else(|| (definition.hints.caveat_of_source)(&source.text, &source.conventions));
    Ok(Ok(Runnable { program: build.program, source: Some(source.clone()), caveat, folder: Some(build.folder), warm }))
}

fn changed(recipe: &Recipe, change: fn(&mut Recipe)) -> Recipe {
    let mut copy = recipe.clone();
    change(&mut copy);
    copy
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
pub(crate) fn build_instrumented(
    source: &Source,
    purpose: Purpose,
    tools: &mut Tools<'_>,
) -> Result<Option<Build>, BuildError> {
    for instrument in source.language.instruments().builds_for(purpose) {
        let mut recipe = source.recipe(source.language, tools)?;
        // A header is compiled anew for each set of flags, and only the checked build is made often enough to repay that.
        recipe.header.take_if(|_| purpose != Purpose::Faults);
        instrument(&mut recipe);
        if let Compiled::Ready(build) = compile(recipe, tools)? {
            return Ok(Some(*build));
        }
    }
    Ok(None)
}

/// Adds to a compiler's message why the source may still compile on the real judge.
fn compile_failure(source: &Source, message: String, tools: &mut Tools<'_>) -> Result<CompileFailure, BuildError> {
    if source.conventions.signature.is_some() {
        return failure_of_function(source, message, tools);
    }
    let failure = CompileFailure { has_wrong_form: source.is_only_a_function(), ..CompileFailure::saying(message) };
    // What the other sites' compilers have is not known well enough to say that they may take a source.
    if source.conventions.site != Site::Baekjoon {
        return Ok(failure);
    }
    if let Some(newer) = source.language.definition().hints.newer_standard {
        let recipe = Recipe { header: None, ..source.recipe(newer.language, tools)? };
        if matches!(compile(recipe, tools)?, Compiled::Ready(_)) {
            let caveat = Some(Caveat::new(&(newer.note)(source.conventions.site)));
            return Ok(CompileFailure { caveat, compiles_as: Some(newer.language), ..failure });
        }
    }
    let caveat = features::caveat_of_complaint(source.language, &failure.message, tools)?;
    Ok(CompileFailure { caveat, ..failure })
}

/// The compiler is asked about the source alone. If it has no complaint then, the harness has found no function.
fn failure_of_function(source: &Source, message: String, tools: &mut Tools<'_>) -> Result<CompileFailure, BuildError> {
    let Some(check_alone) = source.language.harness()?.check_alone else { return Ok(CompileFailure::saying(message)) };
    let mut recipe = source.recipe(source.language, tools)?;
    recipe.header = None;
    check_alone(&mut recipe, &source.text);
    Ok(match compile(recipe, tools)? {
        Compiled::Failed(own_message) => CompileFailure::saying(own_message),
        // The linker's complaints, as of a function that is declared and never defined, have no place before "error".
        Compiled::Ready(_)
            if !message.lines().any(|line| line.contains("gridstep_call") && line.contains(" error")) =>
        {
            CompileFailure::saying(message.replace("gridstep_call", "Main"))
        }
        Compiled::Ready(_) => CompileFailure { has_wrong_form: true, ..CompileFailure::saying(String::new()) },
    })
}

fn file_name(path: &Path) -> String {
    printable(&decode::path_text(path.file_name().unwrap_or_default().as_ref()))
}

/// The source, with LF at the end of each line, or why the file that was read is no source.
pub(crate) fn read_source(path: &Path) -> Result<Result<String, Text>, BuildError> {
    let name = printable(&path.to_string_lossy());
    let (mut bytes, most_bytes) = (Vec::new(), MOST_SOURCE_MIB << 20);
    File::open(path).and_then(|file| file.take(most_bytes + 1).read_to_end(&mut bytes)).map_err(|error| {
        let cause = cause(&error, Lang::Ko);
        BuildError::Setup(text!("cannot read {name}: {error}", "{name} 파일을 읽을 수 없습니다: {cause}"))
    })?;
    let name = file_name(path);
    let refusal = match decode::file(&bytes) {
        Err(_) => {
            text!("{name} is a binary file, not source code", "{name} 파일은 소스 코드가 아닌 바이너리 파일입니다")
        }
        Ok(_) if bytes.len() as u64 > most_bytes => text!(
            "{name} is over {MOST_SOURCE_MIB} MiB, which is too long for source code",
            "{name} 파일은 {MOST_SOURCE_MIB} MiB가 넘어서 소스 코드로 받을 수 없습니다"
        ),
        Ok(source) => return Ok(Ok(source.replace("\r\n", "\n").replace('\r', "\n"))),
    };
    Ok(Err(refusal))
}
