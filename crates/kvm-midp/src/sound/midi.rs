//! Turns a MIDI file into notes, and the changes of their volume and pitch.

use alloc::vec::Vec;

use midly::{Format, MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

use super::synth::{CHANNELS, Expression, Note, Timbre};
use super::{Clip, Event, MICROS};

const DRUMS: u8 = 9;
const DATA_ENTRY: u8 = 6;
const VOLUME: u8 = 7;
const EXPRESSION: u8 = 11;
const PEDAL: u8 = 64;
const MAKERS_PARAMETER_LOW: u8 = 98;
const MAKERS_PARAMETER_HIGH: u8 = 99;
const PARAMETER_LOW: u8 = 100;
const PARAMETER_HIGH: u8 = 101;
const ALL_SOUND_OFF: u8 = 120;
const RESET_CONTROLLERS: u8 = 121;
const ALL_NOTES_OFF: u8 = 123;
const BEND_RANGE: [u8; 2] = [0, 0];
const NO_PARAMETER: [u8; 2] = [127, 127];
/// A decoded event takes some tens of bytes.
const LARGEST_FILE: usize = 4 << 20;

struct Channel {
    number: u8,
    program: u8,
    volume: u8,
    expression: u8,
    /// From -1 to 1, and the semitones that 1 stands for.
    bend: f32,
    bend_range: u8,
    /// The registered parameter that data is entered for.
    parameter: [u8; 2],
    has_pedal: bool,
    /// For each key that sounds, its event, and whether only the pedal holds it.
    keys: [Option<(usize, bool)>; 128],
}

impl Channel {
    fn new(number: u8) -> Self {
        Self {
            number,
            program: 0,
            volume: 100,
            expression: 127,
            bend: 0.0,
            bend_range: 2,
            parameter: NO_PARAMETER,
            has_pedal: false,
            keys: [None; 128],
        }
    }

    /// The event that gives the channel's notes its present volume and pitch.
    fn change(&self, now: u64) -> Event {
        let gain = f32::from(self.volume) / 127.0 * f32::from(self.expression) / 127.0;
        let pitch = libm::exp2f(self.bend * f32::from(self.bend_range) / 12.0);
        Event::Change(now, self.number, Expression { gain, pitch })
    }

    fn end(&mut self, key: usize, tune: &mut [Event], now: u64) {
        if let Some((index, _)) = self.keys[key].take()
            && let Event::Note(note) = &mut tune[index]
        {
            note.end = now;
        }
    }

    fn take(&mut self, message: MidiMessage, tune: &mut Vec<Event>, now: u64) {
        match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                let (key, level) = (key.as_int(), f32::from(vel.as_int()) / 127.0);
                let (timbre, hertz, micros) = if self.number == DRUMS {
                    Timbre::of_drum(key)
                } else {
                    self.end(key.into(), tune, now);
                    self.keys[usize::from(key)] = Some((tune.len(), false));
                    (Timbre::of_program(self.program), 440.0 * libm::exp2f((f32::from(key) - 69.0) / 12.0), 0)
                };
                let (end, channel) = (now + micros, self.number);
                tune.push(Event::Note(Note { start: now, end, hertz, level, timbre, channel }));
            }
            MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                match &mut self.keys[usize::from(key.as_int())] {
                    Some((_, is_pedalled)) if self.has_pedal => *is_pedalled = true,
                    _ => self.end(key.as_int().into(), tune, now),
                }
            }
            MidiMessage::ProgramChange { program } => self.program = program.as_int(),
            MidiMessage::PitchBend { bend } => {
                self.bend = bend.as_f32();
                tune.push(self.change(now));
            }
            MidiMessage::Controller { controller, value } => {
                self.control(controller.as_int(), value.as_int(), tune, now);
                tune.push(self.change(now));
            }
            MidiMessage::Aftertouch { .. } | MidiMessage::ChannelAftertouch { .. } => {}
        }
    }

    fn control(&mut self, controller: u8, value: u8, tune: &mut [Event], now: u64) {
        match controller {
            VOLUME => self.volume = value,
            EXPRESSION => self.expression = value,
            PEDAL => self.set_pedal(value >= 64, tune, now),
            PARAMETER_HIGH => self.parameter[0] = value,
            PARAMETER_LOW => self.parameter[1] = value,
            MAKERS_PARAMETER_HIGH | MAKERS_PARAMETER_LOW => self.parameter = NO_PARAMETER,
            DATA_ENTRY if self.parameter == BEND_RANGE => self.bend_range = value,
            RESET_CONTROLLERS => {
                (self.expression, self.bend, self.parameter) = (127, 0.0, NO_PARAMETER);
                self.set_pedal(false, tune, now);
            }
            ALL_SOUND_OFF | ALL_NOTES_OFF => self.end_all(tune, now),
            _ => {}
        }
    }

    fn set_pedal(&mut self, is_down: bool, tune: &mut [Event], now: u64) {
        self.has_pedal = is_down;
        for key in 0..self.keys.len() {
            if !is_down && matches!(self.keys[key], Some((_, true))) {
                self.end(key, tune, now);
            }
        }
    }

    fn end_all(&mut self, tune: &mut [Event], now: u64) {
        (0..self.keys.len()).for_each(|key| self.end(key, tune, now));
    }
}

pub(super) fn parse(file: &[u8]) -> Result<Clip, &'static str> {
    if file.len() > LARGEST_FILE {
        return Err("The MIDI file is larger than 4 MB");
    }
    // midly negates this byte of any header, the frames in a second, and overflows on -128.
    let overflows = file.windows(13).any(|header| header.starts_with(b"MThd") && header[12] == 0x80);
    let start = file.windows(4).position(|tag| tag == b"MThd").filter(|_| !overflows);
    let smf = start.and_then(|start| Smf::parse(&file[start..]).ok());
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
    let mut channels = Vec::from_iter((0..CHANNELS as u8).map(Channel::new));
    let mut tune = Vec::from_iter(channels.iter().map(|channel| channel.change(0)));
    // The time is counted from the last change of tempo, so that rounding does not add up.
    let (mut now, mut tempo_tick, mut tempo_time) = (0, 0, 0);
    for (tick, kind) in events {
        now = ((tick - tempo_tick).saturating_mul(beat_micros) / beat_ticks.max(1))
            .saturating_add(tempo_time)
            .min(1 << 40);
        match kind {
            TrackEventKind::Midi { channel, message } => {
                channels[usize::from(channel.as_int())].take(message, &mut tune, now);
            }
            TrackEventKind::Meta(MetaMessage::Tempo(tempo)) if matches!(smf.header.timing, Timing::Metrical(_)) => {
                (beat_micros, tempo_tick, tempo_time) = (tempo.as_int().into(), tick, now);
            }
            _ => {}
        }
    }
    channels.iter_mut().for_each(|channel| channel.end_all(&mut tune, now));
    Ok(Clip::Notes(tune, now))
}
