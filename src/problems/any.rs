//! Problems with their types erased, for choosing one at run time.

use crate::compute::Options;
#[cfg(feature = "export")]
use crate::export::{Files, Format};
use crate::grid::Cell;
#[cfg(feature = "judge")]
use crate::judge::{JudgeError, ProblemParts, Report, Settings, Solution, Suite};
use crate::message::{Error, InputError, Lang, Text, unknown_name};
use crate::problem::cases::Draw;
use crate::problem::demonstration::{Demonstration, demonstrate};
use crate::problem::mistake::Advice;
use crate::problem::scene::{Replayed, Scene};
use crate::problem::{Info, Packaged, statement};
use crate::text::Reader;
use crate::text::print::Output;

/// How to print an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerFormat {
    /// Byte for byte what the judge expects.
    Judge,
    /// One JSON object on one line, with the evidence.
    Json,
}

mod sealed {
    pub trait Sealed {}
}

/// A problem with a tuned engine, as text in and text out. Get one from [`problems::find`](crate::problems::find).
pub trait AnyProblem: sealed::Sealed + Sync {
    /// The problem's identity and limits.
    fn info(&self) -> Info;

    /// Parses, solves and prints.
    fn solve(&self, bytes: &[u8], format: AnswerFormat, out: Output<'_>, options: &Options) -> Result<(), Error>;

    /// Refuses the start of an input, if no continuation could make it acceptable. This spares reading the rest.
    /// It is cheap for as long as the start is no longer than its header allows, so ask again as more arrives.
    fn check_start(&self, start: &[u8]) -> Result<(), InputError>;

    /// The violations of the official format and limits.
    fn validate(&self, bytes: &[u8]) -> Vec<InputError>;

    /// The name and purpose of each shape.
    fn shapes(&self) -> Vec<(&'static str, Text)>;

    /// Prints an input of the named shape, or of the default one.
    fn generate(&self, shape: Option<&str>, draw: Draw, out: Output<'_>) -> Result<(), Error>;

    /// The rules, formats, limits and worked examples, as Markdown.
    fn statement(&self, lang: Lang) -> String;

    /// An input that makes a good replay.
    fn example(&self) -> &'static str;

    /// The mistakes that are particular to this problem.
    fn mistakes(&self) -> Vec<Advice>;

    /// Parses an input and makes its [scene](Replayed::scene).
    fn scene(&self, bytes: &[u8], pins: &[(&str, Cell)], options: &Options) -> Result<Box<dyn Scene>, InputError>;

    /// Plays one of its [mistakes](Self::mistakes) beside the right run: on an input within the official limits,
    /// or without one, on a small input that shows it. A mistake that has no model is refused.
    fn demonstrate(&self, mistake: &str, input: Option<&[u8]>) -> Result<Demonstration, InputError>;

    /// [Judges](crate::judge::judge) a solution.
    #[cfg(feature = "judge")]
    fn judge(&self, solution: &Solution, settings: &Settings) -> Result<Report, JudgeError>;

    /// The [suite](crate::judge::Suite) on which a class is marked.
    #[cfg(feature = "judge")]
    fn suite(&self, settings: &Settings) -> Result<Suite<'_>, JudgeError>;

    /// [Exports](crate::export::export) a package, one file at a time.
    #[cfg(feature = "export")]
    fn export(&self, format: Format, seed: u64, files: Files<'_>) -> Result<usize, Error>;

    /// The same [in a language](crate::export::export_in).
    #[cfg(feature = "export")]
    fn export_in(&self, format: Format, lang: Lang, seed: u64, files: Files<'_>) -> Result<usize, Error>;
}

/// What the catalogue needs of such a problem, beyond what is public.
pub(crate) trait Tuned: AnyProblem {
    #[cfg(feature = "judge")]
    fn parts(&self) -> ProblemParts<'_>;
}

impl<P: Packaged + Replayed> Tuned for Erased<P> {
    #[cfg(feature = "judge")]
    fn parts(&self) -> ProblemParts<'_> {
        ProblemParts::of_typed(&self.0)
    }
}

pub(super) struct Erased<P>(pub P);

impl<P> sealed::Sealed for Erased<P> {}

impl<P: Packaged + Replayed> AnyProblem for Erased<P> {
    fn info(&self) -> Info {
        self.0.info()
    }

    fn solve(&self, bytes: &[u8], format: AnswerFormat, out: Output<'_>, options: &Options) -> Result<(), Error> {
        let input = self.0.parse(bytes, options)?;
        let answer = self.0.solve(input, options).map_err(|error| error.located_in(bytes))?;
        match format {
            AnswerFormat::Judge => self.0.write_answer(&answer, out, options)?,
            AnswerFormat::Json => {
                write!(out, r#"{{"problem":"{}","#, self.info().name())?;
                self.0.write_json_fields(&answer, out, options)?;
                writeln!(out, "}}")?;
            }
        }
        Ok(())
    }

    fn check_start(&self, start: &[u8]) -> Result<(), InputError> {
        Reader::check_start(start, &|reader| self.0.read(reader))
    }

    fn validate(&self, bytes: &[u8]) -> Vec<InputError> {
        self.0.validate(bytes)
    }

    fn shapes(&self) -> Vec<(&'static str, Text)> {
        self.0.shapes().iter().map(|shape| (shape.name(), shape.purpose().clone())).collect()
    }

    fn generate(&self, name: Option<&str>, draw: Draw, out: Output<'_>) -> Result<(), Error> {
        let shapes = self.0.shapes();
        let shape = shapes
            .iter()
            .find(|shape| name.is_none_or(|name| name.eq_ignore_ascii_case(shape.name())))
            .ok_or_else(|| {
                let names: Vec<_> = shapes.iter().map(|shape| shape.name()).collect();
                unknown_name(
                    text!("shape", "모양"),
                    name.unwrap_or_default(),
                    &names,
                    names.iter().map(ToString::to_string),
                )
            })?;
        let input = self.0.input_of(&shape.build(&self.0, draw)?);
        Ok(self.0.write_input(&input, out, &Options::default())?)
    }

    fn statement(&self, lang: Lang) -> String {
        statement::whole(&self.0, lang)
    }

    fn example(&self) -> &'static str {
        self.0.examples().first().map_or("", |example| example.0)
    }

    fn mistakes(&self) -> Vec<Advice> {
        self.0.mistakes().iter().map(|mistake| mistake.advice().clone()).collect()
    }

    fn scene(&self, bytes: &[u8], pins: &[(&str, Cell)], options: &Options) -> Result<Box<dyn Scene>, InputError> {
        self.0.scene(self.0.parse(bytes, options)?, pins).map_err(|error| error.located_in(bytes))
    }

    fn demonstrate(&self, mistake: &str, input: Option<&[u8]>) -> Result<Demonstration, InputError> {
        demonstrate(&self.0, mistake, input)
    }

    #[cfg(feature = "judge")]
    fn judge(&self, solution: &Solution, settings: &Settings) -> Result<Report, JudgeError> {
        crate::judge::judge(&self.0, solution, settings)
    }

    #[cfg(feature = "judge")]
    fn suite(&self, settings: &Settings) -> Result<Suite<'_>, JudgeError> {
        Suite::new(&self.0, settings)
    }

    #[cfg(feature = "export")]
    fn export(&self, format: Format, seed: u64, files: Files<'_>) -> Result<usize, Error> {
        crate::export::export(&self.0, format, seed, files)
    }

    #[cfg(feature = "export")]
    fn export_in(&self, format: Format, lang: Lang, seed: u64, files: Files<'_>) -> Result<usize, Error> {
        crate::export::export_in(&self.0, format, lang, seed, files)
    }
}
