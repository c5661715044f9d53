//! A directory as a channel, so that a long one is read in steps. Each name is UTF-8, and ends with a zero.

use alloc::collections::VecDeque;
use core::task::{Poll, Waker};

use kvm_platform::{Channel, IoPoll, Names};

const NAMES_IN_A_STEP: usize = 256;

pub(super) struct Listing {
    names: Names,
    unread: VecDeque<u8>,
}

impl Listing {
    pub fn new(names: Names) -> Self {
        Self { names, unread: VecDeque::new() }
    }
}

impl Channel for Listing {
    fn read(&mut self, buffer: &mut [u8], _: &Waker) -> IoPoll<usize> {
        if self.unread.is_empty() {
            for name in self.names.by_ref().take(NAMES_IN_A_STEP) {
                self.unread.extend(name?.bytes().chain([0]));
            }
        }
        let count = buffer.len().min(self.unread.len());
        buffer.iter_mut().zip(self.unread.drain(..count)).for_each(|(place, byte)| *place = byte);
        Poll::Ready(Ok(count))
    }
}
