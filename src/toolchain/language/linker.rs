//! What the languages that compile to native programs must know of the system's linker.

use std::path::Path;

use crate::toolchain::error::BuildError;
use crate::toolchain::tools::Tools;

pub(super) const EXECUTABLE: &str = if cfg!(windows) { "Main.exe" } else { "Main" };
/// This stack size is linked into programs where the system cannot set it for each run.
const STACK_BYTES: u64 = 512 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Linker {
    Elf,
    Apple,
    MinGw,
    Msvc,
}

impl Linker {
    /// Windows has compilers of two kinds, whichever kind built gridstep. So there, the compiler is asked:
    /// `target_flag` makes it print its target.
    pub fn of(compiler: &Path, target_flag: &str, tools: &mut Tools<'_>) -> Result<Self, BuildError> {
        Ok(match std::env::consts::OS {
            "windows" => Linker::on_windows(&tools.ask(compiler, &[target_flag])?),
            "macos" => Linker::Apple,
            _ => Linker::Elf,
        })
    }

    pub fn on_windows(target: &str) -> Self {
        if target.contains("-windows-msvc") { Linker::Msvc } else { Linker::MinGw }
    }

    /// As the linker itself takes it, with commas between its words.
    pub fn stack_flag(self) -> Option<String> {
        match self {
            Linker::Elf => None,
            Linker::Apple => Some(format!("-stack_size,{STACK_BYTES:#x}")),
            Linker::MinGw => Some(format!("--stack,{STACK_BYTES}")),
            Linker::Msvc => Some(format!("/STACK:{STACK_BYTES}")),
        }
    }
}
