//! A Java solution in several files.

use super::names::{self, MainMethod};
use crate::toolchain::language::definition::{Contents, Linking};
use crate::toolchain::language::jvm;
use crate::toolchain::language::tokens::tokens;
use crate::toolchain::recipe::Recipe;
use crate::toolchain::source::FOLDER_OF_OTHERS;

pub(super) const LINKING: Linking = Linking { contents, add };

fn contents(source: &str) -> Contents {
    let names = names::names(source, "Main");
    Contents {
        is_entry_point: names.main_method != MainMethod::Missing || names.solution_class.is_some(),
        declared: names.top_level_types.into_iter().collect(),
        mentioned: tokens(source).into_iter().map(String::from).collect(),
    }
}

/// A report speaks of the lines of one file. So the other files are compiled a second time, without line numbers, and
/// the deepest line of any stack is then the one in the first file that calls them.
fn add(recipe: &mut Recipe, others: &[String]) {
    let mut second_time = jvm::compile_command(recipe.compile.tool.clone());
    second_time.add_flags(["-g:source", "-cp", jvm::CLASS_FOLDER, "-sourcepath", FOLDER_OF_OTHERS]);
    for source in others {
        let any_type = names::names(source, "Main").top_level_types.into_iter().next().unwrap_or_default();
        let file = format!("{FOLDER_OF_OTHERS}/{}", names::names(source, &any_type).file);
        recipe.add_source(&file, source);
        second_time.sources.push(file);
    }
    recipe.compile_helpers = Some(second_time);
}
