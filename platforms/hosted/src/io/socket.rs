//! The sockets of `java.net`, which a program sets up step by step.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, Shutdown, SocketAddr};
use std::task::{Poll, Waker, ready};
use std::time::Duration;

use kvm_platform::{Channel, IoError, IoErrorKind, IoPoll, Socket, SocketKind, SocketSetting};
use mio::Interest;
use mio::net::TcpStream;
use rustix::event::{PollFd, PollFlags, Timespec};
use socket2::{Domain, SockAddr, SockRef, Type};

use super::questions::ipv4_address_of;
use super::reactor::{Reactor, Watched};
use super::{failure, plain, wildcard_socket};

pub(super) fn open(kind: SocketKind, reactor: &Reactor) -> io::Result<Box<dyn Channel>> {
    reactor.start()?;
    let is_stream = matches!(kind, SocketKind::Stream | SocketKind::Ipv4Stream);
    let protocol = if is_stream { Type::STREAM } else { Type::DGRAM };
    let (socket, is_ipv6) = match kind {
        SocketKind::Stream | SocketKind::Datagrams => {
            wildcard_socket(protocol, 0).map(|(it, any)| (it, any.is_ipv6()))?
        }
        _ => (socket2::Socket::new(Domain::IPV4, protocol, None)?, false),
    };
    HostSocket::adopt(socket, is_ipv6, None, reactor)
}

struct HostSocket {
    /// Whatever the socket is, since mio watches all kinds alike.
    watched: Watched<TcpStream>,
    is_ipv6: bool,
    /// The system forgets it when the connection is reset.
    peer: Option<SocketAddr>,
}

/// The causes that programs look for have the same words on every system.
fn socket_failure(error: io::Error) -> IoError {
    match error.kind() {
        ErrorKind::ConnectionRefused => IoError::new(IoErrorKind::Refused, "Connection refused"),
        ErrorKind::TimedOut => IoError::new(IoErrorKind::Refused, "Connection timed out"),
        ErrorKind::HostUnreachable => IoError::new(IoErrorKind::Unreachable, "No route to host"),
        ErrorKind::ConnectionReset => IoError::new(IoErrorKind::Reset, "Connection reset by peer"),
        ErrorKind::AddrInUse => IoError::new(IoErrorKind::Other, "Address already in use"),
        _ => failure(error),
    }
}

fn ip_address(address: &SockAddr) -> io::Result<SocketAddr> {
    address.as_socket().map(plain).ok_or_else(|| ErrorKind::InvalidData.into())
}

/// Fails as an operation that would block does, unless the socket is ready or broken.
fn check_ready(socket: &socket2::Socket, events: PollFlags) -> io::Result<()> {
    match rustix::event::poll(&mut [PollFd::new(socket, events)], Some(&Timespec { tv_sec: 0, tv_nsec: 0 }))? {
        0 => Err(ErrorKind::WouldBlock.into()),
        _ => Ok(()),
    }
}

impl HostSocket {
    fn adopt(
        socket: socket2::Socket,
        is_ipv6: bool,
        peer: Option<SocketAddr>,
        reactor: &Reactor,
    ) -> io::Result<Box<dyn Channel>> {
        socket.set_nonblocking(true)?;
        Ok(Box::new(Self { watched: reactor.watch(TcpStream::from_std(socket.into())), is_ipv6, peer }))
    }

