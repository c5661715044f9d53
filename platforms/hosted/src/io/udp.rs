//! UDP sockets.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::task::{Poll, Waker, ready};

use kvm_platform::{Channel, IoError, IoPoll};
use mio::Interest;
use mio::net::UdpSocket;
use socket2::Type;

use super::lookup::Lookup;
use super::reactor::{Reactor, Watched};
use super::{failure, plain, wildcard_socket};

const LARGEST_DATAGRAM: usize = 1 << 16;
const REMEMBERED_HOSTS: usize = 64;

pub(super) fn open(port: u16, reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    reactor.start()?;
    let (socket, address) = wildcard_socket(Type::DGRAM, port)?;
    socket.set_broadcast(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    let socket = reactor.watch(UdpSocket::from_std(socket.into()));
    Ok(Box::new(Datagrams { socket, is_ipv6: address.is_ipv6(), hosts: HashMap::new(), whole: Vec::new() }))
}

struct Datagrams {
    socket: Watched<UdpSocket>,
    is_ipv6: bool,
    hosts: HashMap<String, Lookup>,
    /// Takes each datagram first, since Windows makes an error of one that does not fit.
    whole: Vec<u8>,
}

impl Datagrams {
    fn address_of(&mut self, host: &str, waker: &Waker) -> Poll<io::Result<IpAddr>> {
        if let Ok(address) = host.parse() {
            return Poll::Ready(Ok(address));
        }
        // A forgotten lookup wakes nobody, so any sender that waits for one has to start again.
        if self.hosts.len() == REMEMBERED_HOSTS && !self.hosts.contains_key(host) {
            self.hosts.clear();
            waker.wake_by_ref();
        }
        self.hosts.entry(host.into()).or_insert_with(|| Lookup::new(host)).addresses(waker).map_ok(|found| found[0])
    }
}

impl Channel for Datagrams {
    fn send(&mut self, bytes: &[u8], host: &str, port: u16, waker: &Waker) -> IoPoll<()> {
        let address = match ready!(self.address_of(host, waker)).map_err(failure)? {
            IpAddr::V4(address) if self.is_ipv6 => address.to_ipv6_mapped().into(),
            address => address,
        };
        self.socket.attempt(Interest::WRITABLE, waker, |socket| {
            socket.send_to(bytes, SocketAddr::new(address, port)).map(drop)
        })
    }

    fn receive(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<(usize, SocketAddr)> {
        self.whole.resize(LARGEST_DATAGRAM, 0);
        let (length, sender) =
            ready!(self.socket.attempt(Interest::READABLE, waker, |socket| match socket.recv_from(&mut self.whole) {
                // Windows reports here that an earlier datagram found no receiver.
                Err(error) if error.kind() == ErrorKind::ConnectionReset => Err(ErrorKind::Interrupted.into()),
                result => result,
            }))?;
        let kept = length.min(buffer.len());
        buffer[..kept].copy_from_slice(&self.whole[..kept]);
        Poll::Ready(Ok((kept, plain(sender))))
    }

    fn local_address(&mut self) -> Result<SocketAddr, IoError> {
        self.socket.source.local_addr().map(plain).map_err(failure)
    }
}
