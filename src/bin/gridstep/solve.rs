//! `gridstep solve`

use std::path::PathBuf;

use anyhow::Result;
use gridstep::{AnswerFormat, Engine, Options};

use crate::console::{self, Console, Outcome};
use crate::input::Source;
use crate::problem::{Problem, SOLVED_PROBLEM_HELP};
use crate::progress;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(help = SOLVED_PROBLEM_HELP)]
    problem: String,
    /// The input [default: standard input]
    file: Option<PathBuf>,
    /// The tuned solver, where there is one, or the one that reads like the rules
    #[arg(long, default_value = "fast", ignore_case = true)]
    engine: EngineName,
    /// Use at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Use the portable scalar kernels, whatever the processor offers
    #[arg(long)]
    scalar: bool,
    /// Print the answer and its evidence as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineName {
    Fast,
    Reference,
}

pub fn run(args: &Args, console: Console) -> Result<Outcome> {
    let problem = Problem::with_solver(&args.problem, "solve", console)?;
    let source = Source::open(args.file.as_deref(), &problem, console)?.whole(console)?;
    let engine = match args.engine {
        EngineName::Fast => Engine::Fast,
        EngineName::Reference => Engine::Reference,
    };
    let options = Options::default().with_engine(engine).with_threads(args.threads.unwrap_or(0).into());
    let options = progress::observed(if args.scalar { options.with_scalar_kernels() } else { options }, console);
    let format = if args.json { AnswerFormat::Json } else { AnswerFormat::Judge };
    console::stream(move |out| {
        problem.solve(&source, format, out, &options).map_err(|error| console.failure(error, &source.name))
    })
}
