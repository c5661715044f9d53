//! A platform whose console or clock the host has replaced.

use alloc::boxed::Box;
use alloc::string::String;
use core::task::Waker;
use core::time::Duration;

use kvm_platform::{Channel, Console, ConsoleClosed, Endpoint, FileSystem, IoError, NoEntropy, Platform, Processes};

/// A virtual clock moves this far at each reading, so that a program which spins still sees time pass. The scheduler
/// reads it at each turn while a thread sleeps.
const TICK: Duration = Duration::from_micros(20);

pub(crate) type Capture = dyn FnMut(Console, &[u8]) + Send;

#[derive(Default)]
pub(crate) struct Replacements {
    pub console: Option<Box<Capture>>,
    pub virtual_time: Option<Duration>,
}

impl Replacements {
    /// Whether a property of the port describes something that has been replaced.
    fn outdates(&self, key: &str) -> bool {
        self.console.is_some() && matches!(key, "stdin.encoding" | "stdout.encoding" | "stderr.encoding")
    }
}

pub(crate) struct Adapter {
    inner: Box<dyn Platform>,
    replaced: Replacements,
}

impl Adapter {
    pub fn wrap(inner: Box<dyn Platform>, replaced: Replacements) -> Box<dyn Platform> {
        Box::new(Self { inner, replaced })
    }
}

#[deny(clippy::missing_trait_methods, reason = "a default would hide the port's own")]
impl Platform for Adapter {
    fn write_console(&mut self, console: Console, bytes: &[u8]) -> Result<(), ConsoleClosed> {
        let Some(capture) = &mut self.replaced.console else { return self.inner.write_console(console, bytes) };
        if !bytes.is_empty() {
            capture(console, bytes);
        }
        Ok(())
    }

    fn now(&mut self) -> Duration {
        let Some(time) = &mut self.replaced.virtual_time else { return self.inner.now() };
        *time = time.saturating_add(TICK);
        *time
    }

    fn idle(&mut self, deadline: Option<Duration>) {
        match (&mut self.replaced.virtual_time, deadline) {
            (Some(time), Some(deadline)) => *time = deadline.max(*time),
            _ => self.inner.idle(deadline),
        }
    }

    fn flush_console(&mut self) {
        self.inner.flush_console();
    }

    fn has_terminal(&mut self) -> bool {
        self.replaced.console.is_none() && self.inner.has_terminal()
    }

    fn set_echo(&mut self, is_on: bool) -> bool {
        self.inner.set_echo(is_on)
    }

    fn wall_clock(&mut self) -> Duration {
        if self.replaced.virtual_time.is_some() { self.now() } else { self.inner.wall_clock() }
    }

    fn property(&mut self, key: &str) -> Option<String> {
        self.inner.property(key).filter(|_| !self.replaced.outdates(key))
    }

    fn regional_setting(&mut self, key: &str) -> Option<String> {
        self.inner.regional_setting(key).filter(|_| !self.replaced.outdates(key))
    }

    fn fill_random(&mut self, bytes: &mut [u8]) -> Result<(), NoEntropy> {
        self.inner.fill_random(bytes)
    }

    fn waker(&mut self) -> Waker {
        self.inner.waker()
    }

    fn open(&mut self, endpoint: Endpoint<'_>) -> Result<Box<dyn Channel>, IoError> {
        match endpoint {
            Endpoint::ConsoleInput if self.replaced.console.is_some() => Err(IoError::UNSUPPORTED),
            _ => self.inner.open(endpoint),
        }
    }

    fn file_system(&mut self) -> Option<&mut dyn FileSystem> {
        self.inner.file_system()
    }

    fn processes(&mut self) -> Option<&mut dyn Processes> {
        self.inner.processes()
    }
}
