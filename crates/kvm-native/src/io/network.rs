//! The natives of `Network.java`, which has their numbers: sockets, questions and TLS sessions.

use alloc::vec::Vec;
use core::net::{IpAddr, Ipv6Addr, SocketAddr, SocketAddrV6};
use core::task::Poll;
use core::time::Duration;

use kvm_interp::native::{Context, Local, Stop};
use kvm_platform::{
    Channel, Endpoint, IoError, IoErrorKind, IoPoll, Question, Socket, SocketKind, SocketSetting, TlsFact, TlsOffer,
};

use super::SYSTEM_CALL_FUEL;
use super::grants::{self, Grant};
use super::table::{self, Entry, Operation};
use crate::ranges::span;

const FOR_EVER: i64 = 0;
const NO_WAIT: i64 = -1;

const END_OF_INPUT: i32 = -1;
const INTERRUPTED: i32 = -2;
const NOT_READY: i32 = -8;
const REFUSED: i32 = -9;
const UNREACHABLE: i32 = -10;
const RESET: i32 = -11;

const READABLE: i32 = 1;
const WRITABLE: i32 = 2;
const MAY_REST: i32 = 4;
/// Only `select` sets it, with the channel's place in the table in the bits above.
const RESTS: i32 = 8;
const PLACE_SHIFT: u32 = 4;
/// News of a channel takes a moment to arrive, so a selector with no more than these asks each one every time.
const ALWAYS_ASKED: i32 = 64;

const ADDRESS_SIZE: i32 = 22;
/// A record can hold a handshake's signatures and key exchange.
const RECORD_FUEL: usize = 2000;

fn part<'a>(cx: &'a mut Context<'_>, array: Option<Local>, offset: i32, length: i32) -> Result<&'a mut [u8], Stop> {
    let Some(array) = array else { return Ok(&mut []) };
    let range = span(cx, array, offset, length)?;
    Ok(&mut cx.elements_mut(array)?[range])
}

fn copy_of(cx: &mut Context<'_>, array: Option<Local>) -> Result<Vec<u8>, Stop> {
    let length = array.map_or(Ok(0), |array| cx.array_length(array))?;
    cx.charge_bytes(length);
    let mut copy = cx.reserve(length)?;
    copy.extend_from_slice(part(cx, array, 0, length as i32)?);
    Ok(copy)
}

fn load_address(cx: &mut Context<'_>, packed: Option<Local>) -> Result<Option<SocketAddr>, Stop> {
    let [ip @ .., a, b, c, d, high, low] = &*part(cx, packed, 0, ADDRESS_SIZE)? else { return Ok(None) };
    let ip = Ipv6Addr::from(<[u8; 16]>::try_from(ip).unwrap_or_default());
    let (scope, port) = (u32::from_be_bytes([*a, *b, *c, *d]), u16::from_be_bytes([*high, *low]));
    Ok(Some(ip.to_ipv4_mapped().map_or(SocketAddrV6::new(ip, port, 0, scope).into(), |ip| (ip, port).into())))
}

fn store_address(cx: &mut Context<'_>, packed: Option<Local>, address: SocketAddr) -> Result<(), Stop> {
    let (ip, scope) = match address {
        SocketAddr::V4(address) => (address.ip().to_ipv6_mapped(), 0),
        SocketAddr::V6(address) => (*address.ip(), address.scope_id()),
    };
    let bytes = ip.octets().into_iter().chain(scope.to_be_bytes()).chain(address.port().to_be_bytes());
    part(cx, packed, 0, ADDRESS_SIZE)?.iter_mut().zip(bytes).for_each(|(slot, byte)| *slot = byte);
    Ok(())
}

fn socket_of(channel: &mut dyn Channel) -> Result<&mut dyn Socket, IoError> {
    channel.as_socket().ok_or(IoError::UNSUPPORTED)
}

fn fail(cx: &mut Context<'_>, owner: Local, error: &IoError) -> Result<i32, Stop> {
    let code = table::fail(cx, owner, error, None)?;
    Ok(match error.kind() {
        IoErrorKind::Refused => REFUSED,
        IoErrorKind::Unreachable => UNREACHABLE,
        IoErrorKind::Reset => RESET,
        _ => code,
    })
}

