//! TCP and UDP, with this process at the other end.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::process::Stdio;
use std::thread;
use std::time::{Duration, Instant};

use socket2::{Domain, SockRef, Socket, Type};

use crate::{PATIENCE, Running, eventually};

const ANY_PORT: (Ipv4Addr, u16) = (Ipv4Addr::LOCALHOST, 0);

/// The server, and its port.
fn echo_server(prelude: &str) -> (Running, u16) {
    let server = Running::start_with(prelude, "EchoServer", Stdio::null());
    let port = server.line().parse().unwrap();
    (server, port)
}

fn connect(port: u16) -> TcpStream {
    let client = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    client.set_read_timeout(Some(PATIENCE)).unwrap();
    client
}

#[track_caller]
fn assert_receives(mut client: &TcpStream, text: &str) {
    let mut received = vec![0; text.len()];
    client.read_exact(&mut received).unwrap();
    assert_eq!(received, text.as_bytes());
}

#[test]
fn an_echo_server_holds_a_thousand_clients_on_two_threads() {
    rlimit::increase_nofile_limit(2000).unwrap();
    // The launcher has to raise this limit.
    let (server, port) = echo_server("ulimit -Sn 256");
    let descriptors = server.entries("fd").len();
    let clients = Vec::from_iter((0..1000).map(|_| connect(port)));
    for round in 0..3 {
        for (number, mut client) in clients.iter().enumerate() {
            client.write_all(format!("{round} {number}").as_bytes()).unwrap();
        }
        for (number, client) in clients.iter().enumerate().rev() {
            assert_receives(client, &format!("{round} {number}"));
        }
    }
    assert_eq!(server.entries("task").len(), 2);
    server.comes_to_rest();
    drop(clients);
    eventually("the server has closed every socket", || server.entries("fd").len() == descriptors);
}

#[test]
fn a_client_that_does_not_read_holds_up_no_other_and_loses_nothing() {
    let (server, port) = echo_server(":");
    let (mut slow, mut other) = (connect(port), connect(port));
    let bytes = Vec::from_iter((0..251).cycle().take(32 << 20));
    let (mut writer, sent) = (slow.try_clone().unwrap(), bytes.clone());
    thread::spawn(move || writer.write_all(&sent).and_then(|()| writer.shutdown(Shutdown::Write)).unwrap());
    server.comes_to_rest();
    other.write_all(b"hello").unwrap();
    assert_receives(&other, "hello");
    let mut echoed = Vec::new();
    slow.read_to_end(&mut echoed).unwrap();
    assert!(echoed == bytes);
}

#[test]
fn a_reset_is_named() {
    let (server, port) = echo_server(":");
    let mut client = connect(port);
    client.write_all(b"hello").unwrap();
    assert_receives(&client, "hello");
    SockRef::from(&client).set_linger(Some(Duration::ZERO)).unwrap();
    drop(client);
    assert_eq!(server.line(), "java.io.IOException: Connection reset by peer");
}

/// A socket that holds a port, and does not listen yet.
fn bound_socket() -> (Socket, u16) {
    let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
    socket.bind(&SocketAddr::from(ANY_PORT).into()).unwrap();
    let port = socket.local_addr().unwrap().as_socket().unwrap().port();
    (socket, port)
}

#[test]
fn a_refusal_and_a_port_in_use_are_named() {
    let (_unheard, port) = bound_socket();
    let refusal = format!("javax.microedition.io.ConnectionNotFoundException: 127.0.0.1:{port} (Connection refused)");
    Running::start(&format!("Open socket://127.0.0.1:{port}")).ends_with(&[&refusal]);
    let in_use = format!("java.io.IOException: 127.0.0.1:{port} (Address already in use)");
    Running::start(&format!("Open serversocket://127.0.0.1:{port}")).ends_with(&[&in_use]);
}

/// A listener and the client that fills its queue, after which Linux does not answer another.
fn full_listener() -> ((Socket, TcpStream), u16) {
    let (listener, port) = bound_socket();
    listener.listen(0).unwrap();
    ((listener, connect(port)), port)
}

#[test]
fn connecting_times_out() {
    let (_listener, port) = full_listener();
    let start = Instant::now();
    let mut program = Running::start(&format!("-Dkvm.io.timeout=300 Open socket://127.0.0.1:{port} timeouts"));
    program.ends_with(&["java.io.InterruptedIOException: Timed out after 300 ms"]);
    assert!(start.elapsed() >= Duration::from_millis(300));
}

#[test]
fn connecting_can_be_interrupted() {
    let (_listener, port) = full_listener();
    let mut program = Running::start(&format!("Open socket://127.0.0.1:{port}"));
    program.comes_to_rest();
    program.type_in("\n");
    program.ends_with(&["java.io.InterruptedIOException: Interrupted while waiting for I/O"]);
}

#[test]
fn a_sandboxed_program_reaches_no_server() {
    let listener = TcpListener::bind(ANY_PORT).unwrap();
    let address = listener.local_addr().unwrap();
    let denial = format!("java.lang.SecurityException: Access to the network is denied: {address}");
    Running::start(&format!("--sandbox Open socket://{address}")).ends_with(&[&denial]);
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}

#[test]
fn what_is_dropped_unclosed_does_not_pile_up() {
    // The heap is too roomy to be collected for its own sake. First descriptors run out, and then they are plenty.
    for (prelude, most) in [("ulimit -n 40", 40), (":", 600)] {
        let listener = TcpListener::bind(ANY_PORT).unwrap();
        let words = format!("Careless socket://{}", listener.local_addr().unwrap());
        thread::spawn(move || listener.incoming().take(1000).for_each(drop));
        let mut program = Running::start_with(prelude, &words, Stdio::piped());
        assert_eq!(program.line(), "dropped");
        assert!(program.entries("fd").len() <= most);
        program.type_in("\n");
        program.ends_with(&[]);
    }
}

#[test]
fn datagrams_of_every_size_come_back_whole() {
    let peer = UdpSocket::bind(ANY_PORT).unwrap();
    peer.set_read_timeout(Some(PATIENCE)).unwrap();
    let _program = Running::start(&format!("DatagramEcho datagram://{}", peer.local_addr().unwrap()));
    let mut buffer = vec![0; 1 << 16];
    let (_, address) = peer.recv_from(&mut buffer).unwrap();
    for size in [1, 0, 1472, 65507] {
        let bytes = Vec::from_iter((0..251).cycle().take(size));
        peer.send_to(&bytes, address).unwrap();
        let length = peer.recv(&mut buffer).unwrap();
        assert!(buffer[..length] == bytes, "{size} bytes");
    }
}
