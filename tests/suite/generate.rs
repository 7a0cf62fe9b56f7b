//! `generate`, `list` and `show`.

use gridstep::cases::Size;
use gridstep::{Lang, problems};
use sha2::{Digest, Sha256};

use crate::support::{generated, problem, run, solved};

#[test]
fn every_official_size_passes_validation() {
    let thin = [(1, 1), (1, 300), (300, 1), (2, 3), (33, 17)].map(|(rows, cols)| (Size::Board(rows, cols), 6));
    for &problem in problems::all() {
        for (shape, _) in problem.shapes() {
            for (size, seeds) in [(Size::Tiny, 60), (Size::Small, 30), (Size::Max, 1)].into_iter().chain(thin) {
                for seed in 0..seeds {
                    let violations = problem.validate(generated(problem, shape, seed, size).as_bytes());
                    assert!(violations.is_empty(), "{} {shape} {size:?} {seed}: {violations:?}", problem.info().name());
                }
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_input_on_every_platform() {
    let hashes = problems::all().iter().map(|&problem| {
        let mut hash = Sha256::new();
        for (shape, _) in problem.shapes() {
            for size in [Size::Tiny, Size::Small, Size::Board(40, 50)] {
                hash.update(generated(problem, shape, 7, size));
            }
        }
        hash.finalize()[..4].iter().map(|byte| format!("{byte:02x}")).collect::<String>()
    });
    assert_eq!(hashes.collect::<Vec<_>>(), ["2c7f6d0b", "c067293c", "72885b97", "555af9b4", "f9553f4f"]);
}

#[test]
fn shapes_do_what_they_are_for() {
    for (seed, size) in (0..20).flat_map(|seed| [(seed, Size::Tiny), (seed, Size::Small)]).chain([(1, Size::Max)]) {
        let answer = |name, shape| solved(problem(name), &generated(problem(name), shape, seed, size));
        assert_eq!(answer("firestorm", "all-gone"), "0\n0\n");
        assert!(answer("firestorm", "lone-cell").ends_with("\n1\n"));
        assert_eq!(answer("garden", "never-meet"), "0\n");
        assert_eq!(answer("garden", "corridor"), "1\n");
        assert_ne!(answer("garden", "last-site"), "0\n");
        assert!(!answer("bomberman", "phase-full").contains('.'));
        assert!(answer("bombardment", "deepest-pit").contains("2147483648"));
    }
}

#[test]
fn a_chosen_seed_is_reported_and_repeats() {
    let first = run(&["generate", "garden"], "");
    let again = run(&["generate", "garden", "--seed", first.stderr.split_whitespace().last().unwrap()], "");
    assert_eq!((first.stdout, &*again.stderr), (again.stdout, ""));
}

#[test]
fn explicit_dimensions_may_pass_the_official_limits_but_not_the_solve_limits() {
    let generate = |name, settings| run(&["generate", name, "--seed=1", "--set", settings], "");
    let cases = [
        ("firestorm", "N=7,Q=2000", "7 2000\n"),
        ("garden", "N=60,M=3,G=6,R=1", "60 3 6 1\n"),
        ("bomberman", "r=201,c=1,n=0", "201 1 0\n"),
        ("bombardment", "N=21,M=19", "21 19\n"),
    ];
    for (name, settings, header) in cases {
        let input = generate(name, settings).stdout;
        assert!(input.starts_with(header) && !solved(problem(name), &input).is_empty(), "{input}");
    }
    generate("firestorm", "N=15").assert_refused("0 ≤ N ≤ 14");
    generate("firestorm", "L=1").assert_refused("chooses L itself");
    generate("garden", "X=1").assert_refused("no quantity X");
    generate("garden", "N=1,M=1,sites=5").assert_refused("do not fit");
    generate("bombardment", "N=9,M=4").assert_refused("must be odd");
    run(&["generate", "garden", "--shape", "lake"], "").assert_refused("did you mean lakes?");
}

#[test]
fn the_smallest_explicit_dimensions_never_panic() {
    for &problem in problems::all() {
        let limits = problem.info().limits();
        for (shape, _) in problem.shapes() {
            for chosen in 0..1 << limits.len() {
                let chosen = limits.iter().enumerate().filter(|(at, _)| chosen >> at & 1 == 1).map(|(_, limit)| limit);
                let draw = gridstep::cases::Draw::new(3, Size::Tiny);
                let draw = chosen
                    .fold(draw, |draw, limit| draw.with_value(limit.name(), *limit.solvable().start().max(&0) as u64));
                let mut text = Vec::new();
                match problem.generate(Some(shape), draw, &mut text) {
                    Ok(()) => assert_ne!(solved(problem, &String::from_utf8(text).unwrap()), ""),
                    Err(_) => assert_eq!(text, b""),
                }
            }
        }
    }
}

#[test]
fn every_problem_is_listed_and_stated_in_both_languages() {
    let has_hangul = |text: &str| text.chars().any(|c| ('가'..='힣').contains(&c));
    let list = run(&["list"], "").stdout;
    for &problem in problems::all() {
        let info = problem.info();
        let number = info.number().unwrap().to_string();
        assert!(list.contains(info.name()) && list.contains(&number));
        for (lang, heading) in [("en", "## Example 2"), ("ko", "## 예제 2")] {
            let page = run(&["show", &number, "--lang", lang], "").stdout;
            let parts = [heading, &number, info.original_title(), &solved(problem, problem.example())];
            assert!(parts.iter().all(|part| page.contains(part)), "{page}");
        }
        let advice =
            problem.mistakes().into_iter().flat_map(|advice| [advice.explanation().clone(), advice.hint().clone()]);
        for text in problem.shapes().into_iter().map(|(_, purpose)| purpose).chain(advice) {
            assert!(has_hangul(text.get(Lang::Ko)) && !has_hangul(text.get(Lang::En)), "{text}");
        }
    }
}
