//! Standard output and standard error.

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};
use kvm_platform::{Console, ConsoleClosed, Platform};

use crate::ranges::span;
use crate::text::ends_in_half_a_pair;

pub const NATIVES: &[Native] = &[
    native!("java/kvm/ConsoleStream.writeText(ILjava/lang/String;)Z", write_text),
    native!("java/kvm/ConsoleStream.writeBytes(I[BII)Z", write_bytes),
    native!("java/kvm/ConsoleStream.deliver(I)Z", deliver),
    native!("java/kvm/Terminal.isPresent()Z", |cx: &mut Context<'_>| Ok(cx.platform().has_terminal())),
    native!("java/io/Console.setEcho(Z)Z", |cx: &mut Context<'_>, is_on| Ok(cx.platform().set_echo(is_on))),
];

fn console(fd: i32) -> Console {
    if fd == 1 { Console::Out } else { Console::Err }
}

fn write_text(cx: &mut Context<'_>, fd: i32, text: Local) -> Result<bool, Stop> {
    let length = cx.characters(text)?.len();
    let mut step = cx.step(length)?;
    let (units, platform) = cx.characters_and_platform(text)?;
    if ends_in_half_a_pair(units) {
        return Ok(false);
    }
    step.range.end -= usize::from(ends_in_half_a_pair(&units[..step.range.end]));
    // The next flush tells of a failure, if the platform can. The text must not be written again once some of it is out.
    let is_written = write_utf8(platform, console(fd), &units[step.range.clone()]).is_ok() || step.range.start > 0;
    cx.charge(step.range.len() / 4);
    if is_written { cx.end_step(&step).map(|()| true) } else { Ok(false) }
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
    let step = cx.step(range.len())?;
    cx.charge_bytes(step.range.len());
    let (bytes, platform) = cx.bytes_and_platform(array)?;
    let is_written = platform.write_console(console(fd), &bytes[range][step.range.clone()]).is_ok();
    if is_written { cx.end_step(&step).map(|()| true) } else { Ok(false) }
}

fn deliver(cx: &mut Context<'_>, fd: i32) -> Result<bool, Stop> {
    cx.platform().flush_console();
    Ok(cx.platform().write_console(console(fd), &[]).is_ok())
}
