//! A real window, on an X server of the test's own. It needs Xvfb and xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::Phone;

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> (Self, impl Iterator<Item = String> + use<>) {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (sender, lines) = std::sync::mpsc::channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        (Self(child), std::iter::from_fn(move || lines.recv_timeout(Duration::from_secs(60)).ok()))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_secs(60), "never saw {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// An X server whose screen is a file of the phone's, and the name of its display.
pub fn start_server(phone: &Phone) -> (Running, String) {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0 400x400x24 -fbdir".split(' ')).arg(phone.path(""));
    let (server, mut numbers) = Running::start(xvfb.stderr(Stdio::null()));
    (server, format!(":{}", numbers.next().expect("a display")))
}

#[test]
fn a_midlet_is_seen_heard_and_played() {
    let phone = Phone::new();
    let (_server, display) = start_server(&phone);
    // ALSA's default device keeps the first samples in a file.
    phone.write(
        "alsa.conf",
        "pcm.default { type file; slave.pcm { type null }; file \"|head -c 40000 >sound\"; format raw }",
    );

    let mut kvm = phone.midlet("Windowed", "", "--screen 40x30 --scale 3");
    let (mut game, mut lines) =
        Running::start(kvm.env("DISPLAY", &display).env("ALSA_CONFIG_PATH", phone.path("alsa.conf")));
    let shows = |color: [u8; 3]| {
        let screen = fs::read(phone.path("Xvfb_screen0")).unwrap();
        screen.as_chunks::<4>().0.iter().filter(|pixel| pixel[..3] == color).count() == 40 * 30 * 3 * 3
    };
    let mut act = |actions: &str, wanted: &[&str]| {
        let status =
            Command::new("xdotool").env("DISPLAY", &display).args(actions.split(' ')).status().expect("xdotool");
        assert!(status.success());
        assert_eq!(Vec::from_iter(lines.by_ref().take(wanted.len())), wanted);
    };
    eventually("the first frame", || shows([0x56, 0x34, 0x12]));
    act("search --name Windowed windowfocus --sync mousemove --window %1 31 62 mousedown 1", &["touch 10 20"]);
    act("mouseup 1", &["lift 10 20"]);
    // As a touch screen does, each of these moves and presses at once.
    for x in 0..40 {
        act(
            &format!("search --name Windowed mousemove --window %1 {} 9 mousedown 1", 3 * x),
            &[&format!("touch {x} 3")],
        );
        act("mouseup 1", &[&format!("lift {x} 3")]);
    }
    act("key Left 7 KP_9 asterisk F1 space", &["-3", "55", "57", "42", "-6", "-5"]);
    eventually("the frame after the keys", || shows([0x21, 0x43, 0x65]));
    eventually("a tone", || fs::read(phone.path("sound")).is_ok_and(|sound| sound.iter().any(|&byte| byte != 0)));
    act("key Escape", &["-7"]);
    eventually("the end", || game.0.try_wait().unwrap().is_some_and(|status| status.success()));
}
