//! A folder in which each source file is one submission.

use std::path::Path;

use anyhow::Result;
use gridstep::judge::{Language, Solution};
use gridstep::{Lang, Text, text};

use super::class::{Class, Submission};
use super::skipped::Why;
use super::walk::{self, Found};
use super::{handed_in, names};
use crate::console::{Console, shown};
use crate::language_name::source_endings;

/// The class, which has at least one submission, and a tip if the folder looks as if it should be read by student.
pub fn read(folder: &Path, console: Console) -> Result<(Class, Option<Text>)> {
    let name = shown(folder);
    if !folder.is_dir() {
        return Err(console.error(&text!(
            "{name} is a file, not a folder; add --by-student for a zip of the class, or use `gridstep judge` for one solution",
            "{name}: 폴더가 아니라 파일입니다. 반 전체를 묶은 zip이면 --by-student를 붙이고, 풀이 하나는 `gridstep judge`로 채점하세요"
        )));
    }
    let mut found = walk::folder(folder, |_, _| None, console)?;
    let tip = looks_like_a_download(&found).then(|| {
        text!(
            "if each folder, zip or file at the top of {name} is one student's, add --by-student for one row each",
            "{name} 바로 아래의 폴더, zip, 파일이 각각 한 학생의 것이라면 --by-student를 붙이세요. 학생마다 한 줄로 채점합니다"
        )
    });
    let mut sources = Vec::new();
    for file in std::mem::take(&mut found.files) {
        match Language::of_file(&file.path) {
            Some(language) => sources.push((file, language)),
            None => found.skip(&file.within, Why::NotSource),
        }
    }
    if sources.is_empty() {
        let [(en, tip_en), (ko, tip_ko)] = [Lang::En, Lang::Ko].map(|lang| {
            (source_endings(lang), tip.as_ref().map(|tip| format!("\n{}", tip.get(lang))).unwrap_or_default())
        });
        let message =
            text!("there is no {en} file in {name}{tip_en}", "{name} 폴더에 {ko} 파일이 하나도 없습니다{tip_ko}");
        return Err(console.error(&message));
    }

    let within: Vec<_> = sources.iter().map(|(file, _)| file.within.as_path()).collect();
    let mut submissions = Vec::new();
    for (name, (file, language)) in names::distinct(&within, console).into_iter().zip(sources) {
        let solution = Solution::Source(file.path.clone(), Some(language));
        submissions.push(Submission { solution, path: file.path, name, language, other_files: Vec::new() });
    }
    submissions.sort_by(|a, b| a.name.cmp(&b.name));
    Ok((Class { submissions, students: None, skipped: found.skipped }, tip))
}

fn looks_like_a_download(found: &Found) -> bool {
    let is_read_only_by_student = |path: &Path| handed_in::is_zip(path) || handed_in::without_txt(path) != path;
    let top_folders = found.folders.iter().filter(|folder| folder.components().count() == 1);
    top_folders.count() > 1 || found.files.iter().any(|file| is_read_only_by_student(&file.path))
}
