//! Which locale inherits from which. ICU4X can only be asked, so this asks about each language in each region.

use std::collections::HashSet;

use icu_locale_core::subtags::{Region, Script};
use icu_locale_fallback::{LocaleFallbackConfig, LocaleFallbackPriority, LocaleFallbacker};
use icu_provider::DataLocale;

use crate::Table;

pub fn parent(locale: DataLocale) -> DataLocale {
    *LocaleFallbacker::new().for_config(LocaleFallbackConfig::default()).fallback_for(locale).step().get()
}

/// The script that a locale names or implies.
fn script(locale: DataLocale) -> Option<Script> {
    let mut by_script = LocaleFallbackConfig::default();
    by_script.priority = LocaleFallbackPriority::Script;
    let mut ancestors = LocaleFallbacker::new().for_config(by_script).fallback_for(locale);
    while locale.script.is_none() && ancestors.get().script.is_none() && !ancestors.get().is_unknown() {
        ancestors.step();
    }
    locale.script.or(ancestors.get().script)
}

fn with(mut locale: DataLocale, script: Option<Script>, region: Option<Region>) -> DataLocale {
    (locale.script, locale.region, locale.variant) = (script, region, None);
    locale
}

/// The name in the table, which has a script unless that is the usual one of the language.
pub fn name(mut locale: DataLocale) -> String {
    let usual = script(with(locale, None, None));
    locale.script = script(locale).filter(|&script| Some(script) != usual);
    locale.to_string()
}

/// Adds the usual `script` of each language, and a `parent` wherever dropping the last subtag would not give it.
pub fn add(table: &mut Table, locales: &HashSet<DataLocale>, countries: &[&str]) {
    let areas = ["001", "150", "419"];
    let regions = Vec::from_iter(countries.iter().chain(&areas).map(|code| code.parse::<Region>().expect("a region")));
    // A language that only inherits, as nb does from no, has no data of its own.
    let short_codes = ('a'..='z').flat_map(|first| ('a'..='z').map(move |second| format!("{first}{second}")));
    let heirs = short_codes.map(|code| code.parse().expect("a language")).filter(|&it| !parent(it).is_unknown());
    let bases = locales.iter().copied().chain(heirs).map(|locale| with(locale, script(locale), None));
    for base in bases.filter(|base| !base.language.is_unknown()).collect::<HashSet<_>>() {
        let (base_name, language) = (name(base), base.language.as_str());
        let mut set = |name, item: &str, value| table.insert((name, item.into()), value);
        if !parent(base).is_unknown() {
            set(base_name.clone(), "parent", name(parent(base)));
        }
        if let Some(script) = base.script.filter(|_| base_name == language) {
            set(language.into(), "script", script.to_string());
        }
        for &region in &regions {
            let inherited = parent(with(base, base.script, Some(region)));
            if inherited.region.is_some() || inherited.language != base.language {
                set(format!("{base_name}-{region}"), "parent", name(inherited));
            }
        }
    }
}
