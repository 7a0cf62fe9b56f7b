//! A finished program of the user's, with its arguments.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use super::error::BuildError;
use super::language::environment;
use super::recipe::deep_stack_bytes;
use crate::message::printable;
use crate::process::{Limits, Program};

pub(super) fn find(program: &OsStr, args: &[OsString], limits: Limits) -> Result<Program, BuildError> {
    let found = which::which(program).or_else(|_| which::which(Path::new(".").join(program))).map_err(|_| {
        let name = printable(&program.to_string_lossy());
        BuildError::Setup(text!(
            "cannot find a program {name} that can be run",
            "실행할 수 있는 프로그램을 찾지 못했습니다: {name}"
        ))
    })?;
    let args = args.iter().enumerate().map(|(index, arg)| {
        // A bare word such as `solve` stays a word even if a folder has that name.
        let is_script = index == 0 && Path::new(arg).is_file();
        let looks_like_path = is_script || arg.to_string_lossy().contains(['.', '/', '\\']);
        let absolute = path::absolute(arg).ok().filter(|path| looks_like_path && path.exists());
        absolute.map_or_else(|| arg.clone(), OsString::from)
    });
    let path = path::absolute(found)?.into();
    Ok(Program { path, args: args.collect(), env: environment::for_command(), stack_bytes: deep_stack_bytes(limits) })
}
