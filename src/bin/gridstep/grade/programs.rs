//! The programs in what one student has handed in.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gridstep::judge::{Language, Solution};
use gridstep::text;

use super::archive::{Allowance, Unpacker};
use super::class::Submission;
use super::skipped::Why;
use super::walk::{Found, FoundFile};
use super::{handed_in, names};

/// More programs than this are a whole course's work, and the best of them would say little.
const MOST_ATTEMPTS: usize = 10;
/// A student's zip may hold a zip, but that one is the last.
const MOST_ZIPS_DEEP: usize = 2;

pub struct Program {
    /// The file that starts it.
    pub file: FoundFile,
    language: Language,
    solution: Solution,
}

impl Program {
    /// `name` must tell it from every other program of the class.
    pub fn into_submission(self, name: String) -> Submission {
        let file_name = |path: &PathBuf| names::readable(path.file_name().unwrap_or_default().as_ref());
        let other_files = files_of(&self.solution).1.iter().map(file_name).collect();
        Submission { solution: self.solution, path: self.file.path, name, language: self.language, other_files }
    }
}

/// Puts what each zip holds in the place of that zip.
pub fn open_zips(share: &mut Found, unpacker: &mut Unpacker) -> Result<()> {
    let mut allowance = Allowance::STUDENT;
    for _ in 0..MOST_ZIPS_DEEP {
        for zip in take_zips(share) {
            match unpacker.unpack(&zip, &mut allowance)? {
                Ok(mut inside) => {
                    share.files.append(&mut inside.files);
                    share.skipped.append(&mut inside.skipped);
                }
                Err(why) => share.skip(&zip.within, Why::Refused(why)),
            }
        }
    }
    for zip in take_zips(share) {
        share.skip(&zip.within, Why::Refused(text!("it lies within too many zips", "너무 여러 겹으로 압축됨")));
    }
    Ok(())
}

fn take_zips(share: &mut Found) -> Vec<FoundFile> {
    share.files.extract_if(.., |file| handed_in::is_zip(&file.within)).collect()
}

/// Takes a student's files, and notes as skipped those that are part of no program.
pub fn take_all(share: &mut Found) -> Vec<Program> {
    let mut files = std::mem::take(&mut share.files);
    files.sort_by(|one, other| one.within.cmp(&other.within));
    let with_language = |file: &FoundFile| Some((file.path.clone(), handed_in::language_of(&file.within)?));
    let sources: Vec<(PathBuf, Language)> = files.iter().filter_map(with_language).collect();
    let solutions = Solution::among(&sources);
    let is_too_many = solutions.len() > MOST_ATTEMPTS;

    let mut programs = Vec::new();
    for file in files {
        let solution = solutions.iter().find(|solution| *files_of(solution).0 == file.path);
        let is_needed = solutions.iter().any(|solution| files_of(solution).1.contains(&file.path));
        match (handed_in::language_of(&file.within), solution) {
            (None, _) => share.skip(&file.within, Why::NotSource),
            (Some(_), _) if is_too_many => {
                let why = text!("one of over {MOST_ATTEMPTS} programs", "낸 프로그램이 {MOST_ATTEMPTS}개를 넘음");
                share.skip(&file.within, Why::Refused(why));
            }
            (Some(language), Some(solution)) => programs.push(Program { file, language, solution: solution.clone() }),
            (Some(_), None) if is_needed => {}
            (Some(_), None) => share.skip(&file.within, Why::Unused),
        }
    }
    programs
}

/// The file that starts a program, and the others that it needs.
fn files_of(solution: &Solution) -> (&Path, &[PathBuf]) {
    match solution {
        Solution::Source(path, _) => (path, &[]),
        Solution::Linked { entry, others, .. } => (entry, others),
        _ => unreachable!("only sources are handed in"),
    }
}
