//! How trees compete, die and breed.

use super::{Cohort, Land, Plot, YEARS_BETWEEN_BREEDING, living_trees, trees_in};
use crate::grid::Cell;
use crate::message::Text;
use crate::problem::situation::{Notes, Sighting, Situation, Spread, situation};

static YEAR_PASSES: Situation = situation(
    "year-passes",
    ["a year passes", "한 해가 지날 때"],
    [
        "every cell starts with 5 nutrients, and A is added each winter. \
         In spring a tree eats its age and grows older.",
        "양분은 모든 칸에서 5로 시작하고 겨울마다 A만큼 늘어납니다. \
         봄에 나무는 나이만큼 양분을 먹고 나이가 1 늘어납니다.",
    ],
)
.met_by(Spread::All);
static TREE_STARVES: Situation = situation(
    "tree-starves",
    ["a tree starves", "나무가 굶어 죽을 때"],
    [
        "a tree that finds less than its age eats nothing and dies. In summer it adds half its age, rounded down.",
        "양분이 나이보다 적으면 먹지 못하고 죽으며, 여름에 나이의 절반(소수점 버림)만큼 양분이 됩니다.",
    ],
);
static JUST_ENOUGH: Situation = situation(
    "just-enough",
    ["a tree finds exactly as much as its age", "남은 양분이 나무의 나이와 같을 때"],
    ["a tree dies only if the nutrients are less than its age.", "양분이 나이보다 적을 때만 나무가 죽습니다."],
);
static TREE_BREEDS: Situation = situation(
    "tree-breeds",
    ["a tree breeds", "나무가 번식할 때"],
    [
        "in autumn a tree whose age is a multiple of 5 puts a tree of age 1 in each of the eight cells round it.",
        "가을에 나이가 5의 배수인 나무는 둘레의 여덟 칸에 1살인 나무를 하나씩 만듭니다.",
    ],
);
static BREEDS_AT_THE_EDGE: Situation = situation(
    "breeds-at-the-edge",
    ["a tree breeds at the edge of the land", "땅의 가장자리에서 나무가 번식할 때"],
    ["no tree grows outside the land.", "땅 바깥에는 나무가 생기지 않습니다."],
);
static OLD_TREE_BREEDS: Situation = situation(
    "old-tree-breeds",
    ["a tree of age 10 or more breeds", "10살 이상인 나무가 번식할 때"],
    [
        "a tree breeds at every multiple of 5, and not only at 5.",
        "5살일 때만이 아니라 나이가 5의 배수일 때마다 번식합니다.",
    ],
);
static SEVERAL_PARENTS: Situation = situation(
    "several-parents",
    ["several trees of one cell breed in one autumn", "한 칸의 나무 여러 그루가 같은 가을에 번식할 때"],
    ["each of them adds a tree to each neighbouring cell.", "번식하는 나무마다 이웃한 칸에 한 그루씩 만듭니다."],
);
static YOUNGEST_FIRST: Situation = situation(
    "youngest-first",
    ["a tree starves because younger ones eat first", "어린 나무가 먼저 먹어서 나이 든 나무가 죽을 때"],
    [
        "the trees of a cell eat from the youngest up, so new trees go before all others.",
        "한 칸에서는 어린 나무부터 먹으므로 새로 생긴 나무가 가장 먼저 먹습니다.",
    ],
);
static SEVERAL_STARVE: Situation = situation(
    "several-starve",
    ["several trees of one cell starve in one spring", "한 칸의 나무 여러 그루가 같은 봄에 죽을 때"],
    [
        "every tree that cannot eat dies, and each turns into nutrients once.",
        "먹지 못한 나무는 모두 죽고, 저마다 한 번씩 양분이 됩니다.",
    ],
);
static ODD_AGES: Situation = situation(
    "odd-ages",
    ["several trees of odd age starve in one cell", "한 칸에서 나이가 홀수인 나무가 여러 그루 죽을 때"],
    [
        "each dead tree's age is halved and rounded down by itself, before the halves are added.",
        "나이의 합을 나누지 않고, 나무마다 나이를 2로 나누어 버림한 뒤에 더합니다.",
    ],
);
static COMPOST_COMES_LATE: Situation = situation(
    "compost-comes-late",
    [
        "a dead tree's nutrients would have saved another tree that spring",
        "죽은 나무의 양분을 바로 더하면 다른 나무가 살 수 있을 때",
    ],
    [
        "dead trees turn into nutrients only in summer, after all trees have eaten.",
        "죽은 나무는 봄이 모두 끝난 뒤 여름에야 양분이 됩니다.",
    ],
);
static NONE_LEFT: Situation = situation(
    "none-left",
    ["all the trees die", "나무가 모두 죽을 때"],
    ["only living trees count, so the answer is then 0.", "살아 있는 나무만 세므로 이때 답은 0입니다."],
);

