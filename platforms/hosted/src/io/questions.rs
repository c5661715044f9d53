//! Answers about names, interfaces and certificates. Each is found on a thread of its own, since the system may take long.

use std::fmt::Write;
use std::io::{self, Cursor, Read};
use std::net::{IpAddr, Ipv4Addr};
use std::task::{Poll, Waker, ready};

use getifaddrs::{Interface, InterfaceFlags};
use kvm_platform::{Channel, IoError, IoPoll, Question};

use super::job::Job;
use super::lookup::known_addresses;
use super::{failure, ready};
#[cfg(feature = "tls")]
use crate::tls;

type Search = Box<dyn FnOnce() -> io::Result<Vec<u8>> + Send>;

struct Answer {
    search: Option<Search>,
    job: Option<Job<Vec<u8>>>,
    found: Cursor<Vec<u8>>,
}

pub(super) fn ask(question: &Question<'_>) -> Result<Box<dyn Channel>, IoError> {
    let search: Search = match *question {
        Question::AddressesOf(host) => {
            let known = known_addresses(host);
            if !known.is_empty() {
                return Ok(Box::new(Answer { search: None, job: None, found: Cursor::new(lines(known)) }));
            }
            let host = host.to_owned();
            Box::new(move || Ok(lines(dns_lookup::lookup_host(&host).map_err(bare_cause)?.collect())))
        }
        Question::NameOf(address) => Box::new(move || Ok(dns_lookup::lookup_addr(&address)?.into())),
        Question::HostName => Box::new(|| Ok(dns_lookup::get_hostname()?.into())),
        Question::Interfaces => Box::new(interfaces),
        #[cfg(feature = "tls")]
        Question::TrustedRoots => Box::new(|| Ok(tls::system_roots())),
        #[cfg(feature = "tls")]
        Question::ChainFault { chain, roots } => {
            let (chain, roots) = (chain.to_vec(), roots.to_vec());
            Box::new(move || Ok(fault(tls::check_chain(&chain, &roots))))
        }
        #[cfg(feature = "tls")]
        Question::NameFault { certificate, host } => {
            let found = Cursor::new(fault(tls::check_name(certificate, host)));
            return Ok(Box::new(Answer { search: None, job: None, found }));
        }
        #[cfg(not(feature = "tls"))]
        Question::TrustedRoots | Question::ChainFault { .. } | Question::NameFault { .. } => {
            return Err(super::no_tls());
        }
        _ => return Err(IoError::UNSUPPORTED),
    };
    Ok(Box::new(Answer { search: Some(search), job: None, found: Cursor::default() }))
}

#[cfg(feature = "tls")]
fn fault(verdict: Result<(), tls::Refusal>) -> Vec<u8> {
    verdict.err().map(|refusal| refusal.message.into()).unwrap_or_default()
}

fn bare_cause(error: impl Into<io::Error>) -> io::Error {
    io::Error::other(error.into().to_string().trim_start_matches("failed to lookup address information: "))
}

fn lines(mut addresses: Vec<IpAddr>) -> Vec<u8> {
    addresses.sort_by_key(IpAddr::is_ipv6);
    addresses.dedup();
    Vec::from_iter(addresses.iter().map(IpAddr::to_string)).join("\n").into()
}

fn interfaces() -> io::Result<Vec<u8>> {
    const FLAGS: [InterfaceFlags; 4] =
        [InterfaceFlags::UP, InterfaceFlags::LOOPBACK, InterfaceFlags::POINTTOPOINT, InterfaceFlags::MULTICAST];
    let all = Vec::from_iter(getifaddrs::getifaddrs()?);
    let mut text = String::new();
    for Interface { name, address, flags, index, .. } in &all {
        let Some(ip) = address.ip_addr() else { continue };
        let bits: u32 = (0..4).map(|bit| u32::from(flags.contains(FLAGS[bit])) << bit).sum();
        let mtu = std::fs::read_to_string(format!("/sys/class/net/{name}/mtu"));
        let mtu = mtu.ok().and_then(|it| it.trim().parse().ok()).unwrap_or(0);
        let hardware = all.iter().filter(|it| it.name == *name).find_map(|it| it.address.mac_addr());
        let hardware = String::from_iter(hardware.iter().flatten().map(|byte| format!("{byte:02x}")));
        let prefix = match address.netmask() {
            Some(IpAddr::V4(mask)) => mask.to_bits().count_ones(),
            Some(IpAddr::V6(mask)) => mask.to_bits().count_ones(),
            None => 0,
        };
        let broadcast = address.associated_address().filter(|_| flags.contains(InterfaceFlags::BROADCAST));
        let broadcast = broadcast.map(|it| it.to_string()).unwrap_or_default();
        _ = writeln!(text, "{name}\t{}\t{bits}\t{mtu}\t{hardware}\t{ip}\t{prefix}\t{broadcast}", index.unwrap_or(0));
    }
    Ok(text.into())
}

/// IPv4 knows an interface by its address.
pub(super) fn ipv4_address_of(interface: u32) -> Option<Ipv4Addr> {
    if interface == 0 {
        return Some(Ipv4Addr::UNSPECIFIED);
    }
    getifaddrs::getifaddrs().ok()?.find_map(|it| match it.address.ip_addr() {
        Some(IpAddr::V4(address)) if it.index == Some(interface) => Some(address),
        _ => None,
    })
}

impl Channel for Answer {
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        if let Some(search) = self.search.take() {
            self.job = Some(Job::start(waker, search).map_err(failure)?);
        }
        if self.job.is_some() {
            self.found = Cursor::new(ready!(Job::finish(&mut self.job)).map_err(failure)?);
        }
        Poll::Ready(Ok(()))
    }

    fn read(&mut self, buffer: &mut [u8], _: &Waker) -> IoPoll<usize> {
        ready(self.found.read(buffer))
    }
}
