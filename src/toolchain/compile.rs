//! Following a recipe in a new folder, or fetching its result from the cache.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::cache::CacheEntry;
use super::caveat::Caveat;
use super::error::BuildError;
use super::kept_build;
use super::precompiled::Precompiled;
use super::recipe::{Recipe, RunCommand};
use super::tools::Tools;
use crate::message::{indented, printable};
use crate::process::{Ending, Program};

/// How much of a tool's own words an error about the machine quotes.
pub(super) const MOST_QUOTED_LINES: usize = 6;
const KILLED_IN_A_SHELL: i32 = 137;

pub(super) enum Compiled {
    Ready(Box<Build>),
    /// The compiler's message. Whose fault it is remains to be seen.
    Failed(String),
}

pub(crate) struct Build {
    pub program: Program,
    /// What `program` was made from.
    pub(super) command: RunCommand,
    pub folder: PathBuf,
    pub caveat: Option<Caveat>,
    /// Only an instrumented build has any.
    pub warnings: String,
}

pub(super) fn compile(mut recipe: Recipe, tools: &mut Tools<'_>) -> Result<Compiled, BuildError> {
    let folder = tempfile::Builder::new().prefix("build").tempdir_in(tools.scratch.path())?.keep();
    let entry = tools.cache.map(|cache| CacheEntry::new(cache, &recipe.fingerprint()));
    let product = match entry.as_ref().and_then(|entry| kept_build::restore(entry, &folder)) {
        Some(product) => product,
        None => {
            if let Some(message) = follow_with_header(&mut recipe, &folder, tools)? {
                return Ok(Compiled::Failed(message));
            }
            if let Some(entry) = entry {
                // A cache that is full or read-only only costs time.
                kept_build::store(&entry, &folder, &recipe.product).ok();
            }
            recipe.product
        }
    };
    let program = product.run.program_in(&folder, tools.environment.clone());
    Ok(Compiled::Ready(Box::new(Build {
        program,
        command: product.run,
        caveat: product.caveat,
        warnings: product.warnings,
        folder,
    })))
}

/// Like [`follow`], but tries the recipe's precompiled header first. A complaint always comes from a build without it.
fn follow_with_header(recipe: &mut Recipe, folder: &Path, tools: &mut Tools<'_>) -> Result<Option<String>, BuildError> {
    let Some(header) = Precompiled::of(recipe, tools)? else { return follow(recipe, folder, tools) };
    let mut quick = header.added_to(recipe);
    let with_header = follow(&mut quick, folder, tools);
    if let Ok(None) = with_header {
        *recipe = quick;
        return Ok(None);
    }
    let usual_flags = recipe.compile.flags.clone();
    let complaint = follow(recipe, folder, tools)?;
    // A compiler that was killed, or a source that needs other flags, says nothing against the header.
    if with_header.is_ok() && complaint.is_none() && recipe.compile.flags == usual_flags {
        header.discard();
    }
    Ok(complaint)
}

/// Runs the compiler, and again for as long as the recipe has an answer to its complaint. Returns the last complaint.
fn follow(recipe: &mut Recipe, folder: &Path, tools: &mut Tools<'_>) -> Result<Option<String>, BuildError> {
    loop {
        for (name, content) in &recipe.files {
            let path = folder.join(name);
            path.parent().map(fs::create_dir_all).transpose()?;
            fs::write(path, content)?;
        }
        let run = tools.run(&recipe.compile.tool, &recipe.compile.arguments(), folder)?;
        let message = without_folder(&(run.stderr + &run.stdout), folder);
        match run.ending {
            Ending::Exited(0) => {
                if recipe.keeps_warnings {
                    recipe.product.warnings = message;
                }
                return compile_helpers(recipe, folder, tools).map(|()| None);
            }
            // The compiler may be a script, whose shell reports in this way that the real one was killed.
            Ending::Exited(KILLED_IN_A_SHELL) | Ending::Signalled(_) | Ending::Stalled | Ending::Starved => {
                return Err(BuildError::Setup(text!(
                    "the compiler was killed, or stopped responding; close other programs and try again",
                    "컴파일러가 강제로 종료되었거나 응답하지 않습니다. 다른 프로그램을 닫고 다시 시도하세요"
                )));
            }
            Ending::Exited(_) if (recipe.adapt_to)(recipe, &message) => {}
            Ending::Exited(_) | Ending::Flooded => return Ok(Some(message)),
            Ending::Stopped => {
                return Ok(Some(message + "\nThe compiler ran out of time or memory."));
            }
        }
    }
}

/// The helpers are our own, so a complaint about them is never the solution's fault.
fn compile_helpers(recipe: &Recipe, folder: &Path, tools: &mut Tools<'_>) -> Result<(), BuildError> {
    let Some(command) = recipe.compile_helpers.as_ref().filter(|it| !it.sources.is_empty()) else { return Ok(()) };
    let run = tools.run(&command.tool, &command.arguments(), folder)?;
    if run.ending == Ending::Exited(0) {
        return Ok(());
    }
    let tool = printable(&command.tool.to_string_lossy());
    let said = indented(run.stderr.lines().take(MOST_QUOTED_LINES));
    Err(BuildError::Setup(text!(
        "{tool} cannot build gridstep's own helper, so there is no verdict\n{said}",
        "설치된 도구({tool})로 gridstep의 보조 코드를 빌드할 수 없어 채점하지 못했습니다\n{said}"
    )))
}

/// A message without the path of a scratch folder, which means nothing to the user.
pub(crate) fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&format!("{}{}", folder.display(), path::MAIN_SEPARATOR), "")
}
