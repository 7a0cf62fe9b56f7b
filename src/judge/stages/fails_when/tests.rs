use crate::judge::fake::{Row, World, prints, sum, wrong_when};
use crate::judge::truth::judged;
use crate::message::Lang;

/// The ids of each `fails-when` finding, and the diagnosis.
fn explained(world: World) -> (Vec<Vec<&'static str>>, String) {
    let report = judged(&world.with_situations());
    let reasons = report.reasons().into_iter().filter(|reason| reason.id == "fails-when");
    (reasons.map(|reason| reason.situations).collect(), report.diagnosis(Lang::En))
}

fn has_three_alike(row: &Row) -> bool {
    row.windows(3).any(|three| three == [7; 3])
}

#[test]
fn the_situation_of_the_fault_is_named_with_its_place_and_its_rule() {
    let (ids, text) = explained(World::new(wrong_when(|row| row.contains(&7))));
    assert_eq!(ids, [["seven"]]);
    assert!(text.starts_with("\nWrong only when a digit is 7.\nWrong on all "), "{text}");
    assert!(text.contains("In this input it happens at digit 1: it is there.\nThe rule: it counts."), "{text}");
}

#[test]
fn a_situation_that_no_drawn_input_meets_is_reached_and_named() {
    let mut world = World::new(wrong_when(has_three_alike));
    world.settings.seed = 3;
    assert_eq!(judged(&world).counterexample.map(|case| case.input), None);
    assert_eq!(explained(world).0, [["three-sevens"]]);
}

#[test]
fn a_bystander_that_holds_every_failure_loses_to_the_narrower_situation() {
    let (ids, text) = explained(World::new(wrong_when(|row| row.last() == Some(&7))));
    assert_eq!(ids, [["ends-in-seven"]], "{text}");
}

#[test]
fn two_faults_are_both_named_and_the_second_gets_an_input_of_its_own() {
    let (mut ids, text) = explained(World::new(wrong_when(|row| row.contains(&7) || row.contains(&4))));
    ids.sort();
    assert_eq!(ids, [["four"], ["seven"]], "{text}");
    assert!(text.contains("Always wrong when") && text.contains("Also wrong when") && text.contains("Such an input:"));
}

#[test]
fn situations_that_never_part_are_both_named() {
    let (ids, text) = explained(World::new(wrong_when(|row| row.contains(&9))));
    assert_eq!(ids, [["nine", "highest-digit"]], "{text}");
    assert!(text.contains("only one of them may matter"), "{text}");
}

#[test]
fn a_fault_that_follows_no_situation_names_none() {
    let faults: [fn(&Row) -> bool; 3] = [|row| sum(row) % 5 == 3, |row| row.len() % 2 == 0, |row| row[0] == 1];
    for is_wrong in faults {
        let (ids, text) = explained(World::new(wrong_when(is_wrong)));
        assert!(ids.is_empty(), "{text}");
    }
}

#[test]
fn a_solution_that_is_always_wrong_is_told_so_with_the_basic_rule() {
    let (ids, text) = explained(World::new(|row| prints(sum(row) + 1)));
    assert_eq!(ids, [["added-up"]]);
    assert!(text.contains("Wrong everywhere: on all ") && text.contains("is too large by 1."), "{text}");
}

#[test]
fn an_accepted_verdict_says_what_it_covered() {
    let mut world = World::new(wrong_when(|_| false)).with_situations();
    assert!(judged(&world).details(Lang::En).contains("met all 7 situations"));
    world.settings.cases = Some(4);
    assert!(judged(&world).details(Lang::En).contains("three 7s stand together"));
}
