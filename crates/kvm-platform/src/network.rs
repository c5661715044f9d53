//! What `java.net` needs beyond `Connector`: sockets that are set up step by step, names, and TLS.

use alloc::vec::Vec;
use core::net::{IpAddr, SocketAddr};
use core::task::Waker;

use crate::{IoError, IoPoll};

/// What a new socket is for. It has both versions of IP where the host does, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SocketKind {
    /// TCP.
    Stream,
    /// UDP.
    Datagrams,
    /// TCP over IPv4 only.
    Ipv4Stream,
    /// UDP over IPv4 only.
    Ipv4Datagrams,
}

/// The channel of an [`Endpoint::Socket`](crate::Endpoint::Socket), or one that it has accepted. It reads, writes, accepts,
/// receives and tells its addresses as any [`Channel`](crate::Channel) does, and no method may block.
pub trait Socket {
    /// Takes a local address.
    fn bind(&mut self, address: SocketAddr) -> Result<(), IoError>;

    /// Has so many clients queue.
    fn listen(&mut self, backlog: u32) -> Result<(), IoError>;

    /// Begins to connect. For datagrams that is all there is to it.
    fn connect(&mut self, peer: SocketAddr) -> Result<(), IoError>;

    /// Gives the outcome of [`connect`](Self::connect).
    fn finish_connecting(&mut self, waker: &Waker) -> IoPoll<()>;

    /// Lets a socket for datagrams deal with any peer again.
    fn disconnect(&mut self) -> Result<(), IoError>;

    /// Sends one datagram, to the connected peer if there is no address.
    fn send_to(&mut self, bytes: &[u8], peer: Option<SocketAddr>, waker: &Waker) -> IoPoll<()>;

    /// Sends one byte of TCP's urgent data.
    fn send_urgent(&mut self, byte: u8) -> Result<(), IoError>;

    /// Has reads find the end of the input.
    fn end_input(&mut self);

    /// Whether reading, receiving or accepting would not have to wait. If it would, `waker` is woken when that changes.
    fn is_readable(&mut self, waker: &Waker) -> bool;

    /// The same for writing, sending or connecting.
    fn is_writable(&mut self, waker: &Waker) -> bool;

    /// Changes a setting if there is a `value`, and gives the value that it then has.
    fn setting(&mut self, setting: SocketSetting, value: Option<u32>) -> Result<u32, IoError>;

    /// Joins or leaves a multicast group, on the interface with an index, or on the system's choice if that is zero.
    fn set_membership(&mut self, group: IpAddr, interface: u32, is_member: bool) -> Result<(), IoError>;

    /// Chooses the interface from which multicasts go.
    fn set_multicast_interface(&mut self, interface: u32) -> Result<(), IoError>;
}

/// An option of a [`Socket`]. For a switch, zero is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SocketSetting {
    /// `TCP_NODELAY`.
    NoDelay,
    /// `SO_KEEPALIVE`.
    KeepAlive,
    /// `SO_RCVBUF`.
    ReceiveBuffer,
    /// `SO_SNDBUF`.
    SendBuffer,
    /// `SO_REUSEADDR`.
    ReuseAddress,
    /// `SO_REUSEPORT`.
    ReusePort,
    /// `SO_BROADCAST`.
    Broadcast,
    /// `SO_LINGER` with no time to linger.
    ResetOnClose,
    /// `SO_OOBINLINE`.
    UrgentInline,
    /// `IP_TOS`.
    TrafficClass,
    /// `IP_MULTICAST_TTL`.
    MulticastHops,
    /// `IP_MULTICAST_LOOP`.
    MulticastLoop,
}

/// What an [`Endpoint::Answer`](crate::Endpoint::Answer) is to. Text is UTF-8. In a list of certificates, each is DER after
/// its length in four bytes, high first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Question<'a> {
    /// The addresses of a host, one on each line, with those of IPv4 first.
    AddressesOf(&'a str),
    /// The name that an address has.
    NameOf(IpAddr),
    /// The name of this host.
    HostName,
    /// A line for each IP address of this host. It has, with tabs between: the interface's name, its index, its flags (1 for
    /// up, 2 for loopback, 4 for point to point, 8 for multicast), its MTU or 0, its hardware address in hexadecimal, the IP
    /// address, the length of its prefix, and its broadcast address. An address that there is not is empty.
    Interfaces,
    /// The list of the certificates that the system trusts.
    TrustedRoots,
    /// Why a server's chain does not lead to one of the roots today. It is empty if it does.
    ChainFault {
        /// A list of certificates, the server's own first.
        chain: &'a [u8],
        /// A list of certificates.
        roots: &'a [u8],
    },
    /// Why a certificate is not for a host. It is empty if it is.
    NameFault {
        /// In DER.
        certificate: &'a [u8],
        /// A name or an address.
        host: &'a str,
    },
}

/// What a TLS client offers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TlsOffer<'a> {
    /// The name that the server is told, unless it is empty or an address.
    pub server_name: &'a str,
    /// Java's names of versions and cipher suites, with spaces between, or else all that there are.
    pub enabled: Option<&'a str>,
    /// The protocols of the application, each after a byte that has its length.
    pub protocols: &'a [u8],
}

/// The channel of an [`Endpoint::TlsClient`](crate::Endpoint::TlsClient), which reads and writes plain text. It has no socket:
/// its user carries the records, and a read that is pending needs more of them.
///
/// It checks that the server has the key of its certificate, and no more. Before any text is read or written, its user must
/// judge [`TlsFact::PeerChain`], as [`Question::ChainFault`] and [`Question::NameFault`] do.
pub trait Tls {
    /// Takes in some of what the server has sent, and gives the count.
    fn put_records(&mut self, records: &[u8]) -> Result<usize, IoError>;

    /// Moves what is for the server into `buffer`, and gives the count.
    fn take_records(&mut self, buffer: &mut [u8]) -> Result<usize, IoError>;

    /// Whether the handshake needs more from the server.
    fn is_handshaking(&mut self) -> bool;

    /// Something that the handshake has settled. It is empty until then.
    fn fact(&mut self, fact: TlsFact) -> Vec<u8>;
}

/// Something that a TLS handshake settles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TlsFact {
    /// Such as `TLSv1.3`.
    Version,
    /// Such as `TLS_AES_128_GCM_SHA256`.
    CipherSuite,
    /// Such as `http/1.1`.
    ApplicationProtocol,
    /// The server's certificates, listed as for a [`Question`].
    PeerChain,
}
