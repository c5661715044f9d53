//! The forms of UTF-32.

use crate::charsets::Order;
use crate::charsets::standard::{BYTE_ORDER_MARK, REPLACEMENT, chars};
use crate::text::Sink;

pub struct Utf32 {
    /// Text with no order of its own is written big-endian, and read in the order of its mark.
    pub(super) order: Order,
    pub(super) writes_mark: bool,
}

impl Utf32 {
    pub fn encode(&self, units: &[u16], is_start: bool, out: &mut Sink<'_, u8>) {
        let mark = (self.writes_mark && is_start && !units.is_empty()).then_some(BYTE_ORDER_MARK.into());
        for value in mark.into_iter().chain(chars(units, char::REPLACEMENT_CHARACTER).map(u32::from)) {
            out.extend(&if self.order == Order::Little { value.to_le_bytes() } else { value.to_be_bytes() });
        }
    }

    /// The first word of a text settles its order.
    pub(super) fn read(&self, word: [u8; 4], order: &mut Order) -> u32 {
        if *order == Order::Unsettled {
            *order = match (self.order, word) {
                (Order::Little, _) | (Order::Unsettled, [0xFF, 0xFE, 0, 0]) => Order::Little,
                _ => Order::Big,
            };
        }
        if *order == Order::Little { u32::from_le_bytes(word) } else { u32::from_be_bytes(word) }
    }

    /// Gives the bytes of an unfinished character. Every form drops a leading mark, and lets surrogates through.
    pub(super) fn decode<'a>(&self, bytes: &'a [u8], order: &mut Order, out: &mut Sink<'_, u16>) -> &'a [u8] {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            let is_first = *order == Order::Unsettled;
            match self.read(word, order) {
                value if is_first && value == BYTE_ORDER_MARK.into() => {}
                value @ ..=0x10FFFF => out.push_code_point(value),
                _ => out.push(REPLACEMENT),
            }
        }
        rest
    }
}
