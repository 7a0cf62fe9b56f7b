//! The environment variables of builds and runs. A stray one must not change a verdict.

use std::env;
use std::ffi::{OsStr, OsString};

use super::definitions;

type Environment = Vec<(OsString, OsString)>;

/// What any toolchain needs in order to find itself. Each language adds its own. A `*` stands for any ending.
const LOCATORS: [&str; 5] = [
    // Unix.
    "PATH HOME USER LOGNAME XDG_* LD_LIBRARY_PATH DYLD_LIBRARY_PATH NIX_*",
    // Windows, and Microsoft's linker.
    "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA PROGRAM* PROCESSOR_*",
    "INCLUDE LIB VCINSTALLDIR VSINSTALLDIR",
    // Apple's tools.
    "DEVELOPER_DIR SDKROOT",
    // Version managers that serve many languages.
    "ASDF_* MISE_*",
];

/// What changes how any program behaves. Each language adds its own.
const SWITCHES: [&str; 3] = ["MALLOC_*", "GLIBC_TUNABLES", "FORCE_COLOR"];

/// For a source that we build: almost nothing of the user's, and the same settings everywhere.
pub(super) fn for_source() -> Environment {
    let general = LOCATORS.iter().flat_map(|list| list.split(' '));
    let of_languages = definitions().flat_map(|definition| definition.variables.locators).copied();
    let locators: Vec<_> = general.chain(of_languages).collect();
    let mut environment: Environment = env::vars_os().filter(|(name, _)| is_listed(name, &locators)).collect();

    // In this locale compilers speak English, and any name can be a file's name.
    let locale = if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" };
    environment.push(("LC_ALL".into(), locale.into()));
    for &(name, value) in definitions().flat_map(|definition| definition.variables.fixed) {
        let variable = (name.into(), value.into());
        if !environment.contains(&variable) {
            environment.push(variable);
        }
    }
    environment
}

/// For a command of the user's, which may need any variable: all but the switches.
pub(in crate::toolchain) fn for_command() -> Environment {
    let of_languages = definitions().flat_map(|definition| definition.variables.switches).copied();
    let switches: Vec<_> = of_languages.chain(SWITCHES).collect();
    let is_location = |name: &OsStr| ["PATH", "HOME", "BASE"].iter().any(|end| name.to_string_lossy().ends_with(end));
    env::vars_os().filter(|(name, _)| !is_listed(name, &switches) || is_location(name)).collect()
}

fn is_listed(name: &OsStr, patterns: &[&str]) -> bool {
    // Windows ignores the case of names.
    let name = name.to_string_lossy().to_ascii_uppercase();
    patterns.iter().any(|&pattern| pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start)))
}
