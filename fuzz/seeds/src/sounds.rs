//! WAV files in each encoding, and MIDI files in each format.

/// A tempo, a program, a bend and its range, notes under the pedal, a drum, a message for one maker, and the end.
const TRACK: &[u8] = b"\0\xff\x51\x03\0\x10\0\0\xc0\x48\0\xb0\x65\0\0\x64\0\0\x06\x0c\0\x40\x7f\0\x90\x45\x7f\
    \x10\x45\0\x10\xe0\0\x20\0\xb0\x07\x30\x10\x40\0\0\x99\x24\x60\0\xf0\x02\x7e\xf7\x81\0\xb0\x7b\0\0\xff\x2f\0";

pub(crate) fn sounds() -> Vec<Vec<u8>> {
    let encodings = [(1, 8), (1, 16), (1, 24), (3, 32), (6, 8), (7, 8), (0x11, 4), (0xfffe, 16)];
    let waves =
        [1, 2].into_iter().flat_map(|channels| encodings.map(|(encoding, bits)| wave(encoding, channels, bits)));
    let tunes = [midi(0, 1, 96), midi(1, 2, 96), midi(2, 2, 96), midi(1, 2, 0xe728)];
    let wrapped = chunk(b"RIFF", &[b"RMID", &chunk(b"data", &tunes[0])[..]].concat());
    waves.chain(tunes).chain([wrapped]).collect()
}

fn chunk(name: &[u8], contents: &[u8]) -> Vec<u8> {
    [name, &(contents.len() as u32).to_le_bytes(), contents].concat()
}

fn wave(encoding: u16, channels: u16, bits: u16) -> Vec<u8> {
    let format = [encoding, channels, 8000, 0, 0, 0, 16, bits, 22, bits, 0, 0, 1].map(u16::to_le_bytes);
    let chunks = [chunk(b"fmt ", format.as_flattened()), chunk(b"data", &Vec::from_iter(0..48))];
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

fn midi(format: u16, tracks: u16, timing: u16) -> Vec<u8> {
    let header = [0, 6, format, tracks, timing].map(u16::to_be_bytes);
    let track = [b"MTrk", &(TRACK.len() as u32).to_be_bytes(), TRACK].concat();
    [b"MThd", header.as_flattened(), &track.repeat(tracks.into())].concat()
}
