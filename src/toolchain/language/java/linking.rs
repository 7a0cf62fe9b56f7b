//! A Java solution in several files.

use std::collections::BTreeSet;

use super::names::{self, MainMethod, Names};
use crate::toolchain::language::definition::{Contents, Linking};
use crate::toolchain::language::jvm;
use crate::toolchain::language::tokens::{is_name_char, tokens};
use crate::toolchain::recipe::{FOLDER_OF_OTHERS, Recipe};

pub(super) const LINKING: Linking = Linking { contents, add };

fn contents(source: &str) -> Contents {
    let names = names::names(source, "Main");
    Contents {
        is_entry_point: names.main_method != MainMethod::Missing || names.solution_class.is_some(),
        declared: names.top_level_types.iter().map(|name| format!("{}{name}", names.package)).collect(),
        mentioned: mentioned(source, &names),
    }
}

/// A bare name is the file's own type, or else one that is imported by name, or else one of its package or of a `*`.
fn mentioned(source: &str, names: &Names) -> BTreeSet<String> {
    let dotted = dotted_names(source);
    let after_import = dotted.windows(2).filter(|pair| pair[0] == "import");
    let imports: Vec<_> = after_import.map(|pair| pair[1].as_str()).collect();
    let packages: Vec<_> =
        imports.iter().filter_map(|it| it.strip_suffix('*')).chain([names.package.as_str()]).collect();

    let mut mentioned = BTreeSet::new();
    for name in &dotted {
        // Any start of `a.b.C.d` may be a type's full name.
        mentioned.extend(name.match_indices('.').skip(1).map(|(dot, _)| name[..dot].to_owned()));
        mentioned.extend(name.contains('.').then(|| name.clone()));

        let first = name.split('.').next().unwrap_or_default();
        let is_own = names.top_level_types.iter().chain(&names.inner_types).any(|own| own == first);
        let is_imported = imports.iter().any(|import| import.rsplit('.').next() == Some(first));
        if !is_own && !is_imported {
            mentioned.extend(packages.iter().map(|package| format!("{package}{first}")));
        }
    }
    mentioned
}

/// The tokens, with each chain such as `java.util.*` as one.
fn dotted_names(source: &str) -> Vec<String> {
    let tokens = tokens(source);
    tokens.chunk_by(|before, after| *before == "." || *after == ".").map(<[_]>::concat).collect()
}

/// A report speaks of the lines of one file. So the other files are compiled a second time, without line numbers, and
/// the deepest line of any stack is then the one in the first file that calls them.
fn add(recipe: &mut Recipe, others: &[String]) {
    let mut second_time = jvm::compile_command(recipe.compile.tool.clone());
    second_time.add_flags(["-g:source", "-cp", jvm::CLASS_FOLDER, "-sourcepath", FOLDER_OF_OTHERS]);
    for source in others {
        let any_type = names::names(source, "Main").top_level_types.into_iter().next().unwrap_or_default();
        let Names { package, file, .. } = names::names(source, &any_type);
        let folders: String =
            package.split('.').filter(|part| part.chars().all(is_name_char)).collect::<Vec<_>>().join("/");
        let file = format!("{FOLDER_OF_OTHERS}/{folders}{file}");
        recipe.add_source(&file, source);
        second_time.sources.push(file);
    }
    recipe.compile_helpers = Some(second_time);
}
