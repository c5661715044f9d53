//! `java.kvm.midp.Decoding`.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::mem;

use kvm_core::{Array, Builder, Error, Reply, Result, ToJava};
use spin::Once;

use super::{Env, out_of_range};
use crate::{Clip, Decoder, Device, Picture};

const CLASS: &str = "java.kvm.midp.Decoding";

/// About what decoding takes, so that a virtual clock sees it. A pixel takes one unit more.
const BYTES_PER_FUEL: usize = 4;

/// The file in hand, and then what has been made of it.
#[derive(Default)]
pub struct Decoding {
    file: Vec<u8>,
    picture: Arc<Once<Picture>>,
    clip: Arc<Once<Clip>>,
}

impl Decoding {
    pub(super) fn take_clip(&mut self) -> Option<Clip> {
        Arc::into_inner(mem::take(&mut self.clip))?.try_into_inner()
    }
}

pub(super) fn register(builder: Builder<Device>) -> Builder<Device> {
    builder
        .native(CLASS, "append", append)
        .native(CLASS, "decodePicture", decode_picture)
        .native(CLASS, "copyPixels", copy_pixels)
        .native(CLASS, "decodeSound", decode_sound)
        .native(CLASS, "clear", |env: &mut Env| env.state_mut().decoding = Decoding::default())
}

fn append(env: &mut Env, file: Array<u8>, start: u32, end: u32) -> Result<()> {
    let range = start as usize..end as usize;
    env.charge((range.len() / BYTES_PER_FUEL) as u64);
    let (device, file) = env.state_and_elements(&file)?;
    let piece = file.get(range).ok_or_else(out_of_range)?;
    device.decoding.file.try_reserve(piece.len()).map_err(|_| Error::OutOfMemory)?;
    device.decoding.file.extend(piece);
    Ok(())
}

/// Has the host run `decode` on the file in hand. What it refuses is an `exception`.
fn start<R: ToJava + Send + Sync + 'static>(
    env: &mut Env,
    exception: &'static str,
    decode: impl FnOnce(&dyn Decoder, Vec<u8>) -> Result<R, String> + Send + 'static,
) -> Reply<R> {
    let (reply, completion) = env.reply_later();
    let device = env.state_mut();
    let (decoder, file) = (device.decoder.clone(), mem::take(&mut device.decoding.file));
    (device.decoding_worker)(Box::new(move || match decode(&*decoder, file) {
        Ok(facts) => completion.complete(facts),
        Err(cause) => completion.fail(Error::throw(exception, cause)),
    }));
    reply
}

fn decode_picture(env: &mut Env) -> Reply<Vec<i32>> {
    let place = env.state().decoding.picture.clone();
    start(env, "java.io.IOException", move |decoder, file| {
        let picture = decoder.picture(&file)?;
        let height = picture.pixels.len().checked_div(picture.width as usize).filter(|&height| height > 0);
        let height = height.ok_or("The image is empty")?;
        let is_opaque = picture.pixels.iter().all(|pixel| pixel >> 24 == 0xff);
        Ok([place.call_once(|| picture).width as i32, height as i32, is_opaque.into()].into())
    })
}

fn copy_pixels(env: &mut Env, target: Array<u32>, start: u32, end: u32) -> Result<()> {
    let range = start as usize..end as usize;
    env.charge(range.len() as u64);
    let (device, target) = env.state_and_elements(&target)?;
    let source = device.decoding.picture.get().and_then(|picture| picture.pixels.get(range.clone()));
    let (target, source) = target.get_mut(range).zip(source).ok_or_else(out_of_range)?;
    target.copy_from_slice(source);
    Ok(())
}

fn decode_sound(env: &mut Env) -> Reply<i64> {
    let place = env.state().decoding.clip.clone();
    start(env, "javax.microedition.media.MediaException", move |decoder, file| {
        let clip = decoder.sound(&file)?;
        Ok(place.call_once(|| clip).micros() as i64)
    })
}
