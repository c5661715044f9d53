//! WAV files, in the encodings that phones played. The sizes in their headers are often wrong, and count only as limits.

use alloc::vec::Vec;

use audio_codec_algorithms::{decode_adpcm_ima_ms, decode_alaw, decode_ulaw};

use super::Clip;

const PCM: u16 = 1;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
/// The encoding is then further on.
const EXTENSIBLE: u16 = 0xfffe;

const DAMAGED: &str = "The WAV file is damaged";

fn chunk<'a>(file: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    let mut rest = file.get(12..)?;
    loop {
        let (header, body) = rest.split_first_chunk::<8>()?;
        let size = (u32::from_le_bytes(*header.last_chunk()?) as usize).min(body.len());
        if header.starts_with(name) {
            return Some(&body[..size]);
        }
        rest = body.get(size.next_multiple_of(2)..)?;
    }
}

pub(super) fn parse(file: &[u8]) -> Result<Clip, &'static str> {
    let (format, data) = chunk(file, b"fmt ").zip(chunk(file, b"data")).ok_or(DAMAGED)?;
    let field =
        |at: usize| format.get(at..).and_then(<[u8]>::first_chunk).map(|&it| u16::from_le_bytes(it)).ok_or(DAMAGED);
    let encoding = if field(0)? == EXTENSIBLE { field(24)? } else { field(0)? };
    let (channels, rate) = (usize::from(field(2)?), u32::from(field(4)?) | u32::from(field(6)?) << 16);
    let (block_size, sample_size) = (usize::from(field(12)?), usize::from(field(14)?.div_ceil(8)));
    if channels == 0 || rate == 0 {
        return Err(DAMAGED);
    }
    let samples: Vec<i16> = match (encoding, sample_size) {
        (PCM, 1) => data.iter().map(|&byte| (i16::from(byte) - 128) << 8).collect(),
        (PCM, 2..=4) => {
            data.chunks_exact(sample_size).filter_map(<[u8]>::last_chunk).map(|&it| i16::from_le_bytes(it)).collect()
        }
        (FLOAT, 4) => data.as_chunks().0.iter().map(|&it| (f32::from_le_bytes(it) * 32767.0) as i16).collect(),
        (A_LAW, 1) => data.iter().copied().map(decode_alaw).collect(),
        (MU_LAW, 1) => data.iter().copied().map(decode_ulaw).collect(),
        (IMA_ADPCM, _) if channels <= 2 && block_size > 0 => decode_adpcm(data, block_size, channels)?,
        _ => return Err("The WAV file's encoding is not PCM, A-law, mu-law or IMA ADPCM"),
    };
    let mono = samples
        .chunks_exact(channels)
        .map(|frame| frame.iter().map(|&it| i32::from(it)).sum::<i32>() / channels as i32);
    Ok(Clip::Samples(mono.map(|sample| sample as i16).collect(), rate))
}

/// A block has four bytes of header for each channel, which hold a sample, and then two samples in each byte.
fn decode_adpcm(data: &[u8], block_size: usize, channels: usize) -> Result<Vec<i16>, &'static str> {
    let mut samples = Vec::new();
    for block in data.chunks(block_size).filter(|block| block.len() >= 4 * channels) {
        let block = &block[..block.len() - block.len() % (4 * channels)];
        let start = samples.len();
        samples.resize(start + 2 * block.len() - 7 * channels, 0);
        decode_adpcm_ima_ms(block, channels == 2, &mut samples[start..]).map_err(|_| DAMAGED)?;
    }
    Ok(samples)
}
