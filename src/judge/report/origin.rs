//! The words for the case in which a failure came up.

use super::Report;
use crate::judge::data::origin::Origin;
use crate::judge::situations::STEERED;
use crate::message::{Lang, Text, counted, printable};

impl Origin {
    /// A shape's name is an English id for the command line, so Korean does without it.
    pub(super) fn in_words(&self) -> Text {
        let name = printable(&self.name);
        if self.purpose.is_some() {
            text!("\"{name}\"", "자동으로 만든 케이스")
        } else if !self.is_own_test && self.name == STEERED {
            text!("a case that was chosen to try a rule", "규칙 하나를 겨냥해 고른 케이스")
        } else {
            text!("\"{name}\"", "\"{name}\"")
        }
    }

    fn what_the_shape_is(&self) -> Option<Text> {
        let (name, purpose) = (printable(&self.name), self.purpose.as_ref()?);
        let [en, ko] = [Lang::En, Lang::Ko].map(|lang| purpose.get(lang).trim_end_matches('.'));
        Some(text!(" \"{name}\" is a shape of input: {en}.", " 그 케이스의 특징: {ko}."))
    }
}

impl Report {
    pub(super) fn where_found(&self) -> Option<Text> {
        let origin = self.origin.as_ref()?;
        let sentences = [Some(self.when_found(origin)), origin.what_the_shape_is()];
        Some(Text::compose(|lang| sentences.iter().flatten().map(|sentence| sentence.get(lang)).collect()))
    }

    fn when_found(&self, origin: &Origin) -> Text {
        let (words, passed, seed) = (origin.in_words(), origin.passed, self.seed);
        let (en, ko) = (words.get(Lang::En), words.get(Lang::Ko));
        if let Some(case) = self.case_of_own_test {
            return text!(
                "Found in case {case} of {en} (seed {seed}).",
                "{ko}의 {case}번 케이스에서 발견했습니다 (seed {seed})."
            );
        }
        if passed == 0 {
            return text!("Found in {en} (seed {seed}).", "{ko}에서 발견했습니다 (seed {seed}).");
        }
        let (cases, apart) = match origin.is_behind_masking_fault {
            true => (counted(passed, "otherwise right case"), "앞서 말한 실수를 빼고 채점했을 때, "),
            false => (counted(passed, "right case"), ""),
        };
        text!(
            "Found in {en}, after {cases} (seed {seed}).",
            "{apart}케이스 {passed}개를 맞힌 뒤 {ko}에서 발견했습니다 (seed {seed})."
        )
    }
}
