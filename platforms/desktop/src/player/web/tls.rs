//! Carries a TLS session over a channel. The first thing read is an account of the handshake.

use std::net::SocketAddr;
use std::sync::Arc;
use std::task::{Poll, Waker, ready};

use kvm_core::platform::{Channel, ChannelOption, IoError, IoPoll, Tls, TlsFact, TlsOffer};
use kvm_hosted::tls::{self, Fault, Session};

use super::{failure, field, hand_over};

const PIECE: usize = 4096;

/// It trusts what the system does, or what `SSL_CERT_FILE` names.
#[derive(Default)]
pub struct Client(Option<Arc<[u8]>>);

impl Client {
    pub fn secure(&mut self, socket: Box<dyn Channel>, host: &str) -> Result<Box<dyn Channel>, IoError> {
        let roots = self.0.get_or_insert_with(|| tls::system_roots().into()).clone();
        let mut offer = TlsOffer::default();
        offer.server_name = host;
        let (session, host) = (Session::new(&offer)?, host.into());
        let (outgoing, accepted) = Default::default();
        Ok(Box::new(Secured { socket, session, host, roots, account: None, is_trusted: false, outgoing, accepted }))
    }
}

struct Secured {
    socket: Box<dyn Channel>,
    session: Session,
    host: String,
    roots: Arc<[u8]>,
    /// What has yet to be read of it, once the handshake is over.
    account: Option<Vec<u8>>,
    is_trusted: bool,
    outgoing: Vec<u8>,
    /// What `outgoing` has of the write in hand. It counts as written once that has gone.
    accepted: Vec<u8>,
}

/// One of the reasons of `CertificateException`.
fn reason(fault: Fault) -> u8 {
    match fault {
        Fault::UnknownExtension => 1,
        Fault::Expired => 3,
        Fault::NotYetValid => 6,
        Fault::WrongName => 7,
        Fault::UnknownIssuer => 8,
        Fault::UnknownAlgorithm => 9,
        Fault::WrongPurpose => 10,
        _ => 14,
    }
}

impl Secured {
    fn flush(&mut self, waker: &Waker) -> IoPoll<()> {
        let mut buffer = [0; PIECE];
        while let count @ 1.. = self.session.take_records(&mut buffer)? {
            self.outgoing.extend(&buffer[..count]);
        }
        while !self.outgoing.is_empty() {
            let count = ready!(self.socket.write(&self.outgoing, waker))?;
            self.outgoing.drain(..count);
        }
        Poll::Ready(Ok(()))
    }

    /// Takes in what has arrived, and tells whether the peer has hung up.
    fn receive(&mut self, waker: &Waker) -> IoPoll<bool> {
        let mut buffer = [0; PIECE];
        let count = ready!(self.socket.read(&mut buffer, waker))?;
        let mut rest = &buffer[..count];
        while !rest.is_empty() {
            rest = &rest[self.session.put_records(rest)?..];
        }
        Poll::Ready(Ok(count == 0))
    }

    /// Judges the server, and gives the account.
    fn judge(&mut self) -> Vec<u8> {
        let chain = self.session.fact(TlsFact::PeerChain);
        let certificate = tls::certificates(&chain).next().unwrap_or_default();
        if let Err(refusal) = tls::check_chain(&chain, &self.roots).and(tls::check_name(certificate, &self.host)) {
            let message = format!("The server's certificate is refused: {}", refusal.message);
            return [vec![reason(refusal.fault)], field(message.as_bytes())].concat();
        }
        self.is_trusted = true;
        // MIDP numbers versions as SSL did, where TLS 1.0 is 3.1.
        let version = if self.session.fact(TlsFact::Version) == b"TLSv1.3" { b"3.4" } else { b"3.3" };
        [vec![0], field(version), field(&self.session.fact(TlsFact::CipherSuite)), field(certificate)].concat()
    }

    fn check_trusted(&self) -> Result<(), IoError> {
        if self.is_trusted { Ok(()) } else { Err(failure("The server's certificate is refused")) }
    }
}

impl Channel for Secured {
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        ready!(self.socket.finish_opening(waker))?;
        while self.session.is_handshaking() {
            ready!(self.flush(waker))?;
            if ready!(self.receive(waker))? {
                return Poll::Ready(Err(failure("The server hung up during the TLS handshake")));
            }
        }
        if self.account.is_none() {
            self.account = Some(self.judge());
        }
        if self.is_trusted { self.flush(waker) } else { Poll::Ready(Ok(())) }
    }

    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        if let Some(account) = self.account.as_mut().filter(|account| !account.is_empty()) {
            return Poll::Ready(Ok(hand_over(account, buffer)));
        }
        self.check_trusted()?;
        loop {
            match self.session.read(buffer, waker) {
                // Many servers hang up without a word.
                Poll::Pending if ready!(self.receive(waker))? => return Poll::Ready(Ok(0)),
                Poll::Pending => {}
                result => return result,
            }
        }
    }

    fn write(&mut self, bytes: &[u8], waker: &Waker) -> IoPoll<usize> {
        self.check_trusted()?;
        // After an interrupt or a timeout, the next write need not be the one that was pending.
        if self.accepted.is_empty() || !bytes.starts_with(&self.accepted) {
            self.accepted.clear();
            ready!(self.flush(waker))?;
            let count = ready!(self.session.write(bytes, waker))?;
            self.accepted.extend(&bytes[..count]);
        }
        ready!(self.flush(waker))?;
        Poll::Ready(Ok(self.accepted.drain(..).len()))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        if self.socket.available()? > 0 && self.session.available()? == 0 {
            _ = self.receive(Waker::noop());
        }
        self.session.available()
    }

    fn end_output(&mut self) {
        self.session.end_output();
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
