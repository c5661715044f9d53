//! `java.kvm.midp.Pen`.

use alloc::string::String;

use kvm_core::{Array, Builder, Error, Result};

use super::Env;
use crate::Device;
use crate::raster::{Area, Font, Pen, Rows, Settings, Sweep};

const CLASS: &str = "java.kvm.midp.Pen";

/// A pixel takes about this much less time than a round of a Java loop.
const PIXELS_PER_FUEL: usize = 8;

type Ints = Array<i32>;
type Pixels = Array<u32>;

pub(super) fn register(builder: Builder<Device>) -> Builder<Device> {
    builder
        .native(CLASS, "fillRect", |env: &mut Env, pen, target, x, y, width, height| {
            draw(env, pen, target, |pen| pen.fill_rect(Area { x, y, width, height }))
        })
        .native(CLASS, "line", |env: &mut Env, pen, target, x1, y1, x2, y2| {
            draw(env, pen, target, |pen| pen.line((x1, y1), (x2, y2)))
        })
        .native(CLASS, "arc", |env: &mut Env, pen, target, x, y, width, height, start, degrees, filled| {
            draw(env, pen, target, |pen| pen.arc(Area { x, y, width, height }, Sweep::new(start, degrees), filled))
        })
        .native(CLASS, "roundRect", |env: &mut Env, pen, target, x, y, width, height, across, down, filled| {
            draw(env, pen, target, |pen| pen.round_rect(Area { x, y, width, height }, (across, down), filled))
        })
        .native(CLASS, "polygon", |env: &mut Env, pen, target, corners: alloc::vec::Vec<i32>| {
            draw(env, pen, target, |pen| pen.polygon(corners.as_chunks().0))
        })
        .native(CLASS, "text", |env: &mut Env, pen, target, text: String, x, y| {
            draw(env, pen, target, |pen| pen.text(&text, x, y))
        })
        .native(CLASS, "blit", blit)
        .native(CLASS, "textWidth", |font, text: String| Font::new(font).width(text.encode_utf16()))
        .native(CLASS, "charWidth", |font, unit: u16| Font::new(font).width([unit]))
        .native(CLASS, "fontHeight", |font| Font::new(font).height())
        .native(CLASS, "fontAscent", |font| Font::new(font).ascent())
        .native(CLASS, "decode", decode)
}

pub(super) fn charge(env: &mut Env, pixels: usize) {
    env.charge((pixels / PIXELS_PER_FUEL) as u64);
}

fn settings(env: &mut Env, pen: &Ints) -> Result<Settings> {
    let settings = pen.elements(env)?.first_chunk().copied();
    settings.ok_or_else(|| Error::throw("java.lang.IllegalArgumentException", "not the settings of a pen"))
}

fn draw(env: &mut Env, pen: Ints, target: Pixels, shape: impl FnOnce(&mut Pen)) -> Result<()> {
    let settings = settings(env, &pen)?;
    let mut pen = Pen::new(settings, target.elements(env)?);
    shape(&mut pen);
    let work = pen.work();
    charge(env, work);
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "they are the native's")]
fn blit(
    env: &mut Env,
    pen: Ints,
    target: Pixels,
    source: Pixels,
    offset: i32,
    scan_length: i32,
    width: i32,
    height: i32,
    mode: i32,
    x: i32,
    y: i32,
) -> Result<()> {
    let settings = settings(env, &pen)?;
    let draw = |target: &mut [u32], pixels: &[u32]| {
        let mut pen = Pen::new(settings, target);
        pen.blit(Rows { pixels, offset, scan_length, width, height }, mode, x, y);
        pen.work()
    };
    let work = match target.elements_with(env, &source)? {
        (target, Some(source)) => draw(target, source),
        (target, None) => {
            let copy = target.to_vec();
            draw(target, &copy) + copy.len()
        }
    };
    charge(env, work);
    Ok(())
}

fn decode(env: &mut Env, file: Array<u8>, offset: u32, length: u32, size: Ints) -> Result<Pixels> {
    let (device, file) = env.state_and_elements(&file)?;
    let file = file.get(offset as usize..).and_then(|rest| rest.get(..length as usize)).unwrap_or_default();
    let picture = (device.decoder)(file).map_err(|cause| Error::throw("java.io.IOException", cause))?;
    let height = picture.pixels.len().checked_div(picture.width as usize).filter(|&height| height > 0);
    let height = height.ok_or_else(|| Error::throw("java.io.IOException", "The image is empty"))?;
    let is_opaque = picture.pixels.iter().all(|pixel| pixel >> 24 == 0xff);
    for (place, fact) in size.elements(env)?.iter_mut().zip([picture.width as i32, height as i32, is_opaque.into()]) {
        *place = fact;
    }
    env.charge(picture.pixels.len() as u64);
    let pixels = Array::new(env, picture.pixels.len())?;
    pixels.elements(env)?.copy_from_slice(&picture.pixels);
    Ok(pixels)
}
