//! Using open channels.

use core::task::Poll;

use kvm_interp::native::{Context, Local, Stop};
use kvm_platform::{ChannelOption, IoError, IoErrorKind};

use super::table::{self, ANY_USER, CONNECTION, INPUT, OUTPUT, attempt, attempt_until};
use crate::ranges::span;

pub(super) const END_OF_INPUT: i32 = -1;
const POSITION: i32 = 0;

pub(super) fn join(cx: &mut Context<'_>, owner: Local, user: i32) -> Result<i32, Stop> {
    attempt(cx, owner, CONNECTION, &mut |_, entry| {
        if entry.past_users & user != 0 {
            return Ok(Poll::Ready(Err(IoError::new(IoErrorKind::Other, "The stream has been opened before"))));
        }
        entry.users |= user;
        entry.past_users |= user;
        Ok(Poll::Ready(Ok(0)))
    })
}

pub(super) fn leave(cx: &mut Context<'_>, owner: Local, user: i32) -> Result<(), Stop> {
    let left = table::with_entry(cx, owner, |cx, entry| {
        if entry.users & user == OUTPUT {
            entry.channel.end_output();
        }
        entry.users &= !user;
        entry.wake_waiters(cx);
        Ok(())
    });
    left.map(drop)
}

/// A part of a `byte[]`.
pub(super) fn part<'a>(cx: &'a mut Context<'_>, array: Local, offset: i32, length: i32) -> Result<&'a mut [u8], Stop> {
    let range = span(cx, array, offset, length)?;
    Ok(&mut cx.elements_mut(array)?[range])
}

/// Charges for the bytes that a channel says it has moved, and gives their number.
pub(super) fn moved(cx: &mut Context<'_>, count: usize, at_most: i32) -> i32 {
    let count = count.min(at_most as usize);
    cx.charge_bytes(count);
    count as i32
}

pub(super) fn read(
    cx: &mut Context<'_>,
    owner: Local,
    array: Local,
    offset: i32,
    length: i32,
    deadline: i64,
) -> Result<i32, Stop> {
    attempt_until(cx, owner, INPUT, deadline, &mut |cx, entry| {
        let result = entry.channel.read(part(cx, array, offset, length)?, &entry.waker);
        Ok(result.map_ok(|count| if count == 0 { END_OF_INPUT } else { moved(cx, count, length) }))
    })
}

pub(super) fn write(
    cx: &mut Context<'_>,
    owner: Local,
    array: Local,
    offset: i32,
    length: i32,
    deadline: i64,
) -> Result<i32, Stop> {
    attempt_until(cx, owner, OUTPUT, deadline, &mut |cx, entry| {
        Ok(match entry.channel.write(part(cx, array, offset, length)?, &entry.waker) {
            Poll::Ready(Ok(0)) => Poll::Ready(Err(IoError::new(IoErrorKind::Other, "The channel takes no more bytes"))),
            result => result.map_ok(|count| moved(cx, count, length)),
        })
    })
}

pub(super) fn available(cx: &mut Context<'_>, owner: Local) -> Result<i32, Stop> {
    attempt(cx, owner, INPUT, &mut |_, entry| {
        Ok(entry.channel.available().map(|count| count.try_into().unwrap_or(i32::MAX)).into())
    })
}

pub(super) fn skip(cx: &mut Context<'_>, owner: Local, count: i64) -> Result<i32, Stop> {
    attempt(cx, owner, INPUT, &mut |_, entry| Ok(entry.channel.skip(count).map(|()| 0).into()))
}

/// Gives a file's position or else its length, or sets it to a `value` that is not negative.
pub(super) fn measure(cx: &mut Context<'_>, owner: Local, what: i32, value: i64) -> Result<i64, Stop> {
    let mut measured = 0;
    let code = attempt(cx, owner, INPUT, &mut |_, entry| {
        let file = entry.channel.as_seekable().ok_or(IoError::new(IoErrorKind::Unsupported, "Illegal seek"));
        let result = file.and_then(|file| match (what, u64::try_from(value)) {
            (POSITION, Ok(position)) => file.set_position(position).map(|()| position),
            (POSITION, Err(_)) => file.position(),
            (_, Ok(length)) => file.set_length(length).map(|()| length),
            (_, Err(_)) => file.length(),
        });
        measured = result.as_ref().map_or(0, |&value| value.try_into().unwrap_or(i64::MAX));
        Ok(result.map(|_| 0).into())
    })?;
    Ok(if code == 0 { measured } else { code.into() })
}

pub(super) fn receive(
    cx: &mut Context<'_>,
    owner: Local,
    array: Local,
    offset: i32,
    length: i32,
    deadline: i64,
) -> Result<i32, Stop> {
    attempt_until(cx, owner, CONNECTION, deadline, &mut |cx, entry| {
        Ok(entry.channel.receive(part(cx, array, offset, length)?, &entry.waker).map_ok(|(count, sender)| {
            entry.last_sender = Some(sender);
            moved(cx, count, length)
        }))
    })
}

#[expect(clippy::too_many_arguments, reason = "they are the native's")]
pub(super) fn send(
    cx: &mut Context<'_>,
    owner: Local,
    array: Local,
    offset: i32,
    length: i32,
    host: Local,
    port: i32,
    deadline: i64,
) -> Result<i32, Stop> {
    let host = cx.to_name(host)?;
    attempt_until(cx, owner, CONNECTION, deadline, &mut |cx, entry| {
        Ok(entry.channel.send(part(cx, array, offset, length)?, &host, port as u16, &entry.waker).map_ok(|()| 0))
    })
}

pub(super) fn address(cx: &mut Context<'_>, owner: Local, whose: i32) -> Result<Option<Local>, Stop> {
    let mut found = None;
    attempt(cx, owner, CONNECTION, &mut |_, entry| {
        let address = match whose {
            0 => entry.channel.local_address(),
            1 => entry.channel.peer_address(),
            _ => entry.last_sender.ok_or(IoError::UNSUPPORTED),
        };
        found = address.as_ref().ok().copied();
        Ok(address.map(|_| 0).into())
    })?;
    found.map(|address| cx.format(format_args!("{address}"))).transpose()
}

pub(super) fn option(cx: &mut Context<'_>, owner: Local, option: i32, value: i32) -> Result<i32, Stop> {
    let (option, user) = match option {
        0 => (ChannelOption::Delay, CONNECTION),
        1 => (ChannelOption::Linger, CONNECTION),
        2 => (ChannelOption::KeepAlive, CONNECTION),
        3 => (ChannelOption::ReceiveBuffer, CONNECTION),
        4 => (ChannelOption::SendBuffer, CONNECTION),
        _ => (ChannelOption::BaudRate, ANY_USER),
    };
    attempt(cx, owner, user, &mut |_, entry| {
        Ok(entry.channel.option(option, value.try_into().ok()).map(|value| value.try_into().unwrap_or(i32::MAX)).into())
    })
}
