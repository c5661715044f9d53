//! `java.lang.Character`. What is no code point has no properties, and maps to itself.

use kvm_interp::native;
use kvm_interp::native::{Context, Known, Native, Stop};

use crate::text::unicode::{self, Case};

/// A native that gives a property of its argument, unless this build does not know that character.
macro_rules! exact {
    ($signature:literal, $property:expr) => {
        native!($signature, |cx: &mut Context<'_>, c: i32| require_known(cx, c as u32).map($property))
    };
}

pub const NATIVES: &[Native] = &[
    // CLDC's methods, which may know only Latin-1.
    native!("java/lang/Character.isKnownLowerCase(I)Z", |c: i32| unicode::is_lowercase(c as u32)),
    native!("java/lang/Character.isKnownUpperCase(I)Z", |c: i32| unicode::is_uppercase(c as u32)),
    native!("java/lang/Character.knownLowerCase(I)I", |c: i32| unicode::simple_mapping(c as u32, Case::Lower) as i32),
    native!("java/lang/Character.knownUpperCase(I)I", |c: i32| unicode::simple_mapping(c as u32, Case::Upper) as i32),
    native!("java/lang/Character.digitValue(I)I", |c: i32| unicode::digit_value(c as u32).map_or(-1, |it| it as i32)),
    exact!("java/lang/Character.isLowerCase(I)Z", unicode::is_lowercase),
    exact!("java/lang/Character.isUpperCase(I)Z", unicode::is_uppercase),
    exact!("java/lang/Character.isAlphabetic(I)Z", unicode::is_alphabetic),
    exact!("java/lang/Character.getType(I)I", |c| i32::from(unicode::category(c))),
    exact!("java/lang/Character.toLowerCase(I)I", |c| unicode::simple_mapping(c, Case::Lower) as i32),
    exact!("java/lang/Character.toUpperCase(I)I", |c| unicode::simple_mapping(c, Case::Upper) as i32),
    exact!("java/lang/Character.toTitleCase(I)I", |c| unicode::simple_mapping(c, Case::Title) as i32),
    exact!("java/lang/Character.getNumericValue(I)I", unicode::numeric_value),
];

fn require_known(cx: &mut Context<'_>, c: u32) -> Result<u32, Stop> {
    if unicode::knows(c) {
        return Ok(c);
    }
    Err(cx.throw(Known::LinkageError, format_args!("the properties of U+{c:04X} need a VM with the feature unicode")))
}
