//! Sound: clips, and the mixer that turns the playing ones into samples.

mod midi;
mod synth;
#[cfg(test)]
mod tests;
mod wave;

use alloc::boxed::Box;
use alloc::vec::Vec;

use synth::{CHANNELS, Expression, Note, Sounding, Timbre};

/// The samples that a [`Mixer`] makes for each second, in one channel.
pub const SAMPLE_RATE: u32 = 44_100;

const MICROS: u64 = 1_000_000;
/// Beyond these, the oldest gives way.
const MOST_VOICES: usize = 16;
const MOST_NOTES: usize = 48;
/// Any more that are due wait for the next sample, so that no tune can hold up the mixer.
const EVENTS_PER_SAMPLE: usize = 8;

/// A loudspeaker. It has a [`Mixer`], whose samples it plays as they fall due.
pub trait Speaker: Send {
    /// Has the mixer [obey](Mixer::obey) an order.
    fn send(&mut self, order: Order);
}

/// A change to what is playing.
pub struct Order {
    voice: i32,
    change: Change,
}

enum Change {
    Play(Box<Voice>),
    SetVolume(i32),
    Stop,
}

/// A sound, decoded.
pub enum Clip {
    /// One channel, and its samples in a second.
    Samples(Vec<i16>, u32),
    /// In the order of their times, and how many microseconds it all lasts.
    Notes(Vec<Event>, u64),
}

/// What happens in a tune.
#[derive(Clone, Copy)]
pub enum Event {
    Note(Note),
    /// At a time in microseconds, a channel changes.
    Change(u64, u8, Expression),
}

impl Event {
    fn time(&self) -> u64 {
        match *self {
            Self::Note(Note { start: time, .. }) | Self::Change(time, ..) => time,
        }
    }
}

struct Voice {
    clip: Clip,
    /// In the mixer's samples.
    position: u64,
    /// None for ever.
    loops: Option<u32>,
    volume: i32,
    next_event: usize,
    channels: [Expression; CHANNELS],
    sounding: Vec<Sounding>,
}

fn to_samples(micros: u64) -> u64 {
    micros.saturating_mul(SAMPLE_RATE.into()) / MICROS
}

impl Clip {
    /// Decodes a WAV or MIDI file.
    pub fn parse(file: &[u8]) -> Result<Self, &'static str> {
        if file.get(8..12) == Some(b"WAVE") { wave::parse(file) } else { midi::parse(file) }
    }

    /// Tones one after another: millihertz, microseconds, and a volume up to 100.
    pub fn of_tones(tones: &[[u32; 3]]) -> Self {
        let (mut notes, mut start) = (Vec::new(), 0);
        for &[millihertz, micros, volume] in tones {
            let (hertz, level, end) = (millihertz as f32 / 1000.0, volume as f32 / 100.0, start + u64::from(micros));
            let note = Note { start, end, hertz, level, timbre: Timbre::BEEP, channel: 0 };
            notes.extend((millihertz > 0).then_some(Event::Note(note)));
            start = end;
        }
        Self::Notes(notes, start)
    }

    /// How long it lasts.
    pub fn micros(&self) -> u64 {
        match self {
            Self::Samples(samples, rate) => samples.len() as u64 * MICROS / u64::from(*rate),
            Self::Notes(_, micros) => *micros,
        }
    }
}

impl Order {
    /// Plays a clip in place of whatever a voice plays. No count of `loops` is for ever, and `volume` is up to 100.
    pub fn play(voice: i32, clip: Clip, from_micros: u64, loops: Option<u32>, volume: i32) -> Self {
        let (position, channels) = (to_samples(from_micros), [Expression::PLAIN; CHANNELS]);
        Self {
            voice,
            change: Change::Play(Box::new(Voice {
                clip,
                position,
                loops,
                volume,
                next_event: 0,
                channels,
                sounding: Vec::new(),
            })),
        }
    }

    pub(crate) fn set_volume(voice: i32, volume: i32) -> Self {
        Self { voice, change: Change::SetVolume(volume) }
    }

    pub(crate) fn stop(voice: i32) -> Self {
        Self { voice, change: Change::Stop }
    }
}

impl Voice {
    /// Adds its next samples to `output`, and tells whether it has more. Notes ring on after the end.
    fn add_to(&mut self, output: &mut [f32]) -> bool {
        let (length, gain) = (to_samples(self.clip.micros()), self.volume as f32 / 100.0);
        for sample in output {
            if self.position >= length && self.loops != Some(0) {
                self.loops = self.loops.map(|loops| loops - 1);
                (self.position, self.next_event) = (0, 0);
            }
            if self.loops != Some(0) && length > 0 {
                *sample += gain * self.advance();
            }
            *sample += gain * self.sounding.iter_mut().map(|note| note.next_sample(&self.channels)).sum::<f32>();
        }
        self.sounding.retain(Sounding::is_audible);
        self.loops != Some(0) && length > 0 || !self.sounding.is_empty()
    }

    /// Gives the clip's next sample, or follows the events that are due.
    fn advance(&mut self) -> f32 {
        let position = self.position;
        self.position += 1;
        match &self.clip {
            Clip::Samples(samples, rate) => {
                let (scaled, unit) = (position * u64::from(*rate), u64::from(SAMPLE_RATE));
                let [this, next] =
                    [0, 1].map(|step| samples.get((scaled / unit) as usize + step).map_or(0.0, |&it| f32::from(it)));
                (this + (next - this) * (scaled % unit) as f32 / unit as f32) / 32768.0
            }
            Clip::Notes(events, _) => {
                let next = events[self.next_event..].iter().take(EVENTS_PER_SAMPLE);
                for event in next.take_while(|event| to_samples(event.time()) <= position) {
                    self.next_event += 1;
                    match event {
                        Event::Change(_, channel, expression) => self.channels[usize::from(*channel)] = *expression,
                        Event::Note(note) if to_samples(note.end) < position => {}
                        Event::Note(note) => {
                            if self.sounding.len() == MOST_NOTES {
                                self.sounding.remove(0);
                            }
                            self.sounding.push(Sounding::new(note, to_samples(note.end) - position));
                        }
                    }
                }
                0.0
            }
        }
    }
}

/// Makes the samples of all that is playing.
#[derive(Default)]
pub struct Mixer {
    voices: Vec<(i32, Voice)>,
}

impl Mixer {
    /// Changes what is playing.
    pub fn obey(&mut self, order: Order) {
        let index = self.voices.iter().position(|(number, _)| *number == order.voice);
        match (order.change, index) {
            (Change::Play(voice), Some(index)) => self.voices[index].1 = *voice,
            (Change::Play(voice), None) => {
                if self.voices.len() == MOST_VOICES {
                    self.voices.remove(0);
                }
                self.voices.push((order.voice, *voice));
            }
            (Change::SetVolume(volume), Some(index)) => self.voices[index].1.volume = volume,
            (Change::Stop, Some(index)) => _ = self.voices.remove(index),
            (_, None) => {}
        }
    }

    /// Writes the next samples, each from -1 to 1.
    pub fn fill(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        self.voices.retain_mut(|(_, voice)| voice.add_to(output));
        output.iter_mut().for_each(|sample| *sample = sample.clamp(-1.0, 1.0));
    }
}
