//! `--watch`

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use gridstep::Lang;
use gridstep::judge::{Counterexample, OwnTest, Settings};

use super::{Args, judge_once};
use crate::console::{self, Console, Interrupted, Outcome};
use crate::problem::Problem;

/// Files are polled: editors save by renaming, which change notifications often miss.
const POLL: Duration = Duration::from_millis(100);

type Stamps = Vec<Option<(Option<SystemTime>, u64)>>;

fn stamps(args: &Args) -> Stamps {
    args.all_files().map(|file| fs::metadata(file).ok().map(|about| (about.modified().ok(), about.len()))).collect()
}

/// Runs until Ctrl-C.
pub fn run(args: &Args, mut problem: Problem, settings: &Settings, console: Console) -> Result<Outcome> {
    let (lang, interrupted) = (console.lang, &*settings.cancel);
    let (mut last_failure, mut was_failing, mut is_first) = (None::<Counterexample>, false, true);
    loop {
        let (judged, mut round, is_over) = (stamps(args), settings.clone(), Arc::<AtomicBool>::default());
        round.cancel = Arc::clone(&is_over);
        // A command may write to a file that it names, and would then never get to its verdict.
        let is_outdated = || args.source.is_some() && stamps(args) != judged;
        let result = thread::scope(|scope| {
            scope.spawn(|| {
                while !(is_over.load(Relaxed) || interrupted.load(Relaxed) || is_outdated()) {
                    thread::sleep(POLL);
                }
                is_over.store(true, Relaxed);
            });
            let result = reread(args, &mut problem, console).and_then(|has_changed| {
                last_failure.take_if(|_| has_changed);
                round.tests.splice(..0, last_failure.clone().map(|case| as_test(case, args, lang)));
                judge_once(args, &problem, round, was_failing && last_failure.is_some(), console)
            });
            is_over.store(true, Relaxed);
            result
        });
        match result {
            Ok((Outcome::Success, _)) => was_failing = false,
            Ok((_, Some(failure))) => (last_failure, was_failing) = (Some(failure), true),
            // A compile error says nothing about the last failure.
            Ok((_, None)) => {}
            Err(_) if interrupted.load(Relaxed) => return Err(Interrupted.into()),
            Err(error) if error.is::<Interrupted>() => {}
            Err(error) if is_first || error.is::<std::io::Error>() => return Err(error),
            Err(error) => console.complain(&error.to_string()),
        }
        is_first = false;
        if !is_outdated() && !interrupted.load(Relaxed) {
            console::tell(lang.pick(
                "\nWaiting for the next save. Ctrl-C ends.",
                "\n파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.",
            ));
        }
        wait_for_save(args, &judged, interrupted)?;
        console::tell(lang.pick("\n==== Saved; judging again ====\n", "\n==== 저장한 파일을 다시 채점합니다 ====\n"));
    }
}

/// Reads a description again, and says whether it has changed. An earlier case may then be no valid input.
fn reread(args: &Args, problem: &mut Problem, console: Console) -> Result<bool> {
    let before = std::mem::replace(problem, Problem::find(&args.problem, console)?);
    Ok(before.statement(console.lang) != problem.statement(console.lang))
}

/// The last failure as a test. It keeps its answer unless a reference gives the answers, since that may have changed.
fn as_test(case: Counterexample, args: &Args, lang: Lang) -> OwnTest {
    let answer = args.flags.reference.against.is_none().then(|| case.expected.into());
    OwnTest::new(lang.pick("the last failure", "지난번 반례"), case.input.into(), answer)
}

/// A save can take several writes, so the files must also have come to rest.
fn wait_for_save(args: &Args, judged: &Stamps, interrupted: &AtomicBool) -> Result<(), Interrupted> {
    let mut seen = judged.clone();
    loop {
        thread::sleep(POLL);
        let before = std::mem::replace(&mut seen, stamps(args));
        if interrupted.load(Relaxed) {
            return Err(Interrupted);
        } else if seen != *judged && seen == before {
            return Ok(());
        }
    }
}
