//! Which flag to reach for next. The library says what happened, and knows no flags.

use std::path::Path;

use gridstep::judge::{Language, Report};
use gridstep::{Text, text};

use super::Args;

/// What may help with a solution that could not be started.
pub fn after_setup_error(args: &Args) -> Option<Text> {
    let is_source = |path: &Path| Language::of_file(path).is_some();
    if args.command.first().is_some_and(|program| is_source(program.as_ref())) {
        return Some(text!(
            "to judge source code, leave out the -- before it",
            "소스 코드를 채점하려면 앞의 -- 를 빼세요"
        ));
    }
    let has_no_language = args.language.is_none() && !is_source(args.source.as_ref()?);
    has_no_language.then(|| {
        text!(
            "give --language, or run a finished program with -- PROGRAM",
            "--language로 알려 주거나, 실행 파일이라면 -- PROGRAM 형식을 쓰세요"
        )
    })
}

/// What may help after a report in words.
pub fn after_report(args: &Args, report: &Report) -> Vec<Text> {
    let mut tips = Vec::new();
    if let Some(language) = report.suggested_language.map(Language::id) {
        tips.push(text!(
            "To try that, add --language {language}.",
            "그렇게 채점하려면 --language {language} 옵션을 붙이세요."
        ));
    }
    let Some(case) = &report.counterexample else { return tips };
    if args.save.is_none() && !report.details(Default::default()).contains(&case.input) {
        tips.push(text!("To keep the whole input, add --save DIR.", "입력 전체를 저장하려면 --save DIR을 붙이세요."));
    }
    if args.save.is_none() && args.report.is_none() {
        tips.push(text!(
            "To watch this case step by step, add --report why.html, or --save DIR for the terminal player.",
            "이 반례를 한 단계씩 보려면 --report why.html을, 터미널에서 보려면 --save DIR을 붙이세요.",
        ));
    }
    tips
}
