//! Opening channels.

use alloc::boxed::Box;
use alloc::format;
use core::task::{Poll, Waker};

use kvm_interp::native::{Context, Local, Stop};
use kvm_platform::{Channel, Endpoint, FileMode, IoError, IoErrorKind, IoPoll, Parity, SerialSettings};

use super::grants::{self, Grant, Grants};
use super::listing::Listing;
use super::table::{self, CONNECTION, DECLINED};
use super::{SYSTEM_CALL_FUEL, operations};

const ADDED_SCHEME: i32 = 9;
const DIRECTORY: i32 = 40;
const RESOURCE: i32 = 41;

/// The input of a console that has none.
struct Empty;

impl Channel for Empty {
    fn read(&mut self, _: &mut [u8], _: &Waker) -> IoPoll<usize> {
        Poll::Ready(Ok(0))
    }
}

/// What a kind of `Channel.java` stands for, and the grant that it needs. Not every kind is an endpoint.
fn endpoint(kind: i32, name: &str, number: i32) -> Option<(Endpoint<'_>, Option<Grant>)> {
    let file = |mode| (Endpoint::File(name, mode), Some(Grant::Files));
    let port = number as u16;
    Some(match kind {
        0 => (Endpoint::ConsoleInput, None),
        1 => file(FileMode::Read),
        2 => file(FileMode::Replace),
        3 => file(FileMode::Append),
        4 => file(FileMode::CreateNew),
        5 => (Endpoint::Client(name, port), Some(Grant::Network)),
        6 => (Endpoint::Listener(name, port), Some(Grant::Network)),
        7 => (Endpoint::Datagrams(port), Some(Grant::Network)),
        8 => (Endpoint::SerialPort(name, serial_settings(number as u32)), Some(Grant::SerialPorts)),
        10 => (Endpoint::ExitRequests, None),
        11 => file(FileMode::Update),
        12 => file(FileMode::UpdateDurably),
        _ => return None,
    })
}

/// Undoes the packing of `SerialPort.java`.
fn serial_settings(packed: u32) -> SerialSettings {
    let [seven_bits, two_stop_bits, is_odd, is_even, flow_control] =
        [24, 25, 26, 27, 28].map(|bit| packed >> bit & 1 != 0);
    let mut settings = SerialSettings::default();
    settings.baud_rate = Some(packed & 0xFF_FFFF).filter(|&rate| rate != 0);
    (settings.seven_bits, settings.two_stop_bits, settings.flow_control) = (seven_bits, two_stop_bits, flow_control);
    settings.parity = is_odd.then_some(Parity::Odd).or(is_even.then_some(Parity::Even));
    settings
}

pub(super) fn begin(cx: &mut Context<'_>, owner: Local, kind: i32, name: Local, number: i32) -> Result<i32, Stop> {
    cx.charge(SYSTEM_CALL_FUEL);
    table::make_room(cx)?;
    // A URL for the host can hold data of any length.
    let name = if kind == ADDED_SCHEME { cx.to_whole_name(name)? } else { cx.to_name(name)? };
    let (endpoint, grant) = endpoint(kind, &name, number).unzip();
    let grant = grant.flatten().or((kind == DIRECTORY).then_some(Grant::Files));
    let subject = if grant == Some(Grant::Network) { format!("{name}:{number}") } else { name.clone() };
    if let Some(grant) = grant {
        grants::require(cx, grant, &subject)?;
    }
    let opened = match endpoint {
        Some(endpoint) => Some(cx.platform().open(endpoint)),
        None if kind == DIRECTORY => Some(open_directory(cx, &name)),
        None if kind == RESOURCE => Some(cx.open_resource(&name, number as usize).ok_or_else(gone)),
        None => cx.state::<Grants>()?.open(&name),
    };
    let Some(opened) = opened else { return Ok(DECLINED) };
    let channel = match opened {
        Ok(channel) => channel,
        Err(error) => match (endpoint, error.kind()) {
            (Some(Endpoint::ConsoleInput), IoErrorKind::Unsupported) => Box::new(Empty),
            (Some(Endpoint::File(_, FileMode::CreateNew)), IoErrorKind::AlreadyExists) => return Ok(DECLINED),
            _ => return table::fail(cx, owner, &error, Some(&subject)),
        },
    };
    table::insert(cx, owner, channel, Some(subject.into())).map(|()| 0)
}

fn open_directory(cx: &mut Context<'_>, path: &str) -> Result<Box<dyn Channel>, IoError> {
    let names = cx.platform().file_system().ok_or(IoError::UNSUPPORTED)?.names(path)?;
    Ok(Box::new(Listing::new(names)))
}

fn gone() -> IoError {
    IoError::new(IoErrorKind::NotFound, "The resource is no longer there")
}

pub(super) fn finish(cx: &mut Context<'_>, owner: Local, deadline: i64) -> Result<i32, Stop> {
    let result = table::attempt_until(cx, owner, CONNECTION, deadline, &mut |_, entry| {
        Ok(entry.channel.finish_opening(&entry.waker).map_ok(|()| {
            entry.subject = None;
            0
        }))
    })?;
    if result != 0 {
        operations::leave(cx, owner, CONNECTION)?;
    }
    Ok(result)
}

pub(super) fn accept(cx: &mut Context<'_>, owner: Local, client: Local, deadline: i64) -> Result<i32, Stop> {
    table::make_room(cx)?;
    table::attempt_until(cx, owner, CONNECTION, deadline, &mut |cx, entry| match entry.channel.accept(&entry.waker) {
        Poll::Ready(Ok(channel)) => table::insert(cx, client, channel, None).map(|()| Poll::Ready(Ok(0))),
        other => Ok(other.map_ok(|_| 0)),
    })
}
