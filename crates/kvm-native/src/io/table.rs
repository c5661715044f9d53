//! The open channels of a machine, and the threads that wait for them.
//!
//! A channel's waker rings its bell from any thread. Between turns, the machine unparks the waiters of the channels
//! whose bells have rung, and closes those whose Java objects have been collected.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::task::Wake;
use alloc::vec::Vec;
use core::net::SocketAddr;
use core::sync::atomic::{AtomicBool, Ordering};
use core::task::{Poll, Waker};
use core::time::Duration;

use kvm_interp::ThreadId;
use kvm_interp::native::{Context, FieldId, Local, Stop};
use kvm_platform::{Channel, IoError, IoErrorKind, IoPoll};

use super::SYSTEM_CALL_FUEL;
use crate::watched::Watched;

// The users of a channel, and the results of its natives, as `Channel.java` has them.
pub(super) const INPUT: i32 = 1;
pub(super) const OUTPUT: i32 = 2;
pub(super) const CONNECTION: i32 = 4;
pub(super) const ANY_USER: i32 = INPUT | OUTPUT | CONNECTION;

const INTERRUPTED: i32 = -2;
const FAILED: i32 = -3;
const NOT_FOUND: i32 = -4;
pub(super) const DECLINED: i32 = -5;
const UNSUPPORTED: i32 = -6;
const EXHAUSTED: i32 = -7;
const TIMED_OUT: i32 = -8;

const NO_DEADLINE: i64 = 0;

/// Channels take little of the heap, so their number has to prompt collections of its own: when it has grown by this
/// much, and has doubled.
const OPENED_BETWEEN_COLLECTIONS: usize = 512;

struct Bell {
    has_rung: AtomicBool,
    any_has_rung: Arc<AtomicBool>,
    platform: Waker,
}

impl Wake for Bell {
    fn wake(self: Arc<Self>) {
        self.has_rung.store(true, Ordering::SeqCst);
        self.any_has_rung.store(true, Ordering::SeqCst);
        self.platform.wake_by_ref();
    }
}

pub(super) struct Entry {
    pub channel: Box<dyn Channel>,
    pub waker: Waker,
    /// Those who use it now, and those who ever have.
    pub users: i32,
    pub past_users: i32,
    pub last_sender: Option<SocketAddr>,
    /// What its errors are about, for a message: a path or an address. It is dropped once the channel is open.
    pub subject: Option<Box<str>>,
    bell: Arc<Bell>,
    waiters: Vec<ThreadId>,
}

impl Entry {
    /// Has the next ring unpark the running thread, which is harmless if it has stopped waiting by then.
    pub fn add_waiter(&mut self, cx: &mut Context<'_>) -> Result<(), Stop> {
        if !self.waiters.contains(&cx.current_thread()) {
            if self.waiters.len() == self.waiters.capacity() {
                self.waiters.retain(|&waiter| cx.thread_state(waiter).is_some());
            }
            self.waiters.try_reserve(1).map_err(|_| cx.throw_no_memory())?;
            self.waiters.push(cx.current_thread());
        }
        Ok(())
    }

    pub fn wake_waiters(&mut self, cx: &mut Context<'_>) {
        for thread in self.waiters.drain(..) {
            cx.unpark(thread);
        }
    }
}

#[derive(Clone, Copy)]
struct Fields {
    handle: FieldId,
    failure: FieldId,
}

/// An entry is taken out while it is in use, so that the rest of the machine can be borrowed beside it.
#[derive(Default)]
struct Table {
    entries: Vec<Option<Box<Entry>>>,
    free: Vec<usize>,
    any_has_rung: Arc<AtomicBool>,
    fields: Option<Fields>,
    /// The fewest that have been open since the last collection that [`make_room`] asked for.
    fewest_open: usize,
}

impl Table {
    fn open_count(&self) -> usize {
        self.entries.len() - self.free.len()
    }
}

fn fields(cx: &mut Context<'_>, owner: Local) -> Result<Fields, Stop> {
    if let Some(fields) = cx.state::<Table>()?.fields {
        return Ok(fields);
    }
    let class = cx.class_of(owner);
    let (handle, failure) = (cx.field(class, b"handle", b"I")?, cx.field(class, b"failure", b"Ljava/lang/String;")?);
    Ok(*cx.state::<Table>()?.fields.insert(Fields { handle, failure }))
}

