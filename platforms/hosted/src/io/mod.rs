//! Files, sockets and devices. Nothing here starts a thread until something has to wait.

mod children;
#[cfg_attr(unix, path = "device_unix.rs")]
#[cfg_attr(windows, path = "device_windows.rs")]
mod device;
mod files;
mod job;
mod lookup;
mod questions;
mod reactor;
mod serial;
mod socket;
#[cfg_attr(unix, path = "files_unix.rs")]
#[cfg_attr(windows, path = "files_windows.rs")]
mod system_files;
#[cfg_attr(unix, path = "processes_unix.rs")]
#[cfg_attr(windows, path = "processes_windows.rs")]
mod system_processes;
mod tcp;
mod udp;

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::task::Poll;

use kvm_platform::{Channel, Endpoint, IoError, IoErrorKind, IoPoll};
use socket2::{Domain, Socket, Type};

use self::reactor::Reactor;

#[derive(Default)]
pub(crate) struct HostIo {
    reactor: Reactor,
    /// The output of the last child, if it is to be the input of the next.
    pipeline: Option<std::fs::File>,
}

impl HostIo {
    pub(crate) fn open(&self, endpoint: Endpoint<'_>) -> Result<Box<dyn Channel>, IoError> {
        let reactor = &self.reactor;
        let opened = match endpoint {
            Endpoint::ConsoleInput => device::console_input(reactor),
            Endpoint::ExitRequests => crate::termination::open(),
            Endpoint::File(path, mode) => files::open(path, mode, reactor),
            Endpoint::Client(host, port) => tcp::connect(host, port, reactor),
            Endpoint::Listener(host, port) => tcp::listen(host, port, reactor),
            Endpoint::Datagrams(port) => udp::open(port, reactor),
            Endpoint::Socket(kind) => socket::open(kind, reactor),
            Endpoint::Answer(question) => return questions::ask(question),
            #[cfg(feature = "tls")]
            Endpoint::TlsClient(offer) => return Ok(Box::new(crate::tls::Session::new(offer)?)),
            #[cfg(not(feature = "tls"))]
            Endpoint::TlsClient(_) => return Err(no_tls()),
            Endpoint::SerialPort(name, settings) => serial::open(name, settings, reactor),
            _ => return Err(IoError::UNSUPPORTED),
        };
        opened.map_err(failure)
    }
}

/// ENFILE and EMFILE, or ERROR_TOO_MANY_OPEN_FILES and WSAEMFILE.
const TOO_MANY_OPEN: [i32; 2] = if cfg!(windows) { [4, 10024] } else { [23, 24] };

fn failure(error: io::Error) -> IoError {
    let kind = match error.kind() {
        ErrorKind::NotFound | ErrorKind::ConnectionRefused | ErrorKind::HostUnreachable => IoErrorKind::NotFound,
        ErrorKind::AlreadyExists => IoErrorKind::AlreadyExists,
        // Java SE tells EACCES from EPERM, which is 1.
        ErrorKind::PermissionDenied if error.raw_os_error() != Some(1) => IoErrorKind::AccessDenied,
        ErrorKind::DirectoryNotEmpty => IoErrorKind::NotEmpty,
        ErrorKind::NotADirectory => IoErrorKind::NotADirectory,
        ErrorKind::CrossesDevices => IoErrorKind::CrossesDevices,
        _ if error.raw_os_error().is_some_and(|code| TOO_MANY_OPEN.contains(&code)) => IoErrorKind::TooManyOpen,
        _ => IoErrorKind::Other,
    };
    let text = error.to_string();
    IoError::new(kind, text.split(" (os error ").next().unwrap_or_default().to_owned())
}

#[cfg(not(feature = "tls"))]
fn no_tls() -> IoError {
    IoError::new(IoErrorKind::Unsupported, "TLS needs the feature `tls`, which this build of kvm lacks")
}

fn ready<T>(result: io::Result<T>) -> IoPoll<T> {
    Poll::Ready(result.map_err(failure))
}

/// A socket for both versions of IP where the host has them, and the address that stands for all of its interfaces.
fn wildcard_socket(kind: Type, port: u16) -> io::Result<(Socket, SocketAddr)> {
    match Socket::new(Domain::IPV6, kind, None).and_then(|socket| socket.set_only_v6(false).map(|()| socket)) {
        Ok(socket) => Ok((socket, (Ipv6Addr::UNSPECIFIED, port).into())),
        Err(_) => Ok((Socket::new(Domain::IPV4, kind, None)?, (Ipv4Addr::UNSPECIFIED, port).into())),
    }
}

/// An address as an IPv4 socket would have reported it, if one could have.
fn plain(mut address: SocketAddr) -> SocketAddr {
    address.set_ip(if address.ip().is_unspecified() {
        Ipv4Addr::UNSPECIFIED.into()
    } else {
        address.ip().to_canonical()
    });
    address
}
