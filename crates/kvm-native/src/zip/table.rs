//! The open codecs of a machine.
//!
//! Their memory is outside the Java heap. Together they may take as much again as the heap's limit, and those that the
//! program has dropped are freed when a new one needs the room.

use alloc::boxed::Box;
use alloc::vec::Vec;

use kvm_interp::native::{Context, Known, Local, Stop};
use zlib_rs::{Deflate, Inflate};

use crate::watched::Watched;

/// The most bytes that one call gives.
const OUTPUT_PIECE: usize = 32 << 10;
/// Codecs take little of the heap, so they have to prompt collections of their own: when their memory has grown by this
/// much, has doubled, and has grown by the size of the heap, which is what a collection costs.
const BYTES_BETWEEN_COLLECTIONS: usize = 16 << 20;

// What zlib-rs allocates for a window of 32 KB, rounded up.
pub(super) const INFLATE_BYTES: usize = 48 << 10;
pub(super) const DEFLATE_BYTES: usize = 384 << 10;

pub(super) enum Codec {
    Inflate(Inflate),
    Deflate(Deflate),
}

impl Codec {
    fn bytes(&self) -> usize {
        if matches!(self, Self::Inflate(_)) { INFLATE_BYTES } else { DEFLATE_BYTES }
    }
}

/// A codec is taken out while it is in use, so that the rest of the machine can be borrowed beside it.
#[derive(Default)]
struct Table {
    codecs: Vec<Option<Box<Codec>>>,
    free: Vec<usize>,
    bytes: usize,
    /// The fewest bytes that have been in use since the last collection that [`make_room`] asked for.
    fewest_bytes: usize,
    /// zlib-rs writes past the end of what it gives, which a Java array must not show. So it writes here.
    output: Vec<u8>,
}

impl Table {
    fn remove(&mut self, index: usize) {
        if let Some(codec) = self.codecs.get_mut(index).and_then(Option::take) {
            self.bytes -= codec.bytes();
            self.fewest_bytes = self.fewest_bytes.min(self.bytes);
            self.free.push(index);
        }
    }
}

/// Makes a codec of so many `bytes` for `owner`, and gives its handle, which is not zero.
pub(super) fn insert(
    cx: &mut Context<'_>,
    owner: Local,
    bytes: usize,
    make: impl FnOnce() -> Codec,
) -> Result<i32, Stop> {
    make_room(cx, bytes)?;
    let table = cx.state::<Table>()?;
    if table.free.is_empty() {
        // There is room for all to be free, so that closing a codec takes no memory.
        let reserved = table.codecs.try_reserve(1).and(table.free.try_reserve(table.codecs.len() + 1));
        if reserved.and(table.output.try_reserve_exact(OUTPUT_PIECE - table.output.len())).is_err() {
            return Err(cx.throw_no_memory());
        }
        table.output.resize(OUTPUT_PIECE, 0);
        table.free.push(table.codecs.len());
        table.codecs.push(None);
    }
    let index = table.free[table.free.len() - 1];
    cx.watch(Watched::Codec.number(index), owner)?;
    cx.require_memory(bytes)?;

    let table = cx.state::<Table>()?;
    table.free.pop();
    table.codecs[index] = Some(Box::new(make()));
    table.bytes += bytes;
    Ok(index as i32 + 1)
}

fn make_room(cx: &mut Context<'_>, bytes: usize) -> Result<(), Stop> {
    // However small the heap is, a program can copy from one archive to another.
    let (limit, heap_bytes) = (cx.heap().limit().max(2 * DEFLATE_BYTES), cx.heap().used());
    let table = cx.state::<Table>()?;
    let allowance = table.fewest_bytes.max(heap_bytes).max(BYTES_BETWEEN_COLLECTIONS);
    if table.bytes.saturating_add(bytes) <= limit && table.bytes - table.fewest_bytes < allowance {
        return Ok(());
    }
    cx.collect();
    for index in 0..cx.state::<Table>()?.codecs.len() {
        if cx.is_collected(Watched::Codec.number(index)) {
            cx.state::<Table>()?.remove(index);
        }
    }
    let table = cx.state::<Table>()?;
    table.fewest_bytes = table.bytes;
    if table.bytes.saturating_add(bytes) > limit {
        let message = format_args!("Open inflaters and deflaters take as much memory as the heap may");
        return Err(cx.throw(Known::OutOfMemoryError, message));
    }
    Ok(())
}

fn index_of(handle: i32) -> usize {
    (handle as usize).wrapping_sub(1)
}

pub(super) fn remove(cx: &mut Context<'_>, handle: i32) -> Result<(), Stop> {
    cx.state::<Table>().map(|table| table.remove(index_of(handle)))
}

/// Runs `action` on a codec, and on a buffer for its output.
pub(super) fn with_codec<T>(
    cx: &mut Context<'_>,
    handle: i32,
    action: impl FnOnce(&mut Context<'_>, &mut Codec, &mut [u8]) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let table = cx.state::<Table>()?;
    let Some(mut codec) = table.codecs.get_mut(index_of(handle)).and_then(Option::take) else {
        return Err(cx.throw(Known::IllegalStateException, format_args!("The codec has been closed")));
    };
    let mut output = core::mem::take(&mut table.output);
    let result = action(cx, &mut codec, &mut output);
    let table = cx.state::<Table>()?;
    (table.codecs[index_of(handle)], table.output) = (Some(codec), output);
    result
}
