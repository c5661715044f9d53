//! How each locale writes numbers and names dates. Internal to kvm: depend on `kvm-core`.
//!
//! The build script takes the few items that the class library needs from ICU4X's data, adds `supplement.txt`, and writes
//! them as one sorted text. ICU4X's own tables hold thousands of pointers, which every process would relocate as it starts.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

use alloc::vec::Vec;
use core::cmp::Ordering;

/// Lines of a locale, an item and a value, with tabs between them. A locale has only what differs from its parent's.
static TABLE: &str = include_str!(concat!(env!("OUT_DIR"), "/table.txt"));

const ROOT: &str = "und";

/// The subtags of a locale, in the letter case of BCP 47. Any may be empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Locale<'a> {
    /// Such as `sr`.
    pub language: &'a str,
    /// Such as `Latn`.
    pub script: &'a str,
    /// Such as `RS`.
    pub region: &'a str,
    /// Such as `valencia`.
    pub variant: &'a str,
}

/// The value of an item, which the locale may inherit. `supplement.txt` lists the items.
pub fn find(locale: Locale<'_>, item: &str) -> Option<&'static str> {
    let Locale { language, mut script, region, variant } = locale;
    let language = if language.is_empty() { ROOT } else { language };
    if script.is_empty() {
        script = row(&[language, region].join("-"), "script").unwrap_or_default();
    }
    if row(language, "script") == Some(script) {
        script = "";
    }
    let name = Vec::from_iter([language, script, region, variant].into_iter().filter(|it| !it.is_empty())).join("-");
    core::iter::successors(Some(name.as_str()), |name| parent(name)).find_map(|name| row(name, item))
}

fn parent(name: &str) -> Option<&str> {
    let is_script = |subtag: &str| subtag.len() == 4 && subtag.starts_with(|c: char| c.is_ascii_uppercase());
    row(name, "parent").or(match name.rsplit_once('-') {
        // Text in a language's usual script is of no use to those who asked for another.
        Some((rest, last)) if !is_script(last) => Some(rest),
        _ => (name != ROOT).then_some(ROOT),
    })
}

/// A binary search that finds the start of a line from wherever it lands.
fn row(name: &str, item: &str) -> Option<&'static str> {
    let mut rest = TABLE;
    while !rest.is_empty() {
        let start = rest.as_bytes()[..rest.len() / 2].iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let (line, after) = rest[start..].split_once('\n')?;
        let mut fields = line.split('\t');
        match (name, item).cmp(&(fields.next()?, fields.next()?)) {
            Ordering::Less => rest = &rest[..start],
            Ordering::Equal => return fields.next(),
            Ordering::Greater => rest = after,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn january(language: &str, script: &str, region: &str) -> &'static str {
        let months = find(Locale { language, script, region, variant: "" }, "months");
        months.unwrap().split('|').next().unwrap()
    }

    #[test]
    fn every_row_is_found() {
        for line in TABLE.lines() {
            let [name, item, value] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
            assert_eq!(row(name, item), Some(value));
        }
    }

    #[test]
    fn a_locale_inherits_by_region_and_script() {
        assert_eq!(january("de", "", "AT"), "Jänner");
        assert_eq!(january("de", "Latn", "AT"), "Jänner");
        assert_eq!(january("de", "", "US"), "Januar");
        assert_eq!(january("sr", "", "RS"), "јануар");
        assert_eq!(january("sr", "Latn", "RS"), "januar");
        assert_eq!(january("zh", "", "TW"), "1月");
        assert_eq!(january("zh", "Hans", "TW"), "一月");
        assert_eq!(january("nb", "", "NO"), "januar");
        assert_eq!(january("xx", "", ""), january("", "", ""));
    }
}
