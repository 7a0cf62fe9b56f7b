//! The checked build of C or C++: how it is made, and how to read what it reports and what its compiler warns of.

use super::line_of_frame;
use crate::toolchain::instruments::{Checks, CrashSite, FailedCheck, Instruments, UndefinedBehaviour, Warning};
use crate::toolchain::recipe::Recipe;

pub(super) const INSTRUMENTS: Instruments =
    Instruments { builds: &[with_sanitizers, with_own_checks], read_checks: Some(read), ..Instruments::NONE };

/// The checks that the compiler puts in line. Each calls a function when it fails.
const INLINE_CHECKS: [&str; 3] = ["bounds", "signed-integer-overflow", "return"];
/// What GCC's checked library says of an index past a container's end.
const PAST_THE_END: [&str; 5] =
    ["__n < this->size()", "__pos <= size()", "__pos < size()", "out-of-bounds index", "!this->empty()"];
/// The same for Clang's.
const PAST_THE_END_IN_CLANG: [&str; 3] = ["index out of bounds", "out-of-bounds access", "called on an empty"];
/// The warnings that seldom fire on right code, by the start of their flag.
const WARNINGS: [(&str, Option<UndefinedBehaviour>); 17] = [
    ("return-type", Some(UndefinedBehaviour::MissingReturn)),
    ("array-bounds", Some(UndefinedBehaviour::OutOfBounds)),
    ("stringop-overflow", Some(UndefinedBehaviour::OutOfBounds)),
    ("overflow", Some(UndefinedBehaviour::SignedOverflow)),
    ("integer-overflow", Some(UndefinedBehaviour::SignedOverflow)),
    ("uninitialized", None),
    ("maybe-uninitialized", None),
    ("sometimes-uninitialized", None),
    ("format=", None),
    ("format]", None),
    ("empty-body", None),
    ("unused-value", None),
    ("unused-comparison", None),
    ("sequence-point", None),
    ("tautological-compare", None),
    ("bool-compare", None),
    ("sizeof-", None),
];
/// The same flag also covers matters of style.
const ASSIGNMENT_AS_CONDITION: [&str; 2] = ["assignment used as truth value", "assignment as a condition"];
const MOST_WARNINGS: usize = 3;

fn make_checked(recipe: &mut Recipe, helper_source: &str) {
    recipe.compile.remove_flag("-O2");
    // This is the least optimisation at which the compiler still notices a variable without a value.
    recipe.compile.add_flags(["-Og", "-g", "-Wall", "-Wextra", "-fno-omit-frame-pointer"]);
    recipe.add_source_in_front("checks.c", helper_source);
    recipe.keeps_warnings = true;
}

fn with_sanitizers(recipe: &mut Recipe) {
    make_checked(recipe, include_str!("sanitizers.c"));
    let (compile, checks) = (&mut recipe.compile, INLINE_CHECKS.join(","));
    compile.remove_flag("-static");
    compile.add_flags([format!("-fsanitize=address,{checks}"), format!("-fno-sanitize-recover={checks}")]);
    // One is for GCC's library, and one for Clang's. The lighter modes of that end a run without saying why.
    compile.add_flags(["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"]);
    // With MinGW this build fails for want of the libraries, so a header for it would be wasted.
    recipe.header.take_if(|_| cfg!(windows));
    if cfg!(target_os = "linux") {
        // Older sanitizers crash at random where a new kernel puts a movable program.
        compile.add_flags(["-no-pie"]);
    }
}

/// For a compiler that has the checks but not their libraries, as MinGW does.
fn with_own_checks(recipe: &mut Recipe) {
    make_checked(recipe, include_str!("own_checks.c"));
    // The library's debug mode makes a header larger than some versions of MinGW can load.
    recipe.header = None;
    for check in INLINE_CHECKS {
        // This way the flag reaches the compiler proper, and the linker is not told to look for the library.
        recipe.compile.add_flags(["-Xpreprocessor".to_owned(), format!("-fsanitize={check}")]);
    }
    recipe.compile.add_flags(["-D_GLIBCXX_DEBUG"]);
}

