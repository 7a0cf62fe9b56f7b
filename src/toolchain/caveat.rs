//! Ways in which a build here is not what it would be on Baekjoon Online Judge.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Caveat {
    /// It does not compile as C++17, but does as C++20.
    NeedsCpp20,
    /// It compiles, but not as Java 11.
    NeedsNewerJava,
    /// It does not compile, and the compiler does not know all of C++17.
    OldCompiler,
    /// It uses `long`, which has 32 bits here.
    NarrowLong,
}
