//! What the real judge's Python has, and an older one lacks.

use crate::toolchain::language::Feature;

/// What an old Python says of `list[str]`, `int | None`, `zip(a, b, strict=True)` and `math.gcd(a, b, c)`.
const NEW_USES: [&str; 6] = [
    "'type' object is not subscriptable",
    "'ABCMeta' object is not subscriptable",
    "for |: 'type'",
    "for |: 'types.GenericAlias'",
    "keyword argument",
    "gcd expected 2 arguments",
];

pub(super) const PYTHON_3_10: Feature = Feature {
    probe: "match 0:\n    case _: pass",
    may_explain_complaint: |complaint| complaint.contains("SyntaxError"),
    may_explain_exception: is_about_something_new,
    note: || {
        text!(
            "This Python is older than 3.10, and lacks some of what Baekjoon Online Judge's has. The error may not arise there.",
            "이 파이썬은 3.10보다 오래된 버전이라 백준의 파이썬에 있는 기능 일부가 없습니다. 백준에서는 이 오류가 나지 않을 수도 있습니다.",
        )
    },
};

pub(super) const PYTHON_3_12: Feature = Feature {
    probe: "f'{''}'",
    may_explain_complaint: |complaint| complaint.contains("SyntaxError: f-string"),
    may_explain_exception: |_, _| false,
    note: || {
        text!(
            "This Python is older than 3.12, and allows less inside an f-string. Baekjoon Online Judge may accept what it refuses.",
            "이 파이썬은 3.12보다 오래된 버전이라 f-string 문법에 제약이 더 많습니다. 백준에서는 이 오류가 나지 않을 수도 있습니다.",
        )
    },
};

fn is_about_something_new(name: &str, message: &str) -> bool {
    match name {
        "ImportError" | "ModuleNotFoundError" => true,
        // A value that is `None` by mistake has no attributes in any version.
        "AttributeError" => !message.starts_with("'NoneType'"),
        "TypeError" => NEW_USES.iter().any(|words| message.contains(words)),
        _ => false,
    }
}
