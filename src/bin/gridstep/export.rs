//! `gridstep export`

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::Result;
use gridstep::export::Format;
use gridstep::text;

use crate::args::PROBLEM_HELP;
use crate::console::{self, Console, Interrupted, Outcome, shown};
use crate::files;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = PROBLEM_HELP)]
    problem: String,
    /// The kind of package
    #[arg(long, ignore_case = true)]
    format: FormatName,
    /// The folder to write
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Write into a folder that holds files, replacing the package's own files and folders there
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// online-judge-tools
    Oj,
    /// Competitive Programming Helper for VS Code
    Cph,
    /// Kattis/ICPC package, version 2025-09
    Kattis,
    /// Kattis/ICPC package, legacy version
    KattisLegacy,
}

pub fn run(args: &Args, console: Console) -> Result<Outcome> {
    let (problem, target, name) = (console.problem(&args.problem)?, &args.output, shown(&args.output));
    let format = match args.format {
        FormatName::Oj => Format::Oj,
        FormatName::Cph => Format::Cph,
        FormatName::Kattis => Format::Kattis,
        FormatName::KattisLegacy => Format::KattisLegacy,
    };
    if target.exists() && !target.is_dir() {
        return Err(console.error(&text!("{name} is a file, not a folder", "폴더가 아니라 파일입니다: {name}")));
    } else if !args.force && fs::read_dir(target).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(console.error(&text!(
            "{name} already holds files; give --force to write into it",
            "{name} 폴더에 이미 파일이 있습니다. 그래도 쓰려면 --force를 주세요"
        )));
    }

    let interrupted = console::catch_interrupts()?;
    let attempt = || -> Result<usize> {
        // On the same file system as the target, so that moving the finished package is only renaming.
        let home = if target.is_dir() { target } else { files::parent(target) };
        fs::create_dir_all(home)?;
        let draft = files::drafts(0o777).tempdir_in(home)?;
        let package = draft.path().join("new");
        let mut write = |path: &str, content: &str| {
            fs::create_dir_all(files::parent(&package.join(path)))?;
            fs::write(package.join(path), content)
        };
        let cases = problem.export(format, args.seed, &mut write).map_err(|error| console.failure(error, ""))?;
        if interrupted.load(Ordering::Relaxed) {
            return Err(Interrupted.into());
        }
        install(&package, target, &draft.path().join("old"))?;
        Ok(cases)
    };
    let cases = attempt().map_err(|error| files::naming(target, error, console))?;

    let seed = args.seed;
    console::tell(
        text!("wrote {cases} cases to {name} (seed {seed})", "{name} 폴더에 케이스 {cases}개를 썼습니다 (seed {seed})")
            .get(console.lang),
    );
    let folder_name =
        fs::canonicalize(target).ok().and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    let is_plain =
        folder_name.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()));
    if matches!(format, Format::Kattis | Format::KattisLegacy) && !is_plain {
        console.note(&text!(
            "Kattis tools want a folder name of only a-z and 0-9",
            "Kattis 도구는 a-z와 0-9로만 된 폴더 이름을 요구합니다"
        ));
    }
    Ok(Outcome::Success)
}

/// Moves a finished package to `target`. What it replaces goes to `attic`, and comes back if a move fails.
fn install(package: &Path, target: &Path, attic: &Path) -> io::Result<()> {
    if !target.exists() {
        return fs::rename(package, target);
    }
    fs::create_dir(attic)?;
    let mut moves = Vec::new();
    for entry in fs::read_dir(package)? {
        let name = entry?.file_name();
        if target.join(&name).symlink_metadata().is_ok() {
            moves.push((target.join(&name), attic.join(&name)));
        }
        moves.push((package.join(&name), target.join(&name)));
    }
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().try_for_each(|(from, to)| fs::rename(to, from))?;
            return Err(error);
        }
    }
    Ok(())
}
