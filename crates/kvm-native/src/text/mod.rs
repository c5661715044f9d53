//! Java's rules for text, on plain slices. Nothing here knows the VM.

pub mod case;
pub mod dots;
pub mod float_parse;
pub mod float_print;
pub mod integer;
mod natural;
pub mod unicode;

/// Where a conversion puts its result. It counts what does not fit, so a run with no room measures the result.
pub struct Sink<'a, T> {
    room: &'a mut [T],
    len: usize,
}

impl<'a, T: Copy> Sink<'a, T> {
    pub fn new(room: &'a mut [T]) -> Self {
        Self { room, len: 0 }
    }

    /// How many items `convert` gives.
    pub fn measure(convert: impl FnOnce(&mut Sink<'_, T>)) -> usize {
        let mut counter = Sink::new(&mut []);
        convert(&mut counter);
        counter.len
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        if let Some(place) = self.room.get_mut(self.len) {
            *place = item;
        }
        self.len = self.len.saturating_add(1);
    }

    pub fn extend(&mut self, items: &[T]) {
        items.iter().for_each(|&item| self.push(item));
    }

    /// How many items it was given.
    pub fn len(&self) -> usize {
        self.len
    }
}

impl Sink<'_, u16> {
    #[inline]
    pub fn push_code_point(&mut self, code_point: u32) {
        match code_point.checked_sub(0x10000) {
            None => self.push(code_point as u16),
            Some(bits) => self.extend(&[0xD800 | (bits >> 10) as u16, 0xDC00 | (bits & 0x3FF) as u16]),
        }
    }
}

/// The code points of `units`. An unpaired surrogate stands for itself.
pub fn code_points(units: &[u16]) -> impl Iterator<Item = u32> {
    char::decode_utf16(units.iter().copied()).map(|c| c.map_or_else(|lone| lone.unpaired_surrogate().into(), u32::from))
}

/// Whether `units` end in a high surrogate, so that a cut there may split a character.
pub fn ends_in_half_a_pair(units: &[u16]) -> bool {
    matches!(units, [.., 0xD800..=0xDBFF])
}

#[cfg(test)]
pub fn collect<T: Copy + Default>(convert: impl Fn(&mut Sink<'_, T>)) -> alloc::vec::Vec<T> {
    let mut result = alloc::vec![T::default(); Sink::measure(&convert)];
    convert(&mut Sink::new(&mut result));
    result
}

#[cfg(test)]
pub fn utf16(text: &str) -> alloc::vec::Vec<u16> {
    text.encode_utf16().collect()
}
