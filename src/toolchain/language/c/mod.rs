//! C and C++.

mod checks;
mod harness;
mod profile;
mod slips;

use std::path::PathBuf;

use super::Language;
use super::definition::{
    Allowance, Alternative, Definition, Errors, Feature, Files, Hints, Install, SourceFile, Variables,
};
use super::linker::{EXECUTABLE, Linker};
use super::tokens::has_plain_long;
use crate::message::Lang;
use crate::problem::Site;
use crate::problem::conventions::Conventions;
use crate::process::Run;
use crate::toolchain::caveat::Caveat;
use crate::toolchain::code::regex;
use crate::toolchain::crash::{Crash, CrashKind, CrashMeaning, has_aborted, number_after};
use crate::toolchain::error::BuildError;
use crate::toolchain::instruments::Instruments;
use crate::toolchain::recipe::{DEPENDENCY_FILE, Header, Recipe, RunCommand, deep_stack_bytes};
use crate::toolchain::tools::{ToolSearch, Tools};

pub(super) const C: Definition = Definition {
    id: "c",
    aliases: &[],
    endings: &["c"],
    line_comment: "//",
    allowance: Allowance::NONE,
    start_cost: 1,
    tool: ToolSearch::named(&["gcc", "clang", "cc"]),
    install: Install {
        debian: "apt install g++",
        mac: "xcode-select --install",
        // winget's own choice of folder is under the user's name, where MinGW fails if that is Hangul.
        windows: r"winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\WinLibs",
        oldest: None,
    },
    variables: Variables { locators: &[], switches: &[], fixed: &[] },
    recipe: c_recipe,
    files: Files::ONE_CALLED_MAIN,
    canary: "#include <stdio.h>\nint main(void) { puts(\"ready\"); return 0; }",
    errors: Errors {
        read_crash,
        line_of_frame,
        refused_thread: &["Resource temporarily unavailable"],
        compiler_out_of_memory: &[
            "virtual memory exhausted",
            "out of memory allocating",
            "Killed signal terminated program",
        ],
    },
    instruments: Instruments { profiler: profile::PROFILER, ..checks::INSTRUMENTS },
    slips: slips::SLIPS,
    warm_runtime: None,
    harness: Some(harness::FOR_C),
    hints: Hints {
        caveat_of_source: narrow_long,
        ways_to_read: &["scanf", "cin", "get", "read", "stdin"],
        ..Hints::NONE
    },
};

pub(super) const CPP: Definition = Definition {
    id: "cpp",
    aliases: &["c++", "cpp17", "c++17"],
    endings: &["cpp", "cc", "cxx", "c++"],
    tool: ToolSearch::named(&["g++", "clang++", "c++"]),
    recipe: |source, compiler, tools| {
        cpp_recipe(if tools.site == Site::Swea { GNU_14 } else { GNU_17 }, source, compiler, tools)
    },
    harness: Some(harness::FOR_CPP),
    canary: "#include <iostream>\nint main() { std::cout << \"ready\"; }",
    hints: Hints { newer_standard: Some(AS_CPP20), features: &[GCC_LIBRARY, CPP17], ..C.hints },
    ..C
};

pub(super) const CPP20: Definition = Definition {
    id: "cpp20",
    aliases: &["c++20"],
    endings: &[],
    // This spelling is also known to the compilers that came before the standard did.
    recipe: |source, compiler, tools| cpp_recipe("-std=gnu++2a", source, compiler, tools),
    hints: Hints { features: &[GCC_LIBRARY], ..C.hints },
    ..CPP
};

/// Most contest code includes this header, which only GCC's library has. GCC's own is found first.
const WHOLE_LIBRARY: (&str, &str) = ("include/bits/stdc++.h", include_str!("stdc++.h"));

const GNU_14: &str = "-std=gnu++14";
const GNU_17: &str = "-std=gnu++17";

const AS_CPP20: Alternative = Alternative {
    language: Language::Cpp20,
    note: |_| {
        text!(
            "It does compile as C++20, which Baekjoon Online Judge offers too.",
            "C++20으로는 컴파일됩니다. 백준에서도 C++20을 골라 제출할 수 있습니다.",
        )
    },
};

const CPP17: Feature = Feature {
    probe: "#include <optional>\n#include <utility>\nint main() { auto [a, b] = std::pair(0, 0); return a + b; }",
    may_explain_complaint: |_| true,
    may_explain_exception: |_, _| false,
    note: || {
        text!(
            "This compiler is too old for all of C++17, so Baekjoon Online Judge may accept what it refuses.",
            "이 컴파일러는 오래되어 C++17을 다 지원하지 않습니다. 백준에서는 컴파일될 수도 있습니다.",
        )
    },
};

/// How Clang starts to quote the headers and names that only GCC's library has.
const ONLY_IN_GCC_LIBRARY: [&str; 6] = ["'bits/", "'ext/", "'tr1/", "'__gnu_", "'_Find_", "'_Unchecked_"];

