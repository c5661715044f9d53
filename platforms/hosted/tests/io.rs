//! Channels, driven as the VM drives them: one waker each, and no retry without a wake.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::{Arc, mpsc};
use std::task::{Poll, Wake, Waker};
use std::time::Duration;
use std::{fs, thread};

use kvm_hosted::{OperatingSystem, Process};
use kvm_platform::{Channel, ChannelOption, Console, Endpoint, FileMode, IoError, IoErrorKind, IoPoll, Platform};

struct Silent;

impl OperatingSystem for Silent {
    fn stream(_: Console) -> Box<dyn Write + Send> {
        Box::new(io::sink())
    }

    fn property(_: &str) -> Option<String> {
        None
    }
}

struct Bell(mpsc::Sender<()>);

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        let _ = self.0.send(());
    }
}

struct Driven {
    channel: Box<dyn Channel>,
    waker: Waker,
    wakes: mpsc::Receiver<()>,
}

impl Driven {
    fn new(channel: Box<dyn Channel>) -> Result<Self, IoError> {
        let (sender, wakes) = mpsc::channel();
        let mut driven = Self { channel, waker: Arc::new(Bell(sender)).into(), wakes };
        driven.wait(|channel, waker| channel.finish_opening(waker))?;
        Ok(driven)
    }

    fn open(endpoint: Endpoint<'_>) -> Result<Self, IoError> {
        Self::new(Process::<Silent>::new().open(endpoint)?)
    }

    fn wait<T>(&mut self, mut operation: impl FnMut(&mut dyn Channel, &Waker) -> IoPoll<T>) -> Result<T, IoError> {
        loop {
            if let Poll::Ready(result) = operation(&mut *self.channel, &self.waker) {
                return result;
            }
            self.wakes.recv_timeout(Duration::from_secs(60)).expect("a pending operation is woken");
        }
    }

    fn read(&mut self) -> Result<Vec<u8>, IoError> {
        let mut buffer = [0; 64];
        let count = self.wait(|channel, waker| channel.read(&mut buffer, waker))?;
        Ok(buffer[..count].into())
    }

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<(), IoError> {
        while !bytes.is_empty() {
            bytes = &bytes[self.wait(|channel, waker| channel.write(bytes, waker))?..];
        }
        Ok(())
    }

    fn read_is_pending(&mut self) -> bool {
        self.channel.read(&mut [0], &self.waker).is_pending()
    }

    fn port(&mut self) -> u16 {
        self.channel.local_address().unwrap().port()
    }
}

fn connected_pair(host: &str) -> (Driven, TcpStream) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let client = Driven::open(Endpoint::Client(host, listener.local_addr().unwrap().port())).unwrap();
    (client, listener.accept().unwrap().0)
}

#[test]
fn a_read_waits_for_data_and_then_for_the_end() {
    let (mut client, mut peer) = connected_pair("localhost");
    assert_eq!(client.channel.peer_address(), Ok(peer.local_addr().unwrap()));
    for word in [&b"one"[..], b"two"] {
        assert!(client.read_is_pending());
        assert_eq!(client.channel.available(), Ok(0));
        peer.write_all(word).unwrap();
        assert_eq!(client.read().unwrap(), word);
    }
    assert!(client.read_is_pending());
    drop(peer);
    assert_eq!(client.read().unwrap(), b"");
}

#[test]
fn a_reader_is_not_woken_by_room_to_write() {
    let mut listener = Driven::open(Endpoint::Listener("127.0.0.1", 0)).unwrap();
    let _peer = TcpStream::connect((Ipv4Addr::LOCALHOST, listener.port())).unwrap();
    let mut client = Driven::new(listener.wait(|channel, waker| channel.accept(waker)).unwrap()).unwrap();
    assert!(client.read_is_pending());
    assert!(client.wakes.recv_timeout(Duration::from_millis(100)).is_err());
}

#[test]
fn a_write_that_begins_to_wait_leaves_a_reader_waiting() {
    let (mut client, mut peer) = connected_pair("127.0.0.1");
    assert!(client.read_is_pending());
    while client.channel.write(&[0; 1 << 16], &client.waker).is_ready() {}
    peer.write_all(b"late").unwrap();
    client.wakes.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!(client.read().unwrap(), b"late");
}

#[test]
fn a_write_waits_for_room() {
    let (mut client, mut peer) = connected_pair("127.0.0.1");
    let block: Vec<u8> = (0..=u8::MAX).cycle().take(1 << 16).collect();
    let mut sent = Vec::new();
    while let Poll::Ready(count) = client.channel.write(&block, &client.waker) {
        sent.extend(&block[..count.unwrap()]);
    }
    let reader = thread::spawn(move || {
        let mut received = Vec::new();
        peer.read_to_end(&mut received).map(|_| received)
    });
    client.write_all(&block).unwrap();
    sent.extend(block);
    client.channel.end_output();
    assert!(reader.join().unwrap().unwrap() == sent);
}

#[test]
fn a_listener_waits_for_clients_and_holds_its_port() {
    let mut listener = Driven::open(Endpoint::Listener("127.0.0.1", 0)).unwrap();
    let port = listener.port();
    assert!(listener.channel.accept(&listener.waker).is_pending());
    let mut peer = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    let mut client = Driven::new(listener.wait(|channel, waker| channel.accept(waker)).unwrap()).unwrap();
    peer.write_all(b"hello").unwrap();
    assert_eq!(client.read().unwrap(), b"hello");
    assert_eq!(client.channel.option(ChannelOption::Delay, None), Ok(0));
    assert_eq!(client.channel.option(ChannelOption::KeepAlive, Some(1)), Ok(1));
    assert!(Driven::open(Endpoint::Listener("127.0.0.1", port)).is_err());
}

