//! QEMU's `virt` board for RISC-V, with a 16550 UART.

use kvm_platform::{Parity, SerialSettings};

use crate::register::registers;

pub const NAME: &str = "riscv32";
/// The rate of the machine timer.
pub const CLOCK_HZ: u32 = 10_000_000;
pub const UART_INTERRUPT: u8 = 10;
/// Where the machine timer and the interrupt controller are.
pub const CLINT: usize = 0x0200_0000;
pub const PLIC: usize = 0x0C00_0000;

const UART_HZ: u32 = 3_686_400;

registers! {
    DATA: u8 = 0x1000_0000;
    INTERRUPT_ENABLE: u8 = 0x1000_0001;
    LINE: u8 = 0x1000_0003;
    STATUS: u8 = 0x1000_0005;
}

/// While this bit of `LINE` is set, the first two registers are the divisor.
const DIVISOR_ACCESS: u8 = 1 << 7;
const HAS_RECEIVED: u8 = 1;
const CAN_SEND: u8 = 1 << 5;

pub fn start() {
    configure(super::FIRST_BAUD_RATE, SerialSettings::default());
}

pub fn configure(baud_rate: u32, settings: SerialSettings) -> bool {
    let Ok(divisor @ 1..) = u16::try_from(UART_HZ / 16 / baud_rate) else { return false };
    if settings.flow_control {
        return false;
    }
    let parity = settings.parity.map_or(0, |parity| if parity == Parity::Even { 0b11 } else { 0b01 });
    LINE.set(DIVISOR_ACCESS);
    DATA.set(divisor as u8);
    INTERRUPT_ENABLE.set((divisor >> 8) as u8);
    LINE.set((3 - u8::from(settings.seven_bits)) | u8::from(settings.two_stop_bits) << 2 | parity << 3);
    true
}

pub fn try_send(byte: u8) -> bool {
    (STATUS.get() & CAN_SEND != 0).then(|| DATA.set(byte)).is_some()
}

pub fn try_receive() -> Option<u8> {
    (STATUS.get() & HAS_RECEIVED != 0).then(|| DATA.get())
}

pub fn interrupt_on_receipt(enabled: bool) {
    INTERRUPT_ENABLE.set(enabled.into());
}
