//! TLS over a channel. The first thing read is an account of the handshake.

use std::io::{ErrorKind, Read, Write};
use std::net::SocketAddr;
use std::sync::Arc;
use std::task::{Poll, Waker, ready};

use kvm_core::platform::{Channel, ChannelOption, IoError, IoPoll};
use rustls::{CertificateError, ClientConfig, ClientConnection, ProtocolVersion, RootCertStore};

use super::{failure, field, hand_over};

/// It trusts what the system does, or what `SSL_CERT_FILE` names.
#[derive(Default)]
pub struct Client(Option<Arc<ClientConfig>>);

impl Client {
    pub fn secure(&mut self, socket: Box<dyn Channel>, host: &str) -> Result<Box<dyn Channel>, IoError> {
        let config = match &self.0 {
            Some(config) => config,
            None => {
                let mut roots = RootCertStore::empty();
                roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
                #[allow(
                    deprecated,
                    reason = "ring has no post-quantum key exchange, but aws-lc is far slower to build"
                )]
                let builder = ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
                let builder = builder.with_safe_default_protocol_versions().map_err(failure)?;
                self.0.insert(builder.with_root_certificates(roots).with_no_client_auth().into())
            }
        };
        let tls =
            ClientConnection::new(config.clone(), host.to_owned().try_into().map_err(failure)?).map_err(failure)?;
        Ok(Box::new(Secured { socket, tls, account: None, outgoing: Vec::new(), accepted: Vec::new() }))
    }
}

struct Secured {
    socket: Box<dyn Channel>,
    tls: ClientConnection,
    /// What has yet to be read of it, once the handshake is over.
    account: Option<Vec<u8>>,
    outgoing: Vec<u8>,
    /// What `outgoing` has of the write in hand. It counts as written once that has gone.
    accepted: Vec<u8>,
}

/// One of the reasons of `CertificateException`.
fn reason(error: &CertificateError) -> u8 {
    use CertificateError::*;
    match error {
        UnhandledCriticalExtension => 1,
        Expired | ExpiredContext { .. } => 3,
        NotValidYet | NotValidYetContext { .. } => 6,
        NotValidForName | NotValidForNameContext { .. } => 7,
        UnknownIssuer => 8,
        UnsupportedSignatureAlgorithmContext { .. } => 9,
        InvalidPurpose | InvalidPurposeContext { .. } => 10,
        _ => 14,
    }
}

impl Secured {
    fn flush(&mut self, waker: &Waker) -> IoPoll<()> {
        while self.tls.wants_write() {
            self.tls.write_tls(&mut self.outgoing).map_err(failure)?;
        }
        while !self.outgoing.is_empty() {
            let count = ready!(self.socket.write(&self.outgoing, waker))?;
            self.outgoing.drain(..count);
        }
        Poll::Ready(Ok(()))
    }

    /// Takes in what has arrived, and tells whether the peer has hung up.
    fn receive(&mut self, waker: &Waker) -> IoPoll<Result<bool, rustls::Error>> {
        // No more than rustls takes at once.
        let mut buffer = [0; 4096];
        let count = ready!(self.socket.read(&mut buffer, waker))?;
        let mut rest = &buffer[..count];
        loop {
            let taken = self.tls.read_tls(&mut rest).map_err(failure)?;
            let processed = self.tls.process_new_packets();
            if rest.is_empty() || taken == 0 || processed.is_err() {
                return Poll::Ready(Ok(processed.map(|_| count == 0)));
            }
        }
    }

    fn shake_hands(&mut self, waker: &Waker) -> IoPoll<Vec<u8>> {
        loop {
            ready!(self.flush(waker))?;
            if !self.tls.is_handshaking() {
                break;
            }
            match ready!(self.receive(waker))? {
                Ok(false) => {}
                Ok(true) => return Poll::Ready(Err(failure("The server hung up during the TLS handshake"))),
                Err(rustls::Error::InvalidCertificate(refusal)) => {
                    let message = format!("The server's certificate is refused: {refusal}");
                    return Poll::Ready(Ok([vec![reason(&refusal)], field(message.as_bytes())].concat()));
                }
                Err(error) => return Poll::Ready(Err(failure(error))),
            }
        }
        // MIDP numbers versions as SSL did, where TLS 1.0 is 3.1.
        let version = if self.tls.protocol_version() == Some(ProtocolVersion::TLSv1_3) { "3.4" } else { "3.3" };
        let suite = self.tls.negotiated_cipher_suite().and_then(|suite| suite.suite().as_str()).unwrap_or_default();
        let certificate = self.tls.peer_certificates().and_then(<[_]>::first).map_or(&[][..], |it| it);
        let suite = suite.replace("TLS13_", "TLS_");
        Poll::Ready(Ok([vec![0], field(version.as_bytes()), field(suite.as_bytes()), field(certificate)].concat()))
    }
}

impl Channel for Secured {
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        ready!(self.socket.finish_opening(waker))?;
        self.account = Some(ready!(self.shake_hands(waker))?);
        Poll::Ready(Ok(()))
    }

    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        if let Some(account) = self.account.as_mut().filter(|account| !account.is_empty()) {
            return Poll::Ready(Ok(hand_over(account, buffer)));
        }
        loop {
            match self.tls.reader().read(buffer) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    _ = ready!(self.receive(waker))?.map_err(failure)?
                }
                // Many servers hang up without a word.
                Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Poll::Ready(Ok(0)),
                result => return Poll::Ready(result.map_err(failure)),
            }
        }
    }

    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        // After an interrupt or a timeout, the next write need not be the one that was pending.
        if self.accepted.is_empty() || !bytes.starts_with(&self.accepted) {
            self.accepted.clear();
            ready!(self.flush(waker))?;
            let count = self.tls.writer().write(bytes).map_err(failure)?;
            self.accepted.extend(&bytes[..count]);
        }
        ready!(self.flush(waker))?;
        Poll::Ready(Ok(self.accepted.drain(..).len()))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        if self.socket.available()? > 0 && self.tls.wants_read() {
            _ = self.receive(Waker::noop());
        }
        Ok(self.tls.process_new_packets().map_err(failure)?.plaintext_bytes_to_read() as u64)
    }

    fn end_output(&mut self) {
        self.tls.send_close_notify();
        _ = self.flush(Waker::noop());
    }

    fn local_address(&mut self) -> Result<SocketAddr, IoError> {
        self.socket.local_address()
    }

    fn peer_address(&mut self) -> Result<SocketAddr, IoError> {
        self.socket.peer_address()
    }

    fn option(&mut self, option: ChannelOption, value: Option<u32>) -> Result<u32, IoError> {
        self.socket.option(option, value)
    }
}
