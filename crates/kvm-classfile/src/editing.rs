//! A copy of a class file that lacks some methods.

use alloc::vec::Vec;

use crate::{ClassFile, Method};

impl ClassFile {
    /// Its bytes, with only the methods that `is_kept` accepts. The constant pool stays as it is.
    pub fn with_methods(&self, is_kept: impl Fn(Method<'_>) -> bool) -> Vec<u8> {
        let start = |index: usize| *self.methods.get(index).unwrap_or(&self.attributes) as usize;
        let kept = Vec::from_iter((0..self.method_count()).filter(|&index| is_kept(self.method(index))));
        let mut bytes = self.bytes[..start(0) - 2].to_vec();
        bytes.extend((kept.len() as u16).to_be_bytes());
        kept.iter().for_each(|&index| bytes.extend_from_slice(&self.bytes[start(index)..start(index + 1)]));
        bytes.extend_from_slice(self.at(self.attributes));
        bytes
    }
}
