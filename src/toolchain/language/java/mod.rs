//! Java.

mod linking;
mod names;
mod slips;

use std::path::PathBuf;

use self::names::MainMethod;
use super::definition::{Definition, Feature, Files, Hints, SourceFile, Variables};
use super::jvm;
use crate::message::Lang;
use crate::problem::Site;
use crate::problem::conventions::Conventions;
use crate::problem::signature::Signature;
use crate::toolchain::caveat::Caveat;
use crate::toolchain::error::BuildError;
use crate::toolchain::recipe::Recipe;
use crate::toolchain::refusal::Refusal;
use crate::toolchain::tools::{ToolSearch, Tools};

pub(super) const JAVA: Definition = Definition {
    id: "java",
    aliases: &[],
    endings: &["java"],
    line_comment: "//",
    allowance: jvm::ALLOWANCE,
    start_cost: 16,
    tool: ToolSearch::named(&["javac"]),
    install: jvm::INSTALL_JDK,
    variables: Variables {
        locators: &["JAVA_HOME", "JENV_*"],
        switches: &["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"],
        fixed: &[],
    },
    recipe,
    files: Files {
        saved_name: Some(|source, site| names::names(source, class_wanted_by(site)).file),
        linking: Some(linking::LINKING),
    },
    canary: "public class Main { public static void main(String[] a) { System.out.print(\"ready\"); } }",
    errors: jvm::ERRORS,
    instruments: jvm::INSTRUMENTS,
    slips: slips::SLIPS,
    warm_runtime: Some(jvm::WARM_RUNTIME),
    harness: Some(jvm::harness(add_harness)),
    hints: Hints {
        features: &[ALL_OF_JAVA_11],
        caveat_of_source: caveat_of_main,
        refusal: wrong_class,
        ways_to_read: &["System.in"],
        ..Hints::NONE
    },
};

const ALL_OF_JAVA_11: Feature = Feature {
    probe: "class Main { String twice = \"a\".repeat(2); }",
    may_explain_complaint: |_| true,
    may_explain_exception: |_, _| false,
    note: || {
        text!(
            "This JDK is older than Java 11, so Baekjoon Online Judge may accept what it refuses.",
            "이 JDK는 Java 11보다 오래된 버전입니다. 백준에서는 컴파일될 수도 있습니다.",
        )
    },
};

/// The language and library of the usual choice on Baekjoon Online Judge, and of what SWEA is reported to run.
const JAVA_11: &str = "--release=11";
const JAVA_8: &str = "--release=8";

fn recipe(source: SourceFile<'_>, compiler: PathBuf, tools: &mut Tools<'_>) -> Result<Recipe, BuildError> {
    let names = names::names(source.text, class_wanted_by(tools.site));
    let mut run = jvm::run_command(&compiler, names.main_class, tools.limits)?;
    run.add_path_flag("-cp", jvm::CLASS_FOLDER);

    let mut recipe = Recipe::new(compiler.clone(), &names.file, source.text, run);
    recipe.compile.flags = jvm::compile_command(compiler).flags;
    recipe.compile.add_flags(match tools.site {
        Site::Baekjoon => Some(JAVA_11),
        Site::Swea => Some(JAVA_8),
        Site::Programmers => None,
    });
    recipe.adapt_to = allow_any_release;
    Ok(recipe)
}

fn class_wanted_by(site: Site) -> &'static str {
    if site == Site::Baekjoon { "Main" } else { "Solution" }
}

fn wrong_class(source: &str, conventions: &Conventions) -> Option<(Refusal, usize)> {
    let wanted = class_wanted_by(conventions.site);
    let names = names::names(source, wanted);
    let used_class = if conventions.signature.is_some() { names.solution_class.as_ref()? } else { &names.main_class };
    let line = names::line_with_wrong_class(source, &names.file, used_class, wanted)?;
    Some((Refusal::ClassName(conventions.site), line))
}

/// The source may need a later Java, or the compiler may be too old to be asked for a release.
fn allow_any_release(recipe: &mut Recipe, complaint: &str) -> bool {
    let note = if recipe.compile.remove_flag(JAVA_11) {
        text!(
            "It needs a Java later than 11, so Java 11 on Baekjoon Online Judge would give a compile error.",
            "Java 11에는 없는 기능을 쓰고 있어서, 백준에 Java 11로 제출하면 컴파일 에러가 납니다.",
        )
    } else if recipe.compile.remove_flag(JAVA_8) {
        text!(
            "It needs a Java later than 8. SW Expert Academy is reported to run Java 8, which would give a compile error.",
            "Java 8에는 없는 기능을 쓰고 있습니다. SW Expert Academy는 Java 8을 쓴다고 알려져 있어, 제출하면 컴파일 에러가 날 수 있습니다.",
        )
    } else {
        return false;
    };
    recipe.product.caveat = complaint.contains(".java:").then(|| Caveat::new(&note));
    true
}

/// From version 25 on, Java also starts a `main` that is not public, is not static or takes nothing.
fn caveat_of_main(source: &str, conventions: &Conventions) -> Option<Caveat> {
    let [en, ko] = [Lang::En, Lang::Ko].map(|lang| conventions.site.name(lang));
    let version = if conventions.site == Site::Swea { 8 } else { 11 };
    let note = match names::names(source, class_wanted_by(conventions.site)).main_method {
        _ if conventions.signature.is_some() => return None,
        MainMethod::Usual => return None,
        MainMethod::Unusual => text!(
            "Java {version} on {en} cannot start this main. Declare it as public static void main(String[] args).",
            "{ko}의 Java {version}에서는 이런 main 메서드를 실행할 수 없습니다. public static void main(String[] args)로 선언하세요.",
        ),
        MainMethod::Missing => text!(
            "The source has no main method for Java to start. It needs public static void main(String[] args).",
            "소스에 Java가 실행할 main 메서드가 없습니다. public static void main(String[] args)가 있어야 합니다.",
        ),
    };
    let mut caveat = Caveat::new(&note);
    caveat.prevents_start = true;
    Some(caveat)
}

fn add_harness(recipe: &mut Recipe, source: &str, _: &Signature) {
    jvm::add_harness(recipe, names::names(source, "Solution").solution_class);
}
