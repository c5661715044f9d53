//! RISC-V, in machine mode on one hart. The timer has no tick: it is set for the end of each sleep.

use core::time::Duration;

use riscv::interrupt::Interrupt;
use riscv::register::mie;

use crate::board::{CLINT, CLOCK_HZ, PLIC};
use crate::register::{Register, registers};

pub const NAME: &str = "riscv32";

registers! {
    ALARM_LOW: u32 = CLINT + 0x4000;
    ALARM_HIGH: u32 = CLINT + 0x4004;
    TIME_LOW: u32 = CLINT + 0xBFF8;
    TIME_HIGH: u32 = CLINT + 0xBFFC;
    CLAIM: u32 = PLIC + 0x20_0004;
}

const NANOSECONDS_PER_COUNT: u64 = 1_000_000_000 / CLOCK_HZ as u64;

pub fn start() {
    set_alarm(u64::MAX);
    // SAFETY: no critical section is open, and devices' interrupts have a handler. The alarm is taken back before it can
    // be handled.
    unsafe {
        mie::set_mext();
        mie::set_mtimer();
        riscv::interrupt::enable();
    }
}

pub fn now() -> Duration {
    loop {
        let (high, low) = (TIME_HIGH.get(), TIME_LOW.get());
        if TIME_HIGH.get() == high {
            return Duration::from_nanos((u64::from(high) << 32 | u64::from(low)) * NANOSECONDS_PER_COUNT);
        }
    }
}

/// Sleeps until an interrupt is pending or it is `deadline`. Interrupts are masked.
pub fn sleep(deadline: Option<Duration>) {
    let nanoseconds = deadline.and_then(|deadline| u64::try_from(deadline.as_nanos()).ok());
    set_alarm(nanoseconds.map_or(u64::MAX, |nanoseconds| nanoseconds.div_ceil(NANOSECONDS_PER_COUNT)));
    riscv::asm::wfi();
    set_alarm(u64::MAX);
}

fn set_alarm(count: u64) {
    // In this order, no earlier time is set in between.
    ALARM_LOW.set(u32::MAX);
    ALARM_HIGH.set((count >> 32) as u32);
    ALARM_LOW.set(count as u32);
}

pub fn enable_interrupt(number: u8) {
    let number = usize::from(number);
    // SAFETY: the interrupt controller has a priority for each interrupt, and a bit that enables it for the first hart.
    let (priority, enabled): (Register, Register) =
        unsafe { (Register::at(PLIC + 4 * number), Register::at(PLIC + 0x2000 + 4 * (number / 32))) };
    priority.set(1);
    enabled.set(enabled.get() | 1 << (number % 32));
}

#[riscv_rt::core_interrupt(Interrupt::MachineExternal)]
fn device_interrupt() {
    while let number @ 1.. = CLAIM.get() {
        crate::interrupts::handle(number as u8);
        CLAIM.set(number);
    }
}

/// The alarm may stay pending for a moment after it has been taken back.
#[riscv_rt::core_interrupt(Interrupt::MachineTimer)]
fn late_alarm() {}

#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn fault(_: &riscv_rt::TrapFrame) -> ! {
    crate::ending::crash("kvm: processor fault\n")
}
