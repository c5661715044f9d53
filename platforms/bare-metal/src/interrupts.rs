//! The handlers of devices' interrupts, and sleeping until one has run.

use alloc::vec::Vec;
use core::cell::RefCell;
use core::sync::atomic::{AtomicBool, Ordering};
use core::task::{RawWaker, RawWakerVTable, Waker};
use core::time::Duration;

use critical_section::Mutex;

use crate::processor;

type Handler = (u8, fn());

static HANDLERS: Mutex<RefCell<Vec<Handler>>> = Mutex::new(RefCell::new(Vec::new()));
/// Something has happened since the last sleep, which the VM may not have seen.
static IS_WOKEN: AtomicBool = AtomicBool::new(false);

pub fn attach(number: u8, handler: fn()) {
    assert!(usize::from(number) < processor::INTERRUPTS, "no interrupt has that number");
    critical_section::with(|lock| {
        let mut handlers = HANDLERS.borrow_ref_mut(lock);
        handlers.retain(|&(other, _)| other != number);
        handlers.push((number, handler));
        processor::enable_interrupt(number);
    });
}

pub fn handle(number: u8) {
    let found = critical_section::with(|lock| HANDLERS.borrow_ref(lock).iter().copied().find(|it| it.0 == number));
    match found {
        Some((_, handler)) => handler(),
        None => crate::ending::crash("kvm: an interrupt has no handler\n"),
    }
    wake();
}

fn wake() {
    IS_WOKEN.store(true, Ordering::SeqCst);
}

pub fn waker() -> Waker {
    static FUNCTIONS: RawWakerVTable =
        RawWakerVTable::new(|data| RawWaker::new(data, &FUNCTIONS), |_| wake(), |_| wake(), |_| ());
    // SAFETY: the functions use no data, and can be called from anywhere.
    unsafe { Waker::new(core::ptr::null(), &FUNCTIONS) }
}

/// Sleeps until `deadline`, or until a device interrupts.
pub fn idle(deadline: Option<Duration>) {
    // With interrupts masked, none can be handled between the test and the sleep. One that is pending still ends it.
    let nap = |_: critical_section::CriticalSection<'_>| {
        let is_over = IS_WOKEN.swap(false, Ordering::SeqCst) || deadline.is_some_and(|it| processor::now() >= it);
        (!is_over).then(|| processor::sleep(deadline))
    };
    while critical_section::with(nap).is_some() {}
}
