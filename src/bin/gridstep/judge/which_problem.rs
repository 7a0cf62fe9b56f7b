//! Taking the problem from the name of a solution's file, or of a folder that it lies in.
//!
//! A wrong guess would give a false verdict, so whatever could mean two things is asked about.

use std::io::{self, IsTerminal};
use std::path::{self, Path};

use anyhow::Result;
use gridstep::catalogue::{self, GridProblem};
use gridstep::text::printable;
use gridstep::{Lang, Site, text};
use unicode_normalization::UnicodeNormalization;

use crate::console::{self, Console, shown};

/// Enough to get from `16236/src/main/java/Main.java` to the problem's folder.
const MOST_FOLDERS: usize = 4;
/// Words that people put round a problem's name.
const FILLER: [&str; 8] = ["번", "main", "solution", "sol", "풀이", "문제", "problem", "p"];
/// Each site numbers its own problems. `None` stands for one of which gridstep has none.
const SITE_WORDS: [(Option<Site>, &[&str]); 4] = [
    (Some(Site::Baekjoon), &["boj", "bj", "baekjoon", "백준"]),
    (Some(Site::Programmers), &["programmers", "프로그래머스", "pgs"]),
    (Some(Site::Swea), &["swea", "expert", "swexpert", "swexpertacademy"]),
    (None, &["jungol", "정올", "leetcode"]),
];

/// What a path says of its problem. Each problem is given by its name.
#[derive(Debug, PartialEq)]
enum Reading {
    /// The problem, and the part of the path that names it.
    Clear(&'static str, String),
    /// The problems that may be meant, if any.
    Unclear(Vec<&'static str>),
}

impl Reading {
    fn problems(self) -> Vec<&'static str> {
        match self {
            Reading::Clear(problem, _) => vec![problem],
            Reading::Unclear(guesses) => guesses,
        }
    }
}

/// Whether the first argument of `judge` is a solution and not a problem.
pub fn is_a_solution(argument: &str) -> bool {
    let path = Path::new(argument);
    let looks_like_a_file = path.extension().is_some_and(|ending| !ending.is_empty()) || path.is_file();
    let is_an_address = argument.contains("://");
    looks_like_a_file
        && crate::problem::file_of(argument).is_none()
        && !is_an_address
        && catalogue::find(argument).is_err()
}

/// The argument that names the problem of a solution. It says which it took, or asks.
pub fn of(solution: &Path, console: Console) -> Result<String> {
    let problems = catalogue::all();
    let label = |name: &str| {
        let info = problems.iter().map(GridProblem::info).find(|info| info.name() == name);
        format!("{name} {}", info.map_or("", |info| info.original_title()))
    };
    let whole_path = path::absolute(solution).unwrap_or_else(|_| solution.to_owned());
    match read_path(&whole_path, &problems) {
        Reading::Clear(name, part) => {
            let (problem, part) = (label(name), printable(&part));
            console.note(&text!(
                "judging as {problem}, from the name \"{part}\"",
                "이름(\"{part}\")을 보고 {problem} 문제로 채점합니다"
            ));
            Ok(name.to_owned())
        }
        Reading::Unclear(names) => ask(solution, names.into_iter().map(label).collect(), console),
    }
}

fn ask(solution: &Path, guesses: Vec<String>, console: Console) -> Result<String> {
    let file = shown(solution);
    let mut question =
        text!("which problem is {file} for?", "{file} 파일은 어느 문제의 풀이인가요?").get(console.lang).to_owned();
    for guess in &guesses {
        question += &format!("\n  {guess}");
    }
    if io::stdin().is_terminal() && console::is_watched() {
        console::tell(&question);
        console::tell(console.lang.pick("Type its number or title:", "문제 번호나 제목을 입력하세요:"));
        let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
        if !answer.trim().is_empty() {
            return Ok(answer.trim().to_owned());
        }
    }
    Err(console.error(&text!(
        "{question}\nName the problem first, as in `gridstep judge PROBLEM FILE`. `gridstep list` has the problems.",
        "{question}\n`gridstep judge PROBLEM FILE`처럼 문제를 먼저 써 주세요. 문제 목록은 `gridstep list`에 있습니다."
    )))
}

/// The nearest name that says anything decides: the file's, then its folder's, and so on.
fn read_path(path: &Path, problems: &[GridProblem]) -> Reading {
    let mut folders = Vec::new();
    for component in path.parent().into_iter().flat_map(Path::components) {
        match component {
            path::Component::Normal(name) => folders.push(name),
            path::Component::ParentDir => drop(folders.pop()),
            _ => {}
        }
    }
    let nearest_first = path.file_stem().into_iter().chain(folders.into_iter().rev().take(MOST_FOLDERS));
    // macOS stores Hangul in names letter by letter.
    let names: Vec<String> = nearest_first.map(|name| name.to_string_lossy().nfc().collect()).collect();
    let on_site = |site| read_names(&names, problems, site);
    match names.iter().flat_map(|name| words_of(name)).find_map(|word| site_called(&word)) {
        Some(Some(site)) => on_site(site),
        Some(None) => Reading::Unclear(Vec::new()),
        // A bare number is Baekjoon's. It has thousands of problems that gridstep lacks, so the others are only guesses.
        None => match on_site(Site::Baekjoon) {
            Reading::Unclear(guesses) if guesses.is_empty() => Reading::Unclear(
                [Site::Programmers, Site::Swea].into_iter().flat_map(|it| on_site(it).problems()).collect(),
            ),
            reading => reading,
        },
    }
}

/// `None` if the word is no site's name.
fn site_called(word: &str) -> Option<Option<Site>> {
    SITE_WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(site, _)| site)
}