pub(crate) static ALL: &[&Situation] = &[
    &YEAR_PASSES,
    &TREE_STARVES,
    &JUST_ENOUGH,
    &TREE_BREEDS,
    &BREEDS_AT_THE_EDGE,
    &OLD_TREE_BREEDS,
    &SEVERAL_PARENTS,
    &YOUNGEST_FIRST,
    &SEVERAL_STARVE,
    &ODD_AGES,
    &COMPOST_COMES_LATE,
    &NONE_LEFT,
];

fn in_year(year: usize, what: Text, cell: Cell) -> Sighting {
    Sighting::new(what, [cell]).when(text!("in year {year}", "{year}년째에"))
}

pub(super) fn of_a_spring(notes: &mut Notes, year: usize, land: &Land) {
    for cell in land.cells() {
        let plot = &land[cell];
        // Every cell has some nutrients when a spring begins.
        if plot.nutrients == 0 {
            notes.meets(&JUST_ENOUGH, || {
                in_year(
                    year,
                    text!("a tree at <1> eats all that is left", "<1>의 나무가 남은 양분을 다 먹습니다"),
                    cell,
                )
            });
        }
        if !plot.starved.is_empty() {
            of_starving(notes, year, cell, plot);
        }
    }
}

fn of_starving(notes: &mut Notes, year: usize, cell: Cell, plot: &Plot) {
    let seen = |what| in_year(year, what, cell);
    let (age, left, dead) = (plot.starved[0].age, plot.nutrients, trees_in(&plot.starved));
    notes.meets(&TREE_STARVES, || {
        seen(text!("a tree of age {age} at <1> finds only {left}", "<1>의 {age}살 나무에게 남은 양분은 {left}뿐입니다"))
    });
    if dead > 1 {
        notes.meets(&SEVERAL_STARVE, || seen(text!("{dead} trees starve at <1>", "<1>에서 {dead}그루가 죽습니다")));
    }
    let odd = trees_in(plot.starved.iter().filter(|cohort| cohort.age % 2 == 1));
    if odd > 1 {
        notes.meets(&ODD_AGES, || {
            seen(text!("{odd} trees of odd age starve at <1>", "<1>에서 나이가 홀수인 나무 {odd}그루가 죽습니다"))
        });
    }
    // The survivors are now a year older than when they ate.
    let eaten: i64 = plot.living.iter().map(|cohort| cohort.count * (cohort.age - 1)).sum();
    let lost_to_the_young = |dead: &&Cohort| {
        dead.age <= left + eaten && plot.living.first().is_some_and(|youngest| youngest.age <= dead.age)
    };
    if let Some(Cohort { age, .. }) = plot.starved.iter().find(lost_to_the_young) {
        notes.meets(&YOUNGEST_FIRST, || {
            seen(text!(
                "younger trees at <1> leave too little for one of age {age}",
                "<1>에서 어린 나무들이 먼저 먹어 {age}살 나무가 죽습니다"
            ))
        });
    }
    if let Some(age) = saved_by_early_compost(plot) {
        notes.meets(&COMPOST_COMES_LATE, || {
            seen(text!(
                "a tree of age {age} at <1> starves before the other dead rot",
                "<1>의 {age}살 나무는 먼저 죽은 나무가 양분이 되기 전에 죽습니다"
            ))
        });
    }
}

/// The age of a starved tree that could have eaten, if each tree before it had rotted as it died.
fn saved_by_early_compost(plot: &Plot) -> Option<i64> {
    let mut nutrients = plot.nutrients;
    for &Cohort { age, count } in &plot.starved {
        if nutrients + (count - 1) * (age / 2) >= age {
            return Some(age);
        }
        nutrients += count * (age / 2);
    }
    None
}

pub(super) fn of_an_autumn(notes: &mut Notes, year: usize, land: &Land) {
    for cell in land.cells() {
        let Some(&Cohort { age, .. }) = land[cell].parents().last() else { continue };
        let breeds =
            || in_year(year, text!("a tree of age {age} breeds at <1>", "<1>의 {age}살 나무가 번식합니다"), cell);
        notes.meets(&TREE_BREEDS, breeds);
        if land.is_on_border(cell) {
            notes.meets(&BREEDS_AT_THE_EDGE, breeds);
        }
        if age > YEARS_BETWEEN_BREEDING {
            notes.meets(&OLD_TREE_BREEDS, breeds);
        }
        let parents = trees_in(land[cell].parents());
        if parents > 1 {
            notes.meets(&SEVERAL_PARENTS, || {
                in_year(year, text!("{parents} trees breed at <1>", "<1>에서 {parents}그루가 번식합니다"), cell)
            });
        }
    }
}

pub(super) fn of_a_winter(notes: &mut Notes, year: usize, land: &Land) {
    let moment = || text!("after year {year}", "{year}년 뒤");
    notes.board(&land.map(|plot| plot.nutrients), moment);
    let living = living_trees(land);
    let count = || {
        Sighting::new(text!("the living trees number {living}", "살아 있는 나무는 {living}그루입니다"), [])
            .when(moment())
    };
    notes.meets(&YEAR_PASSES, count);
    if living == 0 {
        notes.meets(&NONE_LEFT, count);
    }
}
