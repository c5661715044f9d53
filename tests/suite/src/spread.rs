//! Summing up several measurements.

use std::fmt;

/// The median and the range of some measurements. It is displayed with the precision that is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    /// The middle one, or the mean of the middle two.
    pub median: f64,
    least: f64,
    most: f64,
}

impl FromIterator<f64> for Spread {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_by(f64::total_cmp);
        let last = values.len() - 1;
        Self { median: values[last / 2].midpoint(values[last.div_ceil(2)]), least: values[0], most: values[last] }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { median, least, most }, digits) = (self, f.precision().unwrap_or(1));
        write!(f, "{median:.digits$} ({least:.digits$} to {most:.digits$})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_an_even_count_is_between_two() {
        assert_eq!(format!("{:.1}", Spread::from_iter([9.0, 1.0, 2.0])), "2.0 (1.0 to 9.0)");
        assert_eq!(format!("{:.2}", Spread::from_iter([9.0, 1.0, 2.0, 3.0])), "2.50 (1.00 to 9.00)");
    }
}