    fn socket(&self) -> SockRef<'_> {
        SockRef::from(&self.watched.source)
    }

    fn attempt<T>(
        &mut self,
        interest: Interest,
        waker: &Waker,
        mut operation: impl FnMut(&socket2::Socket) -> io::Result<T>,
    ) -> IoPoll<T> {
        // The reactor gets only the errors that it deals with.
        let outcome = ready!(self.watched.attempt(interest, waker, |source| {
            match source.try_io(|| operation(&SockRef::from(source))) {
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => Err(error),
                outcome => Ok(outcome),
            }
        }))?;
        Poll::Ready(outcome.map_err(socket_failure))
    }

    /// An address in the socket's own version of IP.
    fn own_form(&self, mut address: SocketAddr) -> Result<SockAddr, IoError> {
        match (address.ip(), self.is_ipv6) {
            (ip, true) if ip.is_unspecified() => address.set_ip(Ipv6Addr::UNSPECIFIED.into()),
            (ip, false) if ip.is_unspecified() => address.set_ip(Ipv4Addr::UNSPECIFIED.into()),
            (IpAddr::V4(ip), true) => address.set_ip(ip.to_ipv6_mapped().into()),
            (IpAddr::V6(_), false) => return Err(IoError::new(IoErrorKind::Other, "Protocol family unavailable")),
            _ => {}
        }
        Ok(address.into())
    }

    /// Sets an option for each version of IP that the socket has. Some systems have that of IPv6 serve both.
    fn for_both(&self, ipv4: io::Result<()>, ipv6: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        if self.is_ipv6 { ipv6() } else { ipv4 }
    }

    fn change(&self, setting: SocketSetting, value: u32) -> io::Result<()> {
        let (socket, on) = (self.socket(), value != 0);
        match setting {
            SocketSetting::NoDelay => socket.set_tcp_nodelay(on),
            SocketSetting::KeepAlive => socket.set_keepalive(on),
            SocketSetting::ReceiveBuffer => socket.set_recv_buffer_size(value as usize),
            SocketSetting::SendBuffer => socket.set_send_buffer_size(value as usize),
            SocketSetting::ReuseAddress => socket.set_reuse_address(on),
            #[cfg(unix)]
            SocketSetting::ReusePort => socket.set_reuse_port(on),
            SocketSetting::Broadcast => socket.set_broadcast(on),
            SocketSetting::ResetOnClose => socket.set_linger(on.then_some(Duration::ZERO)),
            SocketSetting::UrgentInline => socket.set_out_of_band_inline(on),
            #[cfg(unix)]
            SocketSetting::TrafficClass => self.for_both(socket.set_tos_v4(value), || socket.set_tclass_v6(value)),
            // It is only a hint, and Windows takes it from few programs.
            #[cfg(not(unix))]
            SocketSetting::TrafficClass => socket.set_tos_v4(value).or(Ok(())),
            SocketSetting::MulticastHops => {
                self.for_both(socket.set_multicast_ttl_v4(value), || socket.set_multicast_hops_v6(value))
            }
            SocketSetting::MulticastLoop => {
                self.for_both(socket.set_multicast_loop_v4(on), || socket.set_multicast_loop_v6(on))
            }
            _ => Err(ErrorKind::Unsupported.into()),
        }
    }

    fn value(&self, setting: SocketSetting) -> io::Result<u32> {
        // Linux doubles the size that it is given, for its own records.
        let size = |bytes: usize| (bytes >> u32::from(cfg!(target_os = "linux"))) as u32;
        let socket = self.socket();
        match setting {
            SocketSetting::NoDelay => socket.tcp_nodelay().map(u32::from),
            SocketSetting::KeepAlive => socket.keepalive().map(u32::from),
            SocketSetting::ReceiveBuffer => socket.recv_buffer_size().map(size),
            SocketSetting::SendBuffer => socket.send_buffer_size().map(size),
            SocketSetting::ReuseAddress => socket.reuse_address().map(u32::from),
            #[cfg(unix)]
            SocketSetting::ReusePort => socket.reuse_port().map(u32::from),
            SocketSetting::Broadcast => socket.broadcast().map(u32::from),
            SocketSetting::ResetOnClose => socket.linger().map(|time| time.is_some().into()),
            SocketSetting::UrgentInline => socket.out_of_band_inline().map(u32::from),
            #[cfg(unix)]
            SocketSetting::TrafficClass if self.is_ipv6 => socket.tclass_v6(),
            SocketSetting::TrafficClass => socket.tos_v4().or(Ok(0)),
            SocketSetting::MulticastHops if self.is_ipv6 => socket.multicast_hops_v6(),
            SocketSetting::MulticastHops => socket.multicast_ttl_v4(),
            SocketSetting::MulticastLoop if self.is_ipv6 => socket.multicast_loop_v6().map(u32::from),
            SocketSetting::MulticastLoop => socket.multicast_loop_v4().map(u32::from),
            _ => Err(ErrorKind::Unsupported.into()),
        }
    }
}

impl Channel for HostSocket {
    fn as_socket(&mut self) -> Option<&mut dyn Socket> {
        Some(self)
    }

    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        self.attempt(Interest::READABLE, waker, |mut socket| socket.read(buffer))
    }

    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        // This way raises no SIGPIPE.
        self.watched.attempt(Interest::WRITABLE, waker, |mut stream| stream.write(bytes))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        rustix::io::ioctl_fionread(&*self.socket()).map_err(|error| failure(error.into()))
    }

    fn end_output(&mut self) {
        // It fails only if the peer has gone, and so needs no telling.
        _ = self.socket().shutdown(Shutdown::Write);
    }

    fn accept(&mut self, waker: &Waker) -> IoPoll<Box<dyn Channel>> {
        let (client, peer) = ready!(self.attempt(Interest::READABLE, waker, |listener| match listener.accept() {
            // A client that gave up while it queued is no failure of the listener.
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => Err(ErrorKind::Interrupted.into()),
            result => result,
        }))?;
        Poll::Ready(Self::adopt(client, self.is_ipv6, ip_address(&peer).ok(), &self.watched.reactor).map_err(failure))
    }

    fn receive(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<(usize, SocketAddr)> {
        let is_connected = self.peer.is_some();
        self.attempt(Interest::READABLE, waker, |mut socket| {
            let sender = match socket.peek_sender() {
                // Windows reports here that an earlier datagram found no receiver.
                Err(error) if error.kind() == ErrorKind::ConnectionReset && !is_connected => {
                    _ = socket.read(&mut []);
                    Err(ErrorKind::Interrupted.into())
                }
                result => result,
            }?;
            // Only this kind of read lets Windows cut a datagram short. The spare byte has it take one where there is no room.
            let (room, mut spare) = (buffer.len(), [0]);
            let length = socket.read_vectored(&mut [io::IoSliceMut::new(buffer), io::IoSliceMut::new(&mut spare)])?;
            Ok((length.min(room), ip_address(&sender)?))
        })
    }

    fn local_address(&mut self) -> Result<SocketAddr, IoError> {
        self.socket().local_addr().and_then(|address| ip_address(&address)).map_err(failure)
    }

    fn peer_address(&mut self) -> Result<SocketAddr, IoError> {
        self.peer.ok_or_else(|| failure(ErrorKind::NotConnected.into()))
    }
}

