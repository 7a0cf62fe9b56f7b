//! The programs that keep a runtime warm, and run a solution in it again and again.
//!
//! Each speaks the protocol of [`Resident`](crate::process::Resident). It is built apart from the solution, so the
//! cache keeps it, and is then given the words that name the solution.

use std::ffi::OsString;

use super::{Recipe, Word, java, node, python};
use crate::process::Program;
use crate::toolchain::language::Language;

const PYTHON_HOST: &str = "gridstep_warm.py";
const NODE_HOST: &str = "warm.cjs";
const JAVA_HOST: [(&str, &str); 3] = [
    ("GridstepWarm.java", include_str!("GridstepWarm.java")),
    ("GridstepRun.java", include_str!("GridstepRun.java")),
    ("GridstepClass.java", include_str!("GridstepClass.java")),
];

impl Recipe {
    /// The same runtime with the same flags, but with the host in place of the solution. `None` for a compiled language.
    pub fn warm_host(&self) -> Option<Recipe> {
        let mut host = self.clone();
        match self.language {
            Language::Python | Language::PyPy => {
                host.files.clear();
                host.product.command.retain(|word| matches!(word, Word::Plain(_)));
                host.replace_script(python::SCRIPT, PYTHON_HOST, include_str!("gridstep_warm.py"));
            }
            // An ES module cannot be loaded into a context of its own without an experimental flag.
            Language::Node if self.args.iter().any(|arg| arg == node::SCRIPT) => {
                host.files.retain(|(name, _)| name != node::SCRIPT);
                host.product.command.pop();
                host.replace_script(node::SCRIPT, NODE_HOST, include_str!("warm.cjs"));
            }
            Language::Java => {
                host.files.clear();
                host.args.retain(|arg| !arg.ends_with(".java") && arg != java::JAVA_11);
                for (name, source) in JAVA_HOST {
                    host.add_file(name, source);
                    host.add_args([name]);
                }
                // The first use of the newer way takes as long as starting the runtime does.
                host.add_args(["-XDstringConcat=inline"]);
                host.product.command.pop();
                // Each run loads its classes anew, so the optimising compiler would only take a core from the next.
                host.run_with(["-XX:TieredStopAtLevel=1", "GridstepWarm"]);
            }
            _ => return None,
        }
        Some(host)
    }

    fn replace_script(&mut self, old: &str, name: &str, source: &str) {
        self.add_file(name, source);
        self.remove_arg(old);
        self.add_args([name]);
        self.run_with_built(name);
    }
}

/// The last words of a solution's command: its script, or its folder and its class.
pub(in crate::toolchain) fn words_that_name(solution: &Program, language: Language) -> Option<&[OsString]> {
    let is_module = solution.args.last()?.as_encoded_bytes().ends_with(node::MODULE.as_bytes());
    let count = if language == Language::Java { 2 } else { 1 };
    (!is_module).then(|| &solution.args[solution.args.len() - count..])
}
