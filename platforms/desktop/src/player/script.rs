//! The language of `--keys`.

use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use kvm_midp::{Input, Key};

/// A MIDlet has this long to show its first screen.
const START: Duration = Duration::from_millis(500);
/// How long a key is down, and then up. A game that polls ten times a second sees both.
const BEAT: Duration = Duration::from_millis(100);

const NAMES: [(&str, Key); 10] = [
    ("up", Key::UP),
    ("down", Key::DOWN),
    ("left", Key::LEFT),
    ("right", Key::RIGHT),
    ("fire", Key::FIRE),
    ("soft1", Key::SOFT_LEFT),
    ("soft2", Key::SOFT_RIGHT),
    ("clear", Key::CLEAR),
    ("star", Key(b'*' as i16)),
    ("pound", Key(b'#' as i16)),
];

/// Input, with the time of each.
#[derive(Debug, PartialEq)]
pub struct Script {
    inputs: Vec<(Duration, Input)>,
    end: Duration,
}

/// Reads `2s`, `1.5s`, `500ms`, or a bare number of milliseconds.
pub fn parse_duration(text: &str) -> Option<Duration> {
    let seconds = text.strip_suffix('s').filter(|number| !number.ends_with('m'));
    let (number, micros_each) = seconds.map_or((text.strip_suffix("ms").unwrap_or(text), 1e3), |number| (number, 1e6));
    let micros =
        number.parse::<f64>().ok().map(|count| count * micros_each).filter(|micros| (0.0..1e15).contains(micros));
    micros.map(|micros| Duration::from_micros(micros.round() as u64))
}

fn parse_key(name: &str) -> Option<Key> {
    match name.as_bytes() {
        &[character] => Some(Key(character.into())),
        _ => NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, key)| key),
    }
}

fn parse_point(text: &str) -> Option<(i16, i16)> {
    let (x, y) = text.split_once(':')?;
    x.parse().ok().zip(y.parse().ok())
}

impl Script {
    pub(super) fn inputs(&self) -> &[(Duration, Input)] {
        &self.inputs
    }

    pub(super) fn end(&self) -> Duration {
        self.end
    }

    fn add(&mut self, input: Input, pause: Duration) {
        self.inputs.push((self.end, input));
        self.end += pause;
    }

    /// As on a keyboard, a key with a character also types it.
    fn press(&mut self, key: Key, pause: Duration) {
        self.add(Input::Press(key), Duration::ZERO);
        self.inputs.extend(u16::try_from(key.0).map(|unit| (self.end, Input::Text(unit))));
        self.end += pause;
    }

    fn add_word(&mut self, word: &str) -> Option<()> {
        match word.split_once(':') {
            Some(("wait", time)) => self.end += parse_duration(time)?,
            Some(("text", text)) => {
                percent_encoding::percent_decode_str(text)
                    .decode_utf8_lossy()
                    .encode_utf16()
                    .for_each(|unit| self.add(Input::Text(unit), Duration::ZERO));
                self.end += BEAT;
            }
            Some(("tap", point)) => {
                let (x, y) = parse_point(point)?;
                self.add(Input::Touch(x, y), BEAT);
                self.add(Input::Lift(x, y), BEAT);
            }
            Some(("drag", points)) => {
                let (second_colon, _) = points.match_indices(':').nth(1)?;
                let (from, (x, y)) = (parse_point(&points[..second_colon])?, parse_point(&points[second_colon + 1..])?);
                for input in [Input::Touch(from.0, from.1), Input::Drag(x, y), Input::Lift(x, y)] {
                    self.add(input, BEAT);
                }
            }
            _ if let Some(key) = word.strip_prefix('+').and_then(parse_key) => self.press(key, Duration::ZERO),
            _ if let Some(key) = word.strip_prefix('-').and_then(parse_key) => {
                self.add(Input::Release(key), Duration::ZERO)
            }
            split => {
                let key = parse_key(split.map_or(word, |(name, _)| name))?;
                self.press(key, split.map_or(Some(BEAT), |(_, time)| parse_duration(time))?);
                self.add(Input::Release(key), BEAT);
            }
        }
        Some(())
    }
}

impl Default for Script {
    fn default() -> Self {
        Self { inputs: Vec::new(), end: START }
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut script = Self::default();
        for word in text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()) {
            script
                .add_word(word)
                .with_context(|| format!("--keys cannot have `{word}`; `kvm -help` lists the words"))?;
        }
        Ok(script)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_follow_each_other_in_time() {
        let script: Script = "UP, 5:1s wait:50 +left text:%20 -left drag:1:2:3:-4".parse().unwrap();
        let timed = Vec::from_iter(script.inputs.iter().map(|(time, input)| format!("{} {input:?}", time.as_millis())));
        let expected = "500 Press(Key(-1)), 600 Release(Key(-1)), 700 Press(Key(53)), 700 Text(53), 1700 Release(Key(53)), \
            1850 Press(Key(-3)), 1850 Text(32), 1950 Release(Key(-3)), 1950 Touch(1, 2), 2050 Drag(3, -4), 2150 Lift(3, -4)";
        assert_eq!(timed.join(", "), expected);
    }

    #[test]
    fn a_bad_word_is_named() {
        for word in ["upp", "wait:", "wait:-1", "wait:inf", "fire:x", "tap:1", "drag:1:2:3", "é"] {
            assert!(format!("up {word}").parse::<Script>().unwrap_err().to_string().contains(&format!("`{word}`")));
        }
    }
}
