//! `java.lang.Character`. What is no code point has no properties, and maps to itself.

use kvm_interp::native;
use kvm_interp::native::Native;

use crate::text::unicode::{self, Case};

pub const NATIVES: &[Native] = &[
    native!("java/lang/Character.isLowerCase(I)Z", |c: i32| unicode::is_lowercase(c as u32)),
    native!("java/lang/Character.isUpperCase(I)Z", |c: i32| unicode::is_uppercase(c as u32)),
    native!("java/lang/Character.isAlphabetic(I)Z", |c: i32| unicode::is_alphabetic(c as u32)),
    native!("java/lang/Character.getType(I)I", |c: i32| i32::from(unicode::category(c as u32))),
    native!("java/lang/Character.toLowerCase(I)I", |c: i32| unicode::simple_mapping(c as u32, Case::Lower) as i32),
    native!("java/lang/Character.toUpperCase(I)I", |c: i32| unicode::simple_mapping(c as u32, Case::Upper) as i32),
    native!("java/lang/Character.toTitleCase(I)I", |c: i32| unicode::simple_mapping(c as u32, Case::Title) as i32),
    native!("java/lang/Character.digitValue(I)I", |c: i32| unicode::digit_value(c as u32).map_or(-1, |it| it as i32)),
    native!("java/lang/Character.getNumericValue(I)I", |c: i32| unicode::numeric_value(c as u32)),
];
