//! The channels behind `http:`, `https:` and `ssl:`. kvm-midp's `Http.java` and `Handshake.java` say what they carry.
//!
//! They run over the platform's own sockets, and so need no threads and can be interrupted.

mod http;
mod tls;

use std::fmt::Display;
use std::sync::Arc;

use kvm_core::Builder;
use kvm_core::platform::{Channel, Endpoint, IoError, IoErrorKind, Platform};
use parking_lot::Mutex;

pub fn add_schemes<T>(builder: Builder<T>, host: impl Platform + 'static) -> Builder<T> {
    let shared = Arc::new(Mutex::new((host, tls::Client::default())));
    ["http", "https", "ssl"].into_iter().fold(builder, |builder, scheme| {
        let shared = shared.clone();
        builder.scheme(scheme, move |target| {
            let (host, tls) = &mut *shared.lock();
            let server = target.trim_start_matches('/');
            let (name, port) = server.rsplit_once(':').ok_or_else(|| failure("No port"))?;
            let name = name.trim_matches(['[', ']']);
            let socket = host.open(Endpoint::Client(name, port.parse().map_err(failure)?))?;
            Ok(match scheme {
                "http" => Box::new(http::Exchange::new(socket, server.trim_end_matches(":80"), false)),
                "https" => {
                    Box::new(http::Exchange::new(tls.secure(socket, name)?, server.trim_end_matches(":443"), true))
                }
                _ => tls.secure(socket, name)?,
            } as Box<dyn Channel>)
        })
    })
}

fn failure(cause: impl Display) -> IoError {
    IoError::new(IoErrorKind::Other, cause.to_string())
}

fn field(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_be_bytes(), bytes].concat()
}

/// Moves as much as fits from the front of `pending` into `buffer`.
fn hand_over(pending: &mut Vec<u8>, buffer: &mut [u8]) -> usize {
    let count = pending.len().min(buffer.len());
    buffer[..count].copy_from_slice(&pending[..count]);
    pending.drain(..count);
    count
}
