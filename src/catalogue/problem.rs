//! [`GridProblem`], which is what every subcommand of the program works with.

use serde_json::json;

use super::Kind;
use super::folder::{Folder, Solved};
use crate::compute::Options;
use crate::description::Description;
use crate::grid::Cell;
use crate::judge::{self, JudgeError, ProblemParts, Report, Settings, Solution, Suite};
use crate::message::{Error, ErrorKind, InputError, Lang, Text, unknown_name};
use crate::problem::cases::Draw;
use crate::problem::scene::{Scene, refuse_pins};
use crate::problem::situation::Explained;
use crate::problem::{Info, Site, statement};
use crate::problems::any::{AnswerFormat, AnyProblem, Tuned};
use crate::text::print::Output;

/// A problem: its input, and whatever else gridstep knows of it.
///
/// Every problem can generate and validate inputs, and judge a solution against a reference. One that
/// [has a solver](Self::has_solver) also solves, replays, and judges with no reference.
/// Get one from [`find`](super::find), or from a [`Description`] of your own.
pub struct GridProblem(Definition);

/// The two ways in which a problem can be written down.
enum Definition {
    /// In Rust, with a tuned engine, shapes and known mistakes of its own.
    Tuned(&'static dyn Tuned),
    /// As a description, and for a folder of the catalogue with a plain solver.
    Plain { description: Box<Description>, solved: Option<&'static Solved> },
}

impl From<Description> for GridProblem {
    fn from(description: Description) -> Self {
        GridProblem(Definition::Plain { description: Box::new(description), solved: None })
    }
}

impl GridProblem {
    pub(super) fn of_tuned(problem: &'static dyn Tuned) -> Self {
        GridProblem(Definition::Tuned(problem))
    }

    pub(super) fn of_folder(folder: &'static Folder) -> Self {
        GridProblem(Definition::Plain {
            description: Box::new(folder.parse_description()),
            solved: Some(&folder.solved),
        })
    }

    /// The problem's identity and limits.
    pub fn info(&self) -> Info {
        match &self.0 {
            Definition::Tuned(problem) => problem.info(),
            Definition::Plain { description, .. } => description.info(),
        }
    }

    /// Its name, with its title if that says more, as for a heading.
    pub fn title(&self, lang: Lang) -> String {
        let (name, title) = (self.info().name(), statement::title(&self.info(), lang));
        if title.is_empty() || title.eq_ignore_ascii_case(name) { name.to_owned() } else { format!("{name} ({title})") }
    }

    /// The rules alone, a paragraph each, without the input and the limits.
    #[cfg(feature = "replay")]
    pub(super) fn rules(&self, lang: Lang) -> Option<String> {
        let rules = match &self.0 {
            Definition::Tuned(problem) => {
                // They stand between the statement's title and its first heading.
                let statement = problem.statement(lang);
                statement.split_once('\n')?.1.split("\n## ").next()?.to_owned()
            }
            Definition::Plain { solved, .. } => (*solved)?.rules.get(lang).to_owned(),
        };
        Some(rules.replace('\n', "\n\n"))
    }

    /// The site that set it, unless it is a user's own.
    pub fn site(&self) -> Option<Site> {
        self.info().origin().map(|(site, _)| site)
    }

    /// What sort of work it asks for, if gridstep knows its rules.
    pub fn kind(&self) -> Option<Kind> {
        match &self.0 {
            Definition::Tuned(problem) => Some(Kind::of_tuned(&problem.info())),
            Definition::Plain { solved, .. } => solved.map(|solved| solved.kind),
        }
    }

    /// Whether gridstep knows the rules, so that it can solve and replay an input.
    pub fn has_solver(&self) -> bool {
        !matches!(self.0, Definition::Plain { solved: None, .. })
    }

    /// The problem as one with a tuned engine, if it is. Only those have known mistakes, and packages with programs.
    pub fn tuned(&self) -> Option<&'static dyn AnyProblem> {
        if let Definition::Tuned(problem) = self.0 { Some(problem) } else { None }
    }

    /// The description of the problem's input, unless it has a tuned engine.
    pub fn description(&self) -> Option<&Description> {
        if let Definition::Plain { description, .. } = &self.0 { Some(description) } else { None }
    }

    /// All that is known of the problem in words.
    ///
    /// A problem with a tuned engine gives Markdown. Any other gives its description, with its rules as comments if
    /// gridstep knows them, so that the text can be saved as a description of one's own.
    pub fn statement(&self, lang: Lang) -> String {
        match &self.0 {
            Definition::Tuned(problem) => problem.statement(lang),
            Definition::Plain { description, solved: None } => description.text().to_owned(),
            Definition::Plain { description, solved: Some(solved) } => {
                let extra_rule = description.extra_rule().map(|rule| rule.words.get(lang));
                let comments: String =
                    solved.rules.get(lang).lines().chain(extra_rule).map(|line| format!("// {line}\n")).collect();
                let (heading, layout) = description.text().split_once('\n').unwrap_or_default();
                format!("{heading}\n//\n{comments}\n{layout}")
            }
        }
    }

    /// Refuses the start of an input, if no continuation could make it acceptable. This spares reading the rest.
    pub fn check_start(&self, start: &[u8]) -> Result<(), InputError> {
        match &self.0 {
            Definition::Tuned(problem) => problem.check_start(start),
            Definition::Plain { description, .. } => description.check_start(start),
        }
    }

    /// The violations of the official format and limits. It fails only if a description's filter cannot be run.
    pub fn validate(&self, bytes: &[u8]) -> Result<Vec<InputError>, InputError> {
        match &self.0 {
            Definition::Tuned(problem) => Ok(problem.validate(bytes)),
            Definition::Plain { description, .. } => description.validate(bytes),
        }
    }

    /// The name and purpose of each shape.
    pub fn shapes(&self) -> Vec<(&'static str, Text)> {
        match &self.0 {
            Definition::Tuned(problem) => problem.shapes(),
            Definition::Plain { description, .. } => description.shapes(),
        }
    }

    /// Prints an input of the named shape, or of the default one.
    pub fn generate(&self, shape: Option<&str>, draw: Draw, out: Output<'_>) -> Result<(), Error> {
        match &self.0 {
            Definition::Tuned(problem) => problem.generate(shape, draw, out),
            Definition::Plain { description, .. } => Ok(out.write_all(description.generate(shape, draw)?.as_bytes())?),
        }
    }

    /// The id and the clause of each situation: each thing that can happen in a right run and has a rule of its own.
    /// A problem with no solver has only those that follow from the size of its input.
    pub fn situations(&self) -> Vec<(&'static str, Text)> {
        self.parts().situations().iter().map(|situation| (situation.id, situation.clause.clone())).collect()
    }

    /// A valid input that meets one of the [situations](Self::situations). A description's filter is not asked.
    /// Unlike what [`generate`](Self::generate) gives, the input for a seed may change from one release to the next.
    pub fn generate_meeting(&self, situation: &str, seed: u64) -> Result<String, InputError> {
        let parts = self.parts();
        let ids: Vec<_> = parts.situations().iter().map(|situation| situation.id).collect();
        if ids.is_empty() {
            let message = text!("this problem has no situations", "이 문제에는 정해 둔 상황이 없습니다");
            return Err(InputError::new(ErrorKind::BadValue, message));
        }
        let Some(index) = ids.iter().position(|id| id.eq_ignore_ascii_case(situation)) else {
            let spellings = ids.iter().map(ToString::to_string);
            return Err(unknown_name(text!("situation", "상황 이름"), situation, &ids, spellings));
        };
        parts.input_meeting(index, seed).ok_or_else(|| {
            let id = ids[index];
            let message = text!(
                "no input that meets {id} was found from this seed",
                "이 seed로는 {id} 상황이 나오는 입력을 찾지 못했습니다"
            );
            InputError::new(ErrorKind::NoAnswer, message)
        })
    }

    /// What the right run meets on an input, and how it reaches its answer. The input must keep the official limits.
    pub fn explain(&self, bytes: &[u8]) -> Result<Explained, InputError> {
        self.parts().explain(bytes)?.ok_or_else(|| {
            let message =
                text!("this input is too much work to explain", "계산량이 너무 많아 설명할 수 없는 입력입니다");
            InputError::new(ErrorKind::OutOfRange, message)
        })
    }

    /// Parses, solves and prints. A plain solver has no use for the options, and refuses an input outside the limits.
    pub fn solve(&self, bytes: &[u8], format: AnswerFormat, out: Output<'_>, options: &Options) -> Result<(), Error> {
        let (description, solved) = match &self.0 {
            Definition::Tuned(problem) => return problem.solve(bytes, format, out, options),
            Definition::Plain { description, solved } => (description, solved.ok_or_else(|| self.no_solver())?),
        };
        let values = description.read_values(bytes)?;
        let answer = solved.solver.answer(&values, &|| false).map_err(InputError::from)?;
        Ok(match format {
            AnswerFormat::Judge => out.write_all(answer.as_bytes()),
            AnswerFormat::Json => writeln!(out, "{}", json!({ "problem": self.info().name(), "answer": answer })),
        }?)
    }

    /// An input that makes a good replay, if the problem has a solver.
    pub fn example(&self) -> Option<&'static str> {
        match &self.0 {
            Definition::Tuned(problem) => Some(problem.example()),
            Definition::Plain { description, solved } => solved.map(|solved| description.as_given(solved.example)),
        }
    }