impl Socket for HostSocket {
    fn bind(&mut self, address: SocketAddr) -> Result<(), IoError> {
        self.socket().bind(&self.own_form(address)?).map_err(socket_failure)
    }

    fn listen(&mut self, backlog: u32) -> Result<(), IoError> {
        self.socket().listen(backlog.try_into().unwrap_or(i32::MAX)).map_err(socket_failure)
    }

    fn connect(&mut self, peer: SocketAddr) -> Result<(), IoError> {
        let in_progress = Some(rustix::io::Errno::INPROGRESS.raw_os_error());
        self.peer = Some(peer);
        match self.socket().connect(&self.own_form(peer)?) {
            Err(error) if error.kind() == ErrorKind::WouldBlock || error.raw_os_error() == in_progress => Ok(()),
            result => result.map_err(socket_failure),
        }
    }

    fn finish_connecting(&mut self, waker: &Waker) -> IoPoll<()> {
        self.attempt(Interest::WRITABLE, waker, |socket| {
            let readiness = check_ready(socket, PollFlags::OUT);
            socket.take_error()?.map_or(readiness, Err)
        })
    }

    fn disconnect(&mut self) -> Result<(), IoError> {
        self.peer = None;
        #[cfg(target_os = "linux")]
        return rustix::net::connect_unspec(&*self.socket()).map_err(|error| failure(error.into()));
        // The others take an address of zeros for none, and some then complain that it is none.
        #[cfg(not(target_os = "linux"))]
        self.socket().connect(&self.own_form((Ipv4Addr::UNSPECIFIED, 0).into())?).or(Ok(()))
    }

    fn send_to(&mut self, bytes: &[u8], peer: Option<SocketAddr>, waker: &Waker) -> IoPoll<()> {
        let peer = peer.map(|peer| self.own_form(peer)).transpose()?;
        self.attempt(Interest::WRITABLE, waker, |socket| {
            peer.as_ref().map_or_else(|| socket.send(bytes), |peer| socket.send_to(bytes, peer)).map(drop)
        })
    }

    fn send_urgent(&mut self, byte: u8) -> Result<(), IoError> {
        self.socket().send_out_of_band(&[byte]).map(drop).map_err(socket_failure)
    }

    fn end_input(&mut self) {
        _ = self.socket().shutdown(Shutdown::Read);
    }

    fn is_readable(&mut self, waker: &Waker) -> bool {
        self.attempt(Interest::READABLE, waker, |socket| check_ready(socket, PollFlags::IN)).is_ready()
    }

    fn is_writable(&mut self, waker: &Waker) -> bool {
        self.attempt(Interest::WRITABLE, waker, |socket| check_ready(socket, PollFlags::OUT)).is_ready()
    }

    fn setting(&mut self, setting: SocketSetting, value: Option<u32>) -> Result<u32, IoError> {
        value.map_or(Ok(()), |value| self.change(setting, value)).and_then(|()| self.value(setting)).map_err(failure)
    }

    fn set_membership(&mut self, group: IpAddr, interface: u32, is_member: bool) -> Result<(), IoError> {
        let socket = self.socket();
        let ipv4 = || ipv4_address_of(interface).ok_or(io::Error::other("The interface has no IPv4 address"));
        let result = match group {
            IpAddr::V4(group) if is_member => ipv4().and_then(|own| socket.join_multicast_v4(&group, &own)),
            IpAddr::V4(group) => ipv4().and_then(|own| socket.leave_multicast_v4(&group, &own)),
            IpAddr::V6(group) if is_member => socket.join_multicast_v6(&group, interface),
            IpAddr::V6(group) => socket.leave_multicast_v6(&group, interface),
        };
        result.map_err(failure)
    }

    fn set_multicast_interface(&mut self, interface: u32) -> Result<(), IoError> {
        let socket = self.socket();
        let own = ipv4_address_of(interface).ok_or(ErrorKind::AddrNotAvailable.into());
        let ipv4 = own.and_then(|own| socket.set_multicast_if_v4(&own));
        self.for_both(ipv4, || socket.set_multicast_if_v6(interface)).map_err(failure)
    }
}
