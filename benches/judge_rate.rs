//! How many small cases the judge runs a second, beside a bare loop that only spawns and waits.
//!
//! `cargo bench --bench judge_rate` needs g++.

use std::error::Error;
use std::fs::File;
use std::process::{Command, Stdio};
use std::time::Instant;

use gridstep::bomberman::Bomberman;
use gridstep::cases::{Draw, Size};
use gridstep::judge::{OwnTest, Settings, Solution, Verdict, judge};
use gridstep::{Cases, Problem};

const CASES: u64 = 2000;

fn main() -> Result<(), Box<dyn Error>> {
    let (problem, scratch) = (Bomberman::SHORT, tempfile::tempdir()?);
    let (program, input) = (scratch.path().join("solution"), scratch.path().join("input"));
    // Linked statically, as the judge builds it. It then starts fastest, which makes the judge's own share largest.
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/src/problems/bomberman/programs/textbook.cpp");
    if !Command::new("g++").args(["-O2", "-static", source, "-o"]).arg(&program).status()?.success() {
        return Err("g++ failed".into());
    }
    let mut settings = Settings::default();
    settings.cases = Some(0);
    for seed in 0..CASES {
        let text = problem.input_text(&problem.shapes()[0].build(&problem, Draw::new(seed, Size::Small))?);
        std::fs::write(&input, &text)?;
        settings.tests.push(OwnTest::new("", text.into(), None));
    }

    for workers in [1, 2] {
        settings.workers = workers;
        let (mut bare, mut judged) = (0f64, 0f64);
        for _ in 0..3 {
            let started = Instant::now();
            for _ in 0..CASES {
                Command::new(&program).stdin(File::open(&input)?).stdout(Stdio::null()).status()?;
            }
            bare = bare.max(CASES as f64 / started.elapsed().as_secs_f64());
            let started = Instant::now();
            if judge(&problem, &Solution::Command(program.clone().into(), Vec::new()), &settings)?.verdict
                != Verdict::Accepted
            {
                return Err("the baseline was rejected".into());
            }
            judged = judged.max(CASES as f64 / started.elapsed().as_secs_f64() / workers as f64);
        }
        println!(
            "{workers} at once: {judged:.0} cases a second for each worker, {:.0}% of the bare loop's {bare:.0}",
            100.0 * judged / bare
        );
    }
    Ok(())
}
