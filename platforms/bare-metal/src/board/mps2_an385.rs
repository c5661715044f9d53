//! Arm's MPS2 board with the AN385 design: a Cortex-M3 with a CMSDK UART, which knows only 8N1.

use kvm_platform::SerialSettings;

use crate::register::registers;

pub const NAME: &str = "mps2-an385";
pub const CLOCK_HZ: u32 = 25_000_000;
pub const UART_INTERRUPT: u8 = 0;

registers! {
    DATA: u32 = 0x4000_4000;
    STATE: u32 = 0x4000_4004;
    CONTROL: u32 = 0x4000_4008;
    INTERRUPT_CLEAR: u32 = 0x4000_400C;
    DIVISOR: u32 = 0x4000_4010;
}

const SENDING: u32 = 1;
const RECEIVING: u32 = 1 << 1;
const RECEIVE_INTERRUPT: u32 = 1 << 3;

pub fn start() {
    configure(super::FIRST_BAUD_RATE, SerialSettings::default());
    interrupt_on_receipt(false);
}

pub fn configure(baud_rate: u32, mut settings: SerialSettings) -> bool {
    let divisor = CLOCK_HZ / baud_rate;
    settings.baud_rate = None;
    (settings == SerialSettings::default() && (16..1 << 20).contains(&divisor)).then(|| DIVISOR.set(divisor)).is_some()
}

pub fn try_send(byte: u8) -> bool {
    (STATE.get() & SENDING == 0).then(|| DATA.set(byte.into())).is_some()
}

pub fn try_receive() -> Option<u8> {
    (STATE.get() & RECEIVING != 0).then(|| DATA.get() as u8)
}

pub fn interrupt_on_receipt(enabled: bool) {
    CONTROL.set(SENDING | RECEIVING | if enabled { RECEIVE_INTERRUPT } else { 0 });
    INTERRUPT_CLEAR.set(RECEIVING);
}
