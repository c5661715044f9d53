//! The properties of code points, as `java.lang.Character` reports them. Any `u32` is a valid argument.
//!
//! Without the `unicode` feature, all that lies beyond Latin-1 is unassigned, but for the surrogates.

#[cfg(feature = "unicode")]
mod full;
#[cfg(any(test, not(feature = "unicode")))]
mod latin1;
#[cfg(feature = "unicode")]
mod numeric;

#[cfg(feature = "unicode")]
pub use full::*;
#[cfg(not(feature = "unicode"))]
pub use latin1::*;

/// The case of a character, and what else it can be mapped to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Lower,
    Upper,
    Title,
}

/// Java's number for a general category.
const LOWERCASE_LETTER: u8 = 2;

fn ascii_digit_value(code_point: u32) -> Option<u32> {
    char::from_u32(code_point)?.to_digit(36)
}

#[cfg(all(test, feature = "unicode"))]
mod tests {
    use super::*;
    use crate::text::collect;

    #[test]
    fn the_small_table_owns_to_what_it_lacks() {
        assert!([0x100, 0xD7FF, 0xE000, 0x10FFFF].into_iter().all(|c| knows(c) && !latin1::knows(c)));
    }

    #[test]
    fn runs_of_combining_classes_start_and_end_where_unicode_says() {
        let code_points = [0x2FF, 0x300, 0x314, 0x315, 0x316, 0x34F, 0x370, 0x1E94A, 0x1E94B];
        assert_eq!(code_points.map(combining_class), [0, 230, 230, 232, 220, 0, 0, 7, 0]);
    }

    #[test]
    fn both_tables_agree_on_latin1() {
        for c in (0..=0xFF).chain([0xD800, 0xDFFF, 0x110000, u32::MAX]) {
            assert!(latin1::knows(c), "{c:X}");
            assert_eq!(latin1::category(c), category(c), "{c:X}");
            assert_eq!(latin1::combining_class(c), combining_class(c), "{c:X}");
            assert_eq!(latin1::is_soft_dotted(c), is_soft_dotted(c), "{c:X}");
            assert_eq!(latin1::is_lowercase(c), is_lowercase(c), "{c:X}");
            assert_eq!(latin1::is_uppercase(c), is_uppercase(c), "{c:X}");
            assert_eq!(latin1::is_alphabetic(c), is_alphabetic(c), "{c:X}");
            assert_eq!(latin1::digit_value(c), digit_value(c), "{c:X}");
            assert_eq!(latin1::numeric_value(c), numeric_value(c), "{c:X}");
            for case in [Case::Lower, Case::Upper, Case::Title] {
                assert_eq!(latin1::simple_mapping(c, case), simple_mapping(c, case), "{c:X}");
                let small = collect(|out| latin1::full_mapping(c, case == Case::Upper, out));
                assert_eq!(small, collect(|out| full_mapping(c, case == Case::Upper, out)), "{c:X}");
            }
        }
    }
}
