//! A problem's statement, put together from its rules, limits and examples.

use super::info::Info;
use super::solving::Documented;
use crate::compute::Options;
use crate::message::Lang;

pub(crate) fn whole(problem: &impl Documented, lang: Lang) -> String {
    let info = problem.info();
    let origin = info.number().map_or_else(String::new, |number| format!(" ({number}, {})", info.original_title()));
    let mut page =
        format!("# {}{origin}\n\n{}\n{}", info.name(), problem.rules().get(lang), official_limits(&info, lang));

    let (seconds, memory) = (info.time_limit().as_secs_f64(), info.memory_limit_mib());
    page += &lang.pick(
        format!("- {seconds} s and {memory} MB for each case\n"),
        format!("- 시간 {seconds}초, 메모리 {memory} MB\n"),
    );
    let wider = info.limits().iter().filter(|limit| limit.solvable() != limit.official());
    let wider = wider.map(|limit| limit.inequality(&limit.solvable(), lang)).collect::<Vec<_>>().join(", ");
    page += &lang.pick(
        format!("\n`gridstep solve` goes further: {wider}.\n"),
        format!("\n`gridstep solve`는 더 넓은 범위를 받습니다: {wider}.\n"),
    );

    for (number, (input, explanation)) in (1..).zip(problem.examples()) {
        let options = Options::default();
        let answer = problem.parse(input.as_bytes(), &options).and_then(|input| problem.solve(input, &options));
        let output = answer.map_or_else(|error| format!("{error}\n"), |answer| problem.answer_text(&answer));
        let (heading, gives) = lang.pick(("Example", "gives"), ("예제", "출력은 다음과 같습니다."));
        page += &format!(
            "\n## {heading} {number}\n\n```\n{input}```\n\n{gives}\n\n```\n{output}```\n\n{}\n",
            explanation.get(lang)
        );
    }
    page + &credit(&info, lang)
}

/// What a heading or another judge calls the problem.
#[cfg(any(feature = "export", feature = "judge"))]
pub(crate) fn title(info: &Info, lang: Lang) -> String {
    let is_called_by_number = info.origin().is_some_and(|(_, number)| info.name().ends_with(&number.to_string()));
    let english = if is_called_by_number { info.summary(Lang::En) } else { info.name() };
    let (first, rest) = english.split_at_checked(1).unwrap_or_default();
    lang.pick(first.to_uppercase() + rest, info.original_title().to_owned())
}

/// A heading and a list.
pub(crate) fn official_limits(info: &Info, lang: Lang) -> String {
    let items: String =
        info.limits().iter().map(|limit| format!("- {}\n", limit.inequality(&limit.official(), lang))).collect();
    format!("## {}\n\n{items}", lang.pick("Limits", "제한"))
}

/// A closing paragraph that names the original, if there is one.
pub(crate) fn credit(info: &Info, lang: Lang) -> String {
    let (Some((site, number)), title) = (info.origin(), info.original_title()) else { return String::new() };
    let site = site.name(lang);
    let origin = lang.pick(
        format!("The original is {site} problem {number}, {title}."),
        format!("원래 문제는 {site} {number}번 「{title}」입니다."),
    );
    let claim = lang.pick(
        " It belongs to its authors and that site, to which gridstep has no tie. This wording and these examples are gridstep's own.",
        " 문제의 권리는 출제자와 그 사이트에 있으며, gridstep은 그 사이트와 관계가 없습니다. 이 설명과 예제는 gridstep이 새로 쓴 것입니다.",
    );
    format!("\n{origin}{}\n", if info.is_ours { claim } else { "" })
}
