//! Competitive Programming Helper imports a JSON array of inputs and outputs.

use std::io;

use serde_json::json;

use super::Files;
use super::suite::{SizeCaps, Test};

/// Each case is shown in a text box of the editor.
pub(super) const CAPS: SizeCaps = SizeCaps { file: 4 << 10, total: usize::MAX, later_file: 0, is_strict: false };

pub(super) fn write(problem: &str, tests: &[Test], files: Files<'_>) -> io::Result<()> {
    let cases: Vec<_> =
        tests.iter().map(|test| json!({ "name": test.name, "input": test.input, "output": test.answer })).collect();
    files(&format!("{problem}.json"), &(serde_json::to_string_pretty(&cases)? + "\n"))
}
