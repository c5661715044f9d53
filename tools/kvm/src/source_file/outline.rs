//! What must be known of a source file before javac is run.

/// The names in the file's own declarations.
#[derive(Debug, Default, PartialEq)]
pub struct Outline<'a> {
    pub package: Vec<&'a str>,
    /// The first top-level type that is public.
    pub public_type: Option<&'a str>,
    /// Whether a method is at the top level, so that the file is one class with the file's name.
    pub is_compact: bool,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Self {
        let (mut outline, mut is_public, mut is_type) = (Self::default(), false, false);
        let mut tokens = top_level(source).into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                "package" => {
                    outline.package = tokens.by_ref().take_while(|&it| it != ";").filter(|&it| it != ".").collect()
                }
                "public" => is_public = true,
                "class" | "interface" | "enum" | "record" if !is_type => {
                    is_type = true;
                    outline.public_type = outline.public_type.or(tokens.peek().copied().filter(|_| is_public));
                }
                "{" | ";" => {
                    outline.is_compact |= token == "{" && !is_type;
                    (is_public, is_type) = (false, false);
                }
                _ => {}
            }
        }
        outline
    }
}

/// The words and signs outside all braces and parentheses, with those that open them, and no comments or literals.
fn top_level(mut text: &str) -> Vec<&str> {
    let is_letter = |c: char| c.is_alphanumeric() || "_$".contains(c);
    let (mut tokens, mut depth) = (Vec::new(), 0usize);
    while let Some(first) = text.chars().next() {
        let mut skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")].into_iter();
        if let Some((start, end)) = skipped.find(|(start, _)| text.starts_with(start)) {
            text = after(&text[start.len()..], end, first != '/');
            continue;
        }
        let length =
            if is_letter(first) { text.find(|c| !is_letter(c)).unwrap_or(text.len()) } else { first.len_utf8() };
        let token;
        (token, text) = text.split_at(length);
        if depth == 0 && !first.is_whitespace() {
            tokens.push(token);
        }
        match first {
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    tokens
}

/// What follows the first `end`.
fn after<'a>(text: &'a str, end: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.char_indices();
    while let Some((index, character)) = characters.next() {
        if let Some(rest) = text[index..].strip_prefix(end) {
            return rest;
        } else if has_escapes && character == '\\' {
            characters.next();
        }
    }
    ""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_declarations_at_the_top_level_count() {
        let source = r#"/* public class A */ package a.b; // public class B
            class C { public class D {} char c = '}'; String s = "\"}" + """
                } public class E"""; }
            @Uses(F.class) public final record Gé(int x) {}"#;
        assert_eq!(
            Outline::of(source),
            Outline { package: vec!["a", "b"], public_type: Some("Gé"), is_compact: false }
        );
        assert!(Outline::of("public class A {} void main() {}").is_compact);
    }
}
