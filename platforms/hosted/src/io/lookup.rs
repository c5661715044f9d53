//! From the name of a host to its addresses.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, ToSocketAddrs};
use std::task::{Poll, Waker, ready};

use super::job::Job;

pub(super) struct Lookup {
    host: String,
    addresses: Vec<IpAddr>,
    job: Option<Job<Vec<IpAddr>>>,
}

impl Lookup {
    pub(super) fn new(host: &str) -> Self {
        Self { host: host.into(), addresses: known_addresses(host), job: None }
    }

    /// At least one address, with those of IPv4 first, as in Java SE.
    pub(super) fn addresses(&mut self, waker: &Waker) -> Poll<io::Result<&[IpAddr]>> {
        if self.addresses.is_empty() {
            if self.job.is_none() {
                let host = self.host.clone();
                self.job = Some(Job::start(waker, move || ask_resolver(&host))?);
            }
            self.addresses = ready!(Job::finish(&mut self.job))?;
        }
        Poll::Ready(Ok(&self.addresses))
    }
}

/// The addresses that need no resolver.
pub(super) fn known_addresses(host: &str) -> Vec<IpAddr> {
    if host.eq_ignore_ascii_case("localhost") {
        return vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()];
    }
    host.parse().into_iter().collect()
}

fn ask_resolver(host: &str) -> io::Result<Vec<IpAddr>> {
    let unknown = |cause: &dyn std::fmt::Display| io::Error::new(ErrorKind::NotFound, format!("Unknown host: {cause}"));
    let found = (host, 0).to_socket_addrs().map_err(|error| unknown(&error))?;
    let mut addresses: Vec<_> = found.map(|address| address.ip()).collect();
    addresses.sort_by_key(IpAddr::is_ipv6);
    if addresses.is_empty() { Err(unknown(&"it has no address")) } else { Ok(addresses) }
}
