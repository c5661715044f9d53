//! Cortex-M. The clock is SysTick, which interrupts every millisecond.

use core::cell::Cell;
use core::time::Duration;

use cortex_m_rt::exception;
use critical_section::Mutex;

use super::INTERRUPTS;
use crate::board::CLOCK_HZ;
use crate::register::{Register, registers};

pub const NAME: &str = "arm";

registers! {
    TICK_CONTROL: u32 = 0xE000_E010;
    TICK_RELOAD: u32 = 0xE000_E014;
    TICK_COUNT: u32 = 0xE000_E018;
    INTERRUPT_STATE: u32 = 0xE000_ED04;
}

const CYCLES_PER_TICK: u32 = CLOCK_HZ / 1000;
const COUNT_CYCLES_AND_INTERRUPT: u32 = 0b111;
const TICK_IS_PENDING: u32 = 1 << 26;
const FIRST_DEVICE_EXCEPTION: u32 = 16;

/// The time of the last tick, and the latest time that has been told.
static TICK: Mutex<Cell<Duration>> = Mutex::new(Cell::new(Duration::ZERO));
static TOLD: Mutex<Cell<Duration>> = Mutex::new(Cell::new(Duration::ZERO));

#[unsafe(no_mangle)]
#[unsafe(link_section = ".vector_table.interrupts")]
static __INTERRUPTS: [extern "C" fn(); INTERRUPTS] = [device_interrupt; INTERRUPTS];

pub fn start() {
    TICK_RELOAD.set(CYCLES_PER_TICK - 1);
    TICK_COUNT.set(0);
    TICK_CONTROL.set(COUNT_CYCLES_AND_INTERRUPT);
}

pub fn now() -> Duration {
    critical_section::with(|lock| {
        let cycles = CYCLES_PER_TICK - 1 - TICK_COUNT.get();
        // The count has started again if a tick is pending, perhaps since it was read.
        let cycles = if INTERRUPT_STATE.get() & TICK_IS_PENDING == 0 { cycles } else { CYCLES_PER_TICK };
        let time = TICK.borrow(lock).get().saturating_add(Duration::new(0, cycles * (1_000_000_000 / CLOCK_HZ)));
        // An emulator can start the count again before it raises the interrupt.
        TOLD.borrow(lock).update(|told| told.max(time));
        TOLD.borrow(lock).get()
    })
}

/// Sleeps until an interrupt is pending, which a tick is within a millisecond. Interrupts are masked.
pub fn sleep(_deadline: Option<Duration>) {
    cortex_m::asm::wfi();
}

pub fn enable_interrupt(number: u8) {
    // SAFETY: the interrupt controller has a bit that enables each interrupt, from this address on.
    unsafe { Register::at(0xE000_E100 + 4 * usize::from(number / 32)) }.set(1u32 << (number % 32));
}

extern "C" fn device_interrupt() {
    crate::interrupts::handle((INTERRUPT_STATE.get() % 512 - FIRST_DEVICE_EXCEPTION) as u8);
}

#[exception]
fn SysTick() {
    critical_section::with(|lock| TICK.borrow(lock).update(|tick| tick.saturating_add(Duration::from_millis(1))));
}

#[exception(trampoline = false)]
unsafe fn HardFault() -> ! {
    crate::ending::crash("kvm: processor fault\n")
}
