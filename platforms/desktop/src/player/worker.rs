//! A thread for work that cannot pause.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use kvm_midp::{Job, Worker};

struct Background(Option<(Sender<Job>, JoinHandle<()>)>);

/// Dropping the worker waits for its jobs, so that a save which has begun is made.
pub fn start(name: &str) -> io::Result<Worker> {
    let (sender, jobs) = mpsc::channel::<Job>();
    let thread = thread::Builder::new().name(name.into()).spawn(|| jobs.into_iter().for_each(|job| job()))?;
    let background = Background(Some((sender, thread)));
    Ok(Box::new(move |job| background.send(job)))
}

impl Background {
    fn send(&self, job: Job) {
        if let Some((sender, _)) = &self.0 {
            _ = sender.send(job);
        }
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
