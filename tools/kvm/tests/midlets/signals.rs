//! Signals, which give a MIDlet the chance to save.

use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};

use crate::window::{Running, eventually, start_server};
use crate::{Phone, prints};

/// Signals `Parting` once it plays, checks that it has saved, and gives its exit status.
fn status_after(signal: Signal, phone: &Phone, kvm: &mut Command) -> Option<i32> {
    let (mut game, mut lines) = Running::start(kvm);
    assert_eq!(lines.next().as_deref(), Some("playing"));
    kill_process(Pid::from_child(&game.0), signal).unwrap();
    assert_eq!(Vec::from_iter(lines), ["destroyApp true 1"]);
    eventually("the end", || game.0.try_wait().unwrap().is_some());
    assert_eq!(prints(&mut phone.midlet("Saver", "Steps: open=game sizes", "--run-for 9s")), "1:5\n");
    game.0.wait().unwrap().code()
}

/// `env` undoes what the test's own parent may have ignored, as a shell does for a job in the background.
fn parting(phone: &Phone, attributes: &str, options: &str) -> Command {
    let (kvm, mut env) = (phone.midlet("Parting", attributes, options), Command::new("env"));
    env.current_dir(phone.path("")).arg("--default-signal").arg(kvm.get_program()).args(kvm.get_args());
    env
}

#[test]
fn each_signal_lets_a_midlet_save_on_either_clock() {
    for (signal, status) in [(Signal::HUP, 129), (Signal::INT, 130), (Signal::TERM, 143)] {
        for options in ["--headless", "--run-for 9999s"] {
            let phone = Phone::new();
            assert_eq!(status_after(signal, &phone, &mut parting(&phone, "", options)), Some(status), "{options}");
        }
    }
}

#[test]
fn a_midlet_in_a_window_saves_too() {
    let phone = Phone::new();
    let (_server, display) = start_server(&phone);
    assert_eq!(status_after(Signal::INT, &phone, parting(&phone, "", "").env("DISPLAY", display)), Some(130));
}

#[test]
fn a_callback_that_never_returns_stops_neither_the_save_nor_the_end() {
    for stuck in ["Stuck: event", "Stuck: destroyApp"] {
        let phone = Phone::new();
        assert_eq!(status_after(Signal::TERM, &phone, &mut parting(&phone, stuck, "--headless")), Some(143), "{stuck}");
    }
}

#[test]
fn signals_can_be_left_to_the_system() {
    let phone = Phone::new();
    let (game, mut lines) = Running::start(&mut parting(&phone, "", "--headless -Xrs"));
    assert_eq!(lines.next().as_deref(), Some("playing"));
    kill_process(Pid::from_child(&game.0), Signal::TERM).unwrap();
    assert_eq!(lines.next(), None);
}
