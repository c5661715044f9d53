//! The window. It has the calling thread, and the VM has another.

use std::time::Duration;
use std::{iter, panic, thread};

use anyhow::{Result, anyhow};
use kvm_core::{Remote, Vm};
use kvm_midp::{Device, Input, Key, MAIN_CLASS, Screen};
use minifb::{InputCallback, Key as Physical, MouseButton, MouseMode, Window, WindowOptions};

use super::frames::Frames;

/// The mouse is polled, and a click must not fit between two looks.
const POLL_PERIOD: Duration = Duration::from_millis(4);
const STAR: Key = Key(b'*' as i16);
const POUND: Key = Key(b'#' as i16);

pub fn play(mut vm: Vm<Device>, title: &str, frames: &Frames, scale: u16) -> Result<i32> {
    let (width, height) = frames.size();
    let [width, height, scale] = [width, height, scale].map(usize::from);
    let title = title.replace(char::is_control, " ");
    let mut window = Window::new(&title, width * scale, height * scale, WindowOptions::default())
        .map_err(|error| anyhow!("cannot open a window ({error:?}); --headless needs none"))?;
    let remote = vm.remote();
    window.set_target_fps(0);
    window.set_input_callback(Box::new(Keyboard { remote: remote.clone(), held: Vec::new(), is_shifted: false }));
    let midlet = thread::Builder::new().name("vm".into()).spawn(move || vm.run_main(MAIN_CLASS, &[]))?;

    let (mut enlarged, mut touched, mut idle_polls) = (Vec::new(), None, 0);
    while window.is_open() && !midlet.is_finished() {
        let mut frame = frames.latest();
        let is_new = std::mem::take(&mut frame.is_new);
        if is_new {
            enlarge(&frame.pixels, width, scale, &mut enlarged);
        }
        drop(frame);
        // The window keeps no picture of its own, so one that was covered needs the last frame again.
        idle_polls = if is_new { 0 } else { (idle_polls + 1) % 32 };
        if idle_polls == 0 {
            window.update_with_buffer(&enlarged, width * scale, height * scale)?;
        } else {
            window.update();
        }
        touched = follow_mouse(&mut window, scale, touched, &remote);
        thread::sleep(POLL_PERIOD);
    }
    drop(window);
    while !midlet.is_finished() && !remote.post(Input::Close.to_event()) {
        thread::sleep(POLL_PERIOD);
    }
    Ok(midlet.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?)
}

fn enlarge(pixels: &[u32], width: usize, scale: usize, enlarged: &mut Vec<u32>) {
    enlarged.clear();
    for row in pixels.chunks(width) {
        let start = enlarged.len();
        enlarged.extend(row.iter().flat_map(|&pixel| iter::repeat_n(pixel, scale)));
        (1..scale).for_each(|_| enlarged.extend_from_within(start..start + width * scale));
    }
}

/// Gives where the pointer is down, if it is.
fn follow_mouse(window: &mut Window, scale: usize, before: Option<(i16, i16)>, remote: &Remote) -> Option<(i16, i16)> {
    let is_down = window.get_mouse_down(MouseButton::Left);
    if is_down && before.is_none() {
        // An update reads the place before the buttons, and a touch screen moves and presses at once.
        window.update();
    }
    let place = window.get_mouse_pos(MouseMode::Clamp).filter(|_| is_down);
    let now = place.map(|(x, y)| ((x as usize / scale) as i16, (y as usize / scale) as i16));
    let input = match (before, now) {
        (None, Some((x, y))) => Input::Touch(x, y),
        (Some(_), Some((x, y))) if now != before => Input::Drag(x, y),
        (Some((x, y)), None) => Input::Lift(x, y),
        _ => return now,
    };
    remote.post(input.to_event());
    now
}

struct Keyboard {
    remote: Remote,
    /// What each key that is down was taken for. Shift may have changed since.
    held: Vec<(Physical, Key)>,
    is_shifted: bool,
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, character: u32) {
        if let Some(character) = char::from_u32(character).filter(|character| !character.is_control()) {
            for &mut unit in character.encode_utf16(&mut [0; 2]) {
                self.remote.post(Input::Text(unit).to_event());
            }
        }
    }

    fn set_key_state(&mut self, physical: Physical, is_down: bool) {
        if matches!(physical, Physical::LeftShift | Physical::RightShift) {
            self.is_shifted = is_down;
        }
        let input = match self.held.iter().position(|&(other, _)| other == physical) {
            Some(index) if !is_down => Input::Release(self.held.remove(index).1),
            None if is_down && let Some(key) = translate(physical, self.is_shifted) => {
                self.held.push((physical, key));
                Input::Press(key)
            }
            _ => return,
        };
        self.remote.post(input.to_event());
    }
}

fn translate(physical: Physical, is_shifted: bool) -> Option<Key> {
    use Physical::*;
    let counted_from = |first: Physical, character: u8| Key(physical as i16 - first as i16 + i16::from(character));
    Some(match physical {
        Up => Key::UP,
        Down => Key::DOWN,
        Left => Key::LEFT,
        Right => Key::RIGHT,
        Enter | NumPadEnter => Key::FIRE,
        Space => Key(b' '.into()),
        F1 => Key::SOFT_LEFT,
        F2 | Escape => Key::SOFT_RIGHT,
        Backspace | Delete => Key::CLEAR,
        LeftBracket | NumPadAsterisk => STAR,
        RightBracket | NumPadSlash => POUND,
        Key8 if is_shifted => STAR,
        Key3 if is_shifted => POUND,
        _ if (Key0..=Key9).contains(&physical) => counted_from(Key0, b'0'),
        _ if (NumPad0..=NumPad9).contains(&physical) => counted_from(NumPad0, b'0'),
        _ if (A..=Z).contains(&physical) => counted_from(A, b'a'),
        _ => return None,
    })
}
