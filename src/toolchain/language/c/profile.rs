//! Sampling a run of C or C++. The program writes down addresses, and `addr2line` turns those into lines.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use super::line_of_frame;
use crate::toolchain::instruments::{Profiler, Sample};
use crate::toolchain::language::linker::EXECUTABLE;
use crate::toolchain::recipe::Recipe;
use crate::toolchain::tools::Tools;

/// The other systems have no timer that can read a stack, or no `addr2line`.
pub(super) const PROFILER: Profiler = if cfg!(target_os = "linux") {
    Profiler {
        time: Some(|recipe| add(recipe, include_str!("profile.c"))),
        memory: Some(|recipe| add(recipe, include_str!("heap.c"))),
        read,
    }
} else {
    Profiler::NONE
};

fn add(recipe: &mut Recipe, sampler: &str) {
    // With a fixed place in memory, the addresses of a run are those of the file.
    recipe.compile.add_flags(["-g", "-no-pie", "-fno-optimize-sibling-calls"]);
    // `addr2line` does not find inlined calls in the newer format as Clang writes it.
    recipe.compile.add_flags(["-gdwarf-4"]);
    // A static program cannot read its stack as early as a sampler starts, nor have its `malloc` replaced.
    recipe.compile.remove_flag("-static");
    recipe.add_source_in_front("sampler.c", sampler);
}

/// Each row is a weight, and then the addresses of a stack, the deepest first.
fn read(written: &str, folder: &Path, tools: &mut Tools<'_>) -> Vec<Sample> {
    let rows: Vec<_> = written.lines().filter_map(|row| row.split_once(' ')).collect();
    let addresses: BTreeSet<_> = rows.iter().flat_map(|(_, stack)| stack.split(' ')).collect();
    let Some(lines) = lines_of(&addresses, folder, tools) else { return Vec::new() };
    let sample = |(weight, stack): (&str, &str)| {
        let line = stack.split(' ').find_map(|address| lines.get(address).copied());
        Some(Sample { line, weight: weight.parse().ok()? })
    };
    rows.into_iter().filter_map(sample).collect()
}

/// The deepest line of the solution at each address that has one.
fn lines_of<'a>(
    addresses: &BTreeSet<&'a str>,
    folder: &Path,
    tools: &mut Tools<'_>,
) -> Option<HashMap<&'a str, usize>> {
    let tool = which::which("addr2line").ok()?;
    let flags = ["--addresses", "--inlines", "--basenames", "--exe", EXECUTABLE];
    let arguments: Vec<_> = flags.into_iter().chain(addresses.iter().copied()).collect();
    let listing = format!("\n{}", tools.run(&tool, &arguments, folder).ok()?.stdout);
    // Each address is repeated, with the places below it that were inlined there, the deepest first.
    let entries = listing.split("\n0x").skip(1);
    let line_of_entry = |entry: &str| entry.lines().find_map(line_of_frame).filter(|&line| line > 0);
    Some(addresses.iter().zip(entries).filter_map(|(&address, entry)| Some((address, line_of_entry(entry)?))).collect())
}
