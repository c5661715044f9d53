//! Copying images.

use super::{OPAQUE, Pen, blend, overlap};

// The bits of a mode, as in Pen.java.
const FLIP_Y: i32 = 1;
const FLIP_X: i32 = 2;
const TRANSPOSE: i32 = 4;
const BLEND: i32 = 8;
const REPLACE: i32 = 16;

/// A rectangle of pixels in an array. Its rows may overlap, or run backwards.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub pixels: &'a [u32],
    pub offset: i32,
    pub scan_length: i32,
    pub width: i32,
    pub height: i32,
}

impl Pen<'_> {
    /// Draws `source` with its transformed corner at `x` and `y`. Rows that leave their array draw nothing.
    pub fn blit(&mut self, source: Rows, mode: i32, x: i32, y: i32) {
        if mode & REPLACE != 0 {
            self.combine(source, mode, (x, y), |over, _| over);
        } else if mode & BLEND != 0 {
            self.combine(source, mode, (x, y), blend);
        } else {
            self.combine(source, mode, (x, y), |over, _| over | OPAQUE);
        }
    }

    #[inline]
    fn combine(&mut self, source: Rows, mode: i32, (x, y): (i32, i32), merge: impl Fn(u32, u32) -> u32) {
        let [mut first, scan, mut width, mut height] =
            [source.offset, source.scan_length, source.width, source.height].map(i64::from);
        let last_row = first + scan * (height - 1);
        if first.min(last_row) < 0 || first.max(last_row) + width > source.pixels.len() as i64 {
            return;
        }
        // How far the source moves for a step across the target, and for one down it.
        let (mut across, mut down) = (1, scan);
        if mode & FLIP_Y != 0 {
            (first, down) = (last_row, -scan);
        }
        if mode & FLIP_X != 0 {
            (first, across) = (first + width - 1, -1);
        }
        if mode & TRANSPOSE != 0 {
            (across, down, width, height) = (down, across, height, width);
        }
        let (x, y) = self.place(x, y);
        let columns = overlap(x..x + width, &self.columns);
        if columns.is_empty() {
            return;
        }
        for row in overlap(y..y + height, &self.rows) {
            if self.stops_at(row) {
                return;
            }
            let start = first + (row - y) * down + (columns.start - x) * across;
            let target = self.span(row, columns.clone());
            if across == 1 {
                let source = &source.pixels[start as usize..][..target.len()];
                target.iter_mut().zip(source).for_each(|(under, &over)| *under = merge(over, *under));
            } else {
                for (step, under) in (0..).zip(target) {
                    *under = merge(source.pixels[(start + step * across) as usize], *under);
                }
            }
        }
    }
}
