//! The languages of solutions, as the command line names them. The library has the list.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use gridstep::Lang;
use gridstep::judge::Language;

#[derive(Clone, Copy)]
pub struct LanguageName(Language);

impl ValueEnum for LanguageName {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<LanguageName>> =
            LazyLock::new(|| Language::ALL.iter().copied().map(LanguageName).collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.id()).aliases(self.0.aliases()))
    }
}

impl From<LanguageName> for Language {
    fn from(name: LanguageName) -> Self {
        name.0
    }
}

/// The usual ending of each language, as a list for a sentence: ".c, .cpp or .rs".
pub fn source_endings(lang: Lang) -> String {
    let usual = Language::ALL.iter().filter_map(|language| language.endings().first());
    let mut endings: Vec<_> = usual.map(|ending| format!(".{ending}")).collect();
    let last = endings.pop().unwrap_or_default();
    format!("{}{}{last}", endings.join(", "), lang.pick(" or ", ", "))
}
