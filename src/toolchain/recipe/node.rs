//! Node.js.

use super::{Recipe, Word};
use crate::process::Limits;

/// The endings leave no room for a `package.json` above the folder to decide.
pub(super) const SCRIPT: &str = "Main.cjs";
pub(super) const MODULE: &str = "Main.mjs";
const PRELOAD: &str = "as_on_linux.cjs";
/// The real judge's 64 MiB, where the real stack allows: that is 8 MiB on Windows and near 64 MiB on macOS.
const STACK_MIB: u64 = if cfg!(windows) {
    7
} else if cfg!(target_vendor = "apple") {
    48
} else {
    64
};
/// Node's own frames come on top of the script's.
const SPARE_STACK_MIB: u64 = 8;
const LEAST_HEAP_MIB: u64 = 64;

pub(super) fn fill(recipe: &mut Recipe, source: &str, limits: Limits) {
    recipe.add_file(SCRIPT, source);
    recipe.add_file(PRELOAD, include_str!("as_on_linux.cjs"));
    recipe.add_args(["--check", SCRIPT]);
    recipe.run_with([recipe.compiler.clone()]);
    // Left to itself, Node sizes its heap by the machine's memory.
    let heap_mib = (limits.memory_bytes >> 20).max(LEAST_HEAP_MIB);
    recipe.run_with([format!("--stack-size={}", STACK_MIB << 10), format!("--max-old-space-size={heap_mib}")]);
    recipe.run_with(["--require"]);
    recipe.run_with_built(PRELOAD);
    recipe.run_with_built(SCRIPT);
    recipe.product.stack_bytes = (STACK_MIB + SPARE_STACK_MIB) << 20;
}

/// Whether a syntax error is only about syntax that an ES module may have.
pub(super) fn wants_module(complaint: &str) -> bool {
    ["outside a module", "Unexpected token 'export'", "bodies of modules"].iter().any(|words| complaint.contains(words))
}

/// Renames the script. False if there is none to rename.
pub(super) fn make_module(recipe: &mut Recipe) -> bool {
    let in_command = recipe.product.command.iter_mut().filter_map(|word| match word {
        Word::Built(name) => Some(name),
        Word::Plain(_) => None,
    });
    let names = recipe.files.iter_mut().map(|(name, _)| name).chain(&mut recipe.args).chain(in_command);
    let mut is_renamed = false;
    for name in names.filter(|name| *name == SCRIPT) {
        MODULE.clone_into(name);
        is_renamed = true;
    }
    is_renamed
}