const GCC_LIBRARY: Feature = Feature {
    probe: "#include <cstddef>\nint main() { return __GLIBCXX__ == 0; }",
    may_explain_complaint: |complaint| ONLY_IN_GCC_LIBRARY.iter().any(|start| complaint.contains(start)),
    may_explain_exception: |_, _| false,
    note: || {
        text!(
            "It uses a part of GCC's library that this compiler lacks. Baekjoon Online Judge has GCC, so it may compile there.",
            "이 컴파일러에는 없는 GCC 라이브러리 기능을 쓰고 있습니다. GCC를 쓰는 백준에서는 컴파일될 수도 있습니다.",
        )
    },
};

/// These are warnings on the real judge, but GCC 14 and Clang 16 have made them errors.
const OLD_C: [&str; 7] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "incompatible-function-pointer-types",
    "return-mismatch",
    "declaration-missing-parameter-type",
];

fn c_recipe(source: SourceFile<'_>, compiler: PathBuf, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
    let mut recipe = recipe("Main.c", "-std=gnu99", source, compiler, tools)?;
    recipe.adapt_to = |recipe, complaint| {
        [link_dynamically, allow_old_c, harness::give_way_to_main].iter().any(|adapt| adapt(recipe, complaint))
    };
    Ok(recipe)
}

fn cpp_recipe(
    standard: &str,
    source: SourceFile<'_>,
    compiler: PathBuf,
    tools: &mut Tools<'_>,
) -> Result<Recipe, BuildError> {
    let mut recipe = recipe("Main.cpp", standard, source, compiler, tools)?;
    if starts_with_whole_library(source.text) {
        let text = "#include <bits/stdc++.h>\n";
        recipe.header = Some(Header { text, stand_in: WHOLE_LIBRARY, flags: &["-x", "c++-header"] });
    }
    recipe.adapt_to = |recipe, complaint| {
        [link_dynamically, add_gcc_functions, harness::give_way_to_main, allow_cpp17]
            .iter()
            .any(|adapt| adapt(recipe, complaint))
    };
    Ok(recipe)
}

fn recipe(
    file_name: &str,
    standard: &str,
    source: SourceFile<'_>,
    compiler: PathBuf,
    tools: &mut Tools<'_>,
) -> Result<Recipe, BuildError> {
    let linker = Linker::of(&compiler, "-dumpmachine", tools)?;
    let run = RunCommand::native(EXECUTABLE, deep_stack_bytes(tools.limits));
    let mut recipe = Recipe::new(compiler, file_name, source.text, run);
    recipe.compile.add_flags(["-O2", standard, "-DONLINE_JUDGE"]);
    recipe.compile.add_flags((tools.site == Site::Baekjoon).then_some("-DBOJ"));
    // On ARM, `char` would be unsigned.
    recipe.compile.add_flags(["-fsigned-char"]);
    recipe.add_file(WHOLE_LIBRARY.0, WHOLE_LIBRARY.1);
    recipe.compile.add_flags(["-idirafter", "include"]);
    // These stand apart from the others, which are also those of a precompiled header.
    recipe.compile.link_flags = link_flags(linker);
    recipe.compile.link_flags.extend(["-o", EXECUTABLE, "-MD", "-MF", DEPENDENCY_FILE].map(String::from));
    Ok(recipe)
}

/// Whether only comments and other headers of the system stand before `bits/stdc++.h`. A macro or a pragma there
/// could change what that header means, and a precompiled one would take no notice.
fn starts_with_whole_library(source: &str) -> bool {
    let comment = r"//[^\n\\]*\n|/\*(?:[^*]|\*+[^*/])*\*+/";
    let pattern = format!(r"^(?:\s|{comment}|#\s*include\s*<[\w.]+>)*#\s*include\s*<bits/stdc\+\+\.h>");
    regex(&pattern).is_match(source)
}

fn link_flags(linker: Linker) -> Vec<String> {
    let libraries: &[&str] = match linker {
        Linker::Elf | Linker::MinGw => &["-lm", "-static"],
        // Apple has no static linking, and Microsoft no separate library for mathematics.
        Linker::Apple | Linker::Msvc => &[],
    };
    let stack = linker.stack_flag().map(|flag| format!("-Wl,{flag}"));
    libraries.iter().map(ToString::to_string).chain(stack).collect()
}

/// Some systems come without static libraries, or with one of Clang's that is not complete in itself.
fn link_dynamically(recipe: &mut Recipe, complaint: &str) -> bool {
    let is_about_libraries = complaint.contains("cannot find -l") || complaint.contains("libc++.a(");
    is_about_libraries && recipe.compile.remove_flag("-static")
}

