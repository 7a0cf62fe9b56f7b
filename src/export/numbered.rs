//! QingdaoU takes `1.in`, `1.out`, `2.in` and so on from the root of an archive, until a number is missing.

use std::io;

use super::Files;
use super::suite::Test;

pub(super) fn write(tests: &[Test], files: Files<'_>) -> io::Result<()> {
    for (number, test) in (1..).zip(tests) {
        files(&format!("{number}.in"), &test.input)?;
        files(&format!("{number}.out"), &test.answer)?;
    }
    Ok(())
}
