//! Ellipses, their arcs, and rectangles with round corners.

use core::ops::Range;

use super::{Area, Pen, overlap};

/// The directions from a centre that an arc covers. 45 degrees is towards the corner of the arc's box.
#[derive(Clone, Copy)]
pub enum Sweep {
    None,
    Whole,
    /// Anticlockwise from one direction to another, and whether that is more than half a turn.
    Part([f64; 2], [f64; 2], bool),
}

impl Sweep {
    pub fn new(start: i32, degrees: i32) -> Self {
        let (start, degrees) = (i64::from(start), i64::from(degrees));
        // Rounded, so that the axes and the diagonals are exact.
        let direction = |angle: i64| {
            let (sine, cosine) = libm::sincos((angle.rem_euclid(360) as f64).to_radians());
            [cosine, sine].map(|part| libm::round(part * 65536.0))
        };
        match degrees.abs() {
            0 => Self::None,
            360.. => Self::Whole,
            size => Self::Part(direction(start + degrees.min(0)), direction(start + degrees.max(0)), size > 180),
        }
    }

    fn contains(self, x: f64, y: f64) -> bool {
        match self {
            Self::None => false,
            Self::Whole => true,
            Self::Part(from, to, is_wide) => {
                let (is_after, is_before) = (from[0] * y >= from[1] * x, to[0] * y <= to[1] * x);
                if is_wide { is_after || is_before } else { is_after && is_before }
            }
        }
    }
}

/// A box of pixels, whose corners are the quarters of an ellipse.
struct Rounded {
    left: i64,
    top: i64,
    width: i64,
    height: i64,
    ellipse: (i64, i64),
}

impl Rounded {
    /// How many pixels a row lacks at each end. Rows above and below lack them all.
    fn inset(&self, row: i64) -> i64 {
        let from_edge = (row - self.top).min(self.top + self.height - 1 - row);
        let (across, down) = self.ellipse;
        if from_edge < 0 {
            return self.width;
        } else if 2 * from_edge + 1 >= down {
            return 0;
        }
        let height = (down - 1 - 2 * from_edge) as f64 / down as f64;
        let missing = across as f64 * (1.0 - libm::sqrt(1.0 - height * height));
        (libm::round(missing / 2.0) as i64).min((self.width - 1) / 2)
    }
}

impl Pen<'_> {
    pub fn arc(&mut self, area: Area, sweep: Sweep, is_filled: bool) {
        self.rounded(area, (i32::MAX, i32::MAX), sweep, is_filled);
    }

    pub fn round_rect(&mut self, area: Area, ellipse: (i32, i32), is_filled: bool) {
        self.rounded(area, ellipse, Sweep::Whole, is_filled);
    }

    /// An outline is one pixel wider and higher than its area.
    fn rounded(&mut self, area: Area, ellipse: (i32, i32), sweep: Sweep, is_filled: bool) {
        if area.width < 0 || area.height < 0 || is_filled && area.width == 0 {
            return;
        }
        let (left, top) = self.place(area.x, area.y);
        let [width, height] = [area.width, area.height].map(|length| i64::from(length) + i64::from(!is_filled));
        let ellipse = (i64::from(ellipse.0).abs().min(width), i64::from(ellipse.1).abs().min(height));
        let shape = Rounded { left, top, width, height, ellipse };
        for row in overlap(top..top + height, &self.rows) {
            if self.stops_at(row) {
                return;
            }
            let inset = shape.inset(row);
            let inner = if is_filled { width } else { shape.inset(row - 1).max(shape.inset(row + 1)).max(inset + 1) };
            if 2 * inner >= width {
                self.run(&shape, row, left + inset..left + width - inset, sweep, is_filled);
            } else {
                self.run(&shape, row, left + inset..left + inner, sweep, is_filled);
                self.run(&shape, row, left + width - inner..left + width - inset, sweep, is_filled);
            }
            self.work += 32;
        }
    }

    fn run(&mut self, shape: &Rounded, row: i64, columns: Range<i64>, sweep: Sweep, is_filled: bool) {
        if matches!(sweep, Sweep::Whole) && (is_filled || !self.is_dotted) {
            return self.fill_row(row, columns);
        }
        let is_level = columns.end - columns.start > 1;
        let y = (2 * (shape.top - row) + shape.height - 1) as f64 * shape.width as f64;
        for column in overlap(columns, &self.columns) {
            let x = (2 * (column - shape.left) - shape.width + 1) as f64 * shape.height as f64;
            let distance = if is_level { column - shape.left } else { row - shape.top };
            if sweep.contains(x, y) && (is_filled || self.has_ink(distance)) {
                self.plot(column, row);
            } else {
                self.work += 2;
            }
        }
    }
}
