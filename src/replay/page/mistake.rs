//! The page of a known mistake, which plays beside the right run.

use serde_json::json;

use super::content::{Moment, Player, ReportPage};
use super::html::Answer;
use super::runs::{Run, pack};
use crate::replay::Replay;
use crate::replay::mistaken::{self, Mistaken};

const MOST_OUTPUT_LINES: usize = 12;

/// `None` unless the replay is of a mistake.
pub(super) fn page(replay: &mut Replay) -> Option<(ReportPage, Player)> {
    let (lang, parting) = (replay.lang, replay.parting());
    let run = replay.mistaken.as_ref()?;
    let Mistaken { advice, input, outputs: [expected, actual], .. } = run;
    let caution = match (expected == actual, parting) {
        (false, _) => "",
        (true, Some(_)) => lang.pick(
            "On this input the runs differ, but the answer happens to be the same.",
            "이 입력에서는 진행 과정만 달라지고 답은 우연히 같습니다.",
        ),
        (true, None) => lang.pick(
            "This input does not show the mistake: both runs give the same answer, and no step was seen to differ.",
            "이 입력에서는 이 실수가 드러나지 않습니다. 답도 같고, 달라지는 장면도 찾지 못했습니다.",
        ),
    };
    let explanation = advice.explanation().get(lang);
    let mut page = ReportPage {
        heading: format!("{}: {}", replay.title, explanation.trim_end_matches('.')),
        diagnosis: format!("{}\n\n{caution}\n", run.heading(lang)),
        input: input.clone(),
        ..ReportPage::default()
    };
    let titles = lang.pick(["The right output", "With this mistake"], ["올바른 출력", "실수했을 때의 출력"]);
    page.parts.answers = vec![excerpt(titles[0], expected, actual), excerpt(titles[1], actual, expected)];
    page.parts.next = advice.hint().get(lang).to_owned();

    let [right, wrong] = mistaken::labels(lang);
    let mut runs = vec![pack(replay, right, Run::Right), pack(replay, wrong, Run::Mistaken)];
    runs[1]["isCompared"] = json!(true);
    Some((page, Player { runs, moments: Vec::from_iter(parting.map(Moment::FirstDifference)) }))
}

/// The first lines of an output, with those flagged that the other does not have in that place.
fn excerpt(title: &'static str, output: &str, other: &str) -> Answer {
    let flagged = |(at, line): (usize, &str)| vec![(line.to_owned(), other.lines().nth(at) != Some(line))];
    let more = output.lines().nth(MOST_OUTPUT_LINES).map(|_| vec![("…".to_owned(), false)]);
    (title, output.lines().enumerate().take(MOST_OUTPUT_LINES).map(flagged).chain(more).collect())
}
