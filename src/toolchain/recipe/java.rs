//! Java.

use super::{Recipe, java_names};
use crate::process::{Limits, Program};
use crate::toolchain::caveat::Caveat;
use crate::toolchain::error::BuildError;
use crate::toolchain::language::Language;

/// The language and library of the real judge's usual choice.
pub(super) const JAVA_11: &str = "--release=11";
/// The first serves up to Java 17. Later versions print in the system's code page without the others.
const UTF8: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
const LEAST_HEAP_MIB: u64 = 16;

pub(super) fn fill(recipe: &mut Recipe, source: &str, limits: Limits) -> Result<(), BuildError> {
    let names = java_names::names(source);
    recipe.add_file(&names.file, source);
    recipe.add_args([JAVA_11, "-encoding", "UTF-8", "-d", ".", &names.file]);
    recipe.add_args(UTF8.map(|flag| format!("-J{flag}")));

    let launcher = which::which(recipe.compiler.with_file_name("java")).or_else(|_| which::which("java"));
    recipe.run_with([launcher.map_err(|_| BuildError::Setup(Language::Java.missing()))?]);
    let heap = format!("-Xmx{}m", (limits.memory_bytes >> 20).max(LEAST_HEAP_MIB));
    recipe.run_with(["-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=1", "-DBOJ=1", &heap]);
    // A full trace of deep recursion would push the exception's name out of what is kept of standard error.
    recipe.run_with(["-XX:MaxJavaStackTraceDepth=64"]);
    recipe.run_with(UTF8);
    recipe.run_with(["-cp"]);
    recipe.run_with_built(".");
    recipe.run_with([names.main_class]);
    // The solution runs on a thread whose stack is set above.
    recipe.product.stack_bytes = Program::USUAL_STACK_BYTES;
    Ok(())
}

/// The source may need a later Java, or the compiler may be older than 11.
pub(super) fn allow_any_release(recipe: &mut Recipe, complaint: &str) -> bool {
    if complaint.contains(".java:") {
        recipe.product.caveat = Some(Caveat::NeedsNewerJava);
    }
    recipe.remove_arg(JAVA_11)
}
