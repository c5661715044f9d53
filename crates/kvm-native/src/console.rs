//! Standard output and standard error.

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};
use kvm_platform::{Console, ConsoleClosed, Platform};

use crate::ranges::span;

pub const NATIVES: &[Native] = &[
    native!("java/kvm/ConsoleStream.writeText(ILjava/lang/String;)Z", write_text),
    native!("java/kvm/ConsoleStream.writeBytes(I[BII)Z", write_bytes),
];

fn console(fd: i32) -> Console {
    if fd == 1 { Console::Out } else { Console::Err }
}

fn write_text(cx: &mut Context<'_>, fd: i32, text: Local) -> Result<bool, Stop> {
    let (units, platform) = cx.characters_and_platform(text)?;
    let is_written = !matches!(units, [.., 0xD800..=0xDBFF]) && write_utf8(platform, console(fd), units).is_ok();
    let length = units.len();
    cx.charge(length / 4);
    Ok(is_written)
}

/// Writes through a buffer on the native stack, which is small on a microcontroller.
fn write_utf8(platform: &mut dyn Platform, console: Console, units: &[u16]) -> Result<(), ConsoleClosed> {
    const LONGEST_CHARACTER: usize = 4;
    let (mut buffer, mut filled) = ([0; 128], 0);
    for character in char::decode_utf16(units.iter().copied()) {
        if filled + LONGEST_CHARACTER > buffer.len() {
            platform.write_console(console, &buffer[..core::mem::take(&mut filled)])?;
        }
        filled += character.unwrap_or('?').encode_utf8(&mut buffer[filled..]).len();
    }
    platform.write_console(console, &buffer[..filled])
}

fn write_bytes(cx: &mut Context<'_>, fd: i32, array: Local, start: i32, count: i32) -> Result<bool, Stop> {
    let range = span(cx, array, start, count)?;
    cx.charge_bytes(range.len());
    let (bytes, platform) = cx.bytes_and_platform(array)?;
    Ok(platform.write_console(console(fd), &bytes[range]).is_ok())
}
