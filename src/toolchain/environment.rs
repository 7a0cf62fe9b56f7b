//! The environment variables of builds and runs. A stray one must not change a verdict.

use std::env;
use std::ffi::{OsStr, OsString};

pub(super) type Environment = Vec<(OsString, OsString)>;

/// What a toolchain needs in order to find itself. A `*` stands for any ending.
const LOCATORS: [&str; 5] = [
    // Unix.
    "PATH HOME USER LOGNAME XDG_* LD_LIBRARY_PATH DYLD_LIBRARY_PATH NIX_*",
    // Windows, and Microsoft's linker.
    "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA PROGRAM* PROCESSOR_*",
    "INCLUDE LIB VCINSTALLDIR VSINSTALLDIR",
    // Apple's tools, Java and Rust.
    "DEVELOPER_DIR SDKROOT JAVA_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN CARGO_HOME",
    // Version managers.
    "ASDF_* JENV_* MISE_* NODENV_* PYENV* VOLTA_*",
];

/// What changes how a runtime behaves, as opposed to where it finds things.
const SWITCHES: [&str; 3] = [
    "PYTHON* PYPY* NODE_* V8_* UV_THREADPOOL_SIZE JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS",
    "RUST_BACKTRACE RUST_LIB_BACKTRACE RUST_MIN_STACK",
    "MALLOC_* GLIBC_TUNABLES FORCE_COLOR",
];

/// For a source that we build: almost nothing of the user's, and the same settings everywhere.
pub(super) fn for_source() -> Environment {
    let locale = if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" };
    let fixed = [
        // Compilers then speak English, and Java can spell any class name as a file name.
        ("LC_ALL", locale),
        // Otherwise Windows prints in its code page, and a character outside that is an exception.
        ("PYTHONIOENCODING", "utf-8"),
        // Otherwise the order of a set of strings changes from run to run.
        ("PYTHONHASHSEED", "0"),
    ];
    let kept = env::vars_os().filter(|(name, _)| is_listed(name, &LOCATORS));
    kept.chain(fixed.map(|(name, value)| (name.into(), value.into()))).collect()
}

/// For a command of the user's, which may need any variable: all but the switches.
pub(super) fn for_command() -> Environment {
    let is_location = |name: &OsStr| ["PATH", "HOME", "BASE"].iter().any(|end| name.to_string_lossy().ends_with(end));
    env::vars_os().filter(|(name, _)| !is_listed(name, &SWITCHES) || is_location(name)).collect()
}

fn is_listed(name: &OsStr, lists: &[&str]) -> bool {
    // Windows ignores the case of names.
    let name = name.to_string_lossy().to_ascii_uppercase();
    let mut patterns = lists.iter().flat_map(|list| list.split(' '));
    patterns.any(|pattern| pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start)))
}
