//! `java.text.Normalizer`: what Unicode says of one character, or of a pair. Java orders and joins the text.

use alloc::string::String;

use kvm_interp::native::{Context, Local, Stop};
use unicode_normalization::char as unicode;

fn character(code_point: i32) -> Option<char> {
    char::from_u32(code_point as u32)
}

/// `None` for a character that stands for itself.
pub fn decomposition(cx: &mut Context<'_>, code_point: i32, is_compatible: bool) -> Result<Option<Local>, Stop> {
    let Some(whole) = character(code_point) else { return Ok(None) };
    let mut parts = String::new();
    let add = |part| parts.extend((part != whole).then_some(part));
    if is_compatible {
        unicode::decompose_compatible(whole, add);
    } else {
        unicode::decompose_canonical(whole, add);
    }
    (!parts.is_empty()).then(|| cx.new_string(&parts)).transpose()
}

/// Zero if the two make no one character.
pub fn composition(first: i32, second: i32) -> i32 {
    let pair = character(first).zip(character(second));
    pair.and_then(|(first, second)| unicode::compose(first, second)).map_or(0, |whole| whole as i32)
}

pub fn combining_class(code_point: i32) -> i32 {
    character(code_point).map_or(0, |it| unicode::canonical_combining_class(it).into())
}
