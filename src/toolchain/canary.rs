//! Telling the machine's faults from the solution's: a program that is known to be right goes the same way.

use super::compile::{Compiled, MOST_QUOTED_LINES, compile};
use super::error::BuildError;
use super::language::{Language, SourceFile};
use super::tools::Tools;
use crate::message::{Lang, Text, cause, indented, printable};
use crate::process::{Caps, Ending};

/// What any compiler says when it lacks memory or disk, which a small program may not show. A language adds its own.
const OUT_OF_RESOURCES: [&str; 3] = ["No space left on device", "Disk quota exceeded", "Cannot allocate memory"];

/// Fails unless a compiler's complaint can only be about the source. The cache is not used from here on.
pub(super) fn check_compiler(language: Language, complaint: &str, tools: &mut Tools<'_>) -> Result<(), BuildError> {
    // Compilers also echo the source, behind a bar, and there such words would stand in a string.
    let mut own_lines = complaint.lines().filter(|line| !line.contains(['|', '"']));
    let phrases = [&OUT_OF_RESOURCES, language.definition().errors.compiler_out_of_memory].concat();
    if own_lines.any(|line| phrases.iter().any(|phrase| line.contains(phrase))) {
        let trouble =
            text!("the compiler ran out of memory or disk space", "컴파일러가 쓸 메모리나 디스크 공간이 부족합니다");
        check_room(tools)?;
        let usual = text!("Close other programs and try again.", "다른 프로그램을 닫고 다시 시도하세요.");
        return Err(with_evidence(&trouble, complaint, &caps_advice().unwrap_or(usual)));
    }
    // A build from the cache would show only that the compiler worked once.
    tools.cache = None;
    check_runtime(language, tools)
}

/// Fails unless this machine can build and run a right program in the language.
pub(crate) fn check_runtime(language: Language, tools: &mut Tools<'_>) -> Result<(), BuildError> {
    check_room(tools)?;
    let recipe = language.recipe(SourceFile { text: language.definition().canary, ending: "" }, tools)?;
    let tool = printable(&recipe.compile.tool.to_string_lossy());
    let said = match compile(recipe, tools)? {
        Compiled::Failed(message) => message,
        Compiled::Ready(build) => match tools.run_program(&build.program, &build.folder) {
            Ok(run) if run.ending == Ending::Exited(0) && run.stdout.trim() == "ready" => return Ok(()),
            Ok(run) => run.stderr + &run.stdout,
            Err(BuildError::Io(error)) => error.to_string(),
            Err(error) => return Err(error),
        },
    };
    let trouble = text!(
        "{tool} cannot build and run even a one-line program, so there is no verdict",
        "설치된 도구({tool})로는 한 줄짜리 프로그램도 빌드해서 실행할 수 없어 채점하지 못했습니다"
    );
    let advice = caps_advice().or_else(|| path_advice(&tool)).unwrap_or_else(|| language.definition().install.advice());
    Err(with_evidence(&trouble, &said, &advice))
}

fn check_room(tools: &Tools<'_>) -> Result<(), BuildError> {
    tools.scratch.check_room().map_err(|error| {
        let scratch = tools.scratch.path();
        let (folder, cause) =
            (printable(&scratch.parent().unwrap_or(scratch).to_string_lossy()), cause(&error, Lang::Ko));
        BuildError::Setup(text!(
            "cannot write to {folder}: {error}; make room on that disk",
            "{folder} 폴더에 쓸 수 없습니다: {cause}. 디스크 공간을 확보하세요"
        ))
    })
}

fn caps_advice() -> Option<Text> {
    let mib = Caps::of_this_process().address_space? >> 20;
    Some(text!(
        "Address space is capped at {mib} MiB here (ulimit -v or -d). Try a shell without that cap.",
        "주소 공간이 {mib} MiB로 제한되어 있습니다(ulimit -v 또는 -d). 제한이 없는 셸에서 다시 시도하세요."
    ))
}

/// MinGW's linker cannot find its own files under a path that is not ASCII.
fn path_advice(tool: &str) -> Option<Text> {
    (cfg!(windows) && !tool.is_ascii()).then(|| {
        text!(
            "Some compilers fail under a path that is not plain English. Move it to a folder such as C:\\mingw64.",
            "경로에 한글이 있으면 동작하지 않는 컴파일러가 있습니다. C:\\mingw64 같은 폴더로 옮기세요."
        )
    })
}

/// The trouble, the start of what the tool said, and what to do.
fn with_evidence(trouble: &Text, said: &str, advice: &Text) -> BuildError {
    let quoted = indented(said.lines().filter(|line| !line.trim().is_empty()).take(MOST_QUOTED_LINES));
    BuildError::Setup(Text::compose(|lang| format!("{}\n{quoted}{}", trouble.get(lang), advice.get(lang))))
}