fn read(stderr: &str, warnings: &str) -> Checks {
    Checks {
        failed: failed_inline_check(stderr).or_else(|| bad_access(stderr)),
        crash_site: crash_site(stderr),
        warnings: warnings.lines().filter_map(warning).take(MOST_WARNINGS).collect(),
    }
}

/// Reads a line such as `Main.cpp:7:12: runtime error: index 5 out of bounds for type 'int [5]'`.
fn failed_inline_check(stderr: &str) -> Option<FailedCheck> {
    let (place, words) = stderr.lines().rev().find_map(|line| line.split_once(": runtime error: "))?;
    let fault = match words {
        _ if words.contains("out of bounds") => UndefinedBehaviour::OutOfBounds,
        _ if words.contains("overflow") || words.contains("cannot be represented") => {
            UndefinedBehaviour::SignedOverflow
        }
        _ if words.contains("reached the end of a value-returning function") => UndefinedBehaviour::MissingReturn,
        _ => return None,
    };
    Some(FailedCheck { fault, words: words.to_owned(), line: line_of_frame(place) })
}

fn bad_access(stderr: &str) -> Option<FailedCheck> {
    let report = sanitizer_report(stderr);
    // A container overflows past its size and within its capacity. Clang's library had that check before its own.
    let endings = ["-buffer-overflow", "-buffer-underflow", "container-overflow"];
    let is_past_a_buffer = |kind: &&str| endings.iter().any(|ending| kind.ends_with(ending));
    let words = match report.map(|(kind, _)| kind).filter(is_past_a_buffer) {
        Some(kind) => kind,
        None => PAST_THE_END.into_iter().find(|words| stderr.contains(words)).or_else(|| failed_clang_check(stderr))?,
    };
    let line = report.and_then(|(_, line)| line);
    Some(FailedCheck { fault: UndefinedBehaviour::OutOfBounds, words: words.to_owned(), line })
}

/// Reads a line such as `vector.h:412: assertion __n < size() failed: vector[] index out of bounds`.
fn failed_clang_check(stderr: &str) -> Option<&str> {
    let (_, words) = stderr.lines().rev().find_map(|line| line.split_once(" assertion ")?.1.split_once(" failed: "))?;
    PAST_THE_END_IN_CLANG.iter().any(|phrase| words.contains(phrase)).then_some(words)
}

fn crash_site(stderr: &str) -> Option<CrashSite> {
    let (kind, line) = sanitizer_report(stderr)?;
    Some(CrashSite { line: line?, is_abort: kind == "ABRT", is_stack_overflow: kind == "stack-overflow" })
}

/// The kind of error that the address sanitizer ended the run for, and its line.
fn sanitizer_report(stderr: &str) -> Option<(&str, Option<usize>)> {
    let (report, summary) = stderr.rsplit_once("SUMMARY: AddressSanitizer: ")?;
    // A very deep stack pushes the heading out of what is kept.
    let stack = report.rsplit_once("ERROR: AddressSanitizer").map_or(report, |(_, stack)| stack);
    Some((summary.split_whitespace().next()?, stack.lines().find_map(line_of_frame)))
}

/// Reads a line such as "Main.cpp:3:1: warning: no return statement in function returning non-void [-Wreturn-type]".
fn warning(text: &str) -> Option<Warning> {
    let (place, rest) =
        text.split_once(": warning: ").filter(|(place, _)| place.trim_start_matches("./").starts_with("Main."))?;
    let (words, flag) = rest.rsplit_once(" [-W")?;
    // Old C leaves out `int` and needs no value from `main`, so "return type defaults to int" is harmless.
    if words.contains("defaults to") {
        return None;
    }
    let is_assignment = ASSIGNMENT_AS_CONDITION.iter().any(|phrase| words.contains(phrase));
    let fault = if is_assignment { None } else { WARNINGS.iter().find(|(start, _)| flag.starts_with(start))?.1 };
    Some(Warning { line: line_of_frame(place)?, words: words.to_owned(), fault })
}
