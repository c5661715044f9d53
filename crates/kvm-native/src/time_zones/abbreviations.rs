//! The short names of zones in American English, which `Date.toString` prints. A zone has the same two for all its history.

use alloc::format;
use alloc::string::String;

use super::rules::Rules;

/// Where Java's names are not the database's: the IDs, and the names of standard and of summer time.
const EXCEPTIONS: &[(&[&str], &str, &str)] = &[
    (&["Africa/Casablanca", "Africa/El_Aaiun"], "GMT", "GMT+01:00"),
    (&["America/Adak", "America/Atka", "US/Aleutian"], "HAST", "HADT"),
    (&["America/Dawson", "America/Whitehorse", "Canada/Yukon"], "MST", "MST"),
    (&["Antarctica/Casey"], "AWST", "AWDT"),
    (&["Antarctica/Troll"], "GMT", "GMT"),
    (&["Asia/Colombo"], "IST", "IST"),
    (&["Europe/Minsk"], "MSK", "MSK"),
    (&["SystemV/PST8"], "GMT-08:00", "GMT-08:00"),
    (&["SystemV/YST9"], "GMT-09:00", "GMT-09:00"),
    (&["SystemV/YST9YDT"], "AKST", "AKDT"),
];

pub fn of(rules: &Rules, is_daylight: bool) -> String {
    if let Some(&(_, winter, summer)) = EXCEPTIONS.iter().find(|(ids, ..)| ids.contains(&rules.id)) {
        return if is_daylight { summer } else { winter }.into();
    }
    let standard = &*rules.yearly.std_abbrev;
    if standard.starts_with(['+', '-']) {
        return by_offset(rules.last.standard + if is_daylight { rules.latest_saving() } else { 0 });
    }
    match (&rules.yearly.dst, standard) {
        _ if !is_daylight => standard.into(),
        (Some(summer), _) => (*summer.abbrev).into(),
        (None, "ACST" | "AEST" | "AST" | "AWST" | "CST" | "EST" | "HST" | "JST" | "MST" | "PST") => {
            standard.replace("ST", "DT")
        }
        (None, "CET" | "EET" | "HKT" | "PKT" | "WET") => standard.replace('T', "ST"),
        (None, _) => standard.into(),
    }
}

fn by_offset(seconds: i32) -> String {
    let (sign, minutes) = (if seconds < 0 { '-' } else { '+' }, seconds.unsigned_abs() / 60);
    if minutes == 0 { "GMT".into() } else { format!("GMT{sign}{:02}:{:02}", minutes / 60, minutes % 60) }
}
