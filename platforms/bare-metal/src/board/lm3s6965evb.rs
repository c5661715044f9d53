//! The Stellaris LM3S6965 evaluation board: a Cortex-M3 with a PL011 UART.

use kvm_platform::{Parity, SerialSettings};

use crate::register::registers;

pub const NAME: &str = "lm3s6965evb";
/// After a reset, as QEMU has it.
pub const CLOCK_HZ: u32 = 12_500_000;
pub const UART_INTERRUPT: u8 = 5;

registers! {
    UART_CLOCKS: u32 = 0x400F_E104;
    PORT_CLOCKS: u32 = 0x400F_E108;
    PORT_A_FUNCTIONS: u32 = 0x4000_4420;
    PORT_A_ENABLE: u32 = 0x4000_451C;
    DATA: u32 = 0x4000_C000;
    FLAGS: u32 = 0x4000_C018;
    WHOLE_DIVISOR: u32 = 0x4000_C024;
    FRACTIONAL_DIVISOR: u32 = 0x4000_C028;
    LINE: u32 = 0x4000_C02C;
    CONTROL: u32 = 0x4000_C030;
    INTERRUPT_MASK: u32 = 0x4000_C038;
}

const UART_PINS: u32 = 0b11;
const NOTHING_RECEIVED: u32 = 1 << 4;
const CANNOT_SEND: u32 = 1 << 5;
const ENABLED_BOTH_WAYS: u32 = 0x301;
const RECEIVE_INTERRUPT: u32 = 1 << 4;

pub fn start() {
    UART_CLOCKS.set(UART_CLOCKS.get() | 1);
    PORT_CLOCKS.set(PORT_CLOCKS.get() | 1);
    configure(super::FIRST_BAUD_RATE, SerialSettings::default());
    PORT_A_FUNCTIONS.set(PORT_A_FUNCTIONS.get() | UART_PINS);
    PORT_A_ENABLE.set(PORT_A_ENABLE.get() | UART_PINS);
}

pub fn configure(baud_rate: u32, settings: SerialSettings) -> bool {
    let sixty_fourths = 4 * CLOCK_HZ / baud_rate;
    if settings.flow_control || !(64..1 << 22).contains(&sixty_fourths) {
        return false;
    }
    let parity = settings.parity.map_or(0, |parity| if parity == Parity::Even { 0b110 } else { 0b010 });
    CONTROL.set(0);
    WHOLE_DIVISOR.set(sixty_fourths / 64);
    FRACTIONAL_DIVISOR.set(sixty_fourths % 64);
    LINE.set((3 - u32::from(settings.seven_bits)) << 5 | u32::from(settings.two_stop_bits) << 3 | parity);
    CONTROL.set(ENABLED_BOTH_WAYS);
    true
}

pub fn try_send(byte: u8) -> bool {
    (FLAGS.get() & CANNOT_SEND == 0).then(|| DATA.set(byte.into())).is_some()
}

pub fn try_receive() -> Option<u8> {
    (FLAGS.get() & NOTHING_RECEIVED == 0).then(|| DATA.get() as u8)
}

pub fn interrupt_on_receipt(enabled: bool) {
    INTERRUPT_MASK.set(if enabled { RECEIVE_INTERRUPT } else { 0 });
}
