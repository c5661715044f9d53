//! The user's time zone: what `TZ` says, or else `/etc/localtime`.

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use jiff_core::Timestamp;
use jiff_core::tz::{posix, tzif};
use walkdir::WalkDir;

const DATABASE: &str = "/usr/share/zoneinfo";
/// What the C library assumes for a `TZ` that names a summer time and gives no dates.
const DEFAULT_DATES: &str = ",M3.2.0,M11.1.0";

/// An ID, a path or a POSIX rule.
pub fn setting() -> String {
    let variable = env::var("TZ").unwrap_or_default();
    match variable.strip_prefix(':').unwrap_or(&variable) {
        "" => "/etc/localtime".into(),
        setting => setting.into(),
    }
}

/// The class library judges whether this is a zone that it knows.
pub fn id(setting: &str) -> Option<String> {
    let id = if setting.starts_with('/') { id_of_file(Path::new(setting))? } else { setting.into() };
    Some(id.strip_prefix("posix/").unwrap_or(&id).into())
}

fn id_of_file(file: &Path) -> Option<String> {
    let id_in = |path: &Path| Some(path.to_str()?.rsplit_once("zoneinfo/")?.1.into());
    // The name that the user chose goes before any other that it is a link to.
    id_in(file)
        .or_else(|| id_in(&fs::read_link(file).ok()?))
        .or_else(|| id_in(&file.canonicalize().ok()?))
        .or_else(|| id_of_copy(&read(file)?, Path::new(DATABASE)))
}

/// A container often has a copy of its host's file, which holds no name.
fn id_of_copy(copy: &[u8], database: &Path) -> Option<String> {
    // The other files, such as `posixrules`, begin in lower case.
    let is_zone = |name: &[u8]| name.first().is_some_and(u8::is_ascii_uppercase);
    let files = WalkDir::new(database).min_depth(1).sort_by_file_name().into_iter();
    let original = files.filter_entry(|it| is_zone(it.file_name().as_encoded_bytes())).flatten().find(|it| {
        it.metadata().is_ok_and(|it| it.is_file() && it.len() == copy.len() as u64)
            && read(it.path()).is_some_and(|bytes| bytes == copy)
    })?;
    Some(original.path().strip_prefix(database).ok()?.to_str()?.into())
}

/// In seconds east of Greenwich.
pub fn offset(setting: &str, now: Duration) -> Option<i32> {
    let now = Timestamp::from_second(now.as_secs().try_into().ok()?).ok()?;
    if let Some(bytes) = read(&Path::new(DATABASE).join(setting)) {
        return Some(tzif::TimeZone::parse(&bytes).ok()?.to_offset(now).seconds());
    }
    let rule = posix::TimeZone::parse(setting).or_else(|_| posix::TimeZone::parse([setting, DEFAULT_DATES].concat()));
    Some(rule.ok()?.to_offset(now).seconds())
}

/// Leaves alone a device or a pipe, which might never end.
fn read(file: &Path) -> Option<Vec<u8>> {
    file.is_file().then(|| fs::read(file).ok())?
}

#[cfg(test)]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_link_names_the_zone() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("localtime");
        symlink("../usr/share/zoneinfo/posix/US/Eastern", &link).unwrap();
        assert_eq!(id(link.to_str().unwrap()).as_deref(), Some("US/Eastern"));
        assert_eq!(id("/no/such/file"), None);
    }

    #[test]
    fn a_copy_is_known_by_its_bytes() {
        let database = tempfile::tempdir().unwrap();
        fs::create_dir(database.path().join("Europe")).unwrap();
        for (name, bytes) in [("Europe/Oslo", "one"), ("Europe/Rome", "two"), ("posixrules", "six")] {
            fs::write(database.path().join(name), bytes).unwrap();
        }
        assert_eq!(id_of_copy(b"two", database.path()).as_deref(), Some("Europe/Rome"));
        assert_eq!(id_of_copy(b"six", database.path()), None);
    }

    #[test]
    fn a_rule_gives_the_offset_of_the_moment() {
        let (january, july) = (Duration::ZERO, Duration::from_secs(190 * 86_400));
        assert_eq!(offset("<+0545>-5:45", july), Some(20_700));
        assert_eq!(offset("CET-1CEST,M3.5.0,M10.5.0/3", january), Some(3600));
        assert_eq!(offset("CET-1CEST", july), Some(7200));
        assert_eq!(offset("Nowhere", july), None);
    }
}
