//! Signals, shutdown hooks, and output that must not be lost.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::{PATIENCE, Running};

const SIGNALS: [(Signal, i32); 3] = [(Signal::HUP, 129), (Signal::INT, 130), (Signal::TERM, 143)];

/// Starts `Ending`. The tests may themselves run with signals ignored, which a child would inherit.
fn ready(arguments: &str) -> Running {
    let prelude = "set -- env --default-signal \"$@\"";
    let running = Running::start_with(prelude, &format!("Ending {arguments}"), Stdio::piped());
    assert_eq!(running.line(), "ready 1");
    running
}

/// The lines that the program prints after `signal`, and its status.
fn end_with(mut running: Running, signal: Signal) -> (Vec<String>, Option<i32>) {
    kill_process(Pid::from_child(&running.child), signal).unwrap();
    let lines = std::iter::from_fn(|| running.lines.recv_timeout(PATIENCE).ok()).collect();
    (lines, running.child.wait().unwrap().code())
}

#[test]
fn a_signal_runs_the_hooks_whatever_the_program_is_doing() {
    for ((signal, status), activity) in SIGNALS.into_iter().zip(["join", "read", "spin"]) {
        assert_eq!(end_with(ready(&format!("hook {activity}")), signal), (vec!["hook".to_owned()], Some(status)));
    }
}

#[test]
fn with_no_hook_a_signal_gives_the_status_that_java_gives() {
    for (signal, status) in SIGNALS {
        let running = ready("none spin");
        assert_eq!(running.entries("task").len(), 1);
        assert_eq!(end_with(running, signal), (vec![], Some(status)));
    }
}

#[test]
fn a_signal_that_was_ignored_stays_so() {
    let mut running = Running::start_with("trap '' HUP", "Ending hook read", Stdio::piped());
    assert_eq!(running.line(), "ready 1");
    kill_process(Pid::from_child(&running.child), Signal::HUP).unwrap();
    running.comes_to_rest();
    running.type_in("a");
    running.ends_with(&["97", "hook"]);
}

#[test]
fn check_error_tells_of_a_full_device() {
    for text in ["line", "part"] {
        Running::start_with("exec >/dev/full", &format!("Unheard {text}"), Stdio::null()).ends_with(&["false", "true"]);
    }
}