/// How long a wait may still last, if it has a limit.
fn time_left(cx: &mut Context<'_>, deadline: i64) -> Option<Duration> {
    match deadline {
        FOR_EVER => None,
        ..FOR_EVER => Some(Duration::ZERO),
        _ => Some(Duration::from_nanos(deadline as u64).saturating_sub(cx.platform().now())),
    }
}

/// As [`table::attempt_until`], but an interrupt stays set, and need not end the wait.
fn attempt(
    cx: &mut Context<'_>,
    owner: Local,
    (deadline, is_interruptible): (i64, bool),
    operation: &mut Operation<'_>,
) -> Result<i32, Stop> {
    cx.charge(SYSTEM_CALL_FUEL);
    let result = table::with_entry(cx, owner, |cx, entry| match operation(cx, entry)? {
        Poll::Ready(result) => result.or_else(|error| fail(cx, owner, &error)),
        Poll::Pending if is_interruptible && cx.is_interrupted(cx.current_thread()) => Ok(INTERRUPTED),
        Poll::Pending => match time_left(cx, deadline) {
            Some(Duration::ZERO) => Ok(NOT_READY),
            left => Err(entry.add_waiter(cx).map(|()| cx.park(left))?),
        },
    })?;
    result.map_or_else(|| fail(cx, owner, &IoError::new(IoErrorKind::Other, "Socket closed")), Ok)
}

pub(super) fn begin(
    cx: &mut Context<'_>,
    owner: Local,
    kind: i32,
    text: Local,
    first: Option<Local>,
    second: Option<Local>,
) -> Result<i32, Stop> {
    cx.charge(SYSTEM_CALL_FUEL);
    table::make_room(cx)?;
    let text = cx.to_name(text)?;
    grants::require(cx, Grant::Network, &text)?;
    let (first, second) = (copy_of(cx, first)?, copy_of(cx, second)?);
    let mut offer = TlsOffer::default();
    (offer.server_name, offer.protocols) = (&text, &second);
    offer.enabled = Some(str::from_utf8(&first).unwrap_or_default());
    let address = text.parse::<IpAddr>();
    let endpoint = match (kind, address) {
        (0, _) => Endpoint::Socket(SocketKind::Stream),
        (1, _) => Endpoint::Socket(SocketKind::Datagrams),
        (2, _) => Endpoint::Socket(SocketKind::Ipv4Stream),
        (3, _) => Endpoint::Socket(SocketKind::Ipv4Datagrams),
        (4, _) => Endpoint::Answer(&Question::AddressesOf(&text)),
        (5, Ok(address)) => Endpoint::Answer(&Question::NameOf(address)),
        (6, _) => Endpoint::Answer(&Question::HostName),
        (7, _) => Endpoint::Answer(&Question::Interfaces),
        (8, _) => Endpoint::Answer(&Question::TrustedRoots),
        (9, _) => Endpoint::Answer(&Question::ChainFault { chain: &first, roots: &second }),
        (10, _) => Endpoint::Answer(&Question::NameFault { certificate: &first, host: &text }),
        (11, _) => Endpoint::TlsClient(&offer),
        _ => return fail(cx, owner, &IoError::UNSUPPORTED),
    };
    match cx.platform().open(endpoint) {
        Ok(channel) => table::insert(cx, owner, channel, None).map(|()| 0),
        Err(error) => fail(cx, owner, &error),
    }
}

#[expect(clippy::too_many_arguments, reason = "they are the native's")]
pub(super) fn transfer(
    cx: &mut Context<'_>,
    owner: Local,
    what: i32,
    array: Option<Local>,
    offset: i32,
    length: i32,
    address: Option<Local>,
    deadline: i64,
    is_interruptible: bool,
) -> Result<i32, Stop> {
    attempt(cx, owner, (deadline, is_interruptible), &mut |cx, Entry { channel, waker, .. }| {
        let (peer, mut sender) = (load_address(cx, address)?, None);
        let bytes = part(cx, array, offset, length)?;
        let most = bytes.len();
        let count: IoPoll<Option<usize>> = match (what, channel.as_socket()) {
            (0, Some(socket)) => socket.finish_connecting(waker).map_ok(|()| Some(0)),
            (0, None) => channel.finish_opening(waker).map_ok(|()| Some(0)),
            (1 | 2, _) if most == 0 => Poll::Ready(Ok(Some(0))),
            (1, _) => channel.read(bytes, waker).map_ok(|count| (count > 0).then_some(count)),
            (2, _) => channel.write(bytes, waker).map_ok(Some),
            (3, _) => channel.receive(bytes, waker).map_ok(|(count, from)| {
                sender = Some(from);
                Some(count)
            }),
            (4, Some(socket)) => socket.send_to(bytes, peer, waker).map_ok(|()| Some(most)),
            _ => Poll::Ready(Err(IoError::UNSUPPORTED)),
        };
        sender.map_or(Ok(()), |sender| store_address(cx, address, sender))?;
        Ok(count.map_ok(|count| {
            cx.charge_bytes(count.unwrap_or(0).min(most));
            count.map_or(END_OF_INPUT, |count| count.min(most) as i32)
        }))
    })
}

