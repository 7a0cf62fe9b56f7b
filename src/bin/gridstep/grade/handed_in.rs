//! What a student's files are, by their names.

use std::path::Path;

use gridstep::judge::Language;

/// A project that is handed in whole has these, with source files in them that are not the student's.
const TOOLS_FOLDERS: [&str; 6] = ["venv", "site-packages", "__pycache__", "node_modules", "CMakeFiles", "obj"];

pub fn is_zip(path: &Path) -> bool {
    has_ending(path, "zip")
}

/// Notepad saves `main.py` as `main.py.txt`, and some schools' systems take no other kind of file.
pub fn without_txt(path: &Path) -> &Path {
    let stem = path.file_stem().map(Path::new).filter(|stem| Language::of_file(stem).is_some());
    stem.filter(|_| has_ending(path, "txt")).unwrap_or(path)
}

pub fn language_of(path: &Path) -> Option<Language> {
    Language::of_file(without_txt(path))
}

/// `within` is a path within the class's folder, at whose top any name is a student's.
pub fn is_tools_folder(within: &Path) -> bool {
    let is_below_the_top = within.components().count() > 1;
    is_below_the_top && within.file_name().is_some_and(|name| TOOLS_FOLDERS.iter().any(|folder| name == *folder))
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}
