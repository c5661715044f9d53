//! Frequency modulation with two operators, as the sound chips of phones did it. It needs no bank of samples.

use super::SAMPLE_RATE;

pub const CHANNELS: usize = 16;

const RATE: f32 = SAMPLE_RATE as f32;
/// Leaves room for a chord.
const LOUDEST: f32 = 0.25;
const INAUDIBLE: f32 = 0.001;
const RELEASE_SECONDS: f32 = 0.03;
const FULL_TURN: f32 = 4_294_967_296.0;

/// What an instrument sounds like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timbre {
    /// The modulator's frequency over the carrier's.
    ratio: f32,
    /// How far it moves the carrier's phase at full loudness, in turns.
    depth: f32,
    /// The share of noise.
    noise: f32,
    attack_seconds: f32,
    /// The time in which a held note falls to a third.
    decay_seconds: f32,
}

const fn pitched(ratio: f32, depth: f32, attack_seconds: f32, decay_seconds: f32) -> Timbre {
    Timbre { ratio, depth, noise: 0.0, attack_seconds, decay_seconds }
}

/// For the sixteen families of General MIDI.
const FAMILIES: [Timbre; 16] = [
    pitched(1.0, 0.30, 0.002, 0.7),  // pianos
    pitched(3.5, 0.20, 0.001, 0.4),  // bells
    pitched(2.0, 0.15, 0.010, 30.0), // organs
    pitched(3.0, 0.25, 0.002, 0.5),  // guitars
    pitched(1.0, 0.35, 0.004, 0.8),  // basses
    pitched(1.0, 0.30, 0.050, 10.0), // strings
    pitched(1.0, 0.22, 0.080, 10.0), // ensembles
    pitched(1.0, 0.50, 0.030, 6.0),  // brass
    pitched(2.0, 0.30, 0.020, 10.0), // reeds
    pitched(1.0, 0.08, 0.030, 10.0), // pipes
    pitched(2.0, 0.25, 0.003, 20.0), // leads
    pitched(1.0, 0.15, 0.150, 10.0), // pads
    pitched(1.5, 0.25, 0.050, 2.0),  // synthetic effects
    pitched(3.0, 0.35, 0.002, 0.4),  // plucked folk instruments
    pitched(1.4, 0.30, 0.001, 0.15), // tuned percussion
    Timbre { noise: 0.7, ..pitched(1.4, 0.5, 0.020, 0.4) },
];

impl Timbre {
    /// A buzzer.
    pub const BEEP: Self = pitched(2.0, 0.12, 0.002, f32::INFINITY);

    pub fn of_program(program: u8) -> Self {
        FAMILIES[usize::from(program / 8 % 16)]
    }

    /// A drum of General MIDI, its pitch, and how many microseconds it rings.
    pub fn of_drum(key: u8) -> (Self, f32, u64) {
        let (hertz, noise, decay_seconds) = match key {
            35 | 36 => (60.0, 0.03, 0.08),
            37..=40 => (190.0, 0.6, 0.05),
            42 | 44 | 69 | 70 => (6000.0, 0.9, 0.015),
            41 | 43 | 45 | 47 | 48 | 50 => (f32::from(key - 33) * 12.0, 0.1, 0.1),
            46 | 49 | 51..=55 | 57 | 59 => (5000.0, 0.9, 0.15),
            _ => (f32::from(key) * 6.0, 0.2, 0.04),
        };
        (Self { noise, ..pitched(1.4, 0.1, 0.001, decay_seconds) }, hertz, (decay_seconds * 4e6) as u64)
    }
}

/// A note of a tune. Its times are in microseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: u64,
    pub end: u64,
    pub hertz: f32,
    /// From 0 to 1.
    pub level: f32,
    pub timbre: Timbre,
    /// Whose [`Expression`] it follows.
    pub channel: u8,
}

/// Factors for the level and the frequency of all the notes of a channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expression {
    pub gain: f32,
    pub pitch: f32,
}

impl Expression {
    pub const PLAIN: Self = Self { gain: 1.0, pitch: 1.0 };
}

/// A note while it sounds. A phase is in 32-bit fractions of a turn.
pub struct Sounding {
    timbre: Timbre,
    channel: u8,
    level: f32,
    /// The samples until its key is let go.
    held: u64,
    attack: f32,
    envelope: f32,
    /// The carrier's, and then the modulator's.
    phases: [u32; 2],
    steps: [f32; 2],
    noise: u32,
}

/// Two parabolas, which are within 6% of a sine.
fn sine(phase: u32) -> f32 {
    let x = phase as i32 as f32 * (2.0 / FULL_TURN);
    4.0 * x * (1.0 - x.abs())
}

impl Sounding {
    pub fn new(note: &Note, held: u64) -> Self {
        let steps = [1.0, note.timbre.ratio].map(|ratio| note.hertz * ratio / RATE * FULL_TURN);
        let (timbre, channel, level) = (note.timbre, note.channel, note.level * LOUDEST);
        Self { timbre, channel, level, held, attack: 0.0, envelope: 1.0, phases: [0; 2], steps, noise: 1 }
    }

    pub fn is_audible(&self) -> bool {
        self.envelope > INAUDIBLE
    }

    pub fn next_sample(&mut self, channels: &[Expression; CHANNELS]) -> f32 {
        let Expression { gain, pitch } = channels[usize::from(self.channel)];
        let Timbre { depth, noise, attack_seconds, decay_seconds, .. } = self.timbre;
        self.attack = (self.attack + 1.0 / (attack_seconds * RATE)).min(1.0);
        self.envelope *= 1.0 - 1.0 / (RATE * if self.held > 0 { decay_seconds } else { RELEASE_SECONDS });
        self.held = self.held.saturating_sub(1);
        self.phases = [0, 1].map(|operator| self.phases[operator].wrapping_add((self.steps[operator] * pitch) as u32));
        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let shift = sine(self.phases[1]) * depth * self.envelope * FULL_TURN;
        let tone = sine(self.phases[0].wrapping_add(shift as i64 as u32));
        let hiss = self.noise as i32 as f32 / FULL_TURN;
        (tone * (1.0 - noise) + hiss * noise) * self.attack * self.envelope * self.level * gain
    }
}
