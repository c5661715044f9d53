//! The screen, as the latest frame.

use std::sync::Arc;

use kvm_midp::Screen;
use parking_lot::{Mutex, MutexGuard};

pub struct Frame {
    pub pixels: Vec<u32>,
    /// Whether the window has yet to show it.
    pub is_new: bool,
}

/// Its clones share the frame.
#[derive(Clone)]
pub struct Frames {
    size: (u16, u16),
    latest: Arc<Mutex<Frame>>,
}

impl Frames {
    pub fn new(size: (u16, u16)) -> Self {
        let pixels = vec![u32::MAX; usize::from(size.0) * usize::from(size.1)];
        Self { size, latest: Arc::new(Mutex::new(Frame { pixels, is_new: true })) }
    }

    pub fn latest(&self) -> MutexGuard<'_, Frame> {
        self.latest.lock()
    }
}

impl Screen for Frames {
    fn size(&self) -> (u16, u16) {
        self.size
    }

    fn present(&mut self, pixels: &[u32]) {
        let mut frame = self.latest();
        frame.pixels.copy_from_slice(pixels);
        frame.is_new = true;
    }
}
