//! Images and sounds, by the functions that a MIDlet's files reach, less the net that catches their panics.

use kvm_desktop::decode_picture;
use kvm_midp::{Clip, Mixer, Order};

/// Decodes the input as an image, and plays it as a sound file and as a list of tones.
pub fn media(input: &[u8]) {
    if let Ok(picture) = decode_picture(input) {
        assert!(picture.pixels.len().is_multiple_of(picture.width as usize));
        return;
    }
    let clip = Clip::parse(input).unwrap_or_else(|_| {
        let numbers = Vec::from_iter(input.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)));
        Clip::of_tones(numbers.as_chunks().0)
    });
    // The length of the input chooses where it starts and how often it loops.
    let from_micros = clip.micros() / 2 * (input.len() % 3) as u64;
    let (mut mixer, mut samples) = (Mixer::default(), [0.0; 512]);
    mixer.obey(Order::play(0, clip, from_micros, input.len().is_multiple_of(2).then_some(2), 100));
    mixer.fill(&mut samples);
    assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
}
