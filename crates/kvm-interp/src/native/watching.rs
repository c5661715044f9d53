//! For natives that own things outside the VM: learning that those are ready, and that the program has dropped them.

use kvm_image::memory;

use super::{Context, Local, Stop};

/// What wakes the threads whose input or output is ready.
pub trait IoPoller {
    /// Is called before every turn of a thread, and before the machine idles.
    fn poll(cx: &mut Context<'_>);
}

impl Context<'_> {
    /// Makes `P` the machine's one poller.
    pub fn poll_io_with<P: IoPoller>(&mut self) {
        self.machine.hooks.poll_io = Some(|machine| P::poll(&mut Context::new(machine)));
    }

    /// Watches `object` under a small `number`, in place of any other, without keeping it alive.
    pub fn watch(&mut self, number: usize, object: Local) -> Result<(), Stop> {
        memory::extend_to(&mut self.machine.handles.watched, number + 1).map_err(|_| self.throw_no_memory())?;
        self.machine.handles.watched[number] = self.object(object);
        Ok(())
    }

    /// Whether a watched object has been collected since the last time that this was asked.
    pub fn take_watch_alarm(&mut self) -> bool {
        core::mem::take(&mut self.machine.handles.has_lost_watched)
    }

    /// Whether the object watched under `number` has been collected.
    pub fn is_collected(&self, number: usize) -> bool {
        self.machine.handles.watched.get(number).is_none_or(|object| object.is_null())
    }
}
