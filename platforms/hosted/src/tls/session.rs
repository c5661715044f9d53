//! The client's side of one connection, with no input or output of its own.

use std::fmt::Display;
use std::io::{ErrorKind, Read, Write};
use std::iter;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::task::{Poll, Waker};

use kvm_platform::{Channel, IoError, IoErrorKind, IoPoll, Tls, TlsFact, TlsOffer};
use rustls::client::Resumption;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::version::{TLS12, TLS13};
use rustls::{ClientConfig, ClientConnection, DigitallySignedStruct, Error, SignatureScheme, SupportedCipherSuite};

use super::{list, provider};

const VERSIONS: [(&str, &rustls::SupportedProtocolVersion); 2] = [("TLSv1.3", &TLS13), ("TLSv1.2", &TLS12)];

/// A [`Tls`] session, which leaves it to its user to judge the server's certificates.
pub struct Session(ClientConnection);

fn failure(cause: impl Display) -> IoError {
    IoError::new(IoErrorKind::Other, cause.to_string())
}

fn name_of(suite: SupportedCipherSuite) -> String {
    suite.suite().as_str().unwrap_or_default().replace("TLS13_", "TLS_")
}

impl Session {
    /// A session whose first records are ready to be taken.
    pub fn new(offer: &TlsOffer<'_>) -> Result<Self, IoError> {
        let is_enabled = |name: &str| offer.enabled.is_none_or(|names| names.split(' ').any(|it| it == name));
        let mut provider = provider();
        provider.cipher_suites.retain(|&suite| is_enabled(&name_of(suite)));
        let versions = Vec::from_iter(VERSIONS.into_iter().filter_map(|(name, version)| {
            (is_enabled(name) && provider.cipher_suites.iter().any(|it| it.version() == version)).then_some(version)
        }));
        let verifier = Arc::new(KeyHolder(provider.signature_verification_algorithms));
        let builder = ClientConfig::builder_with_provider(provider.into()).with_protocol_versions(&versions);
        let builder = builder.map_err(|_| {
            failure("No appropriate protocol (protocol is disabled or cipher suites are inappropriate)")
        })?;
        let mut config = builder.dangerous().with_custom_certificate_verifier(verifier).with_no_client_auth();
        config.resumption = Resumption::disabled();
        let mut protocols = offer.protocols;
        config.alpn_protocols = Vec::from_iter(iter::from_fn(|| {
            let length = usize::from(*protocols.split_off_first()?);
            protocols.split_off(..length).filter(|name| !name.is_empty()).map(Vec::from)
        }));
        // A server is never told an address.
        let name = ServerName::try_from(offer.server_name.to_owned()).unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        ClientConnection::new(config.into(), name).map(Self).map_err(failure)
    }
}

impl Tls for Session {
    fn put_records(&mut self, mut records: &[u8]) -> Result<usize, IoError> {
        let count = if records.is_empty() { 0 } else { self.0.read_tls(&mut records).map_err(failure)? };
        self.0.process_new_packets().map_err(failure)?;
        // rustls takes nothing once the server has said that it has ended.
        Ok(if count == 0 { records.len() } else { count })
    }

    fn take_records(&mut self, mut buffer: &mut [u8]) -> Result<usize, IoError> {
        if self.0.wants_write() { self.0.write_tls(&mut buffer).map_err(failure) } else { Ok(0) }
    }

    fn is_handshaking(&mut self) -> bool {
        self.0.is_handshaking()
    }

    fn fact(&mut self, fact: TlsFact) -> Vec<u8> {
        let found = match fact {
            TlsFact::Version => {
                VERSIONS.iter().find(|(_, it)| Some(it.version) == self.0.protocol_version()).map(|it| it.0.into())
            }
            TlsFact::CipherSuite => self.0.negotiated_cipher_suite().map(|suite| name_of(suite).into()),
            TlsFact::ApplicationProtocol => self.0.alpn_protocol().map(Vec::from),
            TlsFact::PeerChain => self.0.peer_certificates().map(list),
            _ => None,
        };
        found.unwrap_or_default()
    }
}

impl Channel for Session {
    fn as_tls(&mut self) -> Option<&mut dyn Tls> {
        Some(self)
    }

    fn read(&mut self, buffer: &mut [u8], _: &Waker) -> IoPoll<usize> {
        match self.0.reader().read(buffer) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Poll::Pending,
            result => Poll::Ready(result.map_err(failure)),
        }
    }

    fn write(&mut self, bytes: &[u8], _: &Waker) -> IoPoll<usize> {
        match self.0.writer().write(bytes) {
            Ok(0) => Poll::Ready(Err(failure("The records that are sealed have yet to be taken"))),
            result => Poll::Ready(result.map_err(failure)),
        }
    }

    fn available(&mut self) -> Result<u64, IoError> {
        Ok(self.0.process_new_packets().map_err(failure)?.plaintext_bytes_to_read() as u64)
    }

    fn end_output(&mut self) {
        self.0.send_close_notify();
    }
}

/// Checks only that the server holds the key of its certificate. A program's own trust manager is Java, which rustls cannot
/// call, so every chain is judged after the handshake.
#[derive(Debug)]
struct KeyHolder(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for KeyHolder {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