pub(super) fn accept(
    cx: &mut Context<'_>,
    owner: Local,
    client: Local,
    address: Option<Local>,
    deadline: i64,
    is_interruptible: bool,
) -> Result<i32, Stop> {
    table::make_room(cx)?;
    attempt(cx, owner, (deadline, is_interruptible), &mut |cx, entry| match entry.channel.accept(&entry.waker) {
        Poll::Ready(Ok(mut channel)) => {
            channel.peer_address().map_or(Ok(()), |peer| store_address(cx, address, peer))?;
            table::insert(cx, client, channel, None).map(|()| Poll::Ready(Ok(0)))
        }
        other => Ok(other.map_ok(|_| 0)),
    })
}

pub(super) fn control(
    cx: &mut Context<'_>,
    owner: Local,
    what: i32,
    packed: Option<Local>,
    number: i32,
) -> Result<i32, Stop> {
    let address = load_address(cx, packed)?.ok_or(IoError::UNSUPPORTED);
    let mut local = None;
    let result = attempt(cx, owner, (NO_WAIT, false), &mut |_, entry| {
        let (channel, address) = (&mut *entry.channel, address.clone());
        let outcome = (|| {
            match what {
                0 => socket_of(channel)?.bind(address?)?,
                1 => socket_of(channel)?.listen(number as u32)?,
                2 => socket_of(channel)?.connect(address?)?,
                3 => socket_of(channel)?.disconnect()?,
                4 => local = Some(channel.local_address()?),
                5 => return Ok(channel.available()?.try_into().unwrap_or(i32::MAX)),
                6 => socket_of(channel)?.end_input(),
                7 => channel.end_output(),
                8 => socket_of(channel)?.send_urgent(number as u8)?,
                9 | 10 => socket_of(channel)?.set_membership(address?.ip(), number as u32, what == 9)?,
                11 => socket_of(channel)?.set_multicast_interface(number as u32)?,
                _ => return Err(IoError::UNSUPPORTED),
            }
            Ok(0)
        })();
        Ok(outcome.into())
    })?;
    local.map_or(Ok(()), |local| store_address(cx, packed, local)).map(|()| result)
}

pub(super) fn option(cx: &mut Context<'_>, owner: Local, option: i32, value: i32) -> Result<i32, Stop> {
    use SocketSetting::*;
    const SETTINGS: [SocketSetting; 12] = [
        NoDelay,
        KeepAlive,
        ReceiveBuffer,
        SendBuffer,
        ReuseAddress,
        ReusePort,
        Broadcast,
        ResetOnClose,
        UrgentInline,
        TrafficClass,
        MulticastHops,
        MulticastLoop,
    ];
    attempt(cx, owner, (NO_WAIT, false), &mut |_, entry| {
        let setting = SETTINGS.get(option as usize).ok_or(IoError::UNSUPPORTED);
        let result = setting.and_then(|&it| socket_of(&mut *entry.channel)?.setting(it, value.try_into().ok()));
        Ok(result.map(|value| value.try_into().unwrap_or(i32::MAX)).into())
    })
}

