//! Decoding images and sounds, so that no file can end the VM or hold it up.

mod containment;
mod pictures;

use kvm_midp::{Clip, Decoder, Picture};

pub(crate) use containment::contain;
pub use pictures::decode_picture;

/// The decoders of a device. A file that makes one panic counts as damaged.
pub struct Decoders;

impl Decoder for Decoders {
    fn picture(&self, file: &[u8]) -> Result<Picture, String> {
        contain(|| decode_picture(file)).map_err(|cause| format!("Cannot decode the image: {cause}"))?
    }

    fn sound(&self, file: &[u8]) -> Result<Clip, String> {
        Ok(contain(|| Clip::parse(file)).map_err(|cause| format!("Cannot decode the sound: {cause}"))??)
    }
}
