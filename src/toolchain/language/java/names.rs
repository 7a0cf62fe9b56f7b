//! Java wants a file named after its public class, and is started by the full name of the class with `main`.

use crate::toolchain::language::tokens::{is_name_char, tokens};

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

/// The line of the `package`, or of the class that should have been called `Main`.
pub(super) fn line_with_wrong_class(source: &str) -> Option<usize> {
    let Names { file, main_class } = names(source);
    let public_type = file.strip_suffix(".java").filter(|&name| name != "Main");
    let misnamed = public_type.or(Some(&*main_class).filter(|&name| name != "Main"))?;
    let misnamed = misnamed.rsplit('$').next()?;
    let tokens = tokens(source);
    let is_declaration =
        |pair: &&[&str]| ["class", "interface", "enum", "record"].contains(&pair[0]) && pair[1] == misnamed;
    let token = if tokens.first() == Some(&"package") { tokens[0] } else { tokens.windows(2).find(is_declaration)?[1] };
    let offset = token.as_ptr().addr() - source.as_ptr().addr();
    Some(source[..offset].matches('\n').count() + 1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_package_or_another_name_is_against_main() {
        let line =
            |head: &str| super::line_with_wrong_class(&format!("{head} {{ static void main(String[] a) {{}} }}"));
        assert_eq!([line("public class Main"), line("class A {}\nclass Main")], [None, None]);
        assert_eq!([line("// a\npackage b;\npublic class Main"), line("\n\nclass Solution")], [Some(2), Some(3)]);
        assert_eq!(line("\npublic class A {}\nclass Main"), Some(2));
    }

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