/// Contest code calls two inner functions of GCC's library, which Clang's lacks or has in another form.
fn add_gcc_functions(recipe: &mut Recipe, complaint: &str) -> bool {
    const HEADER: &str = "gcc_functions.h";
    let is_wanted = ["__gcd", "__lg"].iter().any(|name| complaint.contains(name));
    let is_added = recipe.compile.flags.iter().any(|flag| flag == HEADER);
    if !is_wanted || is_added {
        return false;
    }
    recipe.add_file(HEADER, include_str!("gcc_functions.h"));
    recipe.compile.add_flags(["-include", HEADER]);
    true
}

/// Its author has run the source somehow, so it is judged even if the site would not build it.
fn allow_cpp17(recipe: &mut Recipe, _complaint: &str) -> bool {
    let was_cpp14 = recipe.compile.remove_flag(GNU_14);
    if was_cpp14 {
        recipe.compile.add_flags([GNU_17]);
        recipe.product.caveat = Some(Caveat::new(&text!(
            "It needs C++17. SW Expert Academy is reported to run C++14, which would give a compile error.",
            "C++17이 필요한 코드입니다. SW Expert Academy는 C++14를 쓴다고 알려져 있어, 제출하면 컴파일 에러가 날 수 있습니다.",
        )));
    }
    was_cpp14
}

/// A compiler refuses a flag for a warning that it does not have, so only those that it has just named are given.
fn allow_old_c(recipe: &mut Recipe, complaint: &str) -> bool {
    let named = OLD_C.iter().filter(|warning| complaint.contains(&format!("{warning}]")));
    let flags = named.map(|warning| format!("-Wno-error={warning}"));
    let new: Vec<_> = flags.filter(|flag| !recipe.compile.flags.contains(flag)).collect();
    recipe.compile.add_flags(&new);
    !new.is_empty()
}

fn narrow_long(source: &str, conventions: &Conventions) -> Option<Caveat> {
    if !cfg!(windows) || !has_plain_long(source) {
        return None;
    }
    let [en, ko] = [Lang::En, Lang::Ko].map(|lang| conventions.site.name(lang));
    let mut caveat = Caveat::new(&text!(
        "The source uses long, which has 32 bits on Windows but 64 on {en}. \
         Write long long, which has 64 on both, and judge again.",
        "소스에 쓴 long은 윈도우에서 32비트, {ko}에서 64비트입니다. 어디서나 64비트인 long long으로 바꿔 다시 채점해 보세요.",
    ));
    caveat.affects_only_values = true;
    Some(caveat)
}

fn read_crash(run: &Run) -> Option<Crash<'_>> {
    if !has_aborted(run) {
        return None;
    }
    uncaught_exception(&run.stderr).or_else(|| failed_assertion(&run.stderr))
}

/// Reads the words of GCC's library, or of Clang's. Neither names a line.
fn uncaught_exception(stderr: &str) -> Option<Crash<'_>> {
    let (_, rest) =
        stderr.rsplit_once("after throwing an instance of '").or(stderr.rsplit_once("exception of type "))?;
    let heading = rest.split(['\'', '\n']).next()?;
    Crash::from_heading(heading, None, |name, _| match name {
        "std::bad_alloc" => CrashMeaning::OutOfMemory,
        _ => CrashMeaning::Other,
    })
}

fn failed_assertion(stderr: &str) -> Option<Crash<'_>> {
    /// Old Windows libraries spread the report over several lines.
    const MOST_LINES: usize = 4;
    let mut last_lines = stderr.lines().rev().filter(|line| !line.trim().is_empty()).take(MOST_LINES);
    let report = last_lines.find(|line| line.contains("Assertion"))?;
    Some(Crash { kind: CrashKind::FailedAssertion(report), meaning: CrashMeaning::Other, line: None })
}

fn line_of_frame(frame: &str) -> Option<usize> {
    number_after("Main.c:", frame).or_else(|| number_after("Main.cpp:", frame))
}

#[cfg(test)]
mod tests {
    use super::{Linker, link_flags, starts_with_whole_library};

    #[test]
    fn only_what_cannot_change_the_library_may_stand_before_it() {
        for before in ["", "\n// 2178\n", "/* a\n * b */\n", "#include <iostream>\n"] {
            assert!(starts_with_whole_library(&format!("{before}# include<bits/stdc++.h> // all\n")), "{before}");
        }
        let changes = ["#define _GLIBCXX_DEBUG\n", "#pragma GCC target(\"avx2\")\n", "#include \"mine.h\"\n"];
        for before in changes.into_iter().chain(["#if 0\n", "// ", "/*\n", "// \\\n", "/**/ int y1; /**/\n"]) {
            assert!(!starts_with_whole_library(&format!("{before}#include <bits/stdc++.h>\n")), "{before}");
        }
    }

    #[test]
    fn flags_follow_the_users_compiler_on_windows() {
        assert_eq!(link_flags(Linker::on_windows("x86_64-pc-windows-msvc")), ["-Wl,/STACK:536870912"]);
        assert_eq!(link_flags(Linker::on_windows("x86_64-w64-mingw32")), ["-lm", "-static", "-Wl,--stack,536870912"]);
    }
}