    /// The replay of a right solution on an input. `pins` fix named cells, such as garden's `green`;
    /// see [`Replayed::scene`](crate::Replayed::scene).
    pub fn scene(&self, bytes: &[u8], pins: &[(&str, Cell)], options: &Options) -> Result<Box<dyn Scene>, InputError> {
        let (description, solved) = match &self.0 {
            Definition::Tuned(problem) => return problem.scene(bytes, pins, options),
            Definition::Plain { description, solved } => (description, solved.ok_or_else(|| self.no_solver())?),
        };
        refuse_pins(pins)?;
        let values = description.read_values(bytes)?;
        Ok(solved.solver.scene(values)?)
    }

    /// [Judges](judge::judge) a solution. If a reference is given, its answers are the right ones, as in
    /// [`judge_against`](judge::judge_against). Otherwise they are the solver's, or else those of the settings' tests.
    pub fn judge(
        &self,
        solution: &Solution,
        reference: Option<&Solution>,
        settings: &Settings,
    ) -> Result<Report, JudgeError> {
        judge::judge_parts(self.parts(), solution, reference, settings)
    }

    /// The suite on which a class is marked, with answers as for [`judge`](Self::judge).
    pub fn suite<'a>(&'a self, reference: Option<&'a Solution>, settings: &Settings) -> Result<Suite<'a>, JudgeError> {
        Suite::of_parts(self.parts(), reference, settings)
    }

    /// The judge asks only how the inputs are defined: by a Rust type, or by a description.
    pub(super) fn parts(&self) -> ProblemParts<'_> {
        match &self.0 {
            Definition::Tuned(problem) => problem.parts(),
            Definition::Plain { description, solved } => {
                let situations = solved.map(|it| it.situations).unwrap_or_default();
                ProblemParts::of_description(description, solved.map(|it| it.solver), situations)
            }
        }
    }

    /// The parts of a problem that comes from a folder of the catalogue.
    #[cfg(any(test, feature = "export"))]
    pub(super) fn folder(&self) -> Option<(&Description, &'static Solved)> {
        let Definition::Plain { description, solved } = &self.0 else { return None };
        Some((description, (*solved)?))
    }

    fn no_solver(&self) -> InputError {
        let name = self.info().name();
        let message = text!("gridstep has no solver for {name}", "gridstep에는 {name} 문제의 풀이가 없습니다");
        InputError::new(ErrorKind::NoAnswer, message)
    }
}
