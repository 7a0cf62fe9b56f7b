//! What is left out of the grading. Each thing is named, so that no student goes missing in silence.

use std::path::PathBuf;

use gridstep::{Lang, Text, text};

use super::names;

/// A folder that is skipped counts as one, whatever it holds.
#[derive(Clone)]
pub struct Skipped {
    /// Its path within the class's folder.
    pub within: PathBuf,
    pub why: Why,
}

#[derive(Clone, PartialEq)]
pub enum Why {
    Hidden,
    NotSource,
    /// A folder that a tool fills, such as a virtual environment.
    MadeByTool,
    /// The command reads or writes it, as with its description or its spreadsheet.
    PartOfCommand,
    /// A Java file that no program uses.
    Unused,
    /// A zip or a part of one that is not unpacked, or a program too many.
    Refused(Text),
}

impl Why {
    /// The name in JSON.
    pub fn id(&self) -> &'static str {
        match self {
            Why::Hidden => "hidden",
            Why::NotSource => "not-source",
            Why::MadeByTool => "made-by-tool",
            Why::PartOfCommand => "part-of-command",
            Why::Unused => "unused",
            Why::Refused(_) => "refused",
        }
    }

    pub fn words(&self) -> Text {
        match self {
            Why::Hidden => text!("hidden", "숨김 파일이나 폴더"),
            Why::NotSource => text!("not source code", "소스 코드가 아님"),
            Why::MadeByTool => text!("made by a tool", "개발 도구가 만든 폴더"),
            Why::PartOfCommand => text!("this command's own input or output", "이 명령이 읽거나 저장하는 파일"),
            Why::Unused => text!("no program uses it", "어느 프로그램에서도 쓰지 않음"),
            Why::Refused(why) => why.clone(),
        }
    }
}

impl Skipped {
    pub fn name(&self) -> String {
        names::readable(&self.within)
    }

    pub fn in_words(&self, lang: Lang) -> String {
        format!("{} ({})", self.name(), self.why.words().get(lang))
    }
}

pub fn note(skipped: &[Skipped]) -> Option<Text> {
    let count = skipped.len();
    let [en, ko] = [Lang::En, Lang::Ko]
        .map(|lang| skipped.iter().map(|it| format!("\n  {}", it.in_words(lang))).collect::<String>());
    (count > 0).then(|| text!("skipped {count}:{en}", "다음 {count}개는 건너뛰었습니다.{ko}"))
}
