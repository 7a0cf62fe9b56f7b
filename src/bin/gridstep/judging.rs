//! The flags and the set-up that `judge`, `grade` and `export` share.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use gridstep::judge::{JudgeError, Language, Settings, Solution};
use gridstep::{Text, text};

use crate::console::{Console, Expected, Interrupted, shown};
use crate::language_name::LanguageName;
use crate::problem::Problem;
use crate::{case_files, ending, guard};

#[derive(clap::Args)]
#[group(skip)]
pub struct Reference {
    /// An accepted solution, whose answers count as right, in place of gridstep's own
    #[arg(long, value_name = "SOURCE")]
    pub against: Option<PathBuf>,
    /// That solution's language [default: from its ending]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, requires = "against")]
    pub against_language: Option<LanguageName>,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    #[command(flatten)]
    pub reference: Reference,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = Settings::default().seed)]
    seed: u64,
    /// How many cases to generate; the heaviest are always among them [default: a few hundred, by problem]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// First run the .in files or sample_input.txt in and below this folder, checking any .out, .ans or sample_output.txt beside them
    #[arg(long, value_name = "DIR")]
    pub tests: Option<PathBuf>,
    /// CPU seconds for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// MiB of memory for each case [default: likewise]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: Option<u64>,
    /// How many cases run at once [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Start a new process for every case, even where a runtime could stay up for the small ones
    #[arg(long)]
    cold: bool,
}

fn seconds(text: &str) -> Result<Duration, Expected> {
    let (number, unit) = text.strip_suffix("ms").map_or((text.trim_end_matches('s'), 1.0), |number| (number, 0.001));
    let seconds =
        number.parse::<f64>().ok().map(|number| number * unit).filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(Expected(text!(
        "expected seconds from 0.001 to 86400, such as 2 or 0.5",
        "시간은 초 단위로 0.001부터 86400까지 쓸 수 있습니다. 예: 2, 0.5"
    )))
}

impl Reference {
    pub fn solution(&self) -> Option<Solution> {
        Some(Solution::Source(self.against.clone()?, self.against_language.map(Into::into)))
    }

    pub fn check(&self, console: Console) -> Result<()> {
        self.against.as_deref().map_or(Ok(()), |reference| require(reference, console))
    }

    /// What may help when it could not be started.
    pub fn tip_for_setup(&self) -> Option<Text> {
        let is_unclear = self.against.is_some() && self.language().is_none();
        is_unclear.then(|| text!("give --against-language", "--against-language로 언어를 지정하세요"))
    }

    /// What may help when it has left cases unanswered.
    pub fn tip_for_dropped(&self) -> Option<Text> {
        let faster = self.language()?.faster_runtime()?.id();
        Some(text!(
            "The reference may finish more with --against-language {faster}.",
            "--against-language {faster} 옵션을 붙이면 기준 풀이가 더 많은 케이스를 끝낼 수도 있습니다."
        ))
    }

    fn language(&self) -> Option<Language> {
        self.against_language.map(Into::into).or_else(|| Language::of_file(self.against.as_ref()?))
    }

    /// Says how many cases of a suite it has left unanswered.
    pub fn note_dropped(&self, dropped: usize, console: Console) {
        if dropped == 0 {
            return;
        }
        console.note(&text!(
            "cases left out, since the reference did not finish them within its limits: {dropped}",
            "기준 풀이가 제한 안에 끝내지 못한 케이스 {dropped}개는 뺐습니다"
        ));
        self.tip_for_dropped().inspect(|tip| console.note(tip));
    }
}

impl Flags {
    pub fn settings(&self, problem: &Problem, console: Console) -> Result<Settings> {
        let tests = self.tests.as_deref().map(|folder| case_files::read(folder, problem, console)).transpose()?;
        let mut settings = default_settings()?;
        (settings.seed, settings.cases, settings.workers) = (self.seed, self.cases, self.threads.unwrap_or(0).into());
        (settings.time_limit, settings.memory_limit_mib) = (self.time_limit, self.memory_limit);
        (settings.cold, settings.tests) = (self.cold, tests.unwrap_or_default());
        Ok(settings)
    }

    /// What may help when there are no right answers to be had.
    pub fn tip_for_setup(&self, problem: &Problem) -> Option<Text> {
        if !problem.has_solver() && self.reference.against.is_none() && self.tests.is_none() {
            return Some(text!(
                "add --against FILE with an accepted solution, or --tests DIR with .in and .out files",
                "맞은 풀이를 --against FILE로 주거나, .in과 .out 파일이 든 폴더를 --tests DIR로 주세요"
            ));
        }
        self.reference.tip_for_setup()
    }
}

/// With the user's cache of builds, and cancelled by Ctrl-C.
pub fn default_settings() -> Result<Settings> {
    let mut settings = Settings::default();
    settings.cache =
        std::env::var_os("GRIDSTEP_CACHE").map(PathBuf::from).or_else(|| Some(dirs::cache_dir()?.join("gridstep")));
    settings.cancel = ending::cancel_on_interrupt()?;
    Ok(settings)
}

/// Requires a file that the judge will read, and protects it.
pub fn require(file: &Path, console: Console) -> Result<()> {
    guard::protect(file);
    std::fs::metadata(file).map(drop).map_err(|error| console.unreadable(&shown(file), &error))
}

/// The judge's error as the program's. The tip is for trouble with the set-up.
pub fn failure(error: JudgeError, tip: Option<Text>, console: Console) -> anyhow::Error {
    match (&error, tip) {
        (JudgeError::Cancelled, _) => Interrupted.into(),
        (JudgeError::Setup(_), Some(tip)) => anyhow!("{}\n{}", error.render(console.lang), tip.get(console.lang)),
        _ => anyhow!(error.render(console.lang)),
    }
}
