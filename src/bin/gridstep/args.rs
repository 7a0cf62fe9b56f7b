//! The verbs. Each one's flags are beside its code.

use clap::{Parser, Subcommand, ValueEnum};
use gridstep::Lang;

use crate::{describe, export, generate, grade, judge, list, replay, solve, validate};

/// Judge your solution to a grid problem of a coding test offline, and find out why it is wrong.
#[derive(Parser)]
#[command(name = "gridstep", version)]
#[command(after_help = "Exit codes: 0 success, 1 a rejected solution or a failed validation, 2 bad input or usage.")]
pub struct Cli {
    #[command(subcommand)]
    pub verb: Option<Verb>,

    /// The language of statements, errors, verdicts, captions and help [default: from the locale]
    #[arg(long, global = true, ignore_case = true, display_order = 100)]
    pub lang: Option<LangName>,
}

// Building only the chosen verb's flags shortens start-up.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Verb {
    /// Print the answer to an input
    #[command(after_help = "Examples:
  gridstep solve firestorm ice.txt
  gridstep solve 18809 garden.txt --json")]
    Solve(solve::Args),
    /// Test your own solution: find a failing input, shrink it and name the mistake
    #[command(after_help = "Examples:
  gridstep judge 17144 mine.py
  gridstep judge BOJ_16236.java
  gridstep judge bomberman sol.cpp
  gridstep judge my-problem.grid mine.java --against friend.py
  gridstep judge garden sol.py --language pypy --report why.html
  gridstep judge firestorm -- ./my-program --flag")]
    Judge(judge::Args),
    /// Mark a folder of solutions on one set of tests, and tally the class's mistakes
    #[command(
        after_help = "This is no sandbox: every submission runs with your rights, and can read or delete your files.

Examples:
  gridstep grade bomberman week3 --csv marks.csv --reports pages
  gridstep grade 2178 download.zip --by-student --csv marks.csv
  gridstep grade my-problem.grid week4 --against accepted.cpp"
    )]
    Grade(grade::Args),
    /// Watch an input step by step, or save it as a page or a picture
    #[command(after_help = "Examples:
  gridstep replay garden --example
  gridstep replay firestorm --mistake melt-in-place
  gridstep replay firestorm ice.txt --steps 0..2 -o cast.png")]
    Replay(replay::Args),
    /// Check an input strictly: official limits, exact white space, and an answer
    #[command(after_help = "Example:
  gridstep validate bombardment case.in")]
    Validate(validate::Args),
    /// Print a valid input
    #[command(after_help = "Examples:
  gridstep generate garden --shape corridor --size max --seed 7
  gridstep generate firestorm --set N=10 --set Q=1000")]
    Generate(generate::Args),
    /// Write a package of tests for another judge
    #[command(after_help = "Examples:
  gridstep export garden --format fps -o garden.xml
  gridstep export garden --format kattis -o garden
  gridstep export 16236 --format zip -o tests.zip")]
    Export(export::Args),
    /// List the problems that gridstep knows
    #[command(after_help = "Examples:
  gridstep list shark
  gridstep list --kind simulation --lang ko")]
    List(list::Args),
    /// Print a problem's rules, its input's format and its limits
    #[command(after_help = "Examples:
  gridstep show 20058
  gridstep show 14503 > my-problem.grid
  gridstep show bomberman --mistakes")]
    Show(describe::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Examples, each a line for that shell's start-up file:
  eval \"$(gridstep completions bash)\"
  source <(gridstep completions zsh)
  gridstep completions fish | source
  gridstep completions powershell | Out-String | Invoke-Expression")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    #[command(after_help = "Example:
  gridstep man > gridstep.1 && man ./gridstep.1")]
    Man,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LangName {
    En,
    Ko,
}

impl From<LangName> for Lang {
    fn from(name: LangName) -> Self {
        match name {
            LangName::En => Lang::En,
            LangName::Ko => Lang::Ko,
        }
    }
}
