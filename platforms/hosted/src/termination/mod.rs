//! Requests from outside that the process end: SIGINT, SIGTERM and SIGHUP, or the events of a Windows console.
//!
//! They belong to the whole process, so a VM hears of them only after [`handle_termination`]. Each comes with the status
//! that `java` exits with, which is 128 and the number of the signal.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[allow(unsafe_code)]
mod system;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::task::{Poll, Waker};

use kvm_platform::{Channel, IoPoll};
use parking_lot::Mutex;

type Listener = Box<dyn Fn(u8) + Send + Sync>;

/// Set once requests are handled. It holds `true` until there is a listener.
static EXITS_AT_ONCE: OnceLock<Arc<AtomicBool>> = OnceLock::new();
static LISTENER: OnceLock<Listener> = OnceLock::new();

/// Has the process answer requests to end as `java` does. The first program that adds a shutdown hook gets to run it.
/// Until then a request exits at once, and no thread waits for one. A signal that is ignored, as under `nohup`, stays so.
pub fn handle_termination() -> io::Result<()> {
    let exits_at_once = Arc::new(AtomicBool::new(true));
    match EXITS_AT_ONCE.set(exits_at_once.clone()) {
        Ok(()) => system::install(&exits_at_once),
        Err(_already_handled) => Ok(()),
    }
}

/// From now on a request to end does nothing but call `listener`, on another thread, with the status to exit with. A
/// process has one listener.
pub fn on_termination(listener: impl Fn(u8) + Send + Sync + 'static) -> io::Result<()> {
    handle_termination()?;
    LISTENER.set(Box::new(listener)).map_err(|_| io::Error::other("requests to end have a listener already"))?;
    system::listen()?;
    EXITS_AT_ONCE.wait().store(false, Ordering::SeqCst);
    Ok(())
}

fn notify(status: u8) {
    LISTENER.wait()(status);
}

/// [`Endpoint::ExitRequests`](kvm_platform::Endpoint::ExitRequests), unless the host keeps such requests for itself.
pub(crate) fn open() -> io::Result<Box<dyn Channel>> {
    EXITS_AT_ONCE.get().ok_or(io::ErrorKind::Unsupported)?;
    let pending = Arc::<Mutex<Pending>>::default();
    let shared = pending.clone();
    on_termination(move |status| {
        let mut pending = shared.lock();
        pending.status = Some(status);
        pending.reader.take().into_iter().for_each(Waker::wake);
    })?;
    Ok(Box::new(Requests(pending)))
}

struct Requests(Arc<Mutex<Pending>>);

#[derive(Default)]
struct Pending {
    status: Option<u8>,
    reader: Option<Waker>,
}

impl Drop for Requests {
    fn drop(&mut self) {
        EXITS_AT_ONCE.wait().store(true, Ordering::SeqCst);
    }
}

impl Channel for Requests {
    fn read(&mut self, buffer: &mut [u8], waker: &Waker) -> IoPoll<usize> {
        let mut pending = self.0.lock();
        let Some(status) = pending.status.take() else {
            pending.reader = Some(waker.clone());
            return Poll::Pending;
        };
        buffer[0] = status;
        Poll::Ready(Ok(1))
    }
}
