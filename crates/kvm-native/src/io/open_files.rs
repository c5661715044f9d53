//! What `FileChannel` does with an open file, beyond reading and writing it in order.

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};
use kvm_platform::{FileLock, IoError, IoErrorKind, Seekable};

use super::operations::{END_OF_INPUT, moved, part};
use super::table::{self, Entry, INPUT, attempt};

pub(crate) const NATIVES: &[Native] = &[
    native!("java/kvm/io/OpenFile.tryTransfer(Ljava/kvm/io/Channel;Z[BIIJ)I", transfer),
    native!("java/kvm/io/OpenFile.trySync(Ljava/kvm/io/Channel;Z)I", sync),
    native!("java/kvm/io/OpenFile.tryLock(Ljava/kvm/io/Channel;IJJ)I", lock),
    native!("java/kvm/io/OpenFile.tryShare(Ljava/kvm/io/Channel;Ljava/kvm/io/Channel;)I", share),
];

fn file(entry: &mut Entry) -> Result<&mut dyn Seekable, IoError> {
    entry.channel.as_seekable().ok_or(IoError::new(IoErrorKind::Unsupported, "Illegal seek"))
}

fn transfer(
    cx: &mut Context<'_>,
    owner: Local,
    is_write: bool,
    array: Local,
    offset: i32,
    length: i32,
    position: i64,
) -> Result<i32, Stop> {
    attempt(cx, owner, INPUT, &mut |cx, entry| {
        let (bytes, position) = (part(cx, array, offset, length)?, position as u64);
        let result = file(entry)
            .and_then(|it| if is_write { it.write_at(bytes, position) } else { it.read_at(bytes, position) });
        Ok(result.map(|count| if count == 0 { END_OF_INPUT } else { moved(cx, count, length) }).into())
    })
}

fn sync(cx: &mut Context<'_>, owner: Local, with_details: bool) -> Result<i32, Stop> {
    attempt(cx, owner, INPUT, &mut |_, entry| Ok(file(entry).and_then(|it| it.sync(with_details)).map(|()| 0).into()))
}

/// Gives 1 if it has the lock, and 0 if another program is in the way.
fn lock(cx: &mut Context<'_>, owner: Local, kind: i32, start: i64, length: i64) -> Result<i32, Stop> {
    let kind = *[FileLock::Released, FileLock::Shared].get(kind as usize).unwrap_or(&FileLock::Exclusive);
    let length = (length != i64::MAX).then_some(length as u64);
    attempt(cx, owner, INPUT, &mut |_, entry| {
        Ok(file(entry).and_then(|it| it.try_lock(kind, start as u64, length)).map(i32::from).into())
    })
}

fn share(cx: &mut Context<'_>, owner: Local, sharer: Local) -> Result<i32, Stop> {
    table::make_room(cx)?;
    attempt(cx, owner, INPUT, &mut |cx, entry| match file(entry).and_then(Seekable::share) {
        Ok(channel) => table::insert(cx, sharer, channel, None).map(|()| Ok(0).into()),
        Err(error) => Ok(Err(error).into()),
    })
}
