//! `java.kvm.DefaultLocale` and `java.kvm.LocaleData`: which locale a program starts with, and what a locale means.

use alloc::string::String;

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};
use kvm_platform::Platform;

use crate::properties::{Properties, with_properties};

pub const NATIVES: &[Native] = &[
    native!("java/kvm/DefaultLocale.initialProperty(Ljava/lang/String;)Ljava/lang/String;", initial_property),
    native!("java/kvm/LocaleData.find(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;", find),
];

const LANGUAGE: &str = "user.language";
const COUNTRY: &str = "user.country";

/// The properties that a platform may give for the default locale.
pub const KEYS: &[&str] = &[
    LANGUAGE,
    COUNTRY,
    "user.script",
    "user.variant",
    "user.language.format",
    "user.country.format",
    "user.script.format",
    "user.variant.format",
];

/// The value of one of [`KEYS`]. With no word from the host or the platform, the locale is `en_US`.
pub fn setting(properties: &Properties, platform: &mut dyn Platform, key: &str) -> Option<String> {
    let given = |key: &str| properties.system.iter().rfind(|(name, _)| name == key).map(|(_, value)| value);
    let mut stated = |key: &str| match given(key) {
        Some(value) => Some(value.clone()),
        // As on HotSpot, a host that sets the language sets it for formats too.
        None if key.strip_suffix(".format").and_then(given).is_some() => None,
        None if properties.has_regional_settings => platform.regional_setting(key).or_else(|| platform.property(key)),
        None => platform.property(key),
    };
    stated(key).or_else(|| match key {
        LANGUAGE => Some("en".into()),
        COUNTRY if stated(LANGUAGE).is_none() => Some("US".into()),
        _ => None,
    })
}

fn initial_property(cx: &mut Context<'_>, key: Local) -> Result<Option<Local>, Stop> {
    with_properties(cx, |cx, properties| {
        let key = cx.to_name(key)?;
        setting(properties, cx.platform(), &key).map(|value| cx.new_string(&value)).transpose()
    })
}

/// Takes the four subtags with commas between them. Gives the empty string if the locale lacks the item.
#[cfg(feature = "locales")]
fn find(cx: &mut Context<'_>, subtags: Local, item: Local) -> Result<Option<Local>, Stop> {
    /// A search of the table for each ancestor.
    const FUEL: usize = 200;
    cx.charge(FUEL);
    let (subtags, item) = (cx.to_name(subtags)?, cx.to_name(item)?);
    let mut subtags = subtags.split(',');
    let [language, script, region, variant] = core::array::from_fn(|_| subtags.next().unwrap_or_default());
    let value = kvm_locales::find(kvm_locales::Locale { language, script, region, variant }, &item);
    cx.new_string(value.unwrap_or_default()).map(Some)
}

#[cfg(not(feature = "locales"))]
fn find(_: &mut Context<'_>, _subtags: Local, _item: Local) -> Result<Option<Local>, Stop> {
    Ok(None)
}
