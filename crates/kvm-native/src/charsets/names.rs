//! The names of charsets.

use super::extended;
use super::standard::Standard;

const STANDARD: [&str; Standard::ALL.len()] = [
    "UTF-8 UTF8 UTF8 unicode-1-1-utf-8",
    "ISO-8859-1 ISO8859_1 819 8859_1 IBM-819 IBM819 ISO8859-1 ISO8859_1 ISO_8859-1 ISO_8859-1:1987 ISO_8859_1 cp819 \
     csISOLatin1 iso-ir-100 l1 latin1",
    "US-ASCII ASCII 646 ANSI_X3.4-1968 ANSI_X3.4-1986 ASCII IBM367 ISO646-US ISO_646.irv:1991 ascii7 cp367 csASCII \
     iso-ir-6 iso_646.irv:1983 us",
    "UTF-16BE UnicodeBigUnmarked ISO-10646-UCS-2 UTF_16BE UnicodeBigUnmarked X-UTF-16BE",
    "UTF-16LE UnicodeLittleUnmarked UTF_16LE UnicodeLittleUnmarked X-UTF-16LE",
    "UTF-16 UTF-16 UTF_16 UnicodeBig unicode utf16",
];

/// The usual names of the standard charsets, as [`letters`]. Firmware seldom needs the rest.
const USUAL: [&[u8]; Standard::ALL.len()] = [
    b"utf8 unicode11utf8",
    b"iso88591 88591 latin1 l1 cp819",
    b"usascii ascii iso646us",
    b"utf16be unicodebigunmarked",
    b"utf16le unicodelittleunmarked",
    b"utf16 unicode unicodebig",
];

/// How the names of the extended charsets start, as [`letters`].
const EXTENDED_STEMS: &[u8] = b"utf32 windows cp ms ibm iso8859 latin koi8 shiftjis sjis euc gb big5 tis mac x";

/// By kind: the canonical name, the historical one that readers and writers give, and the aliases, with spaces between.
pub fn all() -> impl Iterator<Item = &'static str> {
    STANDARD.into_iter().chain(extended::names())
}

pub fn canonical(kind: usize) -> Option<&'static str> {
    all().nth(kind)?.split(' ').next()
}

fn words(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.split(|&byte| byte == b' ')
}

/// A name in lower case, without its hyphens and underscores.
fn letters(name: &[u8]) -> impl Iterator<Item = u8> {
    name.iter().filter(|letter| !matches!(letter, b'-' | b'_')).map(u8::to_ascii_lowercase)
}

/// The kind that `Charset.forName` finds.
pub fn exact_kind(name: &[u8]) -> Option<usize> {
    // A historical name counts only if it is an alias too.
    let is_it = |(place, word): (usize, &[u8])| place != 1 && word.eq_ignore_ascii_case(name);
    all().position(|names| words(names.as_bytes()).enumerate().any(is_it))
}

/// The kind that CLDC's methods find. Its programs spell hyphens and underscores as they like, and so do locales.
pub fn loose_kind(name: &[u8]) -> Option<usize> {
    let has_it = |names: &[u8]| words(names).any(|word| letters(word).eq(letters(name)));
    let among_all = || all().position(|names| has_it(names.as_bytes()));
    USUAL.into_iter().position(has_it).or_else(|| if cfg!(feature = "charsets") { among_all() } else { None })
}

/// Whether the feature `charsets` is likely to have this name. A build without it has no room for the list.
pub fn resembles_extended(name: &[u8]) -> bool {
    words(EXTENDED_STEMS).any(|stem| letters(name).take(stem.len()).eq(stem.iter().copied()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_charsets_share_a_name() {
        for (kind, names) in all().enumerate().filter(|_| cfg!(feature = "charsets")) {
            assert!(words(names.as_bytes()).all(|name| loose_kind(name) == Some(kind)), "{names}");
        }
    }

    #[test]
    fn a_build_without_the_feature_can_tell_its_charsets() {
        for name in extended::names().filter_map(|names| names.split(' ').next()) {
            assert!(resembles_extended(name.as_bytes()), "{name}");
        }
        assert!(!resembles_extended(b"UTF-7"));
    }
}