/// Makes `channel` that of `owner`, with its connection as the only user.
pub(super) fn insert(
    cx: &mut Context<'_>,
    owner: Local,
    channel: Box<dyn Channel>,
    subject: Option<Box<str>>,
) -> Result<(), Stop> {
    cx.poll_io_with::<Channels>();
    let (handle, platform) = (fields(cx, owner)?.handle, cx.platform().waker());
    let table = cx.state::<Table>()?;
    if table.free.is_empty() {
        // There is room for all to be free, so that closing a channel takes no memory.
        if table.entries.try_reserve(1).and(table.free.try_reserve(table.entries.len() + 1)).is_err() {
            return Err(cx.throw_no_memory());
        }
        table.free.push(table.entries.len());
        table.entries.push(None);
    }
    let index = table.free[table.free.len() - 1];
    cx.watch(Watched::Channel.number(index), owner)?;
    cx.require_memory(0)?;
    cx.set(owner, handle, index as i32 + 1)?;

    let table = cx.state::<Table>()?;
    table.free.pop();
    let bell = Arc::new(Bell { has_rung: false.into(), any_has_rung: table.any_has_rung.clone(), platform });
    let (waker, waiters, users) = (bell.clone().into(), Vec::new(), CONNECTION);
    let entry = Entry { channel, waker, users, past_users: users, last_sender: None, subject, bell, waiters };
    table.entries[index] = Some(Box::new(entry));
    Ok(())
}

/// Runs `action` on the entry of `owner`, if it is open. The channel is closed if that leaves it no user.
pub(super) fn with_entry<T>(
    cx: &mut Context<'_>,
    owner: Local,
    action: impl FnOnce(&mut Context<'_>, &mut Entry) -> Result<T, Stop>,
) -> Result<Option<T>, Stop> {
    let Some((index, mut entry)) = take(cx, owner)? else { return Ok(None) };
    let result = action(cx, &mut entry);
    put_back(cx, owner, index, entry)?;
    result.map(Some)
}

/// Where the entry of `owner` is, if it is open.
pub(super) fn place_of(cx: &mut Context<'_>, owner: Local) -> Result<usize, Stop> {
    let handle = fields(cx, owner)?.handle;
    Ok((cx.get::<i32>(owner, handle)? as usize).wrapping_sub(1))
}

/// Tells of a place whether its bell has been silent since the running thread [began to wait](Entry::add_waiter).
pub(super) fn silence<'a>(cx: &'a mut Context<'_>) -> Result<impl Fn(usize) -> bool + use<'a>, Stop> {
    let thread = cx.current_thread();
    let entries = &cx.state::<Table>()?.entries;
    Ok(move |place| matches!(entries.get(place), Some(Some::<Box<Entry>>(entry)) if entry.waiters.contains(&thread)))
}

fn take(cx: &mut Context<'_>, owner: Local) -> Result<Option<(usize, Box<Entry>)>, Stop> {
    let handle = fields(cx, owner)?.handle;
    let index = (cx.get::<i32>(owner, handle)? as usize).wrapping_sub(1);
    Ok(cx.state::<Table>()?.entries.get_mut(index).and_then(Option::take).map(|entry| (index, entry)))
}

fn put_back(cx: &mut Context<'_>, owner: Local, index: usize, entry: Box<Entry>) -> Result<(), Stop> {
    if entry.users != 0 {
        cx.state::<Table>()?.entries[index] = Some(entry);
        return Ok(());
    }
    cx.state::<Table>()?.free.push(index);
    let handle = fields(cx, owner)?.handle;
    cx.set(owner, handle, 0)
}

pub(super) type Operation<'a> = dyn FnMut(&mut Context<'_>, &mut Entry) -> Result<IoPoll<i32>, Stop> + 'a;

/// [`attempt_until`], for an operation that does not wait.
pub(super) fn attempt(
    cx: &mut Context<'_>,
    owner: Local,
    user: i32,
    operation: &mut Operation<'_>,
) -> Result<i32, Stop> {
    attempt_until(cx, owner, user, NO_DEADLINE, operation)
}

