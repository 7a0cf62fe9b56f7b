//! CPython and PyPy.

use super::Recipe;

pub(super) const SCRIPT: &str = "Main.py";
pub(super) const WINDOWS_STARTER: &str = "deep_stack.py";

pub(super) fn fill(recipe: &mut Recipe, source: &str) {
    recipe.add_file(SCRIPT, &without_coding_line(source));
    recipe.add_args(["-W", "ignore", "-m", "py_compile", SCRIPT]);
    recipe.run_with([recipe.compiler.clone()]);
    recipe.run_with(["-W", "ignore"]);
    if cfg!(windows) {
        recipe.add_file(WINDOWS_STARTER, include_str!("deep_stack.py"));
        recipe.run_with_built(WINDOWS_STARTER);
    }
    recipe.run_with_built(SCRIPT);
}

/// The source has been decoded already, so a declaration such as `# coding: cp949` would now be wrong.
fn without_coding_line(source: &str) -> String {
    let is_declaration =
        |line: &str| line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="));
    // Python looks for one only in the first two lines.
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if at < 2 && is_declaration(line) { "\n" } else { line }).collect()
}
