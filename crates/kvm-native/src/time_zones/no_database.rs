//! The natives of a build with no database. Java refuses every place, so it asks for no more than the IDs.

use kvm_interp::native::{Context, Known, Local, Stop};

/// `BuiltInZone.NO_DATABASE`.
const NO_DATABASE: i32 = -2;

pub fn find(_: &mut Context<'_>, _id: Local) -> Result<i32, Stop> {
    Ok(NO_DATABASE)
}

pub fn id(cx: &mut Context<'_>, place: i32) -> Result<Option<Local>, Stop> {
    ["GMT", "UTC"].get(place as usize).map(|id| cx.new_string(id)).transpose()
}

pub fn describe(cx: &mut Context<'_>, _id: Local) -> Result<Local, Stop> {
    cx.new_array_of::<i32>(0)
}

pub fn version(cx: &mut Context<'_>) -> Result<Local, Stop> {
    cx.new_string("none")
}

fn refuse<T>(cx: &mut Context<'_>) -> Result<T, Stop> {
    Err(cx.throw_bare(Known::IllegalArgumentException))
}

pub fn offsets(cx: &mut Context<'_>, _place: i32, _millis: i64, _is_wall: bool) -> Result<i64, Stop> {
    refuse(cx)
}

pub fn last_offsets(cx: &mut Context<'_>, _place: i32) -> Result<i64, Stop> {
    refuse(cx)
}

pub fn abbreviation(cx: &mut Context<'_>, _place: i32, _is_daylight: bool) -> Result<Local, Stop> {
    refuse(cx)
}

pub fn saves_after(cx: &mut Context<'_>, _place: i32, _millis: i64) -> Result<bool, Stop> {
    refuse(cx)
}

pub fn change_after(cx: &mut Context<'_>, _place: i32, _millis: i64) -> Result<i64, Stop> {
    refuse(cx)
}

pub fn has_changes(cx: &mut Context<'_>, _place: i32) -> Result<bool, Stop> {
    refuse(cx)
}

pub fn have_same_rules(cx: &mut Context<'_>, _place: i32, _other: i32) -> Result<bool, Stop> {
    refuse(cx)
}
