//! The six charsets that every build has, with HotSpot's replacements for what is malformed or has no code.

use super::Order;
use crate::text::Sink;

pub const REPLACEMENT: u16 = 0xFFFD;
pub const BYTE_ORDER_MARK: u16 = 0xFEFF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standard {
    Utf8,
    Latin1,
    Ascii,
    Utf16Be,
    Utf16Le,
    Utf16,
}

impl Standard {
    /// In the order of the numbers that `java.kvm.Encoding` gives them.
    pub const ALL: [Self; 6] = [Self::Utf8, Self::Latin1, Self::Ascii, Self::Utf16Be, Self::Utf16Le, Self::Utf16];

    pub fn encode(self, units: &[u16], is_start: bool, out: &mut Sink<'_, u8>) {
        let limit = match self {
            Self::Utf8 => return encode_utf8(units, out),
            Self::Latin1 => '\u{FF}',
            Self::Ascii => '\u{7F}',
            Self::Utf16Be | Self::Utf16Le | Self::Utf16 => return self.encode_utf16(units, is_start, out),
        };
        chars(units, '?').for_each(|c| out.push(if c <= limit { c as u8 } else { b'?' }));
    }

    fn encode_utf16(self, units: &[u16], is_start: bool, out: &mut Sink<'_, u8>) {
        if self == Self::Utf16 && is_start && !units.is_empty() {
            out.extend(&BYTE_ORDER_MARK.to_be_bytes());
        }
        for c in chars(units, char::REPLACEMENT_CHARACTER) {
            for unit in c.encode_utf16(&mut [0; 2]) {
                out.extend(&if self == Self::Utf16Le { unit.to_le_bytes() } else { unit.to_be_bytes() });
            }
        }
    }

    /// Gives the bytes of an unfinished character.
    pub(super) fn decode<'a>(self, bytes: &'a [u8], order: &mut Order, out: &mut Sink<'_, u16>) -> &'a [u8] {
        let limit = match self {
            Self::Utf8 => return decode_utf8(bytes, out),
            Self::Latin1 => 0xFF,
            Self::Ascii => 0x7F,
            Self::Utf16Be => return decode_utf16(bytes, Order::Big, out),
            Self::Utf16Le => return decode_utf16(bytes, Order::Little, out),
            Self::Utf16 => return decode_marked_utf16(bytes, order, Order::Big, out),
        };
        bytes.iter().for_each(|&byte| out.push(if byte <= limit { byte.into() } else { REPLACEMENT }));
        &[]
    }
}

pub fn chars(units: &[u16], unpaired: char) -> impl Iterator<Item = char> {
    char::decode_utf16(units.iter().copied()).map(move |c| c.unwrap_or(unpaired))
}

fn encode_utf8(units: &[u16], out: &mut Sink<'_, u8>) {
    for c in chars(units, '?') {
        if c.is_ascii() { out.push(c as u8) } else { out.extend(c.encode_utf8(&mut [0; 4]).as_bytes()) }
    }
}

/// An error is a maximal ill-formed subsequence, as Unicode defines it, except that any continuation byte may follow ED.
fn decode_utf8<'a>(mut bytes: &'a [u8], out: &mut Sink<'_, u16>) -> &'a [u8] {
    while let Some(chunk) = bytes.utf8_chunks().next() {
        chunk.valid().encode_utf16().for_each(|unit| out.push(unit));
        bytes = &bytes[chunk.valid().len()..];
        let malformed = match bytes {
            [] | [0xED, 0xA0..=0xBF] => break,
            [0xED, 0xA0..=0xBF, 0x80..=0xBF, ..] => 3,
            [0xED, 0xA0..=0xBF, ..] => 2,
            [0xC2..=0xF4, ..] if chunk.invalid().len() == bytes.len() => break,
            _ => chunk.invalid().len(),
        };
        out.push(REPLACEMENT);
        bytes = &bytes[malformed..];
    }
    bytes
}

/// Reads in the order of a leading mark, which it drops, or else in the `usual` one.
pub(super) fn decode_marked_utf16<'a>(
    mut bytes: &'a [u8],
    order: &mut Order,
    usual: Order,
    out: &mut Sink<'_, u16>,
) -> &'a [u8] {
    if *order == Order::Unsettled {
        (*order, bytes) = match bytes {
            [] | [_] => return bytes,
            [0xFE, 0xFF, rest @ ..] => (Order::Big, rest),
            [0xFF, 0xFE, rest @ ..] => (Order::Little, rest),
            _ => (usual, bytes),
        };
    }
    decode_utf16(bytes, *order, out)
}

/// A high surrogate takes the next unit with it, even if that is not a low one.
fn decode_utf16<'a>(mut bytes: &'a [u8], order: Order, out: &mut Sink<'_, u16>) -> &'a [u8] {
    let read = |bytes: &'a [u8]| {
        let (&pair, rest) = bytes.split_first_chunk()?;
        Some((if order == Order::Little { u16::from_le_bytes(pair) } else { u16::from_be_bytes(pair) }, rest))
    };
    while let Some((unit, mut rest)) = read(bytes) {
        match unit {
            0xD800..=0xDBFF => {
                let Some((next, after)) = read(rest) else { break };
                if matches!(next, 0xDC00..=0xDFFF) {
                    out.extend(&[unit, next])
                } else {
                    out.push(REPLACEMENT)
                }
                rest = after;
            }
            0xDC00..=0xDFFF => out.push(REPLACEMENT),
            _ => out.push(unit),
        }
        bytes = rest;
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::Standard::*;
    use crate::charsets::{Order, finish};
    use crate::text::Sink;
    use crate::text::{collect, utf16};

    #[test]
    fn what_cannot_be_encoded_is_replaced() {
        let text = [0x41, 0xE9, 0xD83D, 0xDE00, 0xD800];
        for (encoding, bytes) in [
            (Utf8, &b"A\xC3\xA9\xF0\x9F\x98\x80?"[..]),
            (Latin1, b"A\xE9??"),
            (Ascii, b"A???"),
            (Utf16, b"\xFE\xFF\0A\0\xE9\xD8\x3D\xDE\0\xFF\xFD"),
            (Utf16Le, b"A\0\xE9\0\x3D\xD8\0\xDE\xFD\xFF"),
        ] {
            assert_eq!(collect(|out| encoding.encode(&text, true, out)), bytes, "{encoding:?}");
            assert_eq!(collect(|out| encoding.encode(&[], true, out)), [], "{encoding:?}");
        }
    }

    #[test]
    fn malformed_bytes_are_replaced() {
        for (encoding, bytes, text) in [
            (Utf8, &b"\xED\xA0\x80a\xED\xA0b\xC0\x80c\xF0\x9F\x98"[..], "?a?b??c?"),
            (Ascii, b"a\x80", "a?"),
            (Utf16, b"\xFF\xFEa\0\0\xDCb", "a??"),
            (Utf16, b"\xD8\0\0a\0b\xD8\0\0", "?b?"),
            (Utf16Be, b"\xFE\xFF", "\u{FEFF}"),
        ] {
            let decode = |out: &mut Sink<'_, u16>| {
                assert_eq!(finish(bytes, encoding.decode(bytes, &mut Order::Unsettled, out), true, out), bytes.len());
            };
            assert_eq!(collect(decode), utf16(&text.replace('?', "\u{FFFD}")), "{text}");
        }
    }
}
