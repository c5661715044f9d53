//! Resting until a deadline or a wake.

use std::sync::Arc;
use std::task::Wake;
use std::thread::{self, Thread};
use std::time::Duration;

use parking_lot::Mutex;

/// It looks up the resting thread at each wake, since a VM may move between threads.
#[derive(Default)]
pub(crate) struct Alarm(Mutex<State>);

#[derive(Default)]
struct State {
    has_rung: bool,
    sleeper: Option<Thread>,
}

impl Alarm {
    /// Parks the calling thread, unless there has been a wake since the last rest.
    pub(crate) fn rest(&self, limit: Option<Duration>) {
        let mut state = self.0.lock();
        if !state.has_rung {
            state.sleeper = Some(thread::current());
            drop(state);
            limit.map_or_else(thread::park, thread::park_timeout);
            state = self.0.lock();
        }
        *state = State::default();
    }
}

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        let mut state = self.0.lock();
        state.has_rung = true;
        let sleeper = state.sleeper.take();
        drop(state);
        sleeper.iter().for_each(Thread::unpark);
    }
}
