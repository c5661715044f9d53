//! HTTP and TLS, against servers on the loopback address that the tests start.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::thread;

use kvm_suite::Jdk;

use crate::{Phone, assert_expected, here, prints};

/// Answers by the path, and puts the request in the body of `/echo`.
fn serve(listener: TcpListener) {
    for stream in listener.incoming() {
        let mut stream = BufReader::new(stream.unwrap());
        let mut head =
            Vec::from_iter(stream.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()));
        let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut body = String::new();
        stream.by_ref().take(length.unwrap_or(0)).read_to_string(&mut body).unwrap();
        head[1..].sort();
        head.retain(|line| !line.starts_with("host: 127.0.0.1:"));
        let response = match head[0].split([' ', '?']).nth(1).unwrap() {
            "/echo" => format!("HTTP/1.0 200 OK\r\n\r\n{}|{body}", head.join("|")),
            "/chunks" => "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 Fine By Me\r\nTransfer-Encoding: chunked\r\n\
                Content-Type: text/plain\r\nDate: Sun, 06 Nov 1994 08:49:37 GMT\r\nExpires: Sun Nov  6 08:49:38 1994\r\n\
                Last-Modified: Sunday, 06-Nov-94 08:49:39 GMT\r\n\r\n3\r\nabc\r\n2\r\nde\r\n0\r\n\r\n"
                .into(),
            "/moved" => "HTTP/1.1 302 Found\r\nLocation: /echo\r\nContent-Length: 4\r\n\r\ngone".into(),
            "/large" => format!("HTTP/1.1 404\r\nContent-Length: 300000\r\n\r\n{}", "x".repeat(300_000)),
            "/cut" => "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nabc".into(),
            _ => "not HTTP\r\n\r\n".into(),
        };
        _ = stream.get_mut().write_all(response.as_bytes());
    }
}

#[test]
fn http() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = format!("Port: {}", listener.local_addr().unwrap().port());
    thread::spawn(|| serve(listener));
    assert_expected("Web", &prints(&mut Phone::new().midlet("Web", &port, "--allow-net --run-for 50s")));
}

#[test]
fn a_silent_server_times_out() {
    let phone = Phone::new();
    let mut kvm = phone.midlet("Impatient", "", "--allow-net --headless -Dkvm.io.timeout=400");
    assert_expected("Impatient", &prints(&mut kvm));
}

/// Runs `client` with the attribute that has the port of `TlsServer.java`, whose certificate is in `trusted.pem`.
fn with_tls_server(client: impl FnOnce(&Phone, &str) -> String) -> String {
    let (phone, jdk) = (Phone::new(), Jdk::baseline().unwrap());
    let mut keytool = Command::new(jdk.tools_folder().join("keytool"));
    let options = "-genkeypair -keystore keys -storepass secret -keyalg EC -sigalg SHA256withECDSA -alias test \
        -dname CN=Test,O=kvm -ext san=ip:127.0.0.1 -validity 2 -startdate -1d";
    assert!(keytool.current_dir(phone.path("")).args(options.split_whitespace()).output().unwrap().status.success());
    let mut java = jdk.java();
    java.current_dir(phone.path("")).arg(here().join("TlsServer.java")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = java.spawn().unwrap();
    let port = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = client(&phone, &format!("Port: {port}"));
    // It ends with its input, and so also if the client has failed.
    server.wait().unwrap();
    output
}

fn prints_trusting(roots: &str, phone: &Phone, class: &str, port: &str) -> String {
    let mut kvm = phone.midlet(class, port, "--allow-net --headless");
    prints(kvm.env("SSL_CERT_FILE", roots).env_remove("SSL_CERT_DIR"))
}

#[test]
fn tls_is_trusted_only_with_the_right_certificate() {
    let output = with_tls_server(|phone, port| {
        phone.write("nobody.pem", "");
        ["trusted.pem", "nobody.pem"].map(|roots| prints_trusting(roots, phone, "Secure", port)).concat()
    });
    assert_expected("Secure", &output);
}

#[test]
fn an_interrupted_tls_write_leaves_the_connection_right() {
    assert_expected("Stalled", &with_tls_server(|phone, port| prints_trusting("trusted.pem", phone, "Stalled", port)));
}
