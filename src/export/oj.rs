//! online-judge-tools reads `test/NAME.in` and `test/NAME.out`.

use std::io;

use super::Files;
use super::suite::Test;

pub(super) fn write(tests: &[Test], files: Files<'_>) -> io::Result<()> {
    for test in tests {
        files(&format!("test/{}.in", test.name), &test.input)?;
        files(&format!("test/{}.out", test.name), &test.answer)?;
    }
    Ok(())
}
