//! What takes the place of the extended charsets in a build without the feature `charsets`.

use kvm_interp::native::{Context, Stop};

use super::coders::{Family, Piece};
use super::{Arrays, Order, no_such_kind};

pub fn names() -> impl Iterator<Item = &'static str> {
    core::iter::empty()
}

pub(super) fn encode(cx: &mut Context<'_>, _: usize, _: bool, _: Arrays) -> Result<i32, Stop> {
    Err(no_such_kind(cx))
}

pub(super) fn decode(cx: &mut Context<'_>, _: usize, _: &mut Order, _: bool, _: Arrays) -> Result<i32, Stop> {
    Err(no_such_kind(cx))
}

pub(super) fn family(cx: &mut Context<'_>, _: usize) -> Result<Family, Stop> {
    Err(no_such_kind(cx))
}

pub(super) fn decode_strictly(cx: &mut Context<'_>, _: usize, _: &Piece) -> Result<i64, Stop> {
    Err(no_such_kind(cx))
}

pub(super) fn encode_strictly(cx: &mut Context<'_>, _: usize, _: &Piece) -> Result<i64, Stop> {
    Err(no_such_kind(cx))
}
