//! Judging a server's certificates.

use std::iter;

use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, Error, RootCertStore};

use super::{list, provider};

/// Why a certificate is not to be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of cause.
    pub fault: Fault,
    /// The cause in words. It is never empty.
    pub message: String,
}

/// What can be wrong with a certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// It has a critical extension that is not understood.
    UnknownExtension,
    /// Its time is over.
    Expired,
    /// Its time has not come.
    NotYetValid,
    /// It is for other hosts.
    WrongName,
    /// It does not lead to a root.
    UnknownIssuer,
    /// It is signed in a way that cannot be checked.
    UnknownAlgorithm,
    /// It is not for a server.
    WrongPurpose,
    /// Anything else.
    Other,
}

fn refusal(error: Error) -> Refusal {
    use CertificateError::*;
    let Error::InvalidCertificate(error) = error else {
        return Refusal { fault: Fault::Other, message: error.to_string() };
    };
    let fault = match error {
        UnhandledCriticalExtension => Fault::UnknownExtension,
        Expired | ExpiredContext { .. } => Fault::Expired,
        NotValidYet | NotValidYetContext { .. } => Fault::NotYetValid,
        NotValidForName | NotValidForNameContext { .. } => Fault::WrongName,
        UnknownIssuer => Fault::UnknownIssuer,
        UnsupportedSignatureAlgorithmContext { .. } => Fault::UnknownAlgorithm,
        InvalidPurpose | InvalidPurposeContext { .. } => Fault::WrongPurpose,
        _ => Fault::Other,
    };
    Refusal { fault, message: error.to_string() }
}

/// The list of the certificates that the system trusts, or of those that `SSL_CERT_FILE` and `SSL_CERT_DIR` name.
pub fn system_roots() -> Vec<u8> {
    list(&rustls_native_certs::load_native_certs().certs)
}

/// The members of a list.
pub fn certificates(mut list: &[u8]) -> impl Iterator<Item = &[u8]> {
    iter::from_fn(move || {
        let length = u32::from_be_bytes(*list.split_off(..4)?.first_chunk()?);
        list.split_off(..length as usize)
    })
}

/// Checks that a server's list of certificates, its own first, leads to one in the list of roots today.
pub fn check_chain(chain: &[u8], roots: &[u8]) -> Result<(), Refusal> {
    let chain = Vec::from_iter(certificates(chain).map(CertificateDer::from));
    let (own, issuers) = chain.split_first().ok_or(Error::NoCertificatesPresented).map_err(refusal)?;
    let parsed = ParsedCertificate::try_from(own).map_err(refusal)?;
    let mut store = RootCertStore::empty();
    store.add_parsable_certificates(certificates(roots).map(CertificateDer::from));
    let algorithms = provider().signature_verification_algorithms.all;
    let verdict = verify_server_cert_signed_by_trust_anchor(&parsed, &store, issuers, UnixTime::now(), algorithms);
    match verdict.map_err(refusal) {
        Err(untimely @ Refusal { fault: Fault::Expired | Fault::NotYetValid, .. }) => Err(untimely),
        // One that is trusted itself needs no issuer, and may call itself an authority.
        Err(_) if certificates(roots).any(|root| root == own.as_ref()) => Ok(()),
        verdict => verdict,
    }
}

/// Checks that a certificate, in DER, has a host's name or address among its alternative names.
pub fn check_name(certificate: &[u8], host: &str) -> Result<(), Refusal> {
    let name = ServerName::try_from(host).map_err(|_| refusal(CertificateError::NotValidForName.into()))?;
    let certificate = CertificateDer::from(certificate);
    verify_server_name(&ParsedCertificate::try_from(&certificate).map_err(refusal)?, &name).map_err(refusal)
}
