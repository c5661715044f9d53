//! Open files, sockets and devices.

use alloc::boxed::Box;
use core::net::SocketAddr;
use core::task::{Poll, Waker};

use crate::network::{Question, Socket, SocketKind, Tls, TlsOffer};
use crate::{FileLock, IoError};

/// The outcome of an operation that may have to wait.
pub type IoPoll<T> = Poll<Result<T, IoError>>;

/// An open file, socket or device. Dropping it closes it. It implements what makes sense for it, and no more.
///
/// No method may block. One that cannot go on gives [`Poll::Pending`], and has `waker` woken when it is worth trying
/// again; only the Java thread that asked waits meanwhile. Every call on one channel gets the same waker, and waking
/// it needlessly is harmless. An operation that was pending may never be tried again.
#[expect(unused_variables, reason = "the names document the parameters")]
pub trait Channel: Send {
    /// Finishes opening, as by connecting. Nothing else is called until this has succeeded, unless the channel was
    /// accepted, and so is open from the start.
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        Poll::Ready(Ok(()))
    }

    /// Reads at least one byte into `buffer`, which is not empty, or gives 0 at the end of the input.
    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        Poll::Ready(Err(IoError::UNSUPPORTED))
    }

    /// Writes at least one of `bytes`, which are not empty, and gives the count.
    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        Poll::Ready(Err(IoError::UNSUPPORTED))
    }

    /// How many bytes can be read without waiting. It may be an underestimate.
    fn available(&mut self) -> Result<u64, IoError> {
        Ok(0)
    }

    /// Moves the position in a file, either way.
    fn skip(&mut self, count: i64) -> Result<(), IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// The channel as a file with a position and a length, if it is one.
    fn as_seekable(&mut self) -> Option<&mut dyn Seekable> {
        None
    }

    /// The channel as a socket of `java.net`, if it is one.
    fn as_socket(&mut self) -> Option<&mut dyn Socket> {
        None
    }

    /// The channel as a TLS session, if it is one.
    fn as_tls(&mut self) -> Option<&mut dyn Tls> {
        None
    }

    /// Tells the other end that nothing more will be written.
    fn end_output(&mut self) {}

    /// Takes the next client of a listening socket.
    fn accept(&mut self, waker: &Waker) -> IoPoll<Box<dyn Channel>> {
        Poll::Ready(Err(IoError::UNSUPPORTED))
    }

    /// Sends one datagram to a host, which is a name or an address.
    fn send(&mut self, bytes: &[u8], host: &str, port: u16, waker: &Waker) -> IoPoll<()> {
        Poll::Ready(Err(IoError::UNSUPPORTED))
    }

    /// Receives one datagram, and gives its length and its sender. What does not fit in `buffer` is lost.
    fn receive(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<(usize, SocketAddr)> {
        Poll::Ready(Err(IoError::UNSUPPORTED))
    }

    /// The address of this end of a socket.
    fn local_address(&mut self) -> Result<SocketAddr, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// The address of the other end of a socket.
    fn peer_address(&mut self) -> Result<SocketAddr, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Changes an option if there is a `value`, and gives the value that it then has.
    fn option(&mut self, option: ChannelOption, value: Option<u32>) -> Result<u32, IoError> {
        Err(IoError::UNSUPPORTED)
    }
}

/// What `RandomAccessFile`, `ZipFile` and `FileChannel` need of an open file, beyond reading and writing it.
#[expect(unused_variables, reason = "the names document the parameters")]
pub trait Seekable {
    /// Where the next read or write begins.
    fn position(&mut self) -> Result<u64, IoError>;

    /// Moves the position, which may go past the end.
    fn set_position(&mut self, position: u64) -> Result<(), IoError>;

    /// In bytes.
    fn length(&mut self) -> Result<u64, IoError>;

    /// Cuts the file short or adds zeros to it. The position stays.
    fn set_length(&mut self, length: u64) -> Result<(), IoError>;

    /// Reads from `position`, or gives 0 at the end. The file's own position stays.
    fn read_at(&mut self, buffer: &mut [u8], position: u64) -> Result<usize, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Writes at least one of `bytes` at `position`. The file's own position stays.
    fn write_at(&mut self, bytes: &[u8], position: u64) -> Result<usize, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Returns when the storage has the contents, and perhaps the details too.
    fn sync(&mut self, with_details: bool) -> Result<(), IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Locks or releases `length` bytes, or all that follow `start`. Gives false if another program's lock is in the way.
    fn try_lock(&mut self, kind: FileLock, start: u64, length: Option<u64>) -> Result<bool, IoError> {
        Err(IoError::UNSUPPORTED)
    }

    /// Another channel of the same open file, which stays open until both are dropped. A mapping holds one.
    fn share(&mut self) -> Result<Box<dyn Channel>, IoError> {
        Err(IoError::UNSUPPORTED)
    }
}

/// A setting of an open channel. For a switch, zero is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChannelOption {
    /// Whether TCP may hold back small writes.
    Delay,
    /// For how many seconds TCP goes on delivering after the close.
    Linger,
    /// Whether TCP probes a silent peer.
    KeepAlive,
    /// In bytes.
    ReceiveBuffer,
    /// In bytes.
    SendBuffer,
    /// Of a serial port, in bits a second.
    BaudRate,
}

/// What a program asks [`Platform::open`](crate::Platform::open) for. The VM has checked that it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Endpoint<'a> {
    /// `System.in`.
    ConsoleInput,
    /// Requests that the program end, such as Ctrl-C. Each is one byte, the status to exit with once the shutdown hooks
    /// have run. It is opened when the program adds its first hook.
    ExitRequests,
    /// The file at a path.
    File(&'a str, FileMode),
    /// A TCP connection to a host, which is a name or an address, and a port.
    Client(&'a str, u16),
    /// A TCP socket that listens at an address, or at all if that is empty, and a port, or any if that is zero.
    Listener(&'a str, u16),
    /// A UDP socket at a port, or any if that is zero.
    Datagrams(u16),
    /// A [`Socket`] that is neither bound nor connected.
    Socket(SocketKind),
    /// An answer to read. Opening fails if there is none.
    Answer(&'a Question<'a>),
    /// A [`Tls`] session that has yet to shake hands.
    TlsClient(&'a TlsOffer<'a>),
    /// The serial port with the name that follows `comm:`.
    SerialPort(&'a str, SerialSettings),
}

/// What a file is opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileMode {
    /// Reading.
    Read,
    /// Writing, after it has been emptied or created.
    Replace,
    /// Writing at its end. It is created if it is missing.
    Append,
    /// Writing, after it has been created. It is an error if it exists.
    CreateNew,
    /// Reading and writing, with what it holds kept. It is created if it is missing.
    Update,
    /// The same, and each write has reached the storage when it returns.
    UpdateDurably,
}

/// How a serial port frames its bytes. The default is 8N1 with no flow control, at the rate that the port has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SerialSettings {
    /// In bits a second.
    pub baud_rate: Option<u32>,
    /// Seven data bits in place of eight.
    pub seven_bits: bool,
    /// Two stop bits in place of one.
    pub two_stop_bits: bool,
    /// The parity bit, if there is one.
    pub parity: Option<Parity>,
    /// Flow control by RTS and CTS.
    pub flow_control: bool,
}

/// What a parity bit makes of the number of ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Parity {
    /// Odd.
    Odd,
    /// Even.
    Even,
}
