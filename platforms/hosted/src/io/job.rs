//! A call that the operating system offers only in a blocking form, made on a thread that ends with it.

use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::{Poll, Waker};
use std::thread;

pub(super) struct Job<T>(Receiver<io::Result<T>>);

impl<T: Send + 'static> Job<T> {
    /// Starts `call`, and wakes `waker` when it has returned.
    pub(super) fn start(waker: &Waker, call: impl FnOnce() -> io::Result<T> + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let waker = waker.clone();
        thread::Builder::new().name("kvm-io-call".into()).spawn(move || {
            if sender.send(call()).is_ok() {
                waker.wake();
            }
        })?;
        Ok(Self(receiver))
    }

    /// Takes the result of the job in `slot`, and empties the slot, if it has ended. An empty slot is pending.
    pub(super) fn finish(slot: &mut Option<Self>) -> Poll<io::Result<T>> {
        let result = match slot.as_ref().map(|job| job.0.try_recv()) {
            None | Some(Err(TryRecvError::Empty)) => return Poll::Pending,
            Some(received) => received.unwrap_or_else(|error| Err(io::Error::other(error))),
        };
        *slot = None;
        Poll::Ready(result)
    }
}
