//! TCP clients and listeners.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, SocketAddr};
use std::task::{Poll, Waker, ready};

use kvm_platform::{Channel, ChannelOption, IoError, IoPoll};
use mio::Interest;
use mio::net::{TcpListener, TcpStream};
use socket2::{Domain, SockRef, Socket, Type};

use super::lookup::{Lookup, known_addresses};
use super::reactor::{Reactor, Watched};
use super::{failure, plain, wildcard_socket};

/// The system lowers it to its own limit.
const BACKLOG: i32 = 4096;
/// The most that `available` reports.
const PEEK_SIZE: usize = 16 << 10;

pub(super) fn connect(host: &str, port: u16, reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    reactor.start()?;
    let dialling = Dialling { lookup: Lookup::new(host), port, tried: 0, first_error: None, reactor: reactor.clone() };
    Ok(Box::new(Stream { socket: None, dialling: Some(Box::new(dialling)) }))
}

pub(super) fn listen(host: &str, port: u16, reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    reactor.start()?;
    let (socket, address) = match known_addresses(host).first().map(|&ip| SocketAddr::new(ip, port)) {
        Some(address) => (Socket::new(Domain::for_address(address), Type::STREAM, None)?, address),
        None if host.is_empty() => wildcard_socket(Type::STREAM, port)?,
        None => return Err(io::Error::other("A listener needs an address, not a name")),
    };
    // On Unix it lets a server restart at once. On Windows it would let a second server take the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(Box::new(Listener(reactor.watch(TcpListener::from_std(socket.into())))))
}

struct Listener(Watched<TcpListener>);

impl Channel for Listener {
    fn accept(&mut self, waker: &Waker) -> IoPoll<Box<dyn Channel>> {
        let (client, _) = ready!(self.0.attempt(Interest::READABLE, waker, |listener| match listener.accept() {
            // A client that gave up while it queued is no failure of the listener.
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => Err(ErrorKind::Interrupted.into()),
            result => result,
        }))?;
        send_promptly(&client);
        Poll::Ready(Ok(Box::new(Stream { socket: Some(self.0.reactor.watch(client)), dialling: None })))
    }

    fn local_address(&mut self) -> Result<SocketAddr, IoError> {
        self.0.source.local_addr().map(plain).map_err(failure)
    }
}

/// Streams have no buffer, so with Nagle's algorithm a request in two writes would stall on a delayed ACK.
fn send_promptly(socket: &TcpStream) {
    // It fails only on a broken connection, which the next read or write reports.
    let _ = socket.set_nodelay(true);
}

/// The way through the addresses of a host, until one answers.
struct Dialling {
    lookup: Lookup,
    port: u16,
    tried: usize,
    first_error: Option<IoError>,
    reactor: Reactor,
}

impl Dialling {
    fn dial_next(&mut self, waker: &Waker) -> IoPoll<Watched<TcpStream>> {
        for &ip in &ready!(self.lookup.addresses(waker)).map_err(failure)?[self.tried..] {
            self.tried += 1;
            match TcpStream::connect(SocketAddr::new(ip, self.port)) {
                Ok(socket) => return Poll::Ready(Ok(self.reactor.watch(socket))),
                Err(error) => _ = self.first_error.get_or_insert(failure(error)),
            }
        }
        Poll::Ready(Err(self.first_error.clone().unwrap_or(IoError::UNSUPPORTED)))
    }
}

fn check_connected(socket: &TcpStream) -> io::Result<()> {
    match (socket.peer_addr(), socket.take_error()?) {
        (_, Some(error)) => Err(error),
        (Err(error), None) if error.kind() == ErrorKind::NotConnected => Err(ErrorKind::WouldBlock.into()),
        (peer, None) => peer.map(drop),
    }
}

struct Stream {
    socket: Option<Watched<TcpStream>>,
    dialling: Option<Box<Dialling>>,
}

impl Stream {
    fn socket(&mut self) -> Result<&mut Watched<TcpStream>, IoError> {
        self.socket.as_mut().ok_or_else(|| failure(ErrorKind::NotConnected.into()))
    }
}

impl Channel for Stream {
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        while let Some(dialling) = &mut self.dialling {
            let socket = match &mut self.socket {
                Some(socket) => socket,
                None => self.socket.insert(ready!(dialling.dial_next(waker))?),
            };
            if let Err(error) = ready!(socket.attempt(Interest::WRITABLE, waker, check_connected)) {
                dialling.first_error.get_or_insert(error);
                self.socket = None;
            } else {
                send_promptly(&socket.source);
                self.dialling = None;
            }
        }
        Poll::Ready(Ok(()))
    }

    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        self.socket()?.attempt(Interest::READABLE, waker, |mut socket| socket.read(buffer))
    }

    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        self.socket()?.attempt(Interest::WRITABLE, waker, |mut socket| socket.write(bytes))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        match self.socket()?.source.peek(&mut [0; PEEK_SIZE]) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
            result => result.map(|count| count as u64).map_err(failure),
        }
    }

    fn end_output(&mut self) {
        // It fails only if the peer has gone, and so needs no telling.
        let _ = self.socket().map(|socket| socket.source.shutdown(Shutdown::Write));
    }

    fn local_address(&mut self) -> Result<SocketAddr, IoError> {
        self.socket()?.source.local_addr().map(plain).map_err(failure)
    }

    fn peer_address(&mut self) -> Result<SocketAddr, IoError> {
        self.socket()?.source.peer_addr().map(plain).map_err(failure)
    }

    /// Lingering is left out: it would block the whole VM in the close, and the system delivers without it.
    fn option(&mut self, option: ChannelOption, value: Option<u32>) -> Result<u32, IoError> {
        let socket = SockRef::from(&self.socket()?.source);
        if let Some(value) = value {
            let result = match option {
                ChannelOption::Delay => socket.set_tcp_nodelay(value == 0),
                ChannelOption::KeepAlive => socket.set_keepalive(value != 0),
                ChannelOption::ReceiveBuffer => socket.set_recv_buffer_size(value as usize),
                ChannelOption::SendBuffer => socket.set_send_buffer_size(value as usize),
                _ => return Err(IoError::UNSUPPORTED),
            };
            result.map_err(failure)?;
        }
        let result = match option {
            ChannelOption::Delay => socket.tcp_nodelay().map(|prompt| u32::from(!prompt)),
            ChannelOption::KeepAlive => socket.keepalive().map(u32::from),
            ChannelOption::ReceiveBuffer => socket.recv_buffer_size().map(|size| size as u32),
            ChannelOption::SendBuffer => socket.send_buffer_size().map(|size| size as u32),
            _ => return Err(IoError::UNSUPPORTED),
        };
        result.map_err(failure)
    }
}
