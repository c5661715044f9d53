//! Turns a MIDI file into notes. Volume and pitch bend count as they are when a note starts.

use alloc::vec::Vec;

use midly::{Format, MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

use super::synth::{Note, Timbre};
use super::{Clip, MICROS};

const DRUMS: usize = 9;
const VOLUME: u8 = 7;
const EXPRESSION: u8 = 11;
const PEDAL: u8 = 64;
const ALL_SOUND_OFF: u8 = 120;
const ALL_NOTES_OFF: u8 = 123;
/// A decoded event takes some tens of bytes.
const LARGEST_FILE: usize = 4 << 20;

#[derive(Clone)]
struct Channel {
    program: u8,
    volume: u8,
    expression: u8,
    /// In semitones.
    bend: f32,
    has_pedal: bool,
    /// For each key that sounds, its note, and whether only the pedal holds it.
    keys: [Option<(usize, bool)>; 128],
}

impl Channel {
    fn end(&mut self, key: usize, notes: &mut [Note], now: u64) {
        if let Some((note, _)) = self.keys[key].take() {
            notes[note].end = now;
        }
    }

    fn take(&mut self, message: MidiMessage, is_drums: bool, notes: &mut Vec<Note>, now: u64) {
        match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                let key = key.as_int();
                let level =
                    [vel.as_int(), self.volume, self.expression].map(|it| f32::from(it) / 127.0).iter().product();
                if is_drums {
                    let (timbre, hertz, micros) = Timbre::of_drum(key);
                    return notes.push(Note { start: now, end: now.saturating_add(micros), hertz, level, timbre });
                }
                self.end(key.into(), notes, now);
                self.keys[usize::from(key)] = Some((notes.len(), false));
                let hertz = 440.0 * libm::exp2f((f32::from(key) + self.bend - 69.0) / 12.0);
                notes.push(Note { start: now, end: now, hertz, level, timbre: Timbre::of_program(self.program) });
            }
            MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                match &mut self.keys[usize::from(key.as_int())] {
                    Some((_, is_pedalled)) if self.has_pedal => *is_pedalled = true,
                    _ => self.end(key.as_int().into(), notes, now),
                }
            }
            MidiMessage::ProgramChange { program } => self.program = program.as_int(),
            MidiMessage::PitchBend { bend } => self.bend = 2.0 * bend.as_f32(),
            MidiMessage::Controller { controller, value } => match controller.as_int() {
                VOLUME => self.volume = value.as_int(),
                EXPRESSION => self.expression = value.as_int(),
                PEDAL => {
                    self.has_pedal = value >= 64;
                    for key in 0..self.keys.len() {
                        if !self.has_pedal && matches!(self.keys[key], Some((_, true))) {
                            self.end(key, notes, now);
                        }
                    }
                }
                ALL_SOUND_OFF | ALL_NOTES_OFF => self.end_all(notes, now),
                _ => {}
            },
            MidiMessage::Aftertouch { .. } | MidiMessage::ChannelAftertouch { .. } => {}
        }
    }

    fn end_all(&mut self, notes: &mut [Note], now: u64) {
        (0..self.keys.len()).for_each(|key| self.end(key, notes, now));
    }
}

pub(super) fn parse(file: &[u8]) -> Result<Clip, &'static str> {
    if file.len() > LARGEST_FILE {
        return Err("The MIDI file is larger than 4 MB");
    }
    // midly negates this byte, the frames in a second, and overflows on -128.
    let header = file.windows(4).position(|tag| tag == b"MThd").and_then(|start| file.get(start..));
    let smf = header.filter(|header| header.get(12) != Some(&0x80)).and_then(|header| Smf::parse(header).ok());
    let smf = smf.ok_or("The sound is damaged, or not WAV or MIDI")?;
    let (mut events, mut tick) = (Vec::new(), 0);
    for track in &smf.tracks {
        tick = if smf.header.format == Format::Sequential { tick } else { 0 };
        for event in track {
            tick += u64::from(event.delta.as_int());
            events.push((tick, event.kind));
        }
    }
    events.sort_by_key(|&(tick, _)| tick);

    let (mut beat_micros, beat_ticks) = match smf.header.timing {
        Timing::Metrical(ticks) => (MICROS / 2, u64::from(ticks.as_int())),
        Timing::Timecode(frames, parts) => (MICROS, u64::from(frames.as_int()) * u64::from(parts)),
    };
    let silent = Channel { program: 0, volume: 100, expression: 127, bend: 0.0, has_pedal: false, keys: [None; 128] };
    let (mut channels, mut notes) = (alloc::vec![silent; 16], Vec::new());
    // The time is counted from the last change of tempo, so that rounding does not add up.
    let (mut now, mut tempo_tick, mut tempo_time) = (0, 0, 0);
    for (tick, kind) in events {
        now = ((tick - tempo_tick).saturating_mul(beat_micros) / beat_ticks.max(1))
            .saturating_add(tempo_time)
            .min(1 << 40);
        match kind {
            TrackEventKind::Midi { channel, message } => {
                let channel = usize::from(channel.as_int());
                channels[channel].take(message, channel == DRUMS, &mut notes, now);
            }
            TrackEventKind::Meta(MetaMessage::Tempo(tempo)) if matches!(smf.header.timing, Timing::Metrical(_)) => {
                (beat_micros, tempo_tick, tempo_time) = (tempo.as_int().into(), tick, now);
            }
            _ => {}
        }
    }
    channels.iter_mut().for_each(|channel| channel.end_all(&mut notes, now));
    Ok(Clip::Notes(notes, now))
}
