//! What takes the place of the codecs in a build without the feature `zip`. None opens, so nothing else is called.

use kvm_interp::native::{Context, Local, Stop};

pub(super) fn open(_: &mut Context<'_>, _: Local, _: i32, _: i32) -> Result<i32, Stop> {
    Ok(0)
}

pub(super) fn close(_: &mut Context<'_>, _: Local, _: i32) -> Result<(), Stop> {
    Ok(())
}

pub(super) use close as reset;

pub(super) fn prime(_: &mut Context<'_>, _: Local, _: i32, _: Local, _: i32, _: i32) -> Result<bool, Stop> {
    Ok(false)
}

#[expect(clippy::too_many_arguments, reason = "they are the native's")]
pub(super) fn convert_piece(
    _: &mut Context<'_>,
    _: Local,
    _: i32,
    _: Local,
    _: i32,
    _: i32,
    _: Local,
    _: i32,
    _: i32,
    _: i32,
) -> Result<i64, Stop> {
    Ok(0)
}

pub(super) fn failure(_: &mut Context<'_>, _: Local, _: i32) -> Result<Option<Local>, Stop> {
    Ok(None)
}
