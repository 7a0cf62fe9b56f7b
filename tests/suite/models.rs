//! The catalogue of mistakes.

use std::collections::HashMap;

use gridstep::bombardment::Bombardment;
use gridstep::bomberman::Bomberman;
use gridstep::cases::{Draw, Size};
use gridstep::firestorm::Firestorm;
use gridstep::garden::Garden;
use gridstep::mistake::Evidence;
use gridstep::{Judged, Options};

/// Each model's outputs on many inputs are its fingerprint, and no two may be alike.
fn assert_told_apart<P: Judged>(problem: &P) {
    let shapes = problem.shapes();
    let draws = (0..400).map(|seed| Draw::new(seed, if seed % 3 == 0 { Size::Small } else { Size::Tiny }));
    let cases: Vec<_> =
        shapes.iter().cycle().zip(draws).map(|(shape, draw)| shape.build(problem, draw).unwrap()).collect();
    let answer = |case| problem.answer_text(&problem.solve(problem.input_of(case), &Options::default()).unwrap());
    let mut seen = HashMap::from([(cases.iter().map(answer).collect::<Vec<_>>(), "the right answer".to_owned())]);
    let mut twins = Vec::new();
    for mistake in problem.mistakes() {
        for (number, evidence) in mistake.evidence().iter().enumerate() {
            let Evidence::Model(model) = evidence else { continue };
            let name = format!("{} {number}", mistake.advice().id());
            twins.extend(
                seen.insert(cases.iter().map(|case| model.output(case)).collect(), name.clone())
                    .map(|twin| (twin, name)),
            );
            for mut scene in cases[..30].iter().flat_map(|case| model.scenes(case).unwrap()) {
                scene.seek(scene.steps() - 1);
                assert!(
                    usize::from(scene.tile((0, 0)).look) < scene.looks().len()
                        && !scene.caption().to_string().is_empty()
                );
            }
        }
    }
    assert_eq!(twins, []);
}

#[test]
fn firestorm_models_are_told_apart() {
    assert_told_apart(&Firestorm);
}

#[test]
fn garden_models_are_told_apart() {
    assert_told_apart(&Garden);
}

#[test]
fn bomberman_models_are_told_apart() {
    assert_told_apart(&Bomberman::LONG);
}

#[test]
fn bombardment_models_are_told_apart() {
    assert_told_apart(&Bombardment);
}
