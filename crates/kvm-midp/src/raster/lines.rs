//! Lines and polygons.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Pen, overlap};

type Point = (i64, i64);

/// `a * b / divisor` rounded down, and the remainder. The divisor is positive, and the quotient fits.
fn scale(a: i64, b: i64, divisor: i64) -> (i64, i64) {
    if let Some(product) = a.checked_mul(b) {
        return (product.div_euclid(divisor), product.rem_euclid(divisor));
    }
    let (product, divisor) = (i128::from(a) * i128::from(b), i128::from(divisor));
    (product.div_euclid(divisor) as i64, product.rem_euclid(divisor) as i64)
}

impl Pen<'_> {
    /// Both ends are drawn, and the pixels are the same whichever is first.
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.place(from.0, from.1), self.place(to.0, to.1));
        let is_steep = (to.1 - from.1).abs() > (to.0 - from.0).abs();
        // From here on, the first coordinate is the one that changes more.
        let turn = |point: Point| if is_steep { (point.1, point.0) } else { point };
        let (from, to) = (turn(from).min(turn(to)), turn(from).max(turn(to)));
        let visible = overlap(from.0..to.0 + 1, if is_steep { &self.rows } else { &self.columns });
        if visible.is_empty() {
            return;
        }
        // Doubled, so that half a pixel can be added to round.
        let (run, rise) = (2 * (to.0 - from.0).max(1), 2 * (to.1 - from.1));
        let (mut minor, mut error) = scale(visible.start - from.0, rise, run);
        error += run / 2;
        for major in visible {
            if is_steep && self.stops_at(major) {
                return;
            }
            let carry = i64::from(error >= run) - i64::from(error < 0);
            (minor, error) = (minor + carry, error - carry * run);
            if self.has_ink(major - from.0) {
                let (x, y) = turn((major, from.1 + minor));
                self.plot(x, y);
            }
            error += rise;
        }
    }

    /// Fills what is inside by the even-odd rule, and the edges. No pixel is drawn twice.
    pub fn polygon(&mut self, corners: &[[i32; 2]]) {
        let corners = Vec::from_iter(corners.iter().map(|&[x, y]| self.place(x, y)));
        let heights = corners.iter().map(|corner| corner.1);
        let (Some(top), Some(bottom)) = (heights.clone().min(), heights.max()) else { return };
        let (mut crossings, mut spans) = (Vec::new(), Vec::<Range<i64>>::new());
        for row in overlap(top..bottom + 1, &self.rows) {
            if self.stops_at(row) {
                return;
            }
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let (upper, lower) = if from.1 <= to.1 { (from, to) } else { (to, from) };
                if (upper.1..=lower.1).contains(&row) {
                    let edge = edge_in_row(upper, lower, row);
                    // A corner between two edges must count once.
                    crossings.extend((row < lower.1).then_some(edge.start));
                    spans.push(edge);
                }
            }
            crossings.sort_unstable();
            spans.extend(crossings.as_chunks().0.iter().map(|&[start, end]| start..end));
            spans.sort_unstable_by_key(|span| span.start);
            let mut done = i64::MIN;
            for span in spans.drain(..) {
                self.fill_row(row, span.start.max(done)..span.end);
                done = done.max(span.end);
            }
            crossings.clear();
            self.work += 8 * corners.len();
        }
    }
}

/// The pixels that [`Pen::line`] draws of an edge in one of its rows.
fn edge_in_row(upper: Point, lower: Point, row: i64) -> Range<i64> {
    let (run, rise) = (lower.0 - upper.0, lower.1 - upper.1);
    let whole = upper.0.min(lower.0)..upper.0.max(lower.0) + 1;
    if rise == 0 {
        return whole;
    }
    if rise > run.abs() {
        let (whole_pixels, remainder) = scale(row - upper.1, run, rise);
        let x = upper.0 + whole_pixels + i64::from(2 * remainder >= rise);
        return x..x + 1;
    }
    // Where the edge is half a row above and below. A pixel at exactly such a place belongs to the lower row.
    let [above, below] = [-1, 1].map(|half| scale(2 * (row - upper.1) + half, run, 2 * rise));
    let ceiling = |(whole_pixels, remainder): (i64, i64)| upper.0 + whole_pixels + i64::from(remainder > 0);
    overlap(if run > 0 { ceiling(above)..ceiling(below) } else { upper.0 + below.0 + 1..upper.0 + above.0 + 1 }, &whole)
}
