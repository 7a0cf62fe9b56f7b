//! The languages that the judge builds, and what each is allowed.

use std::path::Path;
use std::time::Duration;

use super::error::BuildError;
use crate::message::{Text, printable};
use crate::problem::Info;
use crate::process::Limits;

/// A language whose source the judge can build and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// C99.
    C,
    /// C++17.
    Cpp,
    /// Rust 2021.
    Rust,
    /// Java.
    Java,
    /// CPython 3.
    Python,
    /// PyPy 3.
    PyPy,
    /// Node.js.
    Node,
}

impl Language {
    /// The name on the command line and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Rust => "rust",
            Language::Java => "java",
            Language::Python => "python",
            Language::PyPy => "pypy",
            Language::Node => "node",
        }
    }

    /// The language that a file's ending stands for.
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "rs" => Language::Rust,
            "java" => Language::Java,
            "py" => Language::Python,
            "js" | "cjs" | "mjs" => Language::Node,
            _ => return None,
        })
    }

    pub(super) fn of_source(path: &Path, given: Option<Self>) -> Result<Self, BuildError> {
        given.or_else(|| Language::of_file(path)).ok_or_else(|| {
            let name = printable(&path.to_string_lossy());
            BuildError::Setup(text!(
                "cannot tell the language of {name} from its ending",
                "확장자로는 {name} 파일의 언어를 알 수 없습니다",
            ))
        })
    }

    /// A problem's limits with the allowance that Baekjoon Online Judge gives the language. Node.js gets Python's.
    pub(crate) fn allowance(language: Option<Self>, info: &Info) -> Limits {
        let ((time_factor, extra_seconds), (memory_factor, extra_mib)) = match language {
            None | Some(Language::C | Language::Cpp) => ((1, 0), (1, 0)),
            Some(Language::Rust) => ((1, 0), (1, 16)),
            Some(Language::Java) => ((2, 1), (2, 16)),
            Some(Language::Python | Language::Node) => ((3, 2), (2, 32)),
            Some(Language::PyPy) => ((3, 2), (2, 128)),
        };
        Limits {
            time: info.time_limit() * time_factor + Duration::from_secs(extra_seconds),
            memory_bytes: (info.memory_limit_mib() * memory_factor + extra_mib) << 20,
        }
    }

    /// The programs that can do the building, the usual one first.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Language::C => &["gcc", "clang", "cc"],
            Language::Cpp => &["g++", "clang++", "c++"],
            Language::Rust => &["rustc"],
            Language::Java => &["javac"],
            Language::Python => &["python3", "python", "py"],
            Language::PyPy => &["pypy3", "pypy"],
            Language::Node => &["node", "nodejs"],
        }
    }

    pub(super) fn missing(self) -> Text {
        let (debian, mac, windows) = match self {
            Language::C | Language::Cpp => {
                ("apt install g++", "xcode-select --install", "winget install BrechtSanders.WinLibs.POSIX.UCRT")
            }
            Language::Rust => ("apt install rustc", "brew install rust", "winget install Rustlang.Rustup"),
            Language::Java => {
                ("apt install default-jdk", "brew install openjdk", "winget install Microsoft.OpenJDK.21")
            }
            Language::Python => ("apt install python3", "brew install python", "winget install Python.Python.3.13"),
            Language::PyPy => ("apt install pypy3", "brew install pypy3", "pypy.org/download.html"),
            Language::Node => ("apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"),
        };
        let how = match std::env::consts::OS {
            "windows" => windows,
            "macos" => mac,
            _ => debian,
        };
        let tool = self.tools()[0];
        text!(
            "cannot find {tool} on the PATH; install it (for example: {how})",
            "PATH에서 {tool} 프로그램을 찾지 못했습니다. 설치한 뒤 다시 시도하세요 (예: {how})",
        )
    }
}
