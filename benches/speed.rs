//! Times `gridstep solve` beside the C++ baselines, and prints the table in docs/performance.md.
//!
//! `cargo bench --bench speed [-- NAME...]` needs a Unix with g++, and about 1 GB of scratch space.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use sha2::{Digest, Sha256};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridstep");

/// A name, which starts with the problem's, and the shape and dimensions for `gridstep generate`.
const WORKLOADS: [(&str, &str, &str); 14] = [
    ("firestorm-judge", "uniform", "N=6,Q=1000"),
    ("firestorm-large", "uniform", "N=10,Q=1000"),
    ("firestorm-solid", "solid", "N=10,Q=1000"),
    ("firestorm-thaw", "thaw", "N=10,Q=200"),
    ("firestorm-huge", "uniform", "N=12,Q=100"),
    ("garden-judge", "open", "N=50,M=50,G=3,R=4,sites=10"),
    ("garden-lakes-judge", "lakes", "N=50,M=50,G=3,R=4,sites=10"),
    ("garden-winding-judge", "winding", "N=50,M=50,G=3,R=4,sites=10"),
    ("garden-large", "ponds", "N=64,M=64,G=4,R=5,sites=14"),
    ("bomberman-judge", "sparse", "R=200,C=200,N=197"),
    ("bomberman-large", "sparse", "R=10000,C=10000,N=1000000001"),
    ("bombardment-judge", "dense", "N=2000,M=3"),
    ("bombardment-wide-judge", "dense", "N=2000,M=999"),
    ("bombardment-large", "dense", "N=6000,M=101"),
];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let scratch = tempfile::tempdir()?;
    println!(
        "| workload | baseline ms | gridstep ms | × baseline | time ÷ `cat` | 1 thread ms | scalar ms | peak MiB |"
    );
    println!("| --- |{}", " ---: |".repeat(7));
    for (name, shape, dimensions) in WORKLOADS {
        if wanted.is_empty() || wanted.iter().any(|part| name.contains(part)) {
            println!("| {name} | {} |", row(name, shape, dimensions, scratch.path())?);
        }
    }
    Ok(())
}

fn row(name: &str, shape: &str, dimensions: &str, scratch: &Path) -> Result<String> {
    let problem = name.split('-').next().unwrap_or(name);
    let (baseline, input) = (scratch.join(problem), scratch.join("input"));
    if !baseline.exists() {
        let source = format!("{}/src/problems/{problem}/programs/textbook.cpp", env!("CARGO_MANIFEST_DIR"));
        succeed(Command::new("g++").args(["-O2", &source, "-o"]).arg(&baseline))?;
    }
    let file = File::create(&input)?;
    succeed(
        Command::new(PROGRAM)
            .args(["generate", problem, "--seed=1", "--shape", shape, "--set", dimensions])
            .stdout(file.try_clone()?),
    )?;
    // Otherwise the disk would be written during the timed runs.
    file.sync_all()?;

    let baseline = baseline.to_string_lossy();
    let ours: [&[&str]; 3] = [
        &[PROGRAM, "solve", problem],
        &[PROGRAM, "solve", problem, "--threads=1"],
        &[PROGRAM, "solve", problem, "--scalar"],
    ];
    let expected = digest(&[&baseline], &input)?;
    for words in ours {
        if digest(words, &input)? != expected {
            return Err(format!("{words:?} differs from the baseline on {name}").into());
        }
    }
    // Taking turns spreads the machine's moods evenly over the contenders.
    let (mut best, mut peak, started) = ([f64::MAX; 5], 0, Instant::now());
    for round in 0..30 {
        best[4] = best[4].min(measure(&[&baseline], &input)?.0);
        for (at, words) in ours.into_iter().chain([&["cat"][..]]).enumerate().cycle().take(16) {
            let (milliseconds, bytes) = measure(words, &input)?;
            best[at] = best[at].min(milliseconds);
            peak = peak.max(if at == 0 { bytes } else { 0 });
        }
        if round >= 1 && started.elapsed() > Duration::from_secs(4) {
            break;
        }
    }
    let [fast, alone, scalar, cat, theirs] = best;
    Ok(format!(
        "{theirs:.1} | {fast:.1} | {:.1} | {:.1} | {alone:.1} | {scalar:.1} | {}",
        theirs / fast,
        fast / cat,
        peak >> 20
    ))
}

fn succeed(command: &mut Command) -> Result<()> {
    if command.status()?.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

fn spawn(words: &[&str], input: &Path, stdout: Stdio) -> Result<std::process::Child> {
    Ok(Command::new(words[0]).args(&words[1..]).stdin(File::open(input)?).stdout(stdout).spawn()?)
}

/// Hashes the output as it comes, since a child's peak memory never reads below this process's.
fn digest(words: &[&str], input: &Path) -> Result<Vec<u8>> {
    let mut child = spawn(words, input, Stdio::piped())?;
    let (mut stdout, mut hash, mut buffer) = (child.stdout.take().ok_or("no pipe")?, Sha256::new(), [0; 1 << 16]);
    while let len @ 1.. = std::io::Read::read(&mut stdout, &mut buffer)? {
        hash.update(&buffer[..len]);
    }
    if child.wait()?.success() { Ok(hash.finalize().to_vec()) } else { Err(format!("{words:?} failed").into()) }
}

/// The milliseconds and the peak bytes of one whole process.
#[cfg(unix)]
fn measure(words: &[&str], input: &Path) -> Result<(f64, u64)> {
    let started = Instant::now();
    let child = spawn(words, input, Stdio::null())?.id();
    // SAFETY: all zeros is a valid `rusage`, and `wait4` gets pointers to live values.
    let (status, used) = unsafe {
        let (mut status, mut used) = (-1, std::mem::zeroed::<libc::rusage>());
        libc::wait4(child as libc::pid_t, &mut status, 0, &mut used);
        (status, used)
    };
    let bytes = used.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    if status == 0 {
        Ok((started.elapsed().as_secs_f64() * 1000.0, bytes))
    } else {
        Err(format!("{words:?} failed").into())
    }
}

#[cfg(not(unix))]
fn measure(_: &[&str], _: &Path) -> Result<(f64, u64)> {
    Err("this benchmark needs a Unix".into())
}
