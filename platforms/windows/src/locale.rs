//! The user's display language and regional format.

#![allow(unsafe_code)]

use kvm_hosted::{LocaleName, UserLocale};
use windows_sys::Win32::Globalization::{GetUserDefaultLCID, GetUserDefaultUILanguage, LCIDToLocaleName};

/// `LOCALE_NAME_MAX_LENGTH`.
const LONGEST_NAME: usize = 85;

pub fn of_user() -> Option<UserLocale> {
    // SAFETY: these take no arguments, and only read settings.
    let (display, format) = unsafe { (GetUserDefaultUILanguage(), GetUserDefaultLCID()) };
    Some(UserLocale { display: name(display.into())?, format: name(format)? })
}

fn name(id: u32) -> Option<LocaleName> {
    let mut units = [0; LONGEST_NAME];
    // SAFETY: the buffer has the length that is given.
    let length_with_end = unsafe { LCIDToLocaleName(id, units.as_mut_ptr(), LONGEST_NAME as i32, 0) };
    let name = String::from_utf16_lossy(units.get(..usize::try_from(length_with_end - 1).ok()?)?);
    // An underscore comes before the name of a sort order.
    name.split('_').next().map(LocaleName::from_tag)
}
