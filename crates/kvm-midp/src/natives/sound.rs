//! `java.kvm.midp.media.Clip`.

use alloc::vec::Vec;

use kvm_core::Builder;

use super::Env;
use crate::Device;
use crate::sound::{Clip, Order};

const CLASS: &str = "java.kvm.midp.media.Clip";

pub(super) fn register(builder: Builder<Device>) -> Builder<Device> {
    builder
        .native(CLASS, "hasSpeaker", |env: &mut Env| env.state().speaker.is_some())
        .native(CLASS, "play", play)
        .native(CLASS, "setVolume", |env: &mut Env, voice, volume| send(env, Order::set_volume(voice, volume)))
        .native(CLASS, "stop", |env: &mut Env, voice| send(env, Order::stop(voice)))
}

fn send(env: &mut Env, order: Order) {
    if let Some(speaker) = &mut env.state_mut().speaker {
        speaker.send(order);
    }
}

fn play(env: &mut Env, voice: i32, tones: Option<Vec<u32>>, from_micros: i64, loops: i32, volume: i32) {
    let clip = tones.map(|tones| Clip::of_tones(tones.as_chunks().0));
    if let Some(clip) = clip.or_else(|| env.state_mut().decoding.take_clip()) {
        send(env, Order::play(voice, clip, from_micros.unsigned_abs(), u32::try_from(loops).ok(), volume));
    }
}
