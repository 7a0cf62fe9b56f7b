//! `--watch`

use std::fs;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::Result;
use gridstep::AnyProblem;
use gridstep::judge::{OwnTest, Settings};

use super::{Args, judge_once};
use crate::console::{self, Console, Interrupted, Outcome};

/// Runs until Ctrl-C. Files are polled: editors save by renaming, which change notifications often miss.
pub fn run(args: &Args, problem: &dyn AnyProblem, settings: &Settings, console: Console) -> Result<Outcome> {
    let stamps = || {
        args.files()
            .map(|file| fs::metadata(file).ok().map(|about| (about.modified().ok(), about.len())))
            .collect::<Vec<_>>()
    };
    let (mut last_failure, mut is_first) = (None::<String>, true);
    loop {
        let (judged, mut round) = (stamps(), settings.clone());
        round.tests.splice(
            ..0,
            last_failure
                .clone()
                .map(|input| OwnTest::new(console.lang.pick("the last failure", "지난번 반례"), input.into(), None)),
        );
        match judge_once(args, problem, round, console) {
            Ok((_, failure)) => last_failure = failure.or(last_failure),
            Err(error) if is_first || error.is::<Interrupted>() || error.is::<std::io::Error>() => return Err(error),
            Err(error) => console.complain(&error.to_string()),
        }
        is_first = false;
        console::tell(
            console
                .lang
                .pick("\nWaiting for the next save. Ctrl-C ends.\n", "\n다음 저장을 기다립니다. Ctrl-C로 끝냅니다.\n"),
        );
        // A save can take several writes, so the files must also have come to rest.
        let mut seen = judged.clone();
        loop {
            std::thread::sleep(Duration::from_millis(100));
            let before = std::mem::replace(&mut seen, stamps());
            if settings.cancel.load(Ordering::Relaxed) {
                return Err(Interrupted.into());
            } else if seen != judged && seen == before {
                break;
            }
        }
    }
}
