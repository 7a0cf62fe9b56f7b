//! Saving a report as a web page.

use std::path::Path;

use anyhow::Result;
use gridstep::judge::Report;

use crate::console::Console;
use crate::files;
use crate::problem::Problem;

/// `solution` is what the heading calls it.
pub fn save(problem: &Problem, report: &mut Report, solution: &str, page: &Path, console: Console) -> Result<()> {
    let content = problem.report_page(report, solution, console.lang);
    files::make_parent(page, console)?;
    files::write_whole(page, console, |out| Ok(content.write(console.lang, out)?))
}
