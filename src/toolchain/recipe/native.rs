//! C, C++ and Rust.

use super::{DEPENDENCY_FILE, Recipe};
use crate::toolchain::error::BuildError;
use crate::toolchain::tools::Tools;

const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };
/// Linked into programs where the system cannot set it for each run.
const STACK_BYTES: u64 = 512 << 20;
/// Warnings on the real judge, which GCC 14 and Clang 16 have made errors.
const OLD_C: [&str; 7] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "incompatible-function-pointer-types",
    "return-mismatch",
    "declaration-missing-parameter-type",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Linker {
    Elf,
    Apple,
    MinGw,
    Msvc,
}

impl Linker {
    /// Windows has compilers of two kinds, whichever kind built gridstep. So there, the compiler is asked.
    fn of(recipe: &Recipe, target_flag: &str, tools: &mut Tools<'_>) -> Result<Self, BuildError> {
        Ok(match std::env::consts::OS {
            "windows" => Linker::on_windows(&tools.ask(&recipe.compiler, &[target_flag])?),
            "macos" => Linker::Apple,
            _ => Linker::Elf,
        })
    }

    fn on_windows(target: &str) -> Self {
        if target.contains("-windows-msvc") { Linker::Msvc } else { Linker::MinGw }
    }

    /// As the linker itself takes it, with commas between its words.
    fn stack_flag(self) -> Option<String> {
        match self {
            Linker::Elf => None,
            Linker::Apple => Some(format!("-stack_size,{STACK_BYTES:#x}")),
            Linker::MinGw => Some(format!("--stack,{STACK_BYTES}")),
            Linker::Msvc => Some(format!("/STACK:{STACK_BYTES}")),
        }
    }

    fn c_flags(self) -> Vec<String> {
        let libraries: &[&str] = match self {
            Linker::Elf | Linker::MinGw => &["-lm", "-static"],
            // Apple has no static linking, and Microsoft no separate library for mathematics.
            Linker::Apple | Linker::Msvc => &[],
        };
        let stack = self.stack_flag().map(|flag| format!("-Wl,{flag}"));
        libraries.iter().map(ToString::to_string).chain(stack).collect()
    }

    fn rust_flag(self) -> Option<String> {
        // rustc calls Microsoft's linker itself, and the others through a C compiler.
        let through = if self == Linker::Msvc { "" } else { "-Wl," };
        self.stack_flag().map(|flag| format!("-Clink-arg={through}{flag}"))
    }
}

pub(super) fn c_family(
    recipe: &mut Recipe,
    name: &str,
    source: &str,
    standard: &str,
    tools: &mut Tools<'_>,
) -> Result<(), BuildError> {
    let linker = Linker::of(recipe, "-dumpmachine", tools)?;
    recipe.add_file(name, source);
    recipe.add_args([name, "-o", EXECUTABLE, "-O2", standard, "-DONLINE_JUDGE", "-DBOJ"]);
    // On ARM, `char` would be unsigned.
    recipe.add_args(["-fsigned-char", "-MD", "-MF", DEPENDENCY_FILE]);
    // Most contest code includes this header, which only GCC's library has. GCC's own is found first.
    recipe.add_file("include/bits/stdc++.h", include_str!("stdc++.h"));
    recipe.add_args(["-idirafter", "include"]);
    recipe.add_args(linker.c_flags());
    recipe.run_with_built(EXECUTABLE);
    Ok(())
}

pub(super) fn rust(recipe: &mut Recipe, source: &str, tools: &mut Tools<'_>) -> Result<(), BuildError> {
    let linker = Linker::of(recipe, "-vV", tools)?;
    recipe.add_file("Main.rs", source);
    recipe.add_args(["--edition", "2021", "-O", "Main.rs"]);
    recipe.add_args([format!("--emit=link={EXECUTABLE},dep-info={DEPENDENCY_FILE}")]);
    recipe.add_args(linker.rust_flag());
    recipe.run_with_built(EXECUTABLE);
    Ok(())
}

/// Some systems come without static libraries.
pub(super) fn link_dynamically(recipe: &mut Recipe, complaint: &str) -> bool {
    complaint.contains("cannot find -l") && recipe.remove_arg("-static")
}

/// A compiler refuses a flag for a warning that it does not have, so only those that it has just named are given.
pub(super) fn allow_old_c(recipe: &mut Recipe, complaint: &str) -> bool {
    let named = OLD_C.iter().filter(|warning| complaint.contains(&format!("{warning}]")));
    let flags = named.map(|warning| format!("-Wno-error={warning}"));
    let new: Vec<_> = flags.filter(|flag| !recipe.args.contains(flag)).collect();
    recipe.add_args(&new);
    !new.is_empty()
}

#[cfg(test)]
mod tests {
    use super::Linker;

    #[test]
    fn flags_follow_the_users_compiler_on_windows() {
        let msvc = Linker::on_windows("rustc 1.95.0\nhost: x86_64-pc-windows-msvc\n");
        assert_eq!(msvc.rust_flag().unwrap(), "-Clink-arg=/STACK:536870912");
        assert_eq!(Linker::on_windows("x86_64-pc-windows-msvc").c_flags(), ["-Wl,/STACK:536870912"]);
        let gnu = Linker::on_windows("rustc 1.95.0\nhost: x86_64-pc-windows-gnu\n");
        assert_eq!(gnu.rust_flag().unwrap(), "-Clink-arg=-Wl,--stack,536870912");
        assert_eq!(Linker::on_windows("x86_64-w64-mingw32").c_flags(), ["-lm", "-static", "-Wl,--stack,536870912"]);
    }
}
