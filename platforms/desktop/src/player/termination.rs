//! Ctrl-C and its like, which close a MIDlet as its window's button does.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{io, process, thread};

use kvm_core::Remote;
use kvm_midp::Input;

/// The profile ends a MIDlet in three seconds by itself. This is for a VM that cannot run, as behind a full pipe.
const PATIENCE: Duration = Duration::from_secs(10);
const RETRY_PERIOD: Duration = Duration::from_millis(4);

/// Remembers the first request to end the process.
#[derive(Default)]
pub struct Termination(Arc<OnceLock<u8>>);

impl Termination {
    /// Has such a request close the MIDlet that `remote` reaches.
    pub fn listen(&self, remote: Remote) -> io::Result<()> {
        let requested = self.0.clone();
        kvm_hosted::on_termination(move |status| {
            let (status, start) = (*requested.get_or_init(|| status), Instant::now());
            let mut is_posted = false;
            while start.elapsed() < PATIENCE {
                is_posted = is_posted || remote.post(Input::Close.to_event());
                thread::sleep(RETRY_PERIOD);
            }
            process::exit(status.into());
        })
    }

    /// The status to exit with, if there has been a request.
    pub fn status(&self) -> Option<i32> {
        self.0.get().map(|&status| status.into())
    }
}
