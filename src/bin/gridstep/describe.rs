//! `gridstep` and `gridstep show`

use anyhow::Result;
use gridstep::AnyProblem;
use gridstep::mistake::Advice;
use gridstep::text::printable;

use crate::console::{self, Console, Outcome};
use crate::problem::{PROBLEM_HELP, Problem};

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
        "gridstep judges your solution to a grid problem offline, down to a tiny input on which it fails.

Try this first:
  gridstep replay garden --example    watch a simulation, step by step

Then:
  gridstep list                       the problems
  gridstep judge 17144 mine.py        find out why your solution is wrong
  gridstep judge BOJ_17144.java       the same, with the problem taken from the file's name
  gridstep grade bomberman FOLDER     mark a whole class
  gridstep --help                     everything else
",
        "gridstep은 격자 문제의 풀이를 인터넷 없이 채점하고, 아주 작은 반례를 찾아 줍니다.

먼저 이것부터 해 보세요:
  gridstep replay garden --example    시뮬레이션을 한 장면씩 봅니다

그다음에는:
  gridstep list                       문제 목록을 봅니다
  gridstep judge 17144 mine.py        내 풀이가 왜 틀렸는지 찾습니다
  gridstep judge BOJ_17144.java       파일 이름에 문제 번호가 있으면 파일만 줘도 됩니다
  gridstep grade bomberman FOLDER     한 반의 풀이를 한꺼번에 채점합니다
  gridstep --help                     나머지 기능을 봅니다
",
    ))
}

pub fn show(args: &Args, console: Console) -> Result<Outcome> {
    let (problem, lang) = (Problem::find(&args.problem, console)?, console.lang);
    if !args.mistakes {
        return console::print(&safe_to_show(&problem.statement(lang)));
    }
    let particular = problem.tuned().map(AnyProblem::mistakes).unwrap_or_default();
    let mistakes = particular.into_iter().chain([Advice::debug_output()]);
    let entries = mistakes.map(|advice| {
        format!("- `{}`: {}\n  {}\n", advice.id(), advice.explanation().get(lang), advice.hint().get(lang))
    });
    console::print(&entries.collect::<String>())
}

/// Tabs stay, since they may be indentation.
fn safe_to_show(text: &str) -> String {
    let safe_line = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t") + "\n";
    text.lines().flat_map(|line| line.split('\r')).map(safe_line).collect()
}
