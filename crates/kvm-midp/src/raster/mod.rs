//! Drawing in software. Only integers and correctly rounded functions are used, so every port gives the same pixels.
//!
//! Coordinates are widened to 64 bits, and work is in proportion to what is inside the clip, whatever a MIDlet passes.
//! A pen does one step of a shape: it stops at the end of a row once it has done enough, and takes a very wide clip in strips.

mod blit;
mod curves;
mod font;
mod lines;
#[cfg(test)]
mod tests;

use core::ops::Range;

pub use blit::Rows;
pub use curves::Sweep;
pub use font::Font;

/// The settings that `Pen.java` keeps, in its order.
pub type Settings = [i32; 10];

const OPAQUE: u32 = 0xff00_0000;
/// The pixels in a step. Blending this many takes about half a millisecond.
const STEP: usize = 128 << 10;
/// What beginning a row costs, in pixels.
const ROW_WORK: usize = 4;
const STRIP_WIDTH: i64 = 32 << 10;

/// A rectangle as a MIDlet gives it.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

/// Draws on ARGB pixels.
pub struct Pen<'a> {
    pixels: &'a mut [u32],
    width: usize,
    /// The clip, which is within the pixels.
    columns: Range<i64>,
    rows: Range<i64>,
    origin: (i32, i32),
    color: u32,
    is_dotted: bool,
    font: i32,
    work: usize,
    /// The first row that this step has left undone.
    next_row: Option<i64>,
    /// The top left corner of the strip after this one.
    next_strip: Option<(i64, i64)>,
}

impl<'a> Pen<'a> {
    #[inline]
    pub fn new(settings: Settings, pixels: &'a mut [u32]) -> Self {
        let [width, left, top, right, bottom, x, y, color, dotted, font] = settings;
        let width = width.max(1);
        // Two threads that share a Graphics can leave any mixture of their settings.
        let columns = i64::from(left.max(0))..i64::from(right.min(width));
        let fits = i64::from(bottom) * i64::from(width) <= pixels.len() as i64;
        let rows = i64::from(top.max(0))..if fits { bottom.into() } else { 0 };
        let (width, color) = (width as usize, color as u32);
        let (origin, is_dotted) = ((x, y), dotted != 0);
        Self { pixels, width, columns, rows, origin, color, is_dotted, font, work: 0, next_row: None, next_strip: None }
    }

    /// Narrows the clip for the step that begins at a pixel, which is 0 or a [`next_start`](Self::next_start).
    #[inline]
    pub fn starting_at(mut self, pixel: u32) -> Self {
        let top = self.rows.start;
        if pixel != 0 {
            let (pixel, width) = (i64::from(pixel), self.width as i64);
            self.columns.start = self.columns.start.max(pixel % width);
            self.rows.start = top.max(pixel / width);
        }
        if self.columns.end - self.columns.start > STRIP_WIDTH && top < self.rows.end {
            self.columns.end = self.columns.start + STRIP_WIDTH;
            self.next_strip = Some((self.columns.end, top));
        }
        self
    }

    /// The pixel at which the next step begins, or 0 if the shape is done.
    #[inline]
    pub fn next_start(&self) -> u32 {
        let corner = self.next_row.map(|row| (self.columns.start, row)).or(self.next_strip);
        corner.map_or(0, |(x, y)| (y * self.width as i64 + x) as u32)
    }

    /// Whether this step ends before `row`.
    #[inline]
    fn stops_at(&mut self, row: i64) -> bool {
        let has_done_enough = self.work >= STEP;
        if has_done_enough {
            self.next_row = Some(row);
        }
        has_done_enough
    }

    /// About how many pixels have been looked at.
    pub fn work(&self) -> usize {
        self.work
    }

    /// Where a point of the MIDlet's is in the pixels.
    #[inline]
    fn place(&self, x: i32, y: i32) -> (i64, i64) {
        (x.wrapping_add(self.origin.0).into(), y.wrapping_add(self.origin.1).into())
    }

    pub fn fill_rect(&mut self, area: Area) {
        let (x, y) = self.place(area.x, area.y);
        let columns = overlap(x..x + i64::from(area.width), &self.columns);
        if !columns.is_empty() {
            for row in overlap(y..y + i64::from(area.height), &self.rows) {
                if self.stops_at(row) {
                    return;
                }
                self.fill_row(row, columns.clone());
            }
        }
    }

    /// Fills the part of a row that is in the clip. The row itself is.
    #[inline]
    fn fill_row(&mut self, row: i64, columns: Range<i64>) {
        let (columns, color) = (overlap(columns, &self.columns), self.color);
        if !columns.is_empty() {
            let span = self.span(row, columns);
            if color >= OPAQUE {
                span.fill(color);
            } else {
                span.iter_mut().for_each(|pixel| *pixel = blend(color, *pixel));
            }
        }
    }

    /// Pixels that are in the clip.
    #[inline]
    fn span(&mut self, row: i64, columns: Range<i64>) -> &mut [u32] {
        let (start, length) =
            (row as usize * self.width + columns.start as usize, (columns.end - columns.start) as usize);
        self.work += length + ROW_WORK;
        &mut self.pixels[start..start + length]
    }

    #[inline]
    fn plot(&mut self, x: i64, y: i64) {
        if self.columns.contains(&x) && self.rows.contains(&y) {
            let pixel = &mut self.pixels[y as usize * self.width + x as usize];
            *pixel = blend(self.color, *pixel);
        }
        self.work += 4;
    }

    /// Whether a stroke has ink this far along it.
    #[inline]
    fn has_ink(&self, distance: i64) -> bool {
        !self.is_dotted || distance & 2 == 0
    }
}

#[inline]
fn overlap(range: Range<i64>, limits: &Range<i64>) -> Range<i64> {
    range.start.max(limits.start)..range.end.min(limits.end)
}

/// `over` in front of `under`. Neither is multiplied by its alpha.
#[inline]
fn blend(over: u32, under: u32) -> u32 {
    match over >> 24 {
        0xff => over,
        0 => under,
        _ => mix(over, under),
    }
}

fn mix(over: u32, under: u32) -> u32 {
    let front = over >> 24;
    let channels = |mean: &dyn Fn(u32, u32) -> u32| {
        [0, 8, 16].iter().fold(0, |color, shift| color | mean(over >> shift & 0xff, under >> shift & 0xff) << shift)
    };
    if under >= OPAQUE {
        // Red and blue at once. Adding the high byte before the shift makes it an exact division by 255.
        let scale = |mask: u32, shift: u32| {
            let sum = (over >> shift & mask) * front + (under >> shift & mask) * (255 - front) + (0x0080_0080 & mask);
            ((sum + (sum >> 8 & mask)) >> 8 & mask) << shift
        };
        return OPAQUE | scale(0x00ff_00ff, 0) | scale(0xff, 8);
    }
    let back = ((under >> 24) * (255 - front) + 127) / 255;
    (front + back) << 24 | channels(&|near, far| (near * front + far * back + (front + back) / 2) / (front + back))
}
