//! Starting, switching and ending threads.

use core::fmt;

use kvm_heap::Ref;
use kvm_image::Known;

use super::{Machine, Next, Stop};
use crate::context::LockTag;
use crate::threads::{State, ThreadId};

/// The `vmId` of a `Thread` that is not running.
const NOT_RUNNING: u32 = u32::MAX;

impl Machine {
    /// Makes `index` the current thread. Neither thread changes its state, but one that has ended is freed.
    #[inline]
    pub(super) fn switch_to(&mut self, index: u32) {
        if index != self.threads.current_index() {
            self.switch_to_other(index);
        }
    }

    fn switch_to_other(&mut self, index: u32) {
        self.show_unfinished_classes(false);
        self.threads.switch_to(index);
        self.context.lock_tag = LockTag::of_thread(index);
        self.show_unfinished_classes(true);
        self.scan_before_running();
    }

    /// Makes a thread that is ready to do what `push` puts on its stack.
    #[inline]
    pub(crate) fn start_thread(&mut self, push: impl FnOnce(&mut Self) -> Result<(), Stop>) -> Result<ThreadId, Stop> {
        let previous = self.threads.current_index();
        let index = self.threads.allocate().map_err(|obstacle| self.stop_for(obstacle))?;
        self.switch_to(index);
        let pushed = push(self);
        if pushed.is_ok() {
            self.threads.count_start();
            if index == previous && self.threads.next_ready().is_none() {
                self.begin_turn(index);
            } else {
                self.threads.set_state(index, State::Ready);
            }
        } else {
            self.threads.stack.clear();
        }
        if self.threads[previous].state != State::Free {
            self.switch_to(previous);
        }
        pushed.map(|()| self.threads.id(index))
    }

    /// Ends the current thread, which has no frames left.
    #[inline]
    pub(super) fn end_thread(&mut self) -> Stop {
        self.threads.finish();
        if self.threads.current().locks_held > 0 {
            let work = self.threads.orphan_locks();
            self.context.charge(work);
        }
        self.detach_thread_object();
        if !self.threads.current().is_hosted {
            self.threads.release(self.threads.current_index());
        }
        Stop(Next::EndTurn)
    }

    /// Makes `object`, a `Thread`, that of the thread at `index`.
    pub(crate) fn attach_thread_object(&mut self, index: u32, object: Ref) {
        self.context.heap.write_word(object, self.thread_number_offset(), index);
        self.threads[index].object = object;
    }

    /// Marks the current thread's `Thread`, if it has one, as no longer running, and wakes those who wait for that.
    #[inline]
    pub(crate) fn detach_thread_object(&mut self) {
        let object = core::mem::take(&mut self.threads.current_mut().object);
        if !object.is_null() {
            self.context.heap.write_word(object, self.thread_number_offset(), NOT_RUNNING);
            self.threads.notify(&self.context.heap, object, usize::MAX);
        }
    }

    /// The live thread whose `Thread` is `object`.
    pub(crate) fn thread_of(&self, object: Ref) -> Option<ThreadId> {
        let index = self.heap().read_word(object, self.thread_number_offset());
        self.threads.entry(index).filter(|thread| thread.object == object).map(|_| self.threads.id(index))
    }

    /// Where a `Thread` has the index of its thread while it runs.
    fn thread_number_offset(&self) -> u32 {
        4 * u32::from(self.program().class(Known::Thread).field(b"vmId", b"I").expect("every image has it").position())
    }

    /// Ends a call or a thread where it stands, running no more of its code. Its monitors and locks are released, and
    /// classes that it was initialising fail.
    pub fn cancel_call(&mut self, call: ThreadId) {
        let Some(index) = self.threads.live_index(call) else {
            if self.threads.get(call).is_some_and(|thread| thread.state == State::Finished) {
                self.threads.release(call.index);
            }
            return;
        };
        let (previous, was_idle) = (self.threads.current_index(), self.threads.current().state == State::Idle);
        self.threads.end_wait(&self.context.heap, index);
        self.threads.set_state(index, State::Running);
        self.switch_to(index);
        self.threads.release_all_monitors(&mut self.context.heap, &self.context.code);
        self.threads.release_all_locks();
        self.abandon_initializations();
        self.threads.current_mut().is_hosted = false;
        let _end_of_turn = self.end_thread();
        if !was_idle {
            self.switch_to(previous);
        }
    }

    /// Writes a line for each live thread: what it wants, who holds that, and where it is.
    pub fn describe_threads(&self, f: &mut dyn fmt::Write) -> fmt::Result {
        self.threads.describe(&self.context, f)
    }
}