pub(super) fn secure(
    cx: &mut Context<'_>,
    owner: Local,
    what: i32,
    array: Option<Local>,
    offset: i32,
    length: i32,
) -> Result<i32, Stop> {
    cx.charge(if what == 0 { RECORD_FUEL } else { 0 });
    attempt(cx, owner, (NO_WAIT, false), &mut |cx, Entry { channel, .. }| {
        let bytes = part(cx, array, offset, length)?;
        let mut tell = |fact: Vec<u8>| {
            bytes.iter_mut().zip(&fact).for_each(|(slot, byte)| *slot = *byte);
            Ok(fact.len())
        };
        let result = match (what, channel.as_tls()) {
            (0, Some(tls)) => tls.put_records(bytes),
            (1, Some(tls)) => tls.take_records(bytes),
            (2, Some(_)) => {
                channel.end_output();
                Ok(0)
            }
            (3, Some(tls)) => Ok(tls.is_handshaking().into()),
            (4, Some(_)) => channel.available().map(|count| count as usize),
            (5, Some(tls)) => tell(tls.fact(TlsFact::Version)),
            (6, Some(tls)) => tell(tls.fact(TlsFact::CipherSuite)),
            (7, Some(tls)) => tell(tls.fact(TlsFact::ApplicationProtocol)),
            (8, Some(tls)) => tell(tls.fact(TlsFact::PeerChain)),
            _ => Err(IoError::UNSUPPORTED),
        };
        Ok(result.map(|count| count.try_into().unwrap_or(i32::MAX)).into())
    })
}

/// What a channel is ready for, of what is wanted. If that is nothing, its next news unparks the running thread.
fn readiness(cx: &mut Context<'_>, entry: &mut Entry, wanted: i32) -> Result<i32, Stop> {
    cx.charge(SYSTEM_CALL_FUEL);
    let Some(socket) = entry.channel.as_socket() else { return Ok(0) };
    let is_readable = wanted & READABLE != 0 && socket.is_readable(&entry.waker);
    let is_writable = wanted & WRITABLE != 0 && socket.is_writable(&entry.waker);
    if !is_readable && !is_writable {
        entry.add_waiter(cx)?;
    }
    Ok(i32::from(is_readable) * READABLE + i32::from(is_writable) * WRITABLE)
}

fn int_at<'a>(cx: &'a mut Context<'_>, array: Local, index: i32) -> Result<&'a mut i32, Stop> {
    let range = span(cx, array, index, 1)?;
    Ok(&mut cx.elements_mut(array)?[range.start])
}

/// The index and the wish of each channel that something is wanted of, unless it rests and has had no news.
fn worth_asking(cx: &mut Context<'_>, wanted: Local, count: i32) -> Result<Vec<(i32, i32)>, Stop> {
    let range = span(cx, wanted, 0, count)?;
    cx.charge(SYSTEM_CALL_FUEL + range.len());
    let mut wishes = cx.reserve(range.len())?;
    wishes.extend((0..).zip(cx.elements::<i32>(wanted)?[range].iter().copied()));
    let is_silent = table::silence(cx)?;
    wishes.retain(|&(_, wish)| {
        wish & (READABLE | WRITABLE) != 0 && !(wish & RESTS != 0 && is_silent((wish >> PLACE_SHIFT) as usize))
    });
    Ok(wishes)
}

pub(super) fn select(
    cx: &mut Context<'_>,
    channels: Local,
    wanted: Local,
    count: i32,
    ready: Local,
    signal: Local,
    deadline: i64,
) -> Result<i32, Stop> {
    let mut found = 0;
    for (index, wish) in worth_asking(cx, wanted, count)? {
        let (state, place) = cx.scope(|cx| {
            let Some(owner) = cx.element(channels, index)? else { return Ok((0, 0)) };
            let state = table::with_entry(cx, owner, |cx, entry| readiness(cx, entry, wish))?;
            Ok((state.unwrap_or(0), table::place_of(cx, owner)?))
        })?;
        let rests = state == 0 && wish & MAY_REST != 0 && count > ALWAYS_ASKED;
        *int_at(cx, wanted, index)? =
            wish & (RESTS - 1) | if rests { RESTS | (place as i32) << PLACE_SHIFT } else { 0 };
        if state != 0 {
            *int_at(cx, ready, found)? = index << 2 | state;
            found += 1;
        }
    }
    let left = time_left(cx, deadline);
    if found > 0 || left == Some(Duration::ZERO) || *int_at(cx, signal, 0)? != 0 {
        return Ok(found);
    }
    if cx.is_interrupted(cx.current_thread()) { Ok(0) } else { Err(cx.park(left)) }
}

pub(super) fn wake(cx: &mut Context<'_>, thread: Local) -> Result<(), Stop> {
    if let Some(thread) = cx.thread_of(thread)? {
        cx.unpark(thread);
    }
    Ok(())
}
