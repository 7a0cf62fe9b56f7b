//! Java wants a file named after its public class, and is started by the full name of the class with `main`.

use crate::toolchain::tokens::{is_name_char, tokens};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    pub file: String,
    pub main_class: String,
}

pub(super) fn names(source: &str) -> Names {
    let tokens = tokens(source);
    let package: String = match tokens.split_first() {
        Some((&"package", rest)) => rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect(),
        _ => String::new(),
    };
    // One entry for each open brace: the name of the type that it opens, if any.
    let (mut scopes, mut declared, mut is_public) = (Vec::new(), None, false);
    let (mut public_type, mut mains) = (None, Vec::new());
    for (at, &token) in tokens.iter().enumerate() {
        match (token, &tokens[at + 1..]) {
            ("public", _) => is_public = true,
            ("class" | "interface" | "enum", [name, ..]) | ("record", [name, "(" | "<", ..])
                if at == 0 || tokens[at - 1] != "." =>
            {
                declared = Some(*name);
                public_type = public_type.or(declared.filter(|_| is_public && scopes.is_empty()));
            }
            ("{", _) => scopes.push(declared.take()),
            ("}", _) => (is_public, _) = (false, scopes.pop()),
            ("void", ["main", "(", ..]) => mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$")),
            _ => {}
        }
    }
    let is_name = |name: &&str| name.chars().all(is_name_char) && !name.is_empty();
    let preferred = public_type.filter(is_name).unwrap_or("Main");
    let main =
        mains.iter().map(String::as_str).filter(is_name).min_by_key(|&name| name != preferred).unwrap_or(preferred);
    Names { file: format!("{preferred}.java"), main_class: package + main }
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_the_file_and_the_main_class() {
        let cases = [
            ("class A { public static void main(String[] a) {} }", "Main.java", "A"),
            ("package a.b;\npublic final class S { static void main(String[] a) {} }", "S.java", "a.b.S"),
            (
                "// public class No {\nclass P { public int x; char c = '{'; }\nclass Q { void main() {} }",
                "Main.java",
                "Q",
            ),
            (
                "public class 풀이 { String s = \"\\\"}\"; static class In { void main() { x(In.class); } } }",
                "풀이.java",
                "풀이$In",
            ),
            ("class Old { void main() {} } public class New { void main() {} }", "New.java", "New"),
            ("public class / {", "Main.java", "Main"),
        ];
        for (source, file, main_class) in cases {
            assert_eq!(
                super::names(source),
                super::Names { file: file.into(), main_class: main_class.into() },
                "{source}"
            );
        }
    }
}
