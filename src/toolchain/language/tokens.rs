//! A rough reading of Java, C and C++ source.

pub(super) fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Names and punctuation, without comments and literals.
pub(super) fn tokens(mut rest: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, first != '/');
            continue;
        }
        let len =
            if is_name_char(first) { rest.find(|c| !is_name_char(c)).unwrap_or(rest.len()) } else { first.len_utf8() };
        if !first.is_whitespace() {
            tokens.push(&rest[..len]);
        }
        rest = &rest[len..];
    }
    tokens
}

/// What follows the first `close`.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            None => return "",
            Some('\\') if has_escapes => drop(chars.next()),
            Some(_) => {}
        }
    }
}

/// Whether C or C++ source has a `long` that is no part of `long long` or `long double`.
pub(super) fn has_plain_long(source: &str) -> bool {
    let is_type_word = |word: &str| ["long", "int", "signed", "unsigned", "double"].contains(&word);
    let tokens = tokens(source);
    let mut types = tokens.split(|word| !is_type_word(word));
    types.any(|words| words.iter().filter(|&&word| word == "long").count() == 1 && !words.contains(&"double"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_plain_long_counts() {
        for source in ["long x;", "vector<unsigned long int> a; long long b;"] {
            assert!(super::has_plain_long(source), "{source}");
        }
        for source in ["long long x; // long", "long int long a; long double b; int longest; puts(\"long\");"] {
            assert!(!super::has_plain_long(source), "{source}");
        }
    }
}
