//! What a Rust file says of the rest of its crate. Tokens are enough for that, and they show the insides of macros too.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

#[derive(Default)]
pub struct Outline {
    /// The names that it takes from the root of the crate, by `crate::` or by enough `super::`.
    pub from_root: BTreeSet<String>,
    /// The types and traits that it defines.
    pub types: BTreeSet<String>,
    pub impls: Vec<Impl>,
    /// The first word of each `use`, after any `self` or `crate`, with all its other words.
    pub uses: Vec<(String, Vec<String>)>,
}

/// The head of an `impl` block.
pub struct Impl {
    /// The type that it is for.
    pub target: String,
    /// The words of its trait, if it has one: `From` and `Value`, say.
    pub of_trait: Vec<String>,
}

impl Outline {
    /// `depth` is how many `super`s lead from the file to the root.
    pub fn of(text: &str, depth: usize) -> Self {
        let mut outline = Self::default();
        outline.read(text.parse().expect("the file is Rust"), depth);
        outline
    }

    fn read(&mut self, stream: TokenStream, depth: usize) {
        let tokens = Vec::from_iter(stream);
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            match (token, word(token).as_deref()) {
                (TokenTree::Group(group), _) => {
                    let is_module = matches!(before, [.., keyword, _] if is(keyword, "mod"));
                    self.read(group.stream(), depth + usize::from(is_module));
                }
                (_, Some("crate")) => self.take_from_root(after, 0),
                (_, Some("super")) if !before.last().is_some_and(|token| is(token, ":")) => {
                    self.take_from_root(after, depth.saturating_sub(1));
                }
                (_, Some("struct" | "enum" | "union" | "trait")) => self.types.extend(after.first().and_then(word)),
                (_, Some("impl")) if before.last().is_none_or(precedes_item) => self.impls.extend(head(after)),
                (_, Some("use")) => {
                    let all = words(after.iter().take_while(|token| !is(token, ";")).cloned());
                    let mut path = all.into_iter().skip_while(|word| word == "self" || word == "crate");
                    self.uses.extend(path.next().map(|first| (first, path.collect())));
                }
                _ => {}
            }
        }
    }

    /// `path` is the rest of a path that is `steps` below the root.
    fn take_from_root(&mut self, path: &[TokenTree], steps: usize) {
        if let [first, second, rest @ ..] = path
            && is(first, ":")
            && is(second, ":")
        {
            self.take_segment(rest, steps);
        }
    }

    fn take_segment(&mut self, path: &[TokenTree], steps: usize) {
        match path {
            [TokenTree::Group(list), ..] => {
                let list = Vec::from_iter(list.stream());
                list.split(|token| is(token, ",")).for_each(|path| self.take_segment(path, steps));
            }
            [first, rest @ ..] if is(first, "super") => self.take_from_root(rest, steps.saturating_sub(1)),
            // An exported macro is at the root wherever it is defined.
            [_, next, ..] if is(next, "!") => {}
            [name, ..] if steps == 0 => _ = self.from_root.insert(name.to_string()),
            _ => {}
        }
    }
}

fn word(token: &TokenTree) -> Option<String> {
    matches!(token, TokenTree::Ident(_)).then(|| token.to_string())
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn words(tokens: impl IntoIterator<Item = TokenTree>) -> Vec<String> {
    let of_token = |token| match token {
        TokenTree::Group(group) => words(group.stream()),
        _ => Vec::from_iter(word(&token)),
    };
    tokens.into_iter().flat_map(of_token).collect()
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// After anything else, `impl` begins a type.
fn precedes_item(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(_)) || is(token, ";") || is(token, "unsafe")
}

/// `tokens` follow the word `impl`.
fn head(tokens: &[TokenTree]) -> Option<Impl> {
    let head = &tokens[..tokens.iter().position(|token| is_block(token) || is(token, "where"))?];
    let (mut nesting, mut target, mut of_trait) = (0, None, Vec::new());
    for (index, token) in head.iter().enumerate() {
        if is(token, "<") {
            nesting += 1;
        } else if is(token, ">") && !head[..index].last().is_some_and(|token| is(token, "-")) {
            nesting -= 1;
        } else if nesting == 0 && is(token, "for") {
            (target, of_trait) = (None, words(head[..index].iter().cloned()));
        } else if nesting == 0 {
            target = word(token).or(target);
        }
    }
    Some(Impl { target: target?, of_trait })
}