fn read_names(names: &[String], problems: &[GridProblem], site: Site) -> Reading {
    let mut guesses = Vec::new();
    for name in names {
        match read_name(name, problems, site) {
            // A title that two problems share may be settled by a number further out.
            Some(Reading::Clear(problem, part)) if guesses.is_empty() || guesses.contains(&problem) => {
                return Reading::Clear(problem, part);
            }
            Some(Reading::Clear(problem, _)) => return Reading::Unclear([guesses, vec![problem]].concat()),
            Some(Reading::Unclear(more)) if more.is_empty() || !guesses.is_empty() => break,
            Some(Reading::Unclear(more)) => guesses = more,
            None => {}
        }
    }
    Reading::Unclear(guesses)
}

/// `None` if the name says nothing of a problem.
fn read_name(name: &str, problems: &[GridProblem], site: Site) -> Option<Reading> {
    let words: Vec<_> = words_of(name).into_iter().filter(|word| !is_filler(word)).collect();
    let (numbers, others): (Vec<_>, Vec<_>) = words.iter().cloned().partition(|word| could_be_a_number(word, site));
    let title = others.concat();
    let those_that = |fits: &dyn Fn(&GridProblem) -> bool| -> Vec<&'static str> {
        problems
            .iter()
            .filter(|problem| problem.site() == Some(site) && fits(problem))
            .map(|problem| problem.info().name())
            .collect()
    };
    let by_number =
        those_that(&|it| it.info().origin().is_some_and(|(_, number)| numbers.contains(&number.to_string())));
    let by_title = those_that(&|it| {
        [it.info().original_title(), it.info().name()].iter().any(|known| words_of(known).concat() == title)
    });
    // The English titles are gridstep's own, and a learner's `maze.py` may be any maze.
    let by_english_title = those_that(&|it| words_of(it.info().summary(Lang::En)).concat() == title);

    let clear = |problem| Some(Reading::Clear(problem, name.to_owned()));
    match (&by_number[..], &by_title[..]) {
        (&[only], []) => clear(only),
        (&[only], titled) if titled.contains(&only) || is_a_variant(only, &title) => clear(only),
        ([], &[only]) if numbers.is_empty() => clear(only),
        ([], []) if numbers.is_empty() && by_english_title.is_empty() => None,
        ([], []) => Some(Reading::Unclear(by_english_title)),
        _ => Some(Reading::Unclear([by_number, by_title].concat())),
    }
}

