//! The words for the case in which a failure came up.

use super::Report;
use crate::judge::data::outcome::Origin;
use crate::judge::situations::STEERED;
use crate::message::{Lang, Text, counted, printable};

impl Origin {
    /// A shape's name is an English id for the command line, so Korean has only what the shape is.
    pub(super) fn in_words(&self) -> Text {
        let name = printable(&self.name);
        match &self.purpose {
            Some(purpose) => {
                let (en, ko) = (purpose.get(Lang::En), purpose.get(Lang::Ko));
                text!("a case of the shape \"{name}\" ({en})", "자동으로 만든 케이스({ko})")
            }
            None if !self.is_own_test && self.name == STEERED => {
                text!("a case that was chosen to try a rule", "규칙 하나를 겨냥해 고른 케이스")
            }
            None => text!("\"{name}\"", "\"{name}\""),
        }
    }
}

impl Report {
    pub(super) fn where_found(&self) -> Option<Text> {
        let origin = self.origin.as_ref()?;
        let (words, passed, seed) = (origin.in_words(), origin.passed, self.seed);
        let (en, ko) = (words.get(Lang::En), words.get(Lang::Ko));
        if let Some(case) = self.case_of_own_test {
            return Some(text!(
                "Found in case {case} of {en} (seed {seed}).",
                "{ko}의 {case}번 케이스에서 발견했습니다 (seed {seed})."
            ));
        }
        if passed == 0 {
            return Some(text!("Found in {en} (seed {seed}).", "{ko}에서 발견했습니다 (seed {seed})."));
        }
        let (cases, apart) = match origin.is_behind_masking_fault {
            true => (counted(passed, "otherwise right case"), "앞서 말한 실수를 빼고 채점했을 때, "),
            false => (counted(passed, "right case"), ""),
        };
        Some(text!(
            "Found in {en}, after {cases} (seed {seed}).",
            "{apart}케이스 {passed}개를 맞힌 뒤 {ko}에서 발견했습니다 (seed {seed})."
        ))
    }
}
