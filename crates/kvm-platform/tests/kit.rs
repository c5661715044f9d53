//! The kit passes a sound port, and names the rule that a faulty one breaks.

use std::sync::Arc;
use std::task::{Wake, Waker};
use std::time::Duration;

use kvm_platform::{Channel, Console, ConsoleClosed, Endpoint, IoError, IoErrorKind, Platform, kit};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    WantsWholeCharacters,
    ClockWraps,
    ClockStands,
    WaitsForWrapAround,
    Oversleeps,
    LosesWakes,
    KnowsEveryProperty,
    HidesTheCause,
}

struct Port {
    fault: Option<Fault>,
    time: Duration,
}

struct Deaf;

impl Wake for Deaf {
    fn wake(self: Arc<Self>) {
        drop(self);
    }
}

impl Port {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }
}

impl Platform for Port {
    fn write_console(&mut self, _: Console, bytes: &[u8]) -> Result<(), ConsoleClosed> {
        if self.has(Fault::WantsWholeCharacters) && str::from_utf8(bytes).is_err() {
            Err(ConsoleClosed)
        } else {
            Ok(())
        }
    }

    fn now(&mut self) -> Duration {
        if self.has(Fault::ClockWraps) {
            self.time = Duration::from_micros((self.time.as_micros() as u64 + 1) % 1000);
        }
        self.time
    }

    fn idle(&mut self, deadline: Option<Duration>) {
        let (deadline, hour) = (deadline.expect("the kit sets one"), Duration::from_secs(3600));
        self.time = match self.fault {
            Some(Fault::ClockStands) => self.time,
            Some(Fault::WaitsForWrapAround) if deadline <= self.time => self.time + hour,
            Some(Fault::Oversleeps) if deadline > self.time => deadline + hour,
            _ => deadline.max(self.time),
        };
    }

    fn property(&mut self, _: &str) -> Option<String> {
        self.has(Fault::KnowsEveryProperty).then(String::new)
    }

    fn waker(&mut self) -> Waker {
        if self.has(Fault::LosesWakes) { Arc::new(Deaf).into() } else { Minimal(self.time).waker() }
    }

    fn open(&mut self, _: Endpoint<'_>) -> Result<Box<dyn Channel>, IoError> {
        Err(if self.has(Fault::HidesTheCause) { IoError::new(IoErrorKind::Other, "no") } else { IoError::UNSUPPORTED })
    }
}

/// Only what `Platform` requires.
struct Minimal(Duration);

impl Platform for Minimal {
    fn write_console(&mut self, _: Console, _: &[u8]) -> Result<(), ConsoleClosed> {
        Ok(())
    }

    fn now(&mut self) -> Duration {
        self.0
    }

    fn idle(&mut self, deadline: Option<Duration>) {
        self.0 = deadline.unwrap_or_default().max(self.0);
    }
}

#[test]
fn sound_ports_pass() {
    assert_eq!(kit::check(&mut Minimal(Duration::ZERO)), Ok(()));
    assert_eq!(kit::check(&mut Port { fault: None, time: Duration::ZERO }), Ok(()));
}

#[test]
fn each_fault_is_named() {
    for (fault, rule) in [
        (Fault::WantsWholeCharacters, "takes any bytes"),
        (Fault::ClockWraps, "never goes back"),
        (Fault::ClockStands, "`now` goes on"),
        (Fault::WaitsForWrapAround, "returns at once"),
        (Fault::Oversleeps, "returns at its deadline"),
        (Fault::LosesWakes, "ends the next `idle`"),
        (Fault::KnowsEveryProperty, "unknown property"),
        (Fault::HidesTheCause, "`NotFound` or `Unsupported`"),
    ] {
        let failure = kit::check(&mut Port { fault: Some(fault), time: Duration::ZERO }).unwrap_err().to_string();
        assert!(failure.contains(rule), "{failure}");
    }
}

#[test]
fn a_port_without_files_fails_their_check() {
    let failure = kit::check_files(&mut Minimal(Duration::ZERO), "folder").unwrap_err();
    assert_eq!(failure.to_string(), "the port breaks a rule: `CreateNew` makes a file");
}
