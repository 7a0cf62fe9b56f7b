//! Any bytes, for every problem: no panic, the vector reader equal to the careful one, and a short error with a place.

#![no_main]

use std::fmt::Debug;

use gridstep::bombardment::Bombardment;
use gridstep::bomberman::Bomberman;
use gridstep::firestorm::Firestorm;
use gridstep::garden::Garden;
use gridstep::{Engine, Lang, Options, Problem};

fn check<P: Problem<Input: PartialEq + Debug>>(problem: &P, bytes: &[u8], is_quick_to_solve: bool) {
    let parsed = problem.parse(bytes, &Options::default());
    assert_eq!(parsed, problem.parse(bytes, &Options::default().with_engine(Engine::Reference)));
    match &parsed {
        Ok(input) => assert_eq!(problem.parse(problem.input_text(input).as_bytes(), &Options::default()), parsed),
        Err(error) => assert!(error.place().is_some() && error.render("input", Lang::Ko).len() < 1500),
    }
    if is_quick_to_solve && problem.validate(bytes).is_empty() {
        assert_eq!(parsed.map(|input| problem.input_text(&input).into_bytes()).as_deref(), Ok(bytes));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(&Firestorm, bytes, true);
    // Validating solves, and many sites make that slow.
    check(&Garden, bytes, bytes.iter().filter(|&&byte| byte == b'2').count() < 13);
    check(&Bomberman::LONG, bytes, true);
    check(&Bombardment, bytes, true);
});