#[test]
fn a_refusal_and_a_reset_are_errors() {
    // The port is this test's own, and nothing listens at it.
    let unheard = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    unheard.bind(&std::net::SocketAddr::from((Ipv4Addr::LOCALHOST, 0)).into()).unwrap();
    let port = unheard.local_addr().unwrap().as_socket().unwrap().port();
    let refusal = Driven::open(Endpoint::Client("127.0.0.1", port)).err().unwrap();
    assert_eq!(refusal.kind(), IoErrorKind::NotFound);
    assert!(refusal.message().contains("refused"), "{refusal}");

    let (mut client, peer) = connected_pair("127.0.0.1");
    assert!(client.read_is_pending());
    socket2::SockRef::from(&peer).set_linger(Some(Duration::ZERO)).unwrap();
    drop(peer);
    let reset = client.read().unwrap_err();
    assert!(reset.message().contains("reset") || reset.message().contains("forcibly closed"), "{reset}");
}

#[test]
fn a_datagram_names_its_sender_and_is_cut_to_fit() {
    let [mut server, mut client] = [0; 2].map(|any| Driven::open(Endpoint::Datagrams(any)).unwrap());
    let (port, mut buffer) = (server.port(), [0; 4]);
    assert!(server.channel.receive(&mut buffer, &server.waker).is_pending());
    client.wait(|channel, waker| channel.send(b"abcdefgh", "localhost", port, waker)).unwrap();
    let received = server.wait(|channel, waker| channel.receive(&mut buffer, waker));
    assert_eq!(received, Ok((4, (Ipv4Addr::LOCALHOST, client.port()).into())));
    assert_eq!(&buffer, b"abcd");
}

#[test]
fn each_file_mode_does_what_it_says() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("naïve 文.txt");
    let open = |mode| Driven::open(Endpoint::File(path.to_str().unwrap(), mode));
    assert_eq!(open(FileMode::Read).err().unwrap().kind(), IoErrorKind::NotFound);
    open(FileMode::CreateNew).unwrap().write_all(b"first").unwrap();
    assert_eq!(open(FileMode::CreateNew).err().unwrap().kind(), IoErrorKind::AlreadyExists);
    open(FileMode::Replace).unwrap().write_all(b"ab").unwrap();
    open(FileMode::Append).unwrap().write_all(b"cd").unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"abcd");

    let mut file = open(FileMode::Read).unwrap();
    file.channel.skip(1).unwrap();
    assert_eq!(file.channel.available(), Ok(3));
    assert_eq!(file.read().unwrap(), b"bcd");
    assert!(Driven::open(Endpoint::File(folder.path().to_str().unwrap(), FileMode::Read)).is_err());
}

#[test]
#[cfg(target_os = "linux")]
fn a_named_pipe_waits_for_its_writer() {
    use rustix::fs::{CWD, Mode, mkfifoat};

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pipe");
    mkfifoat(CWD, &path, Mode::RWXU).unwrap();
    let mut pipe = Driven::open(Endpoint::File(path.to_str().unwrap(), FileMode::Read)).unwrap();
    assert!(pipe.read_is_pending());
    fs::write(&path, "late").unwrap();
    assert_eq!(pipe.read().unwrap(), b"late");
    assert_eq!(pipe.read().unwrap(), b"");
}

#[test]
#[cfg(unix)]
fn a_serial_port_passes_every_byte_unchanged() {
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    let terminal = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&terminal).and_then(|()| unlockpt(&terminal)).unwrap();
    let name = ptsname(&terminal, Vec::new()).unwrap();
    let mut far_end = fs::File::from(terminal);
    let mut settings = kvm_platform::SerialSettings::default();
    settings.baud_rate = Some(19200);
    let mut port = Driven::open(Endpoint::SerialPort(name.to_str().unwrap(), settings)).unwrap();
    assert_eq!(port.channel.option(ChannelOption::BaudRate, None), Ok(19200));
    assert_eq!(port.channel.option(ChannelOption::BaudRate, Some(9600)), Ok(9600));

    let special = *b"\r\n\x03\x04\x11\x13\x7F\0";
    assert!(port.read_is_pending());
    far_end.write_all(&special).unwrap();
    assert_eq!(port.read().unwrap(), special);
    port.write_all(&special).unwrap();
    let mut echoed = [0; 8];
    far_end.read_exact(&mut echoed).unwrap();
    assert_eq!(echoed, special);
}

#[test]
fn the_waker_ends_idling_whether_it_comes_before_or_during() {
    let mut process = Process::<Silent>::new();
    let waker = process.waker();
    waker.wake_by_ref();
    let (done, is_done) = mpsc::channel();
    thread::spawn(move || {
        for _ in 0..2 {
            process.idle(None);
            done.send(()).unwrap();
        }
    });
    is_done.recv_timeout(Duration::from_secs(60)).unwrap();
    waker.wake();
    is_done.recv_timeout(Duration::from_secs(60)).unwrap();
}
