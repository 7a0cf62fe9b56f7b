//! The folder of `--reports`: where each page goes, and which old ones are taken away.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use gridstep::text;
use quick_xml::escape::unescape;
use walkdir::WalkDir;

use super::class::Submission;
use super::{index, names};
use crate::console::{Console, shown};
use crate::{files, guard};

/// A page's title ends within this many bytes.
const HEAD_BYTES: u64 = 8192;
/// Every report that gridstep has ever written has this before its title.
const SIGN_OF_A_REPORT: &str =
    "script-src 'unsafe-inline'; img-src data:\">\n<link rel=\"icon\" href=\"data:,\">\n<title>";

/// A page is named as its row is, so its name is as safe to show and as much its own.
pub fn page_of(submission: &Submission, reports: &Path) -> PathBuf {
    reports.join(index::page_name(&submission.name))
}

/// What a page's heading calls its submission. [`is_page_of`] knows a page by it.
pub fn label(submission: &Submission, passed: usize, total: usize) -> String {
    format!("{} ({passed}/{total})", submission.name)
}

/// `index.html`, unless somebody else's file has that name.
pub fn index_in(reports: &Path, console: Console) -> Result<PathBuf> {
    let is_free =
        |path: &PathBuf| path.symlink_metadata().is_err() || files::start_of(path, HEAD_BYTES).contains(index::SIGN);
    let [usual, spare] = ["index.html", "gridstep-index.html"].map(|name| reports.join(name));
    let name = shown(&spare);
    [usual, spare].into_iter().find(is_free).ok_or_else(|| {
        console.error(&text!(
            "gridstep did not write {name}, and will not replace it; move it away, or choose another folder",
            "{name} 파일은 gridstep이 만든 것이 아니어서 덮어쓰지 않습니다. 파일을 옮기거나 다른 폴더를 고르세요"
        ))
    })
}

/// Removes the pages that an earlier grading of this problem wrote for submissions that are gone, and names them.
pub fn remove_stale(reports: &Path, problem: &str, submissions: &[Submission], console: Console) -> Result<()> {
    let current: BTreeSet<_> = submissions.iter().map(|submission| submission.name.as_str()).collect();
    let entries: Vec<_> = WalkDir::new(reports).sort_by_file_name().into_iter().flatten().collect();
    for page in entries.iter().filter(|entry| entry.file_type().is_file()).map(|entry| entry.path()) {
        let name = names::readable(page.strip_prefix(reports).unwrap_or(page));
        let Some(file) = name.strip_suffix(".html") else { continue };
        if current.contains(file)
            || !is_page_of(problem, file, &files::start_of(page, HEAD_BYTES))
            || guard::is_protected(page)
        {
            continue;
        }
        files::remove(page, reports, console)?;
        let name = shown(page);
        console.note(&text!("removed {name}, whose submission is gone", "제출물이 없어진 보고서를 지웠습니다: {name}"));
    }
    Ok(())
}

/// Whether a page is the one that `grade` writes for this file. A copy under another name is somebody's keepsake.
fn is_page_of(problem: &str, file: &str, head: &str) -> bool {
    let title = head.split_once(SIGN_OF_A_REPORT).and_then(|(_, rest)| unescape(rest.split_once("</title>")?.0).ok());
    let title = title.filter(|title| title.starts_with(&format!("{problem} ")));
    let marks = title.as_ref().and_then(|title| title.split_once(&format!(" · {file} ("))?.1.split_once("): "));
    let counts = marks.and_then(|(marks, _)| marks.split_once('/'));
    counts.is_some_and(|(passed, total)| passed.parse::<usize>().is_ok() && total.parse::<usize>().is_ok())
}
