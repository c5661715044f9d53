//! The natives of the profile's classes.

mod decoding;
mod drawing;
mod records;
mod sound;

use alloc::string::String;

use kvm_core::{Array, Builder, Error, Result};

pub(crate) use decoding::Decoding;

use crate::Device;

type Env<'a> = kvm_core::Env<'a, Device>;

const CLASS: &str = "java.kvm.midp.Device";

pub(crate) fn register(builder: Builder<Device>) -> Builder<Device> {
    let builder = builder
        .native(CLASS, "width", |env: &mut Env| i32::from(env.state().screen.size().0))
        .native(CLASS, "height", |env: &mut Env| i32::from(env.state().screen.size().1))
        .native(CLASS, "framePeriod", |env: &mut Env| env.state().frame_period.as_nanos() as i32)
        .native(CLASS, "present", present)
        .native(CLASS, "nextInput", |env: &mut Env| env.next_event())
        .native(CLASS, "attribute", |env: &mut Env, key: String| env.state().suite.get(&key).map(String::from))
        .native(CLASS, "midletClass", |env: &mut Env| env.state().midlet_class.clone())
        .native(CLASS, "hasNetwork", |env: &mut Env| env.state().has_network);
    sound::register(records::register(drawing::register(decoding::register(builder))))
}

fn out_of_range() -> Error {
    Error::throw("java.lang.IndexOutOfBoundsException", "not a part of the array")
}

fn present(env: &mut Env, frame: Array<u32>) -> Result<()> {
    let (device, pixels) = env.state_and_elements(&frame)?;
    device.screen.present(pixels);
    let work = pixels.len();
    drawing::charge(env, work);
    Ok(())
}
