//! What a host does to decode images and sounds.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Clip;

/// A decoded image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The pixels in a row.
    pub width: u32,
    /// `0xAARRGGBB`, row by row.
    pub pixels: Vec<u32>,
}

/// Decodes files, or says what is wrong with them.
pub trait Decoder: Send + Sync {
    /// An image.
    fn picture(&self, file: &[u8]) -> Result<Picture, String>;

    /// A sound. A host that can catch panics does so around [`Clip::parse`].
    fn sound(&self, file: &[u8]) -> Result<Clip, String> {
        Ok(Clip::parse(file)?)
    }
}
