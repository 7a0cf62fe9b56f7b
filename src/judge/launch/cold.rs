//! The launcher that starts a new process for each run.

use std::io;
use std::path::Path;
use std::sync::Mutex;

use super::work_files;
use crate::compute::parallel::lock;
use crate::judge::cause;
use crate::judge::error::JudgeError;
use crate::judge::seam::{Inspection, Launch, Launcher, Question};
use crate::message::Text;
use crate::process::{Abandon, Caps, Ending, Limits, Program, Run, Runner, RunnerPool};
use crate::toolchain::instruments::{BOARD_VARIABLE, SPIN_VARIABLE, TRACE_FILE};
use crate::toolchain::{self, Caveat, Language, Runnable, Source, Tools};

/// The system sends SIGKILL when it runs out of memory, and that or SIGXCPU at a cap on CPU time.
const OUTSIDE_SIGNALS: [i32; 2] = [9, 24];
/// Local arrays may overflow a smaller stack without touching it. A larger one takes recursion, which fills it.
const MOST_LOCAL_BYTES: u64 = 128 << 20;
/// Twice what the tracer lets itself write.
const MOST_TRACE_BYTES: usize = 8 << 20;

pub(super) struct ColdLauncher<'a> {
    solution: Runnable,
    pub limits: Limits,
    tools: Mutex<Tools<'a>>,
    runners: RunnerPool,
}

impl<'a> ColdLauncher<'a> {
    pub fn new(solution: Runnable, limits: Limits, tools: Tools<'a>, scratch: &Path) -> Self {
        ColdLauncher { solution, limits, tools: Mutex::new(tools), runners: RunnerPool::new(scratch) }
    }

    pub fn caveat(&self) -> Option<Caveat> {
        self.solution.caveat
    }

    fn language(&self) -> Option<Language> {
        self.source().map(|source| source.language)
    }

    fn launch_once(&self, launch: &Launch<'_>, abandon: Abandon<'_>) -> Result<Option<Run>, JudgeError> {
        let Runnable { program, folder, .. } = &self.solution;
        Ok(self.runners.with_one(|runner| run_with_files(runner, program, folder.as_deref(), launch, abandon))?)
    }

    fn check_toolchain(&self) -> Result<(), JudgeError> {
        let Some(language) = self.language() else { return Ok(()) };
        Ok(toolchain::check_runtime(language, &mut lock(&self.tools))?)
    }

    /// The cap that may have ended a run which was within its own limits.
    fn cap_in_the_way(&self, run: &Run) -> Option<Text> {
        let caps = Caps::of_this_process();
        let has_crashed = matches!(run.ending, Ending::Exited(1..) | Ending::Signalled(_));
        if !has_crashed || run.usage.memory_bytes > self.limits.memory_bytes {
            return None;
        }
        // A program reserves more than it touches, so even a cap above its limit can refuse it memory or a thread.
        let was_refused = cause::ran_out_of_memory(run) || cause::was_refused_a_thread(run);
        let memory = caps.address_space.filter(|&cap| was_refused || cap < self.limits.memory_bytes);
        let is_too_low = |&cap: &u64| {
            let was_in_reach = cap < MOST_LOCAL_BYTES || run.usage.memory_bytes > cap / 2;
            cap < self.solution.program.stack_bytes && was_in_reach && cause::may_have_overflowed_stack(run)
        };
        let (cap, setting) = match (memory, caps.stack.filter(is_too_low)) {
            (Some(cap), _) => (cap, "ulimit -v"),
            (None, cap) => (cap?, "ulimit -s"),
        };
        let mib = cap >> 20;
        Some(text!(
            "the solution crashed, but `{setting}` caps it at {mib} MiB here, so there is no verdict; \
             try a shell without that cap",
            "풀이가 비정상 종료했지만 `{setting}` 제한({mib} MiB) 때문일 수 있어 채점하지 못했습니다. \
             제한이 없는 셸에서 다시 시도하세요"
        ))
    }
}

