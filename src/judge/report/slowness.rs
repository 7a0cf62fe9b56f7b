//! The words for a solution that is over a limit: where it spends itself, how that grows, and what another runtime does.

use std::time::Duration;

use crate::judge::data::slips::{Growth, HotLine, OtherRuntime, Resource, RuntimeTrial};
use crate::message::{Lang, Text};
use crate::problem::Site;
use crate::toolchain::SlowIdiom;

/// A prediction is too rough to tell a smaller excess from none.
const LEAST_TELLING_EXCESS: f64 = 1.5;
const LONGEST_TOLD: Duration = Duration::from_secs(3600);

/// One line by itself. A report in words has [`heading`] above all of them, and [`advice`] below.
pub(super) fn message(hot: &HotLine, line: usize) -> Text {
    let percent = hot.percent;
    let share = match hot.resource {
        Resource::Time => {
            text!(
                "Line {line} takes {percent}% of the sampled time.",
                "측정한 시간의 {percent}%를 {line}번 줄에서 씁니다."
            )
        }
        Resource::Memory => text!(
            "Line {line} allocates {percent}% of the sampled memory.",
            "측정한 메모리의 {percent}%를 {line}번 줄에서 할당합니다."
        ),
    };
    Text::compose(|lang| format!("{} {}", share.get(lang), advice(hot, line).get(lang)))
}

pub(super) fn heading(resource: Resource) -> Text {
    match resource {
        Resource::Time => text!(
            "Where the time goes, in the first seconds on this input:",
            "이 입력으로 처음 몇 초 동안 실행했을 때 시간을 많이 쓴 줄:"
        ),
        Resource::Memory => text!(
            "Where the memory goes, in a sample of the run on this input:",
            "이 입력으로 실행하며 측정한 구간에서 메모리를 가장 많이 할당한 줄:"
        ),
    }
}

pub(super) fn advice(hot: &HotLine, line: usize) -> Text {
    match (hot.resource, hot.idiom) {
        (Resource::Memory, _) => text!(
            "Have line {line} make less, or run less often: a search should mark a cell when it queues it.",
            "{line}번 줄에서 만드는 양이나 횟수를 줄이세요. 탐색이라면 큐에 넣을 때 방문 표시를 해야 합니다."
        ),
        (_, Some((SlowIdiom::TakesFromTheFront, better))) => text!(
            "If line {line} takes the first of a list or an array, all the others are moved each time. Use `{better}` then.",
            "{line}번 줄이 리스트나 배열의 맨 앞을 뺀다면 매번 나머지를 전부 옮기게 됩니다. 그렇다면 `{better}` 방식으로 바꾸세요."
        ),
        (_, Some((SlowIdiom::SearchesAList, better))) => text!(
            "If line {line} looks through a list, it reads all of it each time. Use a `{better}`, or a board of marks.",
            "{line}번 줄이 리스트에서 값을 찾는다면 매번 전체를 훑게 됩니다. `{better}` 자료형이나 방문 배열을 쓰세요."
        ),
        (_, Some((SlowIdiom::CopiesDeeply, better))) => text!(
            "A deep copy, as at line {line}, is slow. Use `{better}`, or undo the changes in place of copying.",
            "{line}번 줄의 깊은 복사는 느립니다. `{better}`처럼 복사하거나, 복사하지 말고 바꾼 칸만 되돌리세요."
        ),
        (_, None) => text!(
            "Have line {line} run less often. A search should mark a cell when it queues it, \
             and a result that is needed again can be kept.",
            "{line}번 줄이 실행되는 횟수를 줄이세요. 탐색이라면 큐에 넣을 때 방문 표시를 하는지, \
             같은 값을 거듭 계산하지는 않는지 살펴보세요."
        ),
    }
}

pub(super) fn growth(growth: &Growth) -> Text {
    Text::compose(|lang| {
        let factor = growth.per_doubling;
        let rate = match growth.has_board {
            true => lang.pick("Twice as many cells take", "칸 수가"),
            false => lang.pick("Twice as much input takes", "입력이"),
        };
        let here = excess(growth.here, growth.limit, lang);
        let largest = growth.on_largest.map(|time| excess(time, growth.limit, lang));
        let prediction = match largest {
            Some(largest) => lang.pick(
                format!("this input would take {here}, and the largest {largest}"),
                format!("이 입력은 {here}, 가장 큰 입력은 {largest}"),
            ),
            None => lang.pick(
                format!("this input, which is about as large as any, would take {here}"),
                format!("최대 크기에 가까운 이 입력은 {here}"),
            ),
        };
        lang.pick(
            format!("{rate} about {factor:.1} times as long. At that rate {prediction}."),
            format!("{rate} 두 배가 되면 시간은 약 {factor:.1}배가 됩니다. 이 추세라면 {prediction} 걸립니다."),
        )
    })
}

fn excess(time: Duration, limit: Duration, lang: Lang) -> String {
    let times = time.div_duration_f64(limit);
    if times < LEAST_TELLING_EXCESS {
        return lang.pick("a little over the limit", "제한보다 조금 더").to_owned();
    }
    if time > LONGEST_TOLD {
        return lang.pick("over an hour", "한 시간 넘게").to_owned();
    }
    let (seconds, times) = (roughly(time.as_secs_f64()), roughly(times));
    lang.pick(format!("about {seconds} s ({times} times the limit)"), format!("약 {seconds}초(제한의 {times}배)"))
}

/// To two figures.
fn roughly(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}

pub(super) fn other_runtime((runtime, trial): &OtherRuntime, site: Site) -> Text {
    let name = runtime.name;
    let found = match trial {
        RuntimeTrial::NotAvailable => text!(
            "{name} was not tried, since it is not installed or cannot build this source.",
            "{name}는 설치되어 있지 않거나 이 소스를 빌드하지 못해 시험해 보지 못했습니다."
        ),
        RuntimeTrial::InTime(time) => {
            let seconds = time.as_secs_f64();
            text!(
                "Under {name} it is right on this input and the heaviest ones, in {seconds:.2} s at most.",
                "{name}로 실행해 보니 이 입력과 가장 무거운 입력들을 {seconds:.2}초 안에 맞힙니다."
            )
        }
        RuntimeTrial::StillTooSlow => {
            return text!("It is too slow under {name} too.", "{name}로 실행해 보아도 시간 초과입니다.");
        }
        RuntimeTrial::FailsOtherwise => {
            return text!("Under {name} it fails in another way.", "{name}로 실행해 보면 다른 이유로 실패합니다.");
        }
    };
    if site != runtime.used_by {
        return found;
    }
    let [(en, site_en), (ko, site_ko)] = [Lang::En, Lang::Ko].map(|lang| (found.get(lang), site.name(lang)));
    text!(
        "{en} {site_en} is reported to use {name}, so it may pass there.",
        "{ko} {site_ko}는 {name}로 채점한다고 알려져 있으므로 사이트에서는 통과할 수도 있습니다."
    )
}
