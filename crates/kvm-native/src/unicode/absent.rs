//! A build without the feature `unicode`.

use kvm_interp::native::{Context, Known, Local, Stop};

fn refuse<T>(cx: &mut Context<'_>) -> Result<T, Stop> {
    Err(cx.throw(Known::LinkageError, format_args!("this property of characters needs a VM with the feature unicode")))
}

pub fn property(cx: &mut Context<'_>, _table: i32, _code_point: i32) -> Result<i32, Stop> {
    refuse(cx)
}

pub fn scripts(cx: &mut Context<'_>) -> Result<Local, Stop> {
    refuse(cx)
}

pub fn name_of(cx: &mut Context<'_>, _code_point: i32) -> Result<Local, Stop> {
    refuse(cx)
}

pub fn named(cx: &mut Context<'_>, _name: Local) -> Result<i32, Stop> {
    refuse(cx)
}

pub fn decomposition(cx: &mut Context<'_>, _code_point: i32, _is_compatible: bool) -> Result<Option<Local>, Stop> {
    refuse(cx)
}

pub fn composition(cx: &mut Context<'_>, _first: i32, _second: i32) -> Result<i32, Stop> {
    refuse(cx)
}

pub fn combining_class(cx: &mut Context<'_>, _code_point: i32) -> Result<i32, Stop> {
    refuse(cx)
}
