use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::*;

const SECOND: usize = SAMPLE_RATE as usize;

/// A at 440 Hz for a beat of half a second. Then the tempo doubles, and the A above lasts a beat.
const MIDI: &[u8] = b"MThd\0\0\0\x06\0\x01\0\x02\0\x60MTrk\0\0\0\x0b\x60\xff\x51\x03\x03\xd0\x90\0\xff\x2f\0\
    MTrk\0\0\0\x15\0\xc0\x48\0\x90\x45\x7f\x60\x45\0\0\x51\x7f\x60\x80\x51\0\0\xff\x2f\0";

fn wave(encoding: u16, channels: u16, block_size: u16, bits: u16, data: &[u8]) -> Vec<u8> {
    let format = [encoding, channels, 8000, 0, 0, 0, block_size, bits].map(u16::to_le_bytes);
    // An odd chunk comes first, and the data claims to be longer than it is.
    [b"RIFF\0\0\0\0WAVELIST\x01\0\0\0x\0fmt \x10\0\0\0", format.as_flattened(), b"data\xff\xff\xff\xff", data].concat()
}

fn rendered(clip: Clip, from_micros: u64, loops: Option<u32>, length: usize) -> Vec<f32> {
    let (mut mixer, mut output) = (Mixer::default(), vec![0.0; length]);
    mixer.obey(Order::play(1, clip, from_micros, loops, 100));
    output.chunks_mut(512).for_each(|chunk| mixer.fill(chunk));
    output
}

fn assert_pitch(samples: &[f32], hertz: usize) {
    let measured = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() * SECOND / samples.len();
    assert!(measured.abs_diff(hertz) <= 10, "{measured} Hz");
}

#[test]
fn midi_follows_its_tempo_and_its_keys() {
    let clip = || Clip::parse(MIDI).unwrap();
    assert_eq!(clip().micros(), 750_000);
    let output = rendered(clip(), 0, Some(1), 2 * SECOND);
    assert_pitch(&output[..SECOND / 2], 440);
    assert_pitch(&output[SECOND * 6 / 10..SECOND * 3 / 4], 880);
    assert!(output[SECOND..].iter().all(|&sample| sample == 0.0));
    assert_pitch(&rendered(clip(), 550_000, Some(1), SECOND / 5), 880);
    assert_pitch(&rendered(clip(), 0, None, 2 * SECOND)[SECOND * 16 / 10..], 440);
}

fn midi(events: &[u8]) -> Clip {
    let length = (events.len() as u32).to_be_bytes();
    Clip::parse(&[b"MThd\0\0\0\x06\0\0\0\x01\0\x60MTrk", &length[..], events].concat()).unwrap()
}

#[test]
fn volume_and_pitch_change_a_note_while_it_sounds() {
    // A flute holds an A. After a beat it is bent down an octave, and after another its volume is a quarter.
    let events = b"\0\xc0\x48\0\xb0\x65\0\0\x64\0\0\x06\x0c\0\x90\x45\x7f\x60\xe0\0\0\x60\xb0\x07\x19\x60\x80\x45\0";
    let output = rendered(midi(events), 0, Some(1), 3 * SECOND / 2);
    let [plain, bent, quiet] = [0, 1, 2].map(|beat| &output[beat * SECOND / 2..][100..SECOND / 2]);
    assert_pitch(plain, 440);
    assert_pitch(bent, 220);
    let peak = |samples: &[f32]| samples.iter().fold(0.0f32, |peak, sample| peak.max(*sample));
    assert_eq!((peak(bent) / peak(quiet)).round(), 4.0);
}

#[test]
fn a_looping_crowd_of_notes_does_not_hold_up_the_mixer() {
    // Half a million drums at once, in a tune of two samples. To start them all on each loop would take hours.
    let events = [&b"\0\xff\x51\x03\0\x14\0\0\x99\x24\x7f"[..], &b"\0\x24\x7f".repeat(500_000), b"\x01\x24\x7f"];
    assert_eq!(to_samples(midi(&events.concat()).micros()), 2);
    assert_eq!(rendered(midi(&events.concat()), 0, None, SECOND).len(), SECOND);
}

#[test]
fn orders_reach_their_own_voice() {
    let (mut mixer, mut output) = (Mixer::default(), vec![0.0; SECOND / 4]);
    let mut peak_after = |order| {
        mixer.obey(order);
        mixer.fill(&mut output);
        (output.iter().fold(0.0f32, |peak, sample| peak.max(*sample)) * 100.0).round() as i32
    };
    assert_eq!(peak_after(Order::play(1, Clip::of_tones(&[[440_000, 9_000_000, 100]]), 0, Some(1), 80)), 20);
    assert_eq!([Order::stop(2), Order::set_volume(1, 40), Order::stop(1)].map(peak_after), [20, 10, 0]);
}

#[test]
fn every_encoding_of_wav_is_decoded() {
    let samples = |file: Vec<u8>| match Clip::parse(&file) {
        Ok(Clip::Samples(samples, 8000)) => samples,
        _ => panic!("not decoded"),
    };
    assert_eq!(samples(wave(1, 1, 1, 8, &[0, 128, 255])), [-32768, 0, 32512]);
    assert_eq!(samples(wave(1, 2, 4, 16, &[0, 1, 0, 3, 9])), [512]);
    assert_eq!(samples(wave(1, 1, 3, 24, &[9, 0, 0xff])), [-256]);
    assert_eq!(samples(wave(3, 1, 4, 32, &(-1f32).to_le_bytes())), [-32767]);
    assert_eq!(samples(wave(6, 1, 1, 8, &[0xd5, 0xaa])), [8, 32256]);
    assert_eq!(samples(wave(7, 1, 1, 8, &[0xff, 0x00])), [0, -32124]);
    assert_eq!(samples(wave(0x11, 1, 8, 4, &[100, 0, 0, 0, 0x07, 0, 0, 0]))[..3], [100, 111, 113]);
    assert!(Clip::parse(&wave(0x55, 1, 1, 0, &[0; 9])).is_err());
}

#[test]
fn samples_are_stretched_to_the_rate_of_the_mixer() {
    let square = Vec::from_iter((0..8000).map(|index| if index % 16 < 8 { 64 } else { 192 }));
    let output = rendered(Clip::parse(&wave(1, 1, 1, 8, &square)).unwrap(), 0, Some(2), 3 * SECOND);
    assert_pitch(&output[..2 * SECOND], 500);
    assert!(output[2 * SECOND..].iter().all(|&sample| sample == 0.0));
}

proptest! {
    #[test]
    fn a_damaged_file_is_refused_or_played(kind in 0..3usize, changes in proptest::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let mut file = [MIDI.to_vec(), wave(1, 2, 4, 16, &[7; 16]), wave(0x11, 2, 16, 4, &[7; 40])][kind].clone();
        for (at, byte) in changes {
            let length = file.len();
            file[at % length] = byte;
        }
        if let Ok(clip) = Clip::parse(&file) {
            prop_assert!(rendered(clip, 0, None, 600).iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}
