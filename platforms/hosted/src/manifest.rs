//! A JAR's manifest, read as people and tools write it, which is less strictly than its specification says.

use std::iter;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The main attributes of a manifest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    /// A line of `key:value` for each. In one piece, millions of them take no more memory than their text.
    attributes: String,
}

impl Manifest {
    /// Reads a manifest in UTF-8 or Latin-1, with any line endings. Lines that are not `key: value` are passed over.
    pub fn parse(bytes: &[u8]) -> Self {
        let mut attributes = String::new();
        let mut follows_blank = false;
        for line in unwrapped_lines(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes)) {
            let line = decode(line);
            if let Some((key, value)) = line.split_once(':') {
                // Blank lines stray into the main section too, so it ends only where an entry's section begins.
                if follows_blank && !attributes.is_empty() && trim(key).eq_ignore_ascii_case("Name") {
                    break;
                }
                attributes.extend([trim(key), ":", trim(value), "\n"]);
            }
            follows_blank = line.is_empty();
        }
        Self { attributes }
    }

    /// The value of the attribute `key`, in any letter case. Of several, the last counts.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes().rfind(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    /// The keys and values, in the order of the file.
    pub fn attributes(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.attributes.lines().filter_map(|line| line.split_once(':'))
    }

    /// The class that `Main-Class` names.
    pub fn main_class(&self) -> Option<String> {
        // Where the name is wrapped, stray spaces end up inside it.
        self.get("Main-Class").map(|name| name.split_whitespace().collect()).filter(|name: &String| !name.is_empty())
    }

    pub(crate) fn class_path_urls(&self) -> impl Iterator<Item = &str> {
        self.get("Class-Path").unwrap_or_default().split_ascii_whitespace()
    }

    /// The local files and folders that `Class-Path` names, for a JAR in `folder`.
    pub(crate) fn class_path(&self, folder: &Path) -> Vec<PathBuf> {
        self.class_path_urls().filter_map(local_path).map(|path| folder.join(path)).collect()
    }
}

/// A line that starts with a space continues the one before. This works on bytes, since a wrap can split a character.
fn unwrapped_lines(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let mut lines = lines(text).peekable();
    iter::from_fn(move || {
        let mut whole = lines.next()?.to_vec();
        while let Some([_, more @ ..]) = lines.next_if(|line| !whole.is_empty() && matches!(line, [b' ' | b'\t', ..])) {
            whole.extend(more);
        }
        Some(whole)
    })
}

/// A line of spaces is given as an empty one.
fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        text.first()?;
        let (line, rest) = text.split_at(text.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(text.len()));
        text = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        Some(if line.trim_ascii().is_empty() { &[] } else { line })
    })
}

fn decode(line: Vec<u8>) -> String {
    String::from_utf8(line).unwrap_or_else(|latin1| latin1.as_bytes().iter().copied().map(char::from).collect())
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c.is_control())
}

/// The path in a relative or `file:` URL. Classes never come from another host.
fn local_path(url: &str) -> Option<String> {
    let mut path = match url.split_once(':') {
        Some((scheme, path)) if scheme.eq_ignore_ascii_case("file") => path,
        Some((scheme, _)) if !scheme.contains('/') => return None,
        _ => url,
    };
    if let Some(with_host) = path.strip_prefix("//") {
        path = with_host.strip_prefix("localhost").unwrap_or(with_host);
        if !path.starts_with('/') || path.starts_with("//") {
            return None;
        }
    }
    if cfg!(windows) && path.get(2..3) == Some(":") {
        path = path.trim_start_matches('/');
    }
    Some(percent_decode_str(path).decode_utf8_lossy().into_owned())
}
