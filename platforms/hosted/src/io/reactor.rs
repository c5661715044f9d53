//! One thread that waits for all sockets and devices, and wakes whoever waits for them.
//!
//! It is a thread, and no part of idling, so that waiters wake while the VM is busy or its host has control.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::task::{Poll, Waker};
use std::thread;

use kvm_platform::IoPoll;
use mio::event::Source;
use mio::{Events, Interest, Registry, Token};
use parking_lot::Mutex;

use super::ready;

const STOP: Token = Token(0);
const EVENTS_AT_ONCE: usize = 256;
const STACK_SIZE: usize = 64 << 10;

type Waiters = Arc<Mutex<HashMap<Token, Waiter>>>;

struct Waiter {
    waker: Waker,
    /// What operations have waited for since the last wake. Each that still waits after a wake tries again.
    wanted: Option<Interest>,
}

/// The thread runs from the first wait until the last clone is dropped.
#[derive(Clone, Default)]
pub(super) struct Reactor(Arc<Mutex<Option<Running>>>);

struct Running {
    registry: Registry,
    waiters: Waiters,
    last_token: usize,
    /// The thread shares it, because closing it would take back the event.
    stop: Arc<mio::Waker>,
}

impl Running {
    fn start() -> io::Result<Self> {
        let poll = mio::Poll::new()?;
        let registry = poll.registry().try_clone()?;
        let stop = Arc::new(mio::Waker::new(&registry, STOP)?);
        let waiters = Waiters::default();
        let shared = (waiters.clone(), stop.clone());
        thread::Builder::new().name("kvm-io".into()).stack_size(STACK_SIZE).spawn(move || {
            let (waiters, _stop) = shared;
            deliver(poll, &waiters);
        })?;
        Ok(Self { registry, waiters, last_token: STOP.0, stop })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // If this fails, the thread sleeps for good, which harms nothing.
        let _ = self.stop.wake();
    }
}

fn deliver(mut poll: mio::Poll, waiters: &Waiters) {
    let mut events = Events::with_capacity(EVENTS_AT_ONCE);
    while poll.poll(&mut events, None).err().is_none_or(|error| error.kind() == ErrorKind::Interrupted) {
        for event in &events {
            if event.token() == STOP {
                return;
            }
            let waker = waiters.lock().get_mut(&event.token()).map(|waiter| {
                waiter.wanted = None;
                waiter.waker.clone()
            });
            waker.into_iter().for_each(Waker::wake);
        }
    }
}

impl Reactor {
    fn with<T>(&self, action: impl FnOnce(&mut Running) -> io::Result<T>) -> io::Result<T> {
        let mut running = self.0.lock();
        match &mut *running {
            Some(running) => action(running),
            None => action(running.insert(Running::start()?)),
        }
    }

    /// Takes the reactor's own descriptors now, since there may be none left by the first wait.
    pub(super) fn start(&self) -> io::Result<()> {
        self.with(|_| Ok(()))
    }

    pub(super) fn watch<S: Source>(&self, source: S) -> Watched<S> {
        Watched { source, reactor: self.clone(), registration: None }
    }
}

/// A source that is registered when it first has to wait.
pub(super) struct Watched<S: Source> {
    pub(super) source: S,
    pub(super) reactor: Reactor,
    registration: Option<(Token, Interest)>,
}

impl<S: Source> Watched<S> {
    /// Tries an operation. If that would block, `waker` is woken when the source is ready for `interest`.
    pub(super) fn attempt<T>(
        &mut self,
        interest: Interest,
        waker: &Waker,
        mut operation: impl FnMut(&S) -> io::Result<T>,
    ) -> IoPoll<T> {
        loop {
            match operation(&self.source) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    return self.register(interest, waker).map_or_else(|error| ready(Err(error)), |()| Poll::Pending);
                }
                result => return ready(result),
            }
        }
    }

    /// Registering reports a source that is ready already, so nothing is missed since the attempt. It asks for no more
    /// than is waited for: Windows reports anew after each attempt, so a reader told of room to write would spin.
    fn register(&mut self, interest: Interest, waker: &Waker) -> io::Result<()> {
        self.reactor.with(|running| {
            let mut waiters = running.waiters.lock();
            if let Some((token, registered)) = &mut self.registration
                && let Some(waiter) = waiters.get_mut(token)
            {
                let wanted = *waiter.wanted.insert(waiter.wanted.map_or(interest, |others| others | interest));
                if wanted != *registered {
                    running.registry.reregister(&mut self.source, *token, wanted)?;
                    *registered = wanted;
                }
                return Ok(());
            }
            while running.last_token == STOP.0 || waiters.contains_key(&Token(running.last_token)) {
                running.last_token = running.last_token.wrapping_add(1);
            }
            let token = Token(running.last_token);
            running.registry.register(&mut self.source, token, interest)?;
            waiters.insert(token, Waiter { waker: waker.clone(), wanted: Some(interest) });
            self.registration = Some((token, interest));
            Ok(())
        })
    }
}

impl<S: Source> Drop for Watched<S> {
    fn drop(&mut self) {
        if let Some((token, _)) = self.registration {
            // A source that cannot be removed causes events with no waker, at worst.
            let _ = self.reactor.with(|running| {
                running.waiters.lock().remove(&token);
                running.registry.deregister(&mut self.source)
            });
        }
    }
}
