//! Hashing names and descriptors.

use core::hash::{Hash, Hasher};

/// A text, as the key of a table. It is hashed as words, which keeps the hasher's code for slices out of firmware.
#[derive(Clone, Copy, Debug)]
pub struct TextKey<'a>(pub &'a [u8]);

impl Hash for TextKey<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let (words, rest) = self.0.as_chunks();
        words.iter().for_each(|&word| hasher.write_u64(u64::from_le_bytes(word)));
        hasher.write_u64(match self.0.last_chunk() {
            Some(&last) => u64::from_le_bytes(last),
            None => rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        });
        hasher.write_u64(self.0.len() as u64);
    }
}