/// Tries an operation for `user`, and gives its result or the code of its failure. If it has to wait, the thread parks
/// and the native runs again. `deadline` is a value of `System.nanoTime`.
pub(super) fn attempt_until(
    cx: &mut Context<'_>,
    owner: Local,
    user: i32,
    deadline: i64,
    operation: &mut Operation<'_>,
) -> Result<i32, Stop> {
    cx.charge(SYSTEM_CALL_FUEL);
    let result = with_entry(cx, owner, |cx, entry| {
        if entry.users & user == 0 {
            return Ok(None);
        }
        let thread = cx.current_thread();
        entry.waiters.retain(|&waiter| waiter != thread);
        let result = match operation(cx, entry)? {
            Poll::Ready(Ok(result)) => result,
            Poll::Ready(Err(error)) => fail(cx, owner, &error, entry.subject.as_deref())?,
            Poll::Pending if cx.take_interrupt() => INTERRUPTED,
            Poll::Pending => {
                let left = (deadline != NO_DEADLINE)
                    .then(|| Duration::from_nanos(deadline as u64).saturating_sub(cx.platform().now()));
                if left == Some(Duration::ZERO) {
                    return Ok(Some(TIMED_OUT));
                }
                entry.waiters.try_reserve(1).map_err(|_| cx.throw_no_memory())?;
                entry.waiters.push(thread);
                return Err(cx.park(left));
            }
        };
        Ok(Some(result))
    })?;
    let closed = if user == CONNECTION { "Connection closed" } else { "Stream Closed" };
    result.flatten().map_or_else(|| fail(cx, owner, &IoError::new(IoErrorKind::Other, closed), None), Ok)
}

/// Leaves the message of `error` in `owner`, and gives its code.
pub(super) fn fail(cx: &mut Context<'_>, owner: Local, error: &IoError, subject: Option<&str>) -> Result<i32, Stop> {
    let failure = fields(cx, owner)?.failure;
    let message = match subject {
        Some(subject) => cx.format(format_args!("{subject} ({error})"))?,
        None => cx.new_string(error.message())?,
    };
    cx.set(owner, failure, message)?;
    Ok(match error.kind() {
        IoErrorKind::NotFound => NOT_FOUND,
        IoErrorKind::Unsupported => UNSUPPORTED,
        IoErrorKind::TooManyOpen => EXHAUSTED,
        _ => FAILED,
    })
}

struct Channels;

impl kvm_interp::native::IoPoller for Channels {
    fn poll(cx: &mut Context<'_>) {
        let _table_exists = close_dropped(cx).and_then(|()| wake_ready(cx));
    }
}

fn wake_ready(cx: &mut Context<'_>) -> Result<(), Stop> {
    let table = cx.state::<Table>()?;
    if !table.any_has_rung.swap(false, Ordering::SeqCst) {
        return Ok(());
    }
    let mut entries = core::mem::take(&mut table.entries);
    for entry in entries.iter_mut().flatten() {
        // Reading first spares most entries the cost of an atomic exchange.
        if entry.bell.has_rung.load(Ordering::SeqCst) && entry.bell.has_rung.swap(false, Ordering::SeqCst) {
            entry.wake_waiters(cx);
        }
    }
    cx.state::<Table>()?.entries = entries;
    Ok(())
}

/// Closes what the program has dropped, before another channel is opened.
pub(super) fn make_room(cx: &mut Context<'_>) -> Result<(), Stop> {
    close_dropped(cx)?;
    let table = cx.state::<Table>()?;
    table.fewest_open = table.fewest_open.min(table.open_count());
    if table.open_count() - table.fewest_open >= table.fewest_open.max(OPENED_BETWEEN_COLLECTIONS) {
        cx.collect();
        close_dropped(cx)?;
        let table = cx.state::<Table>()?;
        table.fewest_open = table.open_count();
    }
    Ok(())
}

/// Closes the channels whose Java objects have been collected.
fn close_dropped(cx: &mut Context<'_>) -> Result<(), Stop> {
    if cx.take_watch_alarm() {
        for index in 0..cx.state::<Table>()?.entries.len() {
            if cx.is_collected(Watched::Channel.number(index)) && cx.state::<Table>()?.entries[index].take().is_some() {
                cx.state::<Table>()?.free.push(index);
            }
        }
    }
    Ok(())
}
