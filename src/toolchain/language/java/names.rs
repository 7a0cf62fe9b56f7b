//! Java wants a file named after its public class, and is started by the full name of the class with `main`.

use crate::toolchain::language::tokens::{is_name_char, tokens};

pub(super) struct Names {
    pub file: String,
    pub main_class: String,
    pub main_method: MainMethod,
    /// The full name of the class that has a method `solution`, if any has.
    pub solution_class: Option<String>,
    /// With its final dot, or empty.
    pub package: String,
    /// The types that stand within no other, and those that do.
    pub top_level_types: Vec<String>,
    pub inner_types: Vec<String>,
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MainMethod {
    /// It is public and static, and takes an array of strings.
    Usual,
    Unusual,
    Missing,
}

/// A class, an interface, an enum or a record.
#[derive(Clone, Copy)]
struct Type<'a> {
    name: &'a str,
    is_interface: bool,
}

/// `usual` is what the site calls the class. It is preferred wherever the source leaves a choice.
pub(super) fn names(source: &str, usual: &str) -> Names {
    let tokens = tokens(source);
    let package: String = match tokens.split_first() {
        Some((&"package", rest)) => rest.iter().copied().take_while(|&token| token != ";").chain(["."]).collect(),
        _ => String::new(),
    };
    // One entry for each open brace: the type that it opens, if any.
    let (mut scopes, mut declared, mut is_public) = (Vec::<Option<Type<'_>>>::new(), None, false);
    // The candidates are the types that could be started. Without any `main`, Java is left to say so of one of them.
    let (mut public_type, mut candidates) = (None, Vec::new());
    let mut with_solution: Vec<String> = Vec::new();
    let (mut top_level_types, mut inner_types) = (Vec::new(), Vec::new());
    for (at, &token) in tokens.iter().enumerate() {
        match (token, &tokens[at + 1..]) {
            ("public", _) => is_public = true,
            ("class" | "interface" | "enum", &[name, ..]) | ("record", &[name, "(" | "<", ..])
                if at == 0 || tokens[at - 1] != "." =>
            {
                declared = Some(Type { name, is_interface: token == "interface" });
                if scopes.is_empty() {
                    public_type = public_type.or(is_public.then_some(name));
                    candidates.push((name.to_owned(), MainMethod::Missing));
                    top_level_types.push(name.to_owned());
                } else {
                    inner_types.push(name.to_owned());
                }
            }
            ("{", _) => scopes.push(declared.take()),
            ("}", _) => (is_public, _) = (false, scopes.pop()),
            ("void", ["main", "(", after @ ..]) => {
                let types: Vec<_> = scopes.iter().flatten().collect();
                let method = main_method(&tokens[..at], after, types.last().is_some_and(|it| it.is_interface));
                let path: Vec<_> = types.iter().map(|it| it.name).collect();
                // From Java 25 on, a method may stand outside any class. Its class is then named after the file.
                candidates.push((if path.is_empty() { usual.to_owned() } else { path.join("$") }, method));
            }
            // Directly within a type, this declares a method, unless it gives a field its value.
            ("solution", ["(", ..])
                if matches!(scopes.last(), Some(Some(_))) && !["=", "."].contains(&tokens[at - 1]) =>
            {
                with_solution.push(scopes.iter().flatten().map(|it| it.name).collect::<Vec<_>>().join("$"));
            }
            _ => {}
        }
    }
    let is_name = |name: &str| name.chars().all(is_name_char);
    let preferred = public_type.filter(|name| is_name(name)).unwrap_or(usual);
    let named = candidates.iter().map(|(name, method)| (name.as_str(), *method)).filter(|(name, _)| is_name(name));
    let best = named.min_by_key(|&(name, method)| (method, name != preferred));
    let (main, main_method) = best.unwrap_or((preferred, MainMethod::Missing));
    let solution_class = with_solution.iter().min_by_key(|&name| name != usual).map(|name| format!("{package}{name}"));
    top_level_types.retain(|name| is_name(name));
    Names {
        file: format!("{preferred}.java"),
        main_class: format!("{package}{main}"),
        package,
        inner_types,
        main_method,
        solution_class,
        top_level_types,
    }
}

/// `before` is all that comes before the words `void main(`, and `after` all that follows them.
fn main_method(before: &[&str], after: &[&str], is_in_interface: bool) -> MainMethod {
    let modifiers = before.rsplit(|token| [";", "{", "}"].contains(token)).next().unwrap_or_default();
    let is_public = modifiers.contains(&"public") || (is_in_interface && !modifiers.contains(&"private"));
    let parameters = after.split(|token| ["{", ";", "throws"].contains(token)).next().unwrap_or_default();
    let is_array = parameters.contains(&"[") || parameters.windows(3).any(|dots| dots == ["."; 3]);
    let takes_strings = parameters.contains(&"String") && is_array && !parameters.contains(&",");
    if is_public && modifiers.contains(&"static") && takes_strings { MainMethod::Usual } else { MainMethod::Unusual }
}

/// The line of the `package`, or of the class that should have had the `wanted` name.
pub(super) fn line_with_wrong_class(source: &str, file: &str, used_class: &str, wanted: &str) -> Option<usize> {
    let public_type = file.strip_suffix(".java").filter(|&name| name != wanted);
    let misnamed = public_type.or(Some(used_class).filter(|&name| name != wanted))?;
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
        let line = |head: &str| {
            let source = format!("{head} {{ static void main(String[] a) {{}} }}");
            let names = super::names(&source, "Main");
            super::line_with_wrong_class(&source, &names.file, &names.main_class, "Main")
        };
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
            ("class A { void main() {} } class B { public static void main(String[] a) {} }", "Main.java", "B"),
            ("class Cell {} void main() {}", "Main.java", "Main"),
            ("class Solution { int solve() {} }", "Main.java", "Solution"),
            ("class Cell {} class Main {}", "Main.java", "Main"),
            ("public class / {", "Main.java", "Main"),
        ];
        for (source, file, main_class) in cases {
            let names = super::names(source, "Main");
            assert_eq!((&*names.file, &*names.main_class), (file, main_class), "{source}");
        }
    }

    #[test]
    fn finds_the_class_that_declares_solution() {
        let class = |source| super::names(source, "Solution").solution_class;
        assert_eq!(
            class("class A { int solution() {} } class Solution { int[] solution(int n) {} }").unwrap(),
            "Solution"
        );
        assert_eq!(class("package p; public class A { static class B { int solution() {} } }").unwrap(), "p.A$B");
        assert_eq!(class("class A { int n = solution(); void f() { solution(); } }"), None);
    }

    #[test]
    fn tells_whether_every_java_can_start_it() {
        use super::MainMethod::{Missing, Unusual, Usual};
        let cases = [
            ("class Main { public static void main(String[] a) throws A, B {} }", Usual),
            ("class Main { static public final void main(final java.lang.String a[]) {} }", Usual),
            ("class Main { void main() {} public static void main(String... a) {} }", Usual),
            ("interface Main { static void main(String[] a) {} }", Usual),
            ("public class Main { static void main(String[] a) {} }", Unusual),
            ("class Main { static int n; public void main(String[] a) {} }", Unusual),
            ("class Main { public static void main() { String[] a; } }", Unusual),
            ("class Main { public static void main(String a) {} }", Unusual),
            ("class Main { public static int main(String[] a) {} }", Missing),
            ("class Solution { /* public static void main(String[] a) {} */ }", Missing),
            ("", Missing),
        ];
        for (source, method) in cases {
            assert_eq!(super::names(source, "Main").main_method, method, "{source}");
        }
    }
}
