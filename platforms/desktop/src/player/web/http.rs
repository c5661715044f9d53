//! One HTTP request and its response.

use std::task::{Poll, Waker, ready};
use std::{iter, mem};

use kvm_core::platform::{Channel, IoError, IoPoll};
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use ureq_proto::BodyMode;
use ureq_proto::client::state::{RecvBody, RecvResponse};
use ureq_proto::client::{Call, RecvResponseResult, SendRequestResult};
use ureq_proto::http::Request;

use super::{failure, field, hand_over};

/// What a URL cannot hold as it is.
const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>').add(b'`').add(b'\\');
/// These say how the body is framed, which is not the MIDlet's to decide.
const OWN_HEADERS: [&str; 4] = ["content-length", "transfer-encoding", "expect", "connection"];
const USER_AGENT: &str = "kvm Profile/MIDP-2.0 Configuration/CLDC-1.1";
const LARGEST_HEAD: usize = 64 << 10;
const READ_SIZE: usize = 16 << 10;

enum Stage {
    /// Taking the request from the MIDlet.
    Gathering(Vec<u8>),
    /// Sending what is left of these bytes, and then waiting.
    Asking(Vec<u8>, Call<RecvResponse>),
    Reading(Call<RecvBody>),
    Ended,
}

pub struct Exchange {
    socket: Box<dyn Channel>,
    server: String,
    is_secure: bool,
    stage: Stage,
    /// From the server, not yet decoded.
    received: Vec<u8>,
    /// For the MIDlet, not yet read.
    pending: Vec<u8>,
}

impl Exchange {
    pub fn new(socket: Box<dyn Channel>, server: &str, is_secure: bool) -> Self {
        let stage = Stage::Gathering(Vec::new());
        Self { socket, server: server.into(), is_secure, stage, received: Vec::new(), pending: Vec::new() }
    }

    /// Goes on with the exchange. It may have something for the MIDlet afterwards.
    fn advance(&mut self, waker: &Waker) -> IoPoll<()> {
        let needs_input = match &mut self.stage {
            Stage::Gathering(fields) => {
                self.stage = ask(&self.server, fields)?;
                false
            }
            Stage::Asking(unsent, _) if !unsent.is_empty() => {
                let count = ready!(self.socket.write(unsent, waker))?;
                unsent.drain(..count);
                false
            }
            Stage::Asking(_, call) => {
                let (used, response) = call.try_response(&self.received, false).map_err(failure)?;
                let head = Vec::from_iter(self.received.drain(..used));
                if response.is_some_and(|_| call.can_proceed()) {
                    self.pending = field(&head);
                    if let Stage::Asking(_, call) = mem::replace(&mut self.stage, Stage::Ended)
                        && let Some(RecvResponseResult::RecvBody(call)) = call.proceed()
                    {
                        self.stage = Stage::Reading(call);
                    }
                }
                used == 0
            }
            Stage::Reading(call) if call.can_proceed() && call.body_mode() != BodyMode::CloseDelimited => {
                self.stage = Stage::Ended;
                false
            }
            Stage::Reading(call) => {
                let mut decoded = vec![0; self.received.len()];
                let (used, count) = call.read(&self.received, &mut decoded).map_err(failure)?;
                self.received.drain(..used);
                self.pending.extend(&decoded[..count]);
                used == 0
            }
            Stage::Ended => false,
        };
        if needs_input { self.receive(waker) } else { Poll::Ready(Ok(())) }
    }

    fn receive(&mut self, waker: &Waker) -> IoPoll<()> {
        if self.received.len() > LARGEST_HEAD {
            return Poll::Ready(Err(failure("The response has a header that is too long")));
        }
        let mut buffer = [0; READ_SIZE];
        let count = ready!(self.socket.read(&mut buffer, waker))?;
        self.received.extend(&buffer[..count]);
        match &self.stage {
            _ if count > 0 => {}
            Stage::Reading(call) if call.can_proceed() => self.stage = Stage::Ended,
            _ => return Poll::Ready(Err(failure("The server hung up before the end of its response"))),
        }
        Poll::Ready(Ok(()))
    }
}

/// The bytes of the request that the MIDlet's fields describe.
fn ask(server: &str, mut fields: &[u8]) -> Result<Stage, IoError> {
    let fields = Vec::from_iter(iter::from_fn(|| {
        let length = u32::from_be_bytes(*fields.split_off(..4)?.first_chunk()?);
        fields.split_off(..length as usize)
    }));
    let [method, path, body, headers @ ..] = &fields[..] else { return Err(failure("The request is incomplete")) };
    // Phones made a POST of any request that had a body.
    let method: &[u8] = if body.is_empty() { method } else { b"POST" };
    let mut request = Request::builder().method(method).uri(format!("http://{server}{}", percent_encode(path, UNSAFE)));
    let is = |name: &[u8], other: &str| name.eq_ignore_ascii_case(other.as_bytes());
    let headers = headers.as_chunks().0.iter().filter(|[name, _]| !OWN_HEADERS.iter().any(|own| is(name, own)));
    for [name, value] in headers.clone() {
        request = request.header(*name, *value);
    }
    for (name, value) in [("host", server), ("user-agent", USER_AGENT), ("connection", "close")] {
        if !headers.clone().any(|[given, _]| is(given, name)) {
            request = request.header(name, value);
        }
    }
    if method == b"POST" {
        request = request.header("content-length", body.len());
    }

    let mut call = Call::new(request.body(()).map_err(failure)?).map_err(failure)?.proceed();
    let mut bytes = vec![0; LARGEST_HEAD];
    let length = call.write(&mut bytes).map_err(failure)?;
    bytes.truncate(length);
    bytes.extend(*body);
    let call = match call.proceed().map_err(failure)? {
        Some(SendRequestResult::RecvResponse(call)) => Some(call),
        Some(SendRequestResult::SendBody(mut call)) => {
            call.consume_direct_write(body.len()).map_err(failure)?;
            call.proceed()
        }
        _ => None,
    };
    Ok(Stage::Asking(bytes, call.ok_or_else(|| failure("The request's headers are too long"))?))
}

impl Channel for Exchange {
    fn finish_opening(&mut self, waker: &Waker) -> IoPoll<()> {
        ready!(self.socket.finish_opening(waker))?;
        if self.is_secure {
            // The account of the handshake is at hand, and comes in one piece.
            self.pending.resize(2 * LARGEST_HEAD, 0);
            let length = ready!(self.socket.read(&mut self.pending, waker))?;
            self.pending.truncate(length);
        }
        Poll::Ready(Ok(()))
    }

    fn write(&mut self, bytes: &[u8], _: &Waker) -> IoPoll<usize> {
        let Stage::Gathering(fields) = &mut self.stage else { return Poll::Ready(Err(IoError::UNSUPPORTED)) };
        fields.extend(bytes);
        Poll::Ready(Ok(bytes.len()))
    }

    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        while self.pending.is_empty() && !matches!(self.stage, Stage::Ended) {
            ready!(self.advance(waker))?;
        }
        Poll::Ready(Ok(hand_over(&mut self.pending, buffer)))
    }

    fn available(&mut self) -> Result<u64, IoError> {
        if self.pending.is_empty() && !self.received.is_empty() {
            _ = self.advance(Waker::noop())?;
        }
        Ok(self.pending.len() as u64)
    }
}
