//! Reading, solving and printing.

use std::io;

use super::info::Info;
use crate::compute::Options;
use crate::message::{InputError, Text};
use crate::text::print::Output;
use crate::text::{self, Reader, Source};

/// A problem that can be read, solved and printed. A value of the type stands for one set of limits.
pub trait Problem: Send + Sync + 'static {
    /// A checked input.
    type Input: Clone + Send + Sync;
    /// An answer with its evidence.
    type Answer;

    /// The problem's identity and limits.
    fn info(&self) -> Info;

    /// Takes one input from `reader`. Callers use [`parse`](Self::parse).
    fn read(&self, reader: &mut Reader<'_>) -> Result<Self::Input, InputError>;

    /// Finds the answer, reusing the input's memory. It fails only for an input that has no answer.
    fn solve(&self, input: Self::Input, options: &Options) -> Result<Self::Answer, InputError>;

    /// Prints an input in the judge's format.
    fn write_input(&self, input: &Self::Input, out: Output<'_>, options: &Options) -> io::Result<()>;

    /// Prints an answer in the judge's format.
    fn write_answer(&self, answer: &Self::Answer, out: Output<'_>, options: &Options) -> io::Result<()>;

    /// Reads an input from text, in any of the forms and encodings that [`Reader`] accepts.
    fn parse(&self, bytes: &[u8], options: &Options) -> Result<Self::Input, InputError> {
        Reader::read_leniently(&Source::new(bytes), options, &|reader| self.read(reader))
    }

    /// The problem setter's check: official limits, exact white space, and an answer. Returns the violations.
    fn validate(&self, bytes: &[u8]) -> Vec<InputError> {
        let options = Options::default();
        let source = Source::new(bytes);
        let (input, mut violations) = Reader::read_strictly(&source, &options, &|reader| self.read(reader));
        if let Some(input) = input {
            // Past the official limits, solving could take hours.
            let is_official = violations.is_empty();
            violations.extend(text::layout_faults(&source, &self.input_text(&input)));
            if is_official && let Err(error) = self.solve(input, &options) {
                violations.push(source.locate(error));
            }
        }
        violations
    }

    /// An input in the judge's format.
    fn input_text(&self, input: &Self::Input) -> String {
        text::written(|out| self.write_input(input, out, &Options::default()))
    }

    /// An answer in the judge's format.
    fn answer_text(&self, answer: &Self::Answer) -> String {
        text::written(|out| self.write_answer(answer, out, &Options::default()))
    }
}

/// A problem that can explain itself and its answers.
pub trait Documented: Problem {
    /// The rules and formats, without the limits: Markdown paragraphs, `##` headings, `-` lists and code spans.
    fn rules(&self) -> Text;

    /// Inputs in the judge's format, each with an explanation of its answer. The first makes a good replay.
    fn examples(&self) -> Vec<(&'static str, Text)>;

    /// Prints an answer and its evidence as the fields of a JSON object, without the braces.
    fn write_json_fields(&self, answer: &Self::Answer, out: Output<'_>, options: &Options) -> io::Result<()>;
}
