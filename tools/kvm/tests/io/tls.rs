//! `javax.net.ssl` and HTTPS, against the JDK's TLS on the loopback interface.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use kvm_suite::{Jdk, root};

use crate::Running;

#[test]
fn a_server_is_trusted_as_the_roots_and_the_program_say() {
    let (folder, jdk) = (tempfile::tempdir().unwrap(), Jdk::baseline().unwrap());
    let options = "-genkeypair -keystore keys -storepass secret -keyalg EC -alias test -dname CN=Test \
        -ext san=ip:127.0.0.1 -validity 2 -startdate -1d";
    let mut keytool = Command::new(jdk.tools_folder().join("keytool"));
    assert!(keytool.current_dir(&folder).args(options.split_whitespace()).output().unwrap().status.success());
    let mut java = jdk.java();
    java.current_dir(&folder).arg(root().join("tools/kvm/tests/midlets/TlsServer.java"));
    let mut server = java.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let port = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let certificate = folder.path().join("trusted.pem").display().to_string();
    let cases =
        [(&*certificate, include_str!("java/Trusting.expected")), ("/dev/null", include_str!("java/Wary.expected"))];
    for (roots, expected) in cases {
        let prelude = format!("unset SSL_CERT_DIR; export SSL_CERT_FILE='{roots}'");
        let mut client = Running::start_with(&prelude, &format!("Secure {port} {certificate}"), Stdio::null());
        client.ends_with(&Vec::from_iter(expected.lines()));
    }
    // It ends with its input, and so also if this test has failed.
    server.wait().unwrap();
}
