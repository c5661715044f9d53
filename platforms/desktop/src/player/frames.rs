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

/// A frame as a PNG.
pub fn to_png((width, height): (u16, u16), pixels: &[u32]) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&Vec::from_iter(
        pixels.iter().flat_map(|pixel| [16, 8, 0].map(|shift| (pixel >> shift) as u8)),
    ))?;
    writer.finish()?;
    Ok(file)
}