/// Runs a program that was built in `build_folder`, with the files that the launch asks for.
fn run_with_files(
    runner: &mut Runner,
    program: &Program,
    build_folder: Option<&Path>,
    launch: &Launch<'_>,
    abandon: Abandon<'_>,
) -> io::Result<Option<Run>> {
    work_files::supply(runner.work_folder(), launch)?;
    let run = runner.run(program, launch.input, launch.limits, launch.output_bytes, abandon)?;
    let Some(mut run) = run else { return Ok(None) };
    for folder in build_folder.into_iter().chain([runner.work_folder()]) {
        run.stderr = toolchain::without_folder(&run.stderr, folder);
    }
    if !launch.input_files.is_empty() && run.stdout.trim().is_empty() {
        run.stdout = work_files::written_output(runner.work_folder(), launch).unwrap_or_default();
    }
    Ok(Some(run))
}

/// What the machine did to a run, if that is how the run ended.
fn interference(run: &Run, limits: Limits) -> Option<Text> {
    let is_within_limits = run.usage.memory_bytes <= limits.memory_bytes && run.usage.time <= limits.time;
    match run.ending {
        Ending::Starved => Some(text!(
            "the machine is too busy to run the solution; close other programs and try again",
            "컴퓨터가 너무 바빠서 풀이를 실행하지 못했습니다. 다른 프로그램을 닫고 다시 시도하세요"
        )),
        Ending::Signalled(signal) if OUTSIDE_SIGNALS.contains(&signal) && is_within_limits => Some(text!(
            "the solution was killed twice by signal {signal} while within its limits, so there is no verdict; \
             check the machine's free memory and `ulimit -t`",
            "제한을 넘지 않은 풀이가 시그널 {signal}(으)로 두 번 강제 종료되어 채점하지 못했습니다. \
             컴퓨터의 남은 메모리와 `ulimit -t` 설정을 확인하세요"
        )),
        _ => None,
    }
}

impl Launcher for ColdLauncher<'_> {
    fn launch(&self, launch: &Launch<'_>, abandon: Abandon<'_>) -> Result<Option<Run>, JudgeError> {
        let trouble = |run: &Option<Run>| interference(run.as_ref()?, launch.limits);
        let mut run = self.launch_once(launch, abandon).or_else(|error| self.check_toolchain().and(Err(error)))?;
        if trouble(&run).is_some() {
            run = self.launch_once(launch, abandon)?;
        }
        trouble(&run).map_or(Ok(run), |trouble| Err(JudgeError::Setup(trouble)))
    }

    fn check_machine(&self, run: &Run) -> Result<(), JudgeError> {
        self.check_toolchain()?;
        self.cap_in_the_way(run).map_or(Ok(()), |trouble| Err(JudgeError::Setup(trouble)))
    }

    fn start_cost(&self) -> usize {
        match self.language() {
            Some(Language::Java | Language::Node | Language::PyPy) => 16,
            Some(Language::Python) => 6,
            Some(Language::C | Language::Cpp | Language::Cpp20 | Language::Rust) | None => 1,
        }
    }

    fn source(&self) -> Option<&Source> {
        self.solution.source.as_ref()
    }

    /// Whatever goes wrong here costs only the finding, since the verdict is in.
    fn inspect(&self, launch: &Launch<'_>, question: Question, abandon: Abandon<'_>) -> Option<Inspection> {
        let source = self.source()?;
        let variable = match question {
            Question::FirstFault if source.language.is_c_family() => None,
            Question::WhereItSpins => Some((SPIN_VARIABLE, "1".to_owned())),
            Question::Boards(rows, cols) if matches!(source.language, Language::Python | Language::PyPy) => {
                Some((BOARD_VARIABLE, format!("{rows} {cols}")))
            }
            Question::FirstFault | Question::Boards(..) => return None,
        };
        let mut build = toolchain::build_instrumented(source, &mut lock(&self.tools)).ok()??;
        build.program.env.extend(variable.map(|(name, value)| (name.into(), value.into())));
        let inspection = self.runners.with_one(|runner| {
            let run = run_with_files(runner, &build.program, Some(&build.folder), launch, abandon)?;
            let trace = work_files::read(&runner.work_folder().join(TRACE_FILE), MOST_TRACE_BYTES).unwrap_or_default();
            Ok(run.map(|run| Inspection { run, warnings: build.warnings, trace }))
        });
        inspection.ok()?
    }
}