/// As `bomberman2` is of `bomberman`.
fn is_a_variant(problem: &str, of_name: &str) -> bool {
    problem.starts_with(of_name)
}

fn is_filler(word: &str) -> bool {
    FILLER.contains(&word) || site_called(word).is_some()
}

/// A number that gridstep does not know is another problem, or a date.
fn could_be_a_number(word: &str, site: Site) -> bool {
    let most_digits = if site == Site::Programmers { 6 } else { 5 };
    (4..=most_digits).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The runs of digits, of Latin letters and of other letters, in lower case.
fn words_of(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let class = |c: &char| (c.is_alphanumeric(), c.is_ascii_digit(), c.is_ascii());
    let runs = letters.chunk_by(|a, b| class(a) == class(b));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(path: &str) -> Result<&'static str, Vec<&'static str>> {
        match read_path(Path::new(path), &catalogue::all()) {
            Reading::Clear(problem, _) => Ok(problem),
            Reading::Unclear(guesses) => Err(guesses),
        }
    }

    #[test]
    fn a_number_or_a_whole_title_names_the_problem() {
        let in_letters: String = "아기상어.py".nfd().collect();
        for path in [
            "BOJ_16236.java",
            "b16236.cpp",
            "16236_아기상어.py",
            "백준 16236번.py",
            "백준/Gold/16236.\u{2005}아기\u{2005}상어/Main.java",
            "16236/src/main/java/Main.java",
            "7576/16236.py",
            "16236/7576/../main.py",
            "20261230_16236_v2.py",
            &in_letters,
        ] {
            assert_eq!(read(path), Ok("16236"), "{path}");
        }
        assert_eq!(read("12100_2048.py"), Ok("12100"));
        assert_eq!(read("연구소3.py"), Ok("17142"));
        assert_eq!(read("7569/토마토.py"), Ok("7569"));
        assert_eq!(read("week3/garden.py"), Ok("garden"));
        assert_eq!(read("16919_bomberman.py"), Ok("bomberman2"));
    }

    #[test]
    fn the_nearest_name_of_a_site_says_whose_number_it_is() {
        assert_eq!(read("Baekjoon/프로그래머스/2/1844. 게임 맵 최단거리/게임 맵 최단거리.py"), Ok("programmers-1844"));
        assert_eq!(read("pgs_159993.js"), Ok("programmers-159993"));
        assert_eq!(read("SWEA/D4/1249. ［S／W 문제해결 응용］ 4일차 － 보급로/Solution.java"), Ok("swea-1249"));
        assert_eq!(read("swea/boj_1987.py"), Ok("1987"));
        assert_eq!(read("1844.py"), Err(vec!["programmers-1844"]));
        assert_eq!(read("보급로.py"), Err(vec!["swea-1249"]));
    }

    #[test]
    fn whatever_could_mean_two_things_is_not_taken() {
        assert_eq!(read("토마토.py"), Err(vec!["7569", "7576"]));
        assert_eq!(read("1012_아기상어.py"), Err(vec!["1012", "16236"]));
        assert_eq!(read("7569_7576.py"), Err(vec!["7569", "7576"]));
        assert_eq!(read("17141_연구소.py"), Err(vec!["14502"]));
        assert_eq!(read("maze.py"), Err(vec!["2178"]));
        for path in ["main.py", "연구소2.py", "16236/BOJ_9999.py", "SWEA/D4/1987.py", "116236.py"] {
            assert_eq!(read(path), Err(vec![]), "{path}");
        }
    }
}
