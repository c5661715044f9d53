//! Decoding images and sounds, so that no file can end the VM or hold it up.

mod containment;
mod pictures;

use std::sync::mpsc::{self, Sender};
use std::{io, thread};

use kvm_midp::{Clip, Decoder, Job, Picture};

pub(crate) use containment::contain;
pub use pictures::decode_picture;

/// The decoders of a device. A file that makes one panic counts as damaged.
pub struct Decoders {
    background: Option<Sender<Job>>,
}

impl Decoders {
    /// They work on the VM's own thread, so that a run can be repeated.
    pub fn in_place() -> Self {
        Self { background: None }
    }

    /// They work on a thread of their own, since the crates cannot pause.
    pub fn in_background() -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel::<Job>();
        thread::Builder::new().name("decoder".into()).spawn(|| jobs.into_iter().for_each(|job| job()))?;
        Ok(Self { background: Some(sender) })
    }
}

impl Decoder for Decoders {
    fn picture(&self, file: &[u8]) -> Result<Picture, String> {
        contain(|| decode_picture(file)).map_err(|cause| format!("Cannot decode the image: {cause}"))?
    }

    fn sound(&self, file: &[u8]) -> Result<Clip, String> {
        Ok(contain(|| Clip::parse(file)).map_err(|cause| format!("Cannot decode the sound: {cause}"))??)
    }

    fn run(&self, job: Job) {
        match &self.background {
            // A job that is dropped fails its native.
            Some(jobs) => _ = jobs.send(job),
            None => job(),
        }
    }
}
