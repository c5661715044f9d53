//! Walking the running thread's stack in pieces, for `StackWalker`.

use kvm_image::{Access, Method};

use super::Context;

/// A frame of the running thread.
#[derive(Clone, Copy)]
pub struct LiveFrame<'a> {
    /// What it runs.
    pub method: Method<'a>,
    /// As a backtrace would have it, for [`Context::trace_frame`].
    pub entry: i32,
    /// It stays the same while the frame lives, and a caller's is less.
    pub height: u32,
}

impl Context<'_> {
    /// The frames that have begun to run, the native's first. Unlike a backtrace, it has those of hidden classes and no limit.
    pub fn live_frames(&self) -> impl Iterator<Item = LiveFrame<'_>> {
        let frames = self.machine.threads.stack.frames(&self.machine.context.code);
        frames
            .filter(|frame| frame.at.ip != frame.method.id().stub() || frame.method.access().contains(Access::NATIVE))
            .map(|frame| LiveFrame { method: frame.method, entry: frame.at.ip as i32, height: frame.at.frame })
    }
}
