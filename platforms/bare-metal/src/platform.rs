//! The board, as the VM sees it.

use alloc::boxed::Box;
use alloc::string::String;
use core::task::Waker;
use core::time::Duration;

use kvm_platform::{Channel, Console, ConsoleClosed, Endpoint, IoError, IoErrorKind, Platform, SerialSettings};

use crate::serial::{self, User};
use crate::{board, ending, interrupts, processor};

/// The board that the firmware runs on. The function named by [`entry!`](crate::entry) gets the only one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Board;

impl Board {
    pub(crate) fn new() -> Self {
        Self
    }

    /// Enables the interrupt of a device, by its number in the board's manual, and has it call `handler`. The handler
    /// must tell the device that it has been heard. If the VM is idle, it then wakes.
    ///
    /// # Panics
    /// If `number` is over 63.
    pub fn on_interrupt(&mut self, number: u8, handler: fn()) {
        interrupts::attach(number, handler);
    }
}

impl Platform for Board {
    fn write_console(&mut self, console: Console, bytes: &[u8]) -> Result<(), ConsoleClosed> {
        match console {
            Console::Out => serial::send(bytes),
            Console::Err => ending::write_error(bytes),
        }
        Ok(())
    }

    fn now(&mut self) -> Duration {
        processor::now()
    }

    fn idle(&mut self, deadline: Option<Duration>) {
        interrupts::idle(deadline);
    }

    fn waker(&mut self) -> Waker {
        interrupts::waker()
    }

    fn property(&mut self, key: &str) -> Option<String> {
        let value = match key {
            "os.name" => "none",
            "os.arch" => processor::NAME,
            "microedition.platform" => board::NAME,
            "microedition.commports" if cfg!(feature = "input") => serial::PORT_NAME,
            _ => return None,
        };
        Some(value.into())
    }

    fn open(&mut self, endpoint: Endpoint<'_>) -> Result<Box<dyn Channel>, IoError> {
        match endpoint {
            _ if !cfg!(feature = "input") => Err(IoError::UNSUPPORTED),
            Endpoint::ConsoleInput => serial::open(User::Console, SerialSettings::default()),
            Endpoint::SerialPort(serial::PORT_NAME, settings) => serial::open(User::Comm, settings),
            Endpoint::SerialPort(..) => Err(IoError::new(IoErrorKind::NotFound, "The only port is comm:0")),
            _ => Err(IoError::UNSUPPORTED),
        }
    }
}
