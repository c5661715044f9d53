//! The frames that a stack trace shows.

use kvm_image::{Access, Address, ClassFlags, ClassId, HAS_REFLECTION, LEAVE, Method};

use super::Stack;
use super::walk::Frame;
use crate::context::Code;

impl Stack {
    /// Whether a backtrace begins with the instruction that is running, and not with a call that has led to it.
    pub fn is_top_in_backtrace(&self, code: &Code) -> bool {
        self.backtrace(code, None).next() == originals(code, self.top.ip).last().or(Some(self.top.ip))
    }

    /// An instruction in each frame, leaving out the frames that are making a throwable of class `making`.
    pub fn backtrace<'a>(&'a self, code: &'a Code, making: Option<ClassId>) -> impl Iterator<Item = Address> {
        let is_making = move |frame: &Frame<'_>| {
            making.is_some_and(|class| code.is_subtype(class, frame.method.class_id()))
                && matches!(frame.method.name(), b"<init>" | b"fillInStackTrace" | b"captureBacktrace")
        };
        let mut frames = self.frames(code).skip_while(is_making);
        // Inlined code makes no calls, so only the top frame can be in it. A small build records no originals.
        let (top, mut depth) = (self.top.ip, 0);
        if cfg!(not(feature = "small")) && making.is_none() && top != LEAVE {
            depth = originals(code, top).count();
        }
        core::iter::from_fn(move || {
            loop {
                let (method, at) = match depth.checked_sub(1).filter(|_| cfg!(not(feature = "small"))) {
                    Some(outer) => {
                        depth = outer;
                        originals(code, top).nth(outer).map(|at| (code.method_at(at), at))?
                    }
                    None => frames.next().map(|frame| (frame.method, frame.at.ip))?,
                };
                let has_begun = at != method.id().stub() || method.access().contains(Access::NATIVE);
                if has_begun && !is_plumbing(method) {
                    return Some(at);
                }
            }
        })
    }
}

/// Whether it only passes a call on: from a lambda, a method handle or `Method.invoke`.
#[inline]
fn is_plumbing(method: Method<'_>) -> bool {
    let class = method.class();
    let flags = class.flags();
    let passes_calls_on = || {
        method.name().starts_with(b"call")
            && [&b"java/kvm/"[..], b"java/lang/invoke/"].iter().any(|package| class.name().starts_with(package))
    };
    flags.contains(ClassFlags::HIDDEN) || HAS_REFLECTION && flags.contains(ClassFlags::LIBRARY) && passes_calls_on()
}

/// The instruction of a callee that the one at `address` is a copy of, then the one that that is a copy of, and so on.
fn originals(code: &Code, mut address: Address) -> impl Iterator<Item = Address> {
    core::iter::from_fn(move || {
        let method = code.method_at(address);
        address = method.tables()?.original(address.wrapping_sub(method.entry()))?;
        Some(address)
    })
}
