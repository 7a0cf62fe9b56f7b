//! How long a user waits for a verdict or a replay. It prints those tables in docs/performance.md.
//!
//! `cargo bench --bench waits [-- OTHER]` needs Python, PyPy, Java and Node.js. `OTHER` is another build of the
//! program, to time beside this one. Without it, judging is timed beside `--cold`.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridstep");
const ROUNDS: usize = 2;

/// What it is, the words after `judge` with a source in tests/solutions last, and whether it is accepted.
const JUDGINGS: [(&str, &str, bool); 8] = [
    ("right, Python", "bomberman bomberman/right.py", true),
    ("right, PyPy", "bomberman --language=pypy bomberman/right.py", true),
    ("right, Java", "bomberman bomberman/right.java", true),
    ("right, Node.js", "bomberman bomberman/right.js", true),
    ("named fault, Python, bomberman", "bomberman bomberman/blast_in_place.py", false),
    ("named fault, Python, firestorm", "firestorm firestorm/melt_in_place.py", false),
    ("named fault, Python, garden", "garden garden/flower_keeps_spreading.py", false),
    ("named fault, Java, bombardment", "bombardment bombardment/overflow_32.java", false),
];

/// The problem, the shape and dimensions of its input, and the part to play.
const REPLAYS: [(&str, &str, &str, &str); 3] = [
    ("firestorm", "uniform", "N=6,Q=1000000,ice=65535", "--steps last"),
    ("bomberman", "sparse", "R=10000,C=10000,N=7", "--window 1..10,1..10"),
    ("bombardment", "dense", "N=6000,M=101", "--window 1..10,1..10 --steps last"),
];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let other = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).map(fs::canonicalize).transpose()?;
    let scratch = tempfile::tempdir()?;
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions");

    println!("| solution | seconds | beside it | times sooner |\n| --- | ---: | ---: | ---: |");
    for (name, words, is_accepted) in JUDGINGS {
        let judge = |program: &Path, flags: &[&str]| {
            let mut command = Command::new(program);
            command.arg("judge").args(words.split(' ')).args(flags);
            command.current_dir(&solutions).env("GRIDSTEP_CACHE", scratch.path());
            best_seconds(&mut command, i32::from(!is_accepted))
        };
        let ours = judge(PROGRAM.as_ref(), &[])?;
        let theirs = other.as_ref().map_or_else(|| judge(PROGRAM.as_ref(), &["--cold"]), |other| judge(other, &[]))?;
        println!("| {name} | {ours:.2} | {theirs:.2} | {:.1} |", theirs / ours);
    }

    println!("\n| replay | seconds | beside it |\n| --- | ---: | ---: |");
    let input = scratch.path().join("input");
    for (problem, shape, dimensions, part) in REPLAYS {
        let words = ["generate", problem, "--seed=1", "--shape", shape, "--set", dimensions];
        if !Command::new(PROGRAM).args(words).stdout(File::create(&input)?).status()?.success() {
            return Err(format!("{words:?} failed").into());
        }
        let replay = |program: &Path| {
            let mut command = Command::new(program);
            command.args(["replay", problem]).arg(&input).args(part.split(' '));
            best_seconds(&mut command, 0).map(|seconds| format!("{seconds:.2}"))
        };
        let (ours, theirs) = (replay(PROGRAM.as_ref())?, other.as_deref().map(replay).transpose()?);
        println!("| {problem} with {dimensions}, `{part}` | {ours} | {} |", theirs.unwrap_or_default());
    }
    Ok(())
}

/// The first round also fills the build cache, so the best is the time after building.
fn best_seconds(command: &mut Command, exit_code: i32) -> Result<f64> {
    let mut best = f64::MAX;
    for _ in 0..ROUNDS {
        let started = Instant::now();
        if command.stdout(Stdio::null()).stderr(Stdio::null()).status()?.code() != Some(exit_code) {
            return Err(format!("{command:?} did not exit with {exit_code}").into());
        }
        best = best.min(started.elapsed().as_secs_f64());
    }
    Ok(best)
}
