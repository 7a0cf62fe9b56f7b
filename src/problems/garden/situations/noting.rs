//! Which situations a garden meets, and the placement that reaches its answer.

use super::super::placements::{self, Placement};
use super::super::reference::{self, Arrivals};
use super::super::{GREENS, Input, SITES, Soil, fast, models};
use super::{
    CULTURES_SPREAD, DECIDING, Deciding, FLOWER_OPENS, LAKE_IN_THE_WAY, LATER_SITE_IS_NEEDED, NO_FLOWER,
    PLACEMENT_MATTERS, SEVERAL_OF_A_COLOUR, SITE_IS_LEFT_EMPTY, sides,
};
use crate::compute::Options;
use crate::grid::Cell;
use crate::message::{Lang, Text, counted};
use crate::problem::insight::models_of;
use crate::problem::situation::common::VALUE_AT_LIMIT;
use crate::problem::situation::{Notes, Sighting, places};

/// Another reading of the rules is tried on as many placements as have this many cells in all. That is every
/// placement of a small garden. In a larger one, a rule may decide the answer without being noted.
const MOST_CELLS_PER_READING: usize = 1 << 15;
const MOST_FLOWERS_TOLD: usize = 8;

/// The placement that the replay shows, and what comes of it. The replay's step is the second.
struct Best {
    placement: Placement,
    arrivals: Arrivals,
    flowers: Vec<Cell>,
}

impl Best {
    fn of(notes: &mut Notes, case: &Input) -> Self {
        // The fast engine spreads hundreds of placements at once.
        notes.spend(case.soil.values().len() * (2 + case.placement_count() as usize / 256));
        let placement = fast::best_placement(case, &Options::default());
        let arrivals = reference::spread(&case.soil, &placement);
        Best { flowers: reference::flowers(&arrivals), placement, arrivals }
    }
}

pub(in super::super) fn note(case: &Input, notes: &mut Notes) {
    let best = Best::of(notes, case);
    notes.witness(|| witness(&best));
    notes.at_step(0);
    sides().note(notes, case.soil.size());
    of_the_counts(notes, case);
    of_the_placement(notes, case, &best);
    of_the_lakes(notes, case, &best);
    of_other_readings(notes, case, &best);

    let seconds = best.flowers.iter().filter_map(|&cell| Some((best.arrivals[cell]?.second, cell)));
    if let Some((second, flower)) = seconds.min() {
        notes.at_step(second as usize);
        notes.meets(&FLOWER_OPENS, || {
            let what = text!("green and red both reach <1>", "초록과 빨강이 <1>에 함께 도착합니다");
            Sighting::new(what, [flower]).when(text!("in second {second}", "{second}초에"))
        });
    }
}

/// Such as "green at row 1, column 1 and red at row 2, column 2".
fn in_words(placement: &Placement) -> Text {
    let (greens, reds) = (places(&placement.greens), places(&placement.reds));
    let (greens_en, reds_en) = (greens.get(Lang::En), reds.get(Lang::En));
    let (greens_ko, reds_ko) = (greens.get(Lang::Ko), reds.get(Lang::Ko));
    text!("green at {greens_en} and red at {reds_en}", "초록을 {greens_ko}에, 빨강을 {reds_ko}에")
}

fn cells_of(placement: &Placement) -> Vec<Cell> {
    [&placement.greens[..], &placement.reds[..]].concat()
}

fn witness(best: &Best) -> Text {
    let count = best.flowers.len();
    if count == 0 {
        return text!("No placement gives a flower.", "어떻게 뿌려도 꽃이 피지 않습니다.");
    }
    let (placement, flowers) = (in_words(&best.placement), counted(count, "flower"));
    let (en, ko) = (placement.get(Lang::En), placement.get(Lang::Ko));
    let opened = places(&best.flowers[..count.min(MOST_FLOWERS_TOLD)]);
    let (opened_en, opened_ko) = (opened.get(Lang::En), opened.get(Lang::Ko));
    let (more_en, more_ko) = if count > MOST_FLOWERS_TOLD { (" and elsewhere", " 등") } else { ("", "") };
    text!(
        "A best placement has {en}. It gives {flowers}, at {opened_en}{more_en}.",
        "{ko} 뿌리는 것이 가장 좋습니다. 꽃은 {opened_ko}{more_ko}에 {count}송이 핍니다."
    )
}

fn gives(placement: &Placement, count: usize) -> Sighting {
    let (words, flowers) = (in_words(placement), counted(count, "flower"));
    let (en, ko) = (words.get(Lang::En), words.get(Lang::Ko));
    Sighting::new(text!("{en} give {flowers}", "{ko} 뿌리면 꽃이 {count}송이 핍니다"), cells_of(placement))
}

