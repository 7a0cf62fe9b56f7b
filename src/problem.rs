//! What the rest of the program may know of a problem.

use std::io::{self, Write};
use std::time::Duration;

use crate::text::{self, InputError, Reader};
use crate::{Lang, Limit, Options, Text};

/// Where answers and inputs are printed. Large boards are written from several threads in turn.
pub type Output<'a> = &'a mut (dyn Write + Send);

/// A problem's identity and limits.
#[derive(Clone, Copy, Debug)]
pub struct Info {
    name: &'static str,
    number: Option<u32>,
    original_title: &'static str,
    summary: (&'static str, &'static str),
    limits: &'static [Limit],
    time_limit: Duration,
    memory_limit_mib: u64,
}

impl Info {
    /// A problem with 2 seconds and 512 MiB for each case.
    pub const fn new(name: &'static str, limits: &'static [Limit]) -> Self {
        Info {
            name,
            number: None,
            original_title: name,
            summary: ("", ""),
            limits,
            time_limit: Duration::from_secs(2),
            memory_limit_mib: 512,
        }
    }

    /// Credits the problem's number and title on Baekjoon Online Judge.
    pub const fn with_origin(self, number: u32, original_title: &'static str) -> Self {
        Info { number: Some(number), original_title, ..self }
    }

    /// Describes the problem in one line.
    pub const fn with_summary(self, en: &'static str, ko: &'static str) -> Self {
        Info { summary: (en, ko), ..self }
    }

    /// Sets the CPU time and the memory that a C++ solution may use on one case.
    pub const fn with_allowance(self, time_limit: Duration, memory_limit_mib: u64) -> Self {
        Info { time_limit, memory_limit_mib, ..self }
    }

    /// The name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The number on Baekjoon Online Judge.
    pub fn number(&self) -> Option<u32> {
        self.number
    }

    /// The title on Baekjoon Online Judge.
    pub fn original_title(&self) -> &'static str {
        self.original_title
    }

    /// The problem in one line.
    pub fn summary(&self, lang: Lang) -> &'static str {
        lang.pick(self.summary.0, self.summary.1)
    }

    /// The range of each quantity in the input.
    pub fn limits(&self) -> &'static [Limit] {
        self.limits
    }

    /// The CPU time for one case, before any allowance for the language.
    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// The memory for one case, before any allowance for the language.
    pub fn memory_limit_mib(&self) -> u64 {
        self.memory_limit_mib
    }
}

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
        text::read_leniently(bytes, options, &|reader| self.read(reader))
    }

    /// The problem setter's check: official limits, exact white space, and an answer. Returns the violations.
    fn validate(&self, bytes: &[u8]) -> Vec<InputError> {
        let options = Options::default();
        let (input, mut violations) = text::read_strictly(bytes, &options, &|reader| self.read(reader));
        if let Some(input) = input {
            // Past the official limits, solving could take hours.
            let is_official = violations.is_empty();
            violations.extend(text::layout_faults(bytes, self.input_text(&input).as_bytes()));
            if is_official && let Err(error) = self.solve(input, &options) {
                violations.push(error.located_in(bytes));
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
pub trait Described: Problem {
    /// The rules and formats, without the limits: Markdown paragraphs, `##` headings, `-` lists and code spans.
    fn rules(&self) -> Text;

    /// Inputs in the judge's format, each with an explanation of its answer. The first makes a good replay.
    fn examples(&self) -> Vec<(&'static str, Text)>;

    /// Prints an answer and its evidence as the fields of a JSON object, without the braces.
    fn write_json_fields(&self, answer: &Self::Answer, out: Output<'_>, options: &Options) -> io::Result<()>;
}
