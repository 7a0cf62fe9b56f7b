//! `gridstep`, `gridstep list` and `gridstep show`

use anyhow::Result;
use gridstep::mistake::Advice;

use crate::console::{self, Console, Outcome, PROBLEM_HELP};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = PROBLEM_HELP)]
    problem: String,
    /// List the mistakes that the judge can name, in place of the statement
    #[arg(long)]
    mistakes: bool,
}

pub fn welcome(console: Console) -> Result<Outcome> {
    console::print(console.lang.pick(
        "gridstep solves, replays and judges four grid simulations from Baekjoon Online Judge.

Try this first:
  gridstep replay garden --example    watch a simulation, step by step

Then:
  gridstep list                       the problems
  gridstep judge bomberman sol.cpp    find out why your solution is wrong
  gridstep --help                     everything else
",
        "gridstep은 백준의 격자 시뮬레이션 네 문제를 풀고, 재생하고, 채점합니다.

먼저 이것부터 해 보세요:
  gridstep replay garden --example    시뮬레이션을 한 단계씩 봅니다

그다음에는:
  gridstep list                       문제 목록을 봅니다
  gridstep judge bomberman sol.cpp    내 풀이가 왜 틀렸는지 찾습니다
  gridstep --help                     나머지 기능을 봅니다
",
    ))
}

pub fn list(console: Console) -> Result<Outcome> {
    let lines = gridstep::problems::all().iter().map(|problem| {
        let info = problem.info();
        let number = info.number().map_or_else(String::new, |number| number.to_string());
        format!("{:13}{number:7}{} ({})\n", info.name(), info.summary(console.lang), info.original_title())
    });
    console::print(&lines.collect::<String>())
}

pub fn show(args: &Args, console: Console) -> Result<Outcome> {
    let (problem, lang) = (console.problem(&args.problem)?, console.lang);
    if !args.mistakes {
        return console::print(&problem.statement(lang));
    }
    let mistakes = problem.mistakes().into_iter().chain([Advice::debug_output()]);
    let entries = mistakes.map(|advice| {
        format!("- `{}`: {}\n  {}\n", advice.id(), advice.explanation().get(lang), advice.hint().get(lang))
    });
    console::print(&entries.collect::<String>())
}
