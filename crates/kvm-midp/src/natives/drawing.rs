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
        .native(CLASS, "fillRectFrom", |env: &mut Env, from, pen, target, x, y, width, height| {
            draw(env, from, pen, target, |pen| pen.fill_rect(Area { x, y, width, height }))
        })
        .native(CLASS, "lineFrom", |env: &mut Env, from, pen, target, x1, y1, x2, y2| {
            draw(env, from, pen, target, |pen| pen.line((x1, y1), (x2, y2)))
        })
        .native(CLASS, "arcFrom", |env: &mut Env, from, pen, target, x, y, width, height, start, degrees, filled| {
            draw(env, from, pen, target, |pen| {
                pen.arc(Area { x, y, width, height }, Sweep::new(start, degrees), filled)
            })
        })
        .native(
            CLASS,
            "roundRectFrom",
            |env: &mut Env, from, pen, target, x, y, width, height, across, down, filled| {
                draw(env, from, pen, target, |pen| pen.round_rect(Area { x, y, width, height }, (across, down), filled))
            },
        )
        .native(CLASS, "polygonFrom", |env: &mut Env, from, pen, target, corners: alloc::vec::Vec<i32>| {
            draw(env, from, pen, target, |pen| pen.polygon(corners.as_chunks().0))
        })
        .native(CLASS, "textFrom", |env: &mut Env, from, pen, target, text: String, x, y| {
            draw(env, from, pen, target, |pen| pen.text(&text, x, y))
        })
        .native(CLASS, "blitFrom", blit)
        .native(CLASS, "pieceWidth", |font, text: String| Font::new(font).width(text.encode_utf16()))
        .native(CLASS, "charWidth", |font, unit: u16| Font::new(font).width([unit]))
        .native(CLASS, "fontHeight", |font| Font::new(font).height())
        .native(CLASS, "fontAscent", |font| Font::new(font).ascent())
}

pub(super) fn charge(env: &mut Env, pixels: usize) {
    env.charge((pixels / PIXELS_PER_FUEL) as u64);
}

fn settings(env: &mut Env, pen: &Ints) -> Result<Settings> {
    let settings = pen.elements(env)?.first_chunk().copied();
    settings.ok_or_else(|| Error::throw("java.lang.IllegalArgumentException", "not the settings of a pen"))
}

fn draw(env: &mut Env, from: u32, pen: Ints, target: Pixels, shape: impl FnOnce(&mut Pen)) -> Result<u32> {
    let settings = settings(env, &pen)?;
    let mut pen = Pen::new(settings, target.elements(env)?).starting_at(from);
    shape(&mut pen);
    let (work, next) = (pen.work(), pen.next_start());
    charge(env, work);
    Ok(next)
}

#[expect(clippy::too_many_arguments, reason = "they are the native's")]
fn blit(
    env: &mut Env,
    from: u32,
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
) -> Result<u32> {
    let settings = settings(env, &pen)?;
    let (target, Some(pixels)) = target.elements_with(env, &source)? else {
        return Err(Error::throw("java.lang.IllegalArgumentException", "the source is the target"));
    };
    let mut pen = Pen::new(settings, target).starting_at(from);
    pen.blit(Rows { pixels, offset, scan_length, width, height }, mode, x, y);
    let (work, next) = (pen.work(), pen.next_start());
    charge(env, work);
    Ok(next)
}
