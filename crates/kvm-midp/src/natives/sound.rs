//! `java.kvm.midp.media.Clip`.

use alloc::vec::Vec;

use kvm_core::{Builder, Error, Result};

use super::Env;
use crate::Device;
use crate::sound::{Clip, Order};

const CLASS: &str = "java.kvm.midp.media.Clip";

pub(super) fn register(builder: Builder<Device>) -> Builder<Device> {
    builder
        .native(CLASS, "measure", |file: Vec<u8>| Ok(parse(&file)?.micros() as i64))
        .native(CLASS, "play", play)
        .native(CLASS, "setVolume", |env: &mut Env, voice, volume| send(env, Order::set_volume(voice, volume)))
        .native(CLASS, "stop", |env: &mut Env, voice| send(env, Order::stop(voice)))
}

fn parse(file: &[u8]) -> Result<Clip> {
    Clip::parse(file).map_err(|cause| Error::throw("javax.microedition.media.MediaException", cause))
}

fn send(env: &mut Env, order: Order) {
    if let Some(speaker) = &mut env.state_mut().speaker {
        speaker.send(order);
    }
}

fn play(
    env: &mut Env,
    voice: i32,
    file: Option<Vec<u8>>,
    tones: Option<Vec<u32>>,
    from_micros: i64,
    loops: i32,
    volume: i32,
) -> Result<bool> {
    if env.state().speaker.is_none() {
        return Ok(false);
    }
    let clip = match file {
        Some(file) => parse(&file)?,
        None => Clip::of_tones(tones.unwrap_or_default().as_chunks().0),
    };
    send(env, Order::play(voice, clip, from_micros.unsigned_abs(), u32::try_from(loops).ok(), volume));
    Ok(true)
}
