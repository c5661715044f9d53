//! The file system, for `java.io.File`, whose methods do not tell why they fail.

use kvm_interp::native::{Context, Local, Stop};
use kvm_platform::{FileSystem, IoError};

use super::SYSTEM_CALL_FUEL;
use super::grants::{self, Grant};

fn on_path<T>(
    cx: &mut Context<'_>,
    path: Local,
    operation: impl FnOnce(&mut dyn FileSystem, &str) -> Result<T, IoError>,
) -> Result<Option<T>, Stop> {
    let path = cx.to_name(path)?;
    grants::require(cx, Grant::Files, &path)?;
    cx.charge(SYSTEM_CALL_FUEL);
    Ok(cx.platform().file_system().and_then(|files| operation(files, &path).ok()))
}

/// The questions and the kinds have the numbers of `Files.java`.
pub(super) fn query(cx: &mut Context<'_>, path: Local, question: i32) -> Result<i64, Stop> {
    Ok(on_path(cx, path, |files, path| files.describe(path))?.map_or(0, |facts| match question {
        0 if facts.is_file => 1,
        0 if facts.is_directory => 2,
        0 => 3,
        1 => facts.length as i64,
        2 => facts.modified.as_millis() as i64,
        3 => facts.is_readable.into(),
        _ => facts.is_writable.into(),
    }))
}

pub(super) fn resolve(cx: &mut Context<'_>, path: Local) -> Result<Option<Local>, Stop> {
    on_path(cx, path, |files, path| files.resolve(path))?.map(|resolved| cx.new_string(&resolved)).transpose()
}

pub(super) fn make_directory(cx: &mut Context<'_>, path: Local) -> Result<bool, Stop> {
    Ok(on_path(cx, path, |files, path| files.make_directory(path))?.is_some())
}

pub(super) fn delete(cx: &mut Context<'_>, path: Local) -> Result<bool, Stop> {
    Ok(on_path(cx, path, |files, path| files.delete(path))?.is_some())
}

pub(super) fn rename(cx: &mut Context<'_>, from: Local, to: Local) -> Result<bool, Stop> {
    let to = cx.to_name(to)?;
    Ok(on_path(cx, from, |files, from| files.rename(from, &to))?.is_some())
}