fn of_the_counts(notes: &mut Notes, case: &Input) {
    let (greens, reds, sites) = (case.greens, case.reds, case.sites.len());
    let most_of_a_colour = greens.max(reds);
    let is_at_limit = most_of_a_colour == GREENS.most() || sites == SITES.most();
    let counts = [
        (&SEVERAL_OF_A_COLOUR, most_of_a_colour > 1),
        (&SITE_IS_LEFT_EMPTY, sites > greens + reds),
        (&VALUE_AT_LIMIT, is_at_limit),
    ];
    for (situation, _) in counts.into_iter().filter(|&(_, is_met)| is_met) {
        let what = || {
            text!(
                "G is {greens}, R is {reds}, and there are {sites} sites",
                "G는 {greens}, R은 {reds}이고 배양지는 {sites}곳입니다"
            )
        };
        notes.meets(situation, || Sighting::new(what(), case.sites.clone()));
    }
}

/// As many of the first placements as are worth trying one by one.
fn first_placements(case: &Input) -> impl Iterator<Item = Placement> {
    placements::all(case).take(MOST_CELLS_PER_READING / case.soil.values().len())
}

fn of_the_placement(notes: &mut Notes, case: &Input, best: &Best) {
    let answer = best.flowers.len();
    notes.meets(&CULTURES_SPREAD, || gives(&best.placement, answer));
    if answer == 0 {
        notes.meets(&NO_FLOWER, || gives(&best.placement, answer));
        return;
    }
    // Placements on the first sites come first, and of equals the first is kept.
    let first_sites = &case.sites[..case.greens + case.reds];
    if cells_of(&best.placement).iter().any(|site| !first_sites.contains(site)) {
        notes.meets(&LATER_SITE_IS_NEEDED, || gives(&best.placement, answer));
    }
    for placement in first_placements(case) {
        notes.spend(case.soil.values().len());
        let count = reference::flowers(&reference::spread(&case.soil, &placement)).len();
        if count < answer {
            notes.meets(&PLACEMENT_MATTERS, || gives(&placement, count));
            break;
        }
    }
}

fn of_the_lakes(notes: &mut Notes, case: &Input, best: &Best) {
    if !case.soil.values().contains(&Soil::Lake) {
        return;
    }
    let soil = case.soil.map(|&soil| if soil == Soil::Lake { Soil::Land } else { soil });
    let drained = Best::of(notes, &Input { soil, ..case.clone() });
    if drained.flowers.len() != best.flowers.len() {
        let instead = ["if the lakes were land", "호수도 땅으로 보면"];
        notes.meets(&LAKE_IN_THE_WAY, || would_give(instead, &drained.placement, drained.flowers.len(), best));
    }
}

fn of_other_readings(notes: &mut Notes, case: &Input, best: &Best) {
    let mut tried: Vec<_> = first_placements(case).collect();
    let has_all = tried.len() as u64 == case.placement_count();
    if !has_all {
        tried.push(best.placement.clone());
    }
    let (flaws, answer) = (models::flaws(), best.flowers.len());
    for &Deciding { situation, mistake, instead } in &DECIDING {
        for model in models_of(&flaws, mistake) {
            if !notes.lacks(situation) {
                break;
            }
            notes.spend(tried.len() * case.soil.values().len());
            let (placement, count) = model.best_of(case, tried.iter().cloned());
            // Fewer flowers prove nothing while a placement that was not tried might give more.
            if count > answer || (has_all && count < answer) {
                notes.meets(situation, || would_give(instead, &placement, count, best));
            }
        }
    }
}

fn would_give([instead_en, instead_ko]: [&str; 2], placement: &Placement, count: usize, best: &Best) -> Sighting {
    let answer = best.flowers.len();
    if count < answer {
        let what = text!(
            "the answer is {answer}, but {instead_en}, it would be {count}",
            "답은 {answer}인데, {instead_ko} 꽃은 많아야 {count}송이입니다"
        );
        return Sighting::new(what, cells_of(&best.placement));
    }
    let (words, flowers) = (in_words(placement), counted(count, "flower"));
    let (en, ko) = (words.get(Lang::En), words.get(Lang::Ko));
    let what = text!(
        "the answer is {answer}, but {instead_en}, {en} would give {flowers}",
        "답은 {answer}인데, {instead_ko} {ko} 뿌렸을 때 꽃이 {count}송이가 됩니다"
    );
    Sighting::new(what, cells_of(placement))
}
