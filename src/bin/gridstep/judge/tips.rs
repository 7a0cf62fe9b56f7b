//! Which flag to reach for next. The library says what happened, and knows no flags.

use std::path::{MAIN_SEPARATOR, Path};

use gridstep::judge::{Counterexample, Language, Report};
use gridstep::{Text, text};

use super::Args;
use crate::console::shown;
use crate::language_name::for_a_lacking_language;
use crate::problem::Problem;

/// The boards of a larger counterexample may not all fit in what is kept of standard error.
const MOST_PRINTED_CELLS: usize = 100;

/// The endings of other languages that the sites offer.
const LACKING_ENDINGS: [&str; 16] =
    ["swift", "rb", "scala", "ts", "php", "hs", "lua", "pl", "d", "m", "r", "dart", "ml", "pas", "vb", "fs"];

/// What may help with a solution that could not be started.
pub fn after_setup_error(args: &Args, problem: &Problem) -> Option<Text> {
    let is_source = |path: &Path| Language::of_file(path).is_some();
    if args.command.first().is_some_and(|program| is_source(program.as_ref())) {
        return Some(text!(
            "to judge source code, leave out the -- before it",
            "소스 코드를 채점하려면 앞의 -- 를 빼세요"
        ));
    }
    if let Some(path) = args.source.as_deref().filter(|path| args.language.is_none() && !is_source(path)) {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        return Some(if LACKING_ENDINGS.contains(&ending.as_str()) {
            for_a_lacking_language()
        } else {
            for_an_unknown_ending()
        });
    }
    args.flags.tip_for_setup(problem)
}

fn for_an_unknown_ending() -> Text {
    let languages = Language::ALL.iter().map(|language| language.id()).collect::<Vec<_>>().join(", ");
    text!(
        "give --language if it is one of {languages}; run anything else with -- PROGRAM",
        "{languages} 가운데 하나라면 --language로 알려 주고, 그 밖의 것은 -- PROGRAM 형식으로 실행하세요"
    )
}

/// It goes on from the report's last sentence, which suggests the language.
pub fn for_suggested_language(report: &Report) -> Option<Text> {
    let language = report.suggested_language?.id();
    Some(text!("To try that, add --language {language}.", "그렇게 채점하려면 --language {language} 옵션을 붙이세요."))
}

/// What may help after a report in words.
pub fn after_report(args: &Args, problem: &Problem, report: &Report) -> Vec<Text> {
    let mut tips = Vec::new();
    tips.extend(args.flags.reference.tip_for_dropped().filter(|_| report.dropped > 0));
    let Some(case) = &report.counterexample else { return tips };
    if args.save.is_none() && !report.shows_input() {
        tips.push(text!("To keep the whole input, add --save DIR.", "입력 전체를 저장하려면 --save DIR을 붙이세요."));
    }
    if !problem.has_solver() && args.flags.reference.against.is_none() {
        tips.push(text!(
            "To have this case shrunk, add --against FILE with an accepted solution.",
            "이 반례를 더 작게 줄이려면 맞은 풀이를 --against FILE로 주세요."
        ));
    }
    let is_small = case.size.0 * case.size.1 <= MOST_PRINTED_CELLS;
    if report.is_worth_replaying() && report.own_run.is_none() && report.mistakes.is_empty() && is_small {
        tips.push(text!(
            "To have your own boards followed, print the board on standard error after each step, and judge again.",
            "단계마다 판을 표준 오류에 출력하게 한 뒤 다시 채점하면 내 판이 바뀌는 과정도 볼 수 있습니다."
        ));
    }
    if report.is_worth_replaying() && args.save.is_none() && args.report.is_none() {
        tips.push(match (can_replay(problem, case), report.own_run.is_some()) {
            (true, false) => text!(
                "To watch this case step by step, add --report why.html, or --save DIR for the terminal player.",
                "이 반례를 한 단계씩 보려면 --report why.html을, 터미널에서 보려면 --save DIR을 붙이세요.",
            ),
            (true, true) => text!(
                "To watch the right run and your own boards step by step, add --report why.html.",
                "올바른 진행과 내 판이 바뀌는 모습을 한 단계씩 보려면 --report why.html을 붙이세요."
            ),
            (false, _) => text!(
                "To watch your own boards step by step, add --report why.html.",
                "내 판이 바뀌는 모습을 한 단계씩 보려면 --report why.html을 붙이세요."
            ),
        });
    }
    tips
}

/// A plain solver refuses a test of the user's that lies outside the official limits.
pub fn can_replay(problem: &Problem, case: &Counterexample) -> bool {
    let is_valid = || problem.validate(case.input.as_bytes()).is_ok_and(|violations| violations.is_empty());
    problem.tuned().is_some() || (problem.has_solver() && is_valid())
}

pub fn how_to_replay(problem: &Problem, input: &Path, report: &Report) -> Text {
    let file = as_shell_word(&shown(input)).unwrap_or("FILE".into());
    let mark = report.occurrence().map(|occurrence| format!(" --situation {}", occurrence.id)).unwrap_or_default();
    let command = format!("gridstep replay {} {file}{mark}", problem.name());
    text!("to watch it: {command}", "재생하려면: {command}")
}

/// A path as every shell would read it, unless it has a character that some shell obeys.
fn as_shell_word(path: &str) -> Option<String> {
    let is_plain = |c: char| c.is_alphanumeric() || " ._-/:".contains(c) || c == MAIN_SEPARATOR;
    let quote = if path.contains([' ', '\\']) { "\"" } else { "" };
    (path.chars().all(is_plain) && !path.starts_with('-')).then(|| format!("{quote}{path}{quote}"))
}
