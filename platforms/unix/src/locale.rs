//! The locale that `LC_ALL`, `LC_MESSAGES`, `LC_CTYPE` and `LANG` choose.

use std::{env, ptr};

use kvm_hosted::{LocaleName, UserLocale};

/// As on HotSpot, and in C, one variable that names a locale which is not installed voids them all.
pub fn of_environment() -> UserLocale {
    let are_valid = are_all_installed();
    let of = |category| {
        let name = ["LC_ALL", category, "LANG"].into_iter().flat_map(env::var).find(|name| !name.is_empty());
        parse(name.as_deref().filter(|_| are_valid).unwrap_or("C"))
    };
    UserLocale { display: of("LC_MESSAGES"), format: of("LC_CTYPE") }
}

#[allow(unsafe_code)]
fn are_all_installed() -> bool {
    // SAFETY: the name is a C string, and a null base asks for a new object. The process's own locale does not change.
    let locale = unsafe { libc::newlocale(libc::LC_ALL_MASK, c"".as_ptr(), ptr::null_mut()) };
    if !locale.is_null() {
        // SAFETY: `newlocale` made it, and it is not used again.
        unsafe { libc::freelocale(locale) };
    }
    !locale.is_null()
}

/// Reads `language_COUNTRY.charset@modifier`.
fn parse(name: &str) -> LocaleName {
    let (name, modifier) = name.split_once('@').unwrap_or((name, ""));
    let (language, country) = match name.split('.').next().unwrap_or_default() {
        _ if matches!(name, "C" | "POSIX") => ("en", "US"),
        "C" | "POSIX" => ("en", ""),
        name => name.split_once('_').unwrap_or((name, "")),
    };
    let (script, variant) = match modifier {
        "arabic" => ("Arab", ""),
        "cyrillic" => ("Cyrl", ""),
        "devanagari" => ("Deva", ""),
        "latin" | "iqtelif" => ("Latn", ""),
        "nynorsk" => ("", "NY"),
        "valencia" => ("", "valencia"),
        _ => ("", ""),
    };
    LocaleName { language: language.into(), script: script.into(), country: country.into(), variant: variant.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_on_hotspot() {
        for (name, tag) in [
            ("C", "en-US"),
            ("C.UTF-8", "en"),
            ("de_AT.UTF-8@euro", "de-AT"),
            ("sr_RS@latin", "sr-Latn-RS"),
            ("ca_ES.UTF-8@valencia", "ca-ES-valencia"),
            ("eo", "eo"),
        ] {
            assert_eq!(parse(name), LocaleName::from_tag(tag));
        }
    }
}
