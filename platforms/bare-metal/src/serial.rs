//! The UART, which is the console and `comm:0`. Its interrupt fills a buffer, so bytes wait while Java code runs.

use alloc::boxed::Box;
use core::cell::RefCell;
use core::task::{Poll, Waker};

use critical_section::Mutex;
use kvm_platform::{Channel, ChannelOption, IoError, IoErrorKind, IoPoll, SerialSettings};

use crate::{board, interrupts};

pub const PORT_NAME: &str = "0";
/// Ctrl-D, which ends `System.in` as it does at a terminal.
const END_OF_INPUT: u8 = 4;
const BUFFER_BYTES: usize = 64;

/// The two channels that can be open on the UART. A byte goes to the one that reads first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum User {
    Console,
    Comm,
}

struct Uart {
    received: [u8; BUFFER_BYTES],
    count: usize,
    readers: [Option<Waker>; 2],
    is_comm_open: bool,
    /// Zero until a program sets one, which keeps all of this out of flash.
    baud_rate: u32,
}

static UART: Mutex<RefCell<Uart>> = Mutex::new(RefCell::new(Uart {
    received: [0; BUFFER_BYTES],
    count: 0,
    readers: [None, None],
    is_comm_open: false,
    baud_rate: 0,
}));

fn with_uart<T>(action: impl FnOnce(&mut Uart) -> T) -> T {
    critical_section::with(|lock| action(&mut UART.borrow_ref_mut(lock)))
}

impl Uart {
    /// Moves bytes from the device to the buffer. While that is full, the device keeps the next and does not interrupt.
    fn receive(&mut self) {
        // With no room, even a moment's enabling would make the interrupt pending again, and so for ever.
        board::interrupt_on_receipt(self.count < BUFFER_BYTES);
        while let Some(place) = self.received.get_mut(self.count) {
            let Some(byte) = board::try_receive() else { return };
            (*place, self.count) = (byte, self.count + 1);
        }
        board::interrupt_on_receipt(false);
    }

    fn baud_rate(&self) -> u32 {
        if self.baud_rate == 0 { board::FIRST_BAUD_RATE } else { self.baud_rate }
    }

    fn configure(&mut self, settings: SerialSettings) -> Result<(), IoError> {
        let baud_rate = settings.baud_rate.unwrap_or(self.baud_rate());
        if baud_rate == 0 || !board::configure(baud_rate, settings) {
            return Err(IoError::new(IoErrorKind::Other, "The UART does not have those settings"));
        }
        self.baud_rate = baud_rate;
        Ok(())
    }
}

fn on_receipt() {
    with_uart(|uart| {
        uart.receive();
        uart.readers.iter().flatten().for_each(Waker::wake_by_ref);
    });
}

/// Sends all of `bytes`, waiting for the device as need be.
pub fn send(bytes: &[u8]) {
    for &byte in bytes {
        while !board::try_send(byte) {}
    }
}

/// Writes to the console, where `System.out` goes.
pub fn print(text: &str) {
    send(text.as_bytes());
}

struct Port {
    user: User,
    settings: SerialSettings,
}

pub fn open(user: User, settings: SerialSettings) -> Result<Box<dyn Channel>, IoError> {
    with_uart(|uart| {
        if user == User::Comm {
            if uart.is_comm_open {
                return Err(IoError::new(IoErrorKind::TooManyOpen, "The port is already open"));
            }
            uart.configure(settings)?;
            uart.is_comm_open = true;
        }
        uart.receive();
        Ok(())
    })?;
    interrupts::attach(board::UART_INTERRUPT, on_receipt);
    Ok(Box::new(Port { user, settings }))
}

impl Channel for Port {
    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        with_uart(|uart| {
            if uart.count == 0 {
                uart.readers[self.user as usize] = Some(waker.clone());
                return Poll::Pending;
            }
            // The end of the input stays in the buffer, for every later read to find.
            let count = self.readable(uart).min(buffer.len());
            buffer[..count].copy_from_slice(&uart.received[..count]);
            uart.received.copy_within(count.., 0);
            uart.count -= count;
            uart.receive();
            Poll::Ready(Ok(count))
        })
    }

    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        match bytes.iter().take_while(|&&byte| board::try_send(byte)).count() {
            0 => {
                // There is room within the time of one byte, so the thread tries again after the others have had a turn.
                waker.wake_by_ref();
                Poll::Pending
            }
            count => Poll::Ready(Ok(count)),
        }
    }

    fn available(&mut self) -> Result<u64, IoError> {
        Ok(with_uart(|uart| self.readable(uart)) as u64)
    }

    fn option(&mut self, option: ChannelOption, value: Option<u32>) -> Result<u32, IoError> {
        if option != ChannelOption::BaudRate {
            return Err(IoError::UNSUPPORTED);
        }
        self.settings.baud_rate = value;
        with_uart(|uart| value.map_or(Ok(()), |_| uart.configure(self.settings)).map(|()| uart.baud_rate()))
    }
}

impl Port {
    fn readable(&self, uart: &Uart) -> usize {
        let is_data = |&&byte: &&u8| self.user == User::Comm || byte != END_OF_INPUT;
        uart.received.iter().take(uart.count).take_while(is_data).count()
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        with_uart(|uart| {
            uart.readers[self.user as usize] = None;
            uart.is_comm_open &= self.user != User::Comm;
        });
    }
}
