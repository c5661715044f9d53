//! TLS 1.2 and 1.3 for clients, on rustls. A [`Session`] seals and opens records, and whoever uses it judges the server's
//! certificates with [`check_chain`] and [`check_name`], or by rules of their own.
//!
//! In a list of certificates, each is DER after its length in four bytes, high first.

mod session;
mod trust;

use rustls::crypto::CryptoProvider;

pub use session::Session;
pub use trust::{Fault, Refusal, certificates, check_chain, check_name, system_roots};

#[allow(deprecated, reason = "ring has no post-quantum key exchange, but aws-lc is far slower to build")]
fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

fn list(certificates: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut list = Vec::new();
    for certificate in certificates.iter().map(AsRef::as_ref) {
        list.extend((certificate.len() as u32).to_be_bytes());
        list.extend(certificate);
    }
    list
}
