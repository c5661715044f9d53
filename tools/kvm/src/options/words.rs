//! Where the words of a command line come from: argument files, and text that is split as `java` splits its variables.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

const FILE_LIMIT: u64 = 64 << 20;

/// Words, with each `@FILE` replaced as it is reached.
pub struct Words {
    /// From the latest file. They name no more files.
    literal: VecDeque<OsString>,
    given: VecDeque<OsString>,
    pub reads_files: bool,
    /// All that [`next`](Self::next) has given. A file may be a pipe, which cannot be read again.
    pub taken: Vec<OsString>,
}

impl Words {
    pub fn new(words: impl IntoIterator<Item = OsString>) -> Self {
        Self { literal: VecDeque::new(), given: words.into_iter().collect(), reads_files: true, taken: Vec::new() }
    }

    /// Words in which an `@` means nothing.
    pub fn literal(words: impl IntoIterator<Item = OsString>) -> Self {
        Self { reads_files: false, ..Self::new(words) }
    }

    pub fn next(&mut self) -> Result<Option<OsString>> {
        while self.literal.is_empty() {
            let Some(word) = self.given.pop_front() else { return Ok(None) };
            self.literal = match word.as_encoded_bytes() {
                [b'@', escaped @ ..] if self.reads_files && escaped.starts_with(b"@") => [os_string(escaped)].into(),
                [b'@', name @ ..] if self.reads_files && !name.is_empty() => {
                    split_file(&read(&os_string(name))?).into()
                }
                // A script's `#!` line gives all its options as one word.
                line if line.starts_with(b"--source ") => split(line)?.into(),
                _ => [word].into(),
            };
        }
        self.taken.extend(self.literal.front().cloned());
        Ok(self.literal.pop_front())
    }

    /// The words that are left, as they stand.
    pub fn rest(self) -> Vec<OsString> {
        self.literal.into_iter().chain(self.given).collect()
    }
}

/// Reads a file of options.
pub fn read(name: &OsStr) -> Result<Vec<u8>> {
    let (path, mut text) = (Path::new(name).display(), Vec::new());
    let read = File::open(name).and_then(|file| file.take(FILE_LIMIT + 1).read_to_end(&mut text));
    let length = read.with_context(|| format!("cannot read the argument file {path}"))?;
    ensure!(length as u64 <= FILE_LIMIT, "the argument file {path} is larger than 64 MB");
    ensure!(!text.contains(&0), "the argument file {path} is UTF-16 or is not text; save it as UTF-8");
    Ok(text.strip_prefix("\u{feff}".as_bytes()).map(Vec::from).unwrap_or(text))
}

/// Splits at white space. Either kind of quote keeps it in a word, and nothing else is special.
pub fn split(text: &[u8]) -> Result<Vec<OsString>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<Vec<u8>>, None);
    for &byte in text {
        match (quote, byte) {
            (None, b' ' | b'\t'..=b'\r') => words.extend(word.take()),
            (None, b'"' | b'\'') => (quote, _) = (Some(byte), word.get_or_insert_default()),
            _ if quote == Some(byte) => quote = None,
            _ => word.get_or_insert_default().push(byte),
        }
    }
    ensure!(quote.is_none(), "a quote is not closed");
    Ok(words.iter().chain(&word).map(|word| os_string(word)).collect())
}

/// Splits an argument file, which also has comments, and escapes within quotes.
fn split_file(text: &[u8]) -> Vec<OsString> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<Vec<u8>>, None);
    // How much of the word comes before its last closing quote.
    let mut quoted = None;
    let mut bytes = text.iter().copied().peekable();
    while let Some(byte) = bytes.next() {
        match (quote, byte) {
            (_, b'\n' | b'\r') | (None, b' ' | b'\t' | b'\x0c') => {
                words.extend(word.take());
                (quote, quoted) = (None, None);
            }
            (None, b'#') => {
                // As under `java`, a comment takes with it the unquoted text that it touches.
                word = word.zip(quoted).map(|(word, length): (_, usize)| word[..length].into());
                while bytes.next_if(|byte| !b"\n\r".contains(byte)).is_some() {}
            }
            (None, b'"' | b'\'') => (quote, _) = (Some(byte), word.get_or_insert_default()),
            (Some(_), b'\\') => match bytes.next() {
                Some(b'\n' | b'\r') => while bytes.next_if(u8::is_ascii_whitespace).is_some() {},
                escaped => word.get_or_insert_default().extend(escaped.map(unescape)),
            },
            _ if quote == Some(byte) => (quote, quoted) = (None, word.as_ref().map(Vec::len)),
            _ => word.get_or_insert_default().push(byte),
        }
    }
    words.extend(word.filter(|word| !word.is_empty()));
    words.iter().map(|word| os_string(word)).collect()
}

fn unescape(letter: u8) -> u8 {
    match letter {
        b'n' => b'\n',
        b'r' => b'\r',
        b't' => b'\t',
        b'f' => b'\x0c',
        other => other,
    }
}

pub fn os_string(bytes: &[u8]) -> OsString {
    cfg_select! {
        unix => <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into(),
        _ => String::from_utf8_lossy(bytes).into_owned().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_split_as_java_splits_them() {
        let cases: &[(&str, &[&str])] = &[
            ("a #x y\rb\x0cc\td\r\n", &["a", "b", "c", "d"]),
            ("a#b c\nd", &["d"]),
            (r#""" x "a#b" "a'b" 'a"b' """#, &["", "x", "a#b", "a'b", "a\"b"]),
            (r#"a"b c"d'e f'"#, &["ab cde f"]),
            (r"a\b 'c\\d\q\n\t'", &["a\\b", "c\\dq\n\t"]),
            ("\"a\nb c", &["a", "b", "c"]),
            ("\"a\\\n   b\" \"a\\\r\n\r\n \\ b\"", &["ab", "a b"]),
            ("a\\\nb", &["a\\", "b"]),
            ("@x @@y \"open", &["@x", "@@y", "open"]),
        ];
        for (text, words) in cases {
            assert_eq!(split_file(text.as_bytes()), *words, "{text:?}");
        }
    }

    #[test]
    fn variables_have_quotes_and_no_escapes() {
        assert_eq!(split(b" a\"b c\"\\n\n'\"#' '' ").unwrap(), ["ab c\\n", "\"#", ""]);
        assert!(split(b"a 'b").is_err());
    }
}
