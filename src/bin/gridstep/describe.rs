//! `gridstep`, `gridstep list` and `gridstep show`

use anyhow::Result;
use gridstep::Lang;
use gridstep::description::Description;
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
        "gridstep solves, replays and judges four grid simulations from Baekjoon Online Judge,
and judges any other grid problem against an accepted solution.

Try this first:
  gridstep replay garden --example    watch a simulation, step by step

Then:
  gridstep list                       the problems
  gridstep judge bomberman sol.cpp    find out why your solution is wrong
  gridstep judge 14502 mine.py --against accepted.cpp
                                      the same, for a problem of the catalogue
  gridstep grade bomberman FOLDER     mark a whole class
  gridstep --help                     everything else
",
        "gridstep은 백준의 격자 시뮬레이션 네 문제를 풀고, 재생하고, 채점합니다.
다른 격자 문제도 맞은 풀이와 비교해서 채점합니다.

먼저 이것부터 해 보세요:
  gridstep replay garden --example    시뮬레이션을 한 단계씩 봅니다

그다음에는:
  gridstep list                       문제 목록을 봅니다
  gridstep judge bomberman sol.cpp    내 풀이가 왜 틀렸는지 찾습니다
  gridstep judge 14502 mine.py --against accepted.cpp
                                      문제 모음에 있는 문제도 채점합니다
  gridstep grade bomberman FOLDER     한 반의 풀이를 한꺼번에 채점합니다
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
    let heading = console.lang.pick(
        "\nThe catalogue: judge these with --against ACCEPTED_SOLUTION. `gridstep show NUMBER` prints a description.\n",
        "\n문제 모음: --against 옵션으로 맞은 풀이를 주면 채점할 수 있습니다. 입력 명세는 `gridstep show 번호`로 봅니다.\n",
    );
    let catalogue = Description::catalogue().into_iter().map(|description| {
        let info = description.info();
        let allowance = format!("{} s, {} MB", info.time_limit().as_secs_f64(), info.memory_limit_mib());
        let (title, english) = (info.original_title(), info.summary(Lang::En));
        let titles = console.lang.pick(format!("{english} ({title})"), title.to_owned());
        format!("{:7}{allowance:17}{titles}\n", info.name())
    });
    console::print(&lines.chain([heading.to_owned()]).chain(catalogue).collect::<String>())
}

pub fn show(args: &Args, console: Console) -> Result<Outcome> {
    let (problem, lang) = (Problem::find(&args.problem, console)?, console.lang);
    let particular = match problem {
        Problem::BuiltIn(problem) if args.mistakes => problem.mistakes(),
        Problem::BuiltIn(problem) => return console::print(&problem.statement(lang)),
        Problem::Described(..) if args.mistakes => Vec::new(),
        Problem::Described(description, _) => return console::print(&safe_to_show(description.text())),
    };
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
