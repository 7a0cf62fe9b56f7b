//! What a class has handed in, ready to be graded.

use std::path::PathBuf;

use gridstep::judge::{Language, Solution};

use super::skipped::Skipped;

pub struct Class {
    /// In the order of their rows.
    pub submissions: Vec<Submission>,
    /// With `--by-student`, whose each submission is.
    pub students: Option<Vec<Student>>,
    pub skipped: Vec<Skipped>,
}

pub struct Submission {
    pub solution: Solution,
    /// The file that starts the program.
    pub path: PathBuf,
    /// That file's path within the folder, safe to show, and the same on every system. No other submission has it.
    pub name: String,
    pub language: Language,
    /// The names of the other files that it needs, without their folders.
    pub other_files: Vec<String>,
}

pub struct Student {
    pub name: String,
    /// How many of the class's submissions, in their order, are this student's.
    pub attempts: usize,
    /// What they have handed in that is not graded, apart from hidden files.
    pub unread: Vec<Skipped>,
}
