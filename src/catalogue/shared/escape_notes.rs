//! What decides the race of an [`Escape`].

use super::escape::{Escape, Ground, Outcome, is_before};
use super::findings::{Findings, in_both};
use crate::grid::toolkit::{Distances, moves_along};
use crate::message::Text;
use crate::problem::situation::Situation;

/// The situations of the race, in a problem's own words.
pub(crate) struct RaceSituations {
    /// There is no way out, even if the danger stands still.
    pub walled_in: Situation,
    /// There would be a way out if the danger stood still, but there is none.
    pub cut_off: Situation,
    pub no_danger: Situation,
    /// There is danger, but it never gets to the way out.
    pub danger_is_shut_in: Situation,
    /// Entering a cell together with the danger would change the answer.
    pub tie: Situation,
    /// The escape needs a cell that the danger enters just as the runner leaves.
    pub just_in_time: Situation,
    /// Spreading from the first source alone would change the answer.
    pub several_sources: Situation,
}

pub(crate) fn of_the_race(findings: &mut Findings<'_, Outcome>, escape: &Escape, situations: &'static RaceSituations) {
    findings.witness(|| witness(escape));
    let (start, has_danger) = (Some(escape.start), !escape.sources.is_empty());
    findings.meets_if(
        &situations.no_danger,
        !has_danger,
        ["nothing spreads on this map", "이 지도에는 번지는 것이 없습니다"],
    );

    if let Some(way) = escape.way_out() {
        let never_reached = way.last().copied().filter(|&last| has_danger && escape.danger.to(last).is_none());
        let what = ["the way passes <1>, which stays safe for ever", "탈출하는 길에 있는 <1>은 끝까지 안전합니다"];
        findings.meets_at(&situations.danger_is_shut_in, never_reached, what);
    } else if let Some(&last) = escape.last_cells.iter().find(|&&cell| escape.runner.to(cell).is_some()) {
        let what = [
            "a way leads out through <1>, but it is lost too soon",
            "<1>을 지나 탈출하는 길이 있지만 도착하기 전에 막힙니다",
        ];
        findings.meets_at(&situations.cut_off, Some(last), what);
    } else {
        findings.meets_at(
            &situations.walled_in,
            start,
            ["no way leads out from <1>", "<1>에서 탈출하는 길이 없습니다"],
        );
    }

    let in_time_if = |is_in_time: fn(usize, Option<usize>) -> bool| {
        escape.outcome_with(|cell| escape.runner.to(cell).filter(|&time| is_in_time(time, escape.danger.to(cell))))
    };
    findings.compare(&situations.tie, || in_time_if(|time, danger| is_before(time, danger) || danger == Some(time)));
    findings.needs(&situations.just_in_time, || in_time_if(|time, danger| is_before(time + 1, danger)));
    if escape.sources.len() > 1 {
        findings.compare(&situations.several_sources, || {
            let from_the_first =
                escape.map.distances_through(&escape.sources[..1], |cell| escape.map[cell].is_passable());
            outcome_against(escape, &from_the_first)
        });
    }
}

/// The outcome if the danger spread through walls.
pub(crate) fn outcome_without_shelter(escape: &Escape) -> Outcome {
    outcome_against(escape, &escape.map.distances_through(&escape.sources, |cell| escape.map[cell] != Ground::Den))
}

fn outcome_against(escape: &Escape, danger: &Distances) -> Outcome {
    escape.outcome_with(|cell| escape.runner.to(cell).filter(|&time| is_before(time, danger.to(cell))))
}

fn witness(escape: &Escape) -> Text {
    match escape.way_out() {
        None => text!("No way out stays safe for long enough.", "끝까지 안전하게 갈 수 있는 길이 없습니다."),
        Some(way) if way.len() == 1 => text!("One move is enough.", "한 번만 움직이면 탈출합니다."),
        Some(way) => {
            let moves = moves_along(&way);
            let (en, ko) = in_both(&moves);
            text!(
                "A quickest way goes {en}, and one more move ends it.",
                "가장 빠른 길은 {ko} 순서로 가고, 한 번 더 움직이면 탈출합니다."
            )
        }
    }
}
