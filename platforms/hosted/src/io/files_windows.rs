//! What only Windows has of files. They have no owners here, and one permission: to be written.

#![expect(unsafe_code, reason = "the standard library neither locks a part of a file nor measures a disk")]

use std::fs::{self, File, FileTimes, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Seek, SeekFrom};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::fs::{self as windows, FileExt, FileTypeExt, MetadataExt, OpenOptionsExt};
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::time::{Duration, SystemTime};

use kvm_platform::{Account, FileAccess, FileChange, FileDetails, FileLock, FileOptions, StorageSpace};
use windows_sys::Win32::Foundation::ERROR_LOCK_VIOLATION;
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_BACKUP_SEMANTICS, FILE_FLAG_OPEN_REPARSE_POINT, FILE_WRITE_ATTRIBUTES, GetDiskFreeSpaceExW,
    LOCKFILE_EXCLUSIVE_LOCK, LOCKFILE_FAIL_IMMEDIATELY, LockFileEx, UnlockFile,
};
use windows_sys::Win32::System::IO::{OVERLAPPED, OVERLAPPED_0_0};

pub(super) fn open(path: &str, options: &mut OpenOptions, wanted: FileOptions) -> io::Result<File> {
    if wanted.refuse_link && Path::new(path).is_symlink() {
        return Err(io::Error::other("File is symbolic link"));
    }
    options.open(path)
}

fn is_writable(metadata: &Metadata) -> bool {
    metadata.is_dir() || !metadata.permissions().readonly()
}

pub(super) fn add_details(details: &mut FileDetails, metadata: &Metadata) {
    details.changed = details.modified;
    details.mode = if is_writable(metadata) { 0o777 } else { 0o555 };
    details.dos_attributes = metadata.file_attributes();
}

pub(super) fn change(path: &str, follow: bool, change: FileChange) -> io::Result<()> {
    let at = |nanos: i128| {
        let distance = Duration::from_nanos(nanos.unsigned_abs().try_into().unwrap_or(u64::MAX));
        let epoch = SystemTime::UNIX_EPOCH;
        if nanos < 0 { epoch.checked_sub(distance) } else { epoch.checked_add(distance) }.ok_or(ErrorKind::InvalidInput)
    };
    let times = match change {
        FileChange::Permissions(mode) => {
            let mut permissions = fs::metadata(path)?.permissions();
            permissions.set_readonly(mode & 0o200 == 0);
            return fs::set_permissions(path, permissions);
        }
        FileChange::Modified(time) => FileTimes::new().set_modified(at(time)?),
        FileChange::Accessed(time) => FileTimes::new().set_accessed(at(time)?),
        _ => return Err(ErrorKind::Unsupported.into()),
    };
    let flags = FILE_FLAG_BACKUP_SEMANTICS | if follow { 0 } else { FILE_FLAG_OPEN_REPARSE_POINT };
    OpenOptions::new().access_mode(FILE_WRITE_ATTRIBUTES).custom_flags(flags).open(path)?.set_times(times)
}

pub(super) fn check_access(path: &str, access: FileAccess) -> io::Result<()> {
    let is_allowed = is_writable(&fs::metadata(path)?) || access != FileAccess::Write;
    if is_allowed { Ok(()) } else { Err(ErrorKind::PermissionDenied.into()) }
}

pub(super) fn make_directory(path: &str, _: u32) -> io::Result<()> {
    fs::create_dir(path)
}

pub(super) fn make_symbolic_link(path: &str, target: &str) -> io::Result<()> {
    let is_to_directory = Path::new(path).with_file_name("").join(target).is_dir();
    if is_to_directory { windows::symlink_dir(target, path) } else { windows::symlink_file(target, path) }
}

pub(super) fn is_removed_as_directory(metadata: &Metadata) -> bool {
    metadata.is_dir() || metadata.file_type().is_symlink_dir()
}

pub(super) fn space(path: &str) -> io::Result<StorageSpace> {
    let mut folder = fs::canonicalize(path)?;
    if !folder.is_dir() {
        folder.pop();
    }
    let name = Vec::from_iter(folder.join("").as_os_str().encode_wide().chain([0]));
    let mut space = StorageSpace::default();
    // SAFETY: the name ends in a NUL, and the rest point to numbers.
    let is_known = unsafe { GetDiskFreeSpaceExW(name.as_ptr(), &mut space.usable, &mut space.total, &mut space.free) };
    if is_known != 0 { Ok(space) } else { Err(io::Error::last_os_error()) }
}

pub(super) fn account_name(_: Account, _: u32) -> Option<String> {
    None
}

pub(super) fn account_number(_: Account, _: &str) -> Option<u32> {
    None
}

/// Windows moves the position even for a transfer that names its own.
fn keeping_position(mut file: &File, transfer: impl FnOnce() -> io::Result<usize>) -> io::Result<usize> {
    let position = file.stream_position()?;
    let count = transfer();
    file.seek(SeekFrom::Start(position)).and(count)
}

pub(super) fn read_at(file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    keeping_position(file, || file.seek_read(buffer, position))
}

pub(super) fn write_at(file: &File, bytes: &[u8], position: u64) -> io::Result<usize> {
    keeping_position(file, || file.seek_write(bytes, position))
}

pub(super) fn try_lock(file: &File, kind: FileLock, start: u64, length: Option<u64>) -> io::Result<bool> {
    let halves = |number: u64| (number as u32, (number >> 32) as u32);
    let ((start_low, start_high), (low, high)) = (halves(start), halves(length.unwrap_or(i64::MAX as u64)));
    let flags = LOCKFILE_FAIL_IMMEDIATELY | if kind == FileLock::Shared { 0 } else { LOCKFILE_EXCLUSIVE_LOCK };
    let mut place = OVERLAPPED::default();
    place.Anonymous.Anonymous = OVERLAPPED_0_0 { Offset: start_low, OffsetHigh: start_high };
    // SAFETY: the handle is open and is not for overlapped use, so the system is done with `place` when it returns.
    let is_done = unsafe {
        match kind {
            FileLock::Released => UnlockFile(file.as_raw_handle(), start_low, start_high, low, high),
            _ => LockFileEx(file.as_raw_handle(), flags, 0, low, high, &mut place),
        }
    };
    if is_done != 0 {
        return Ok(true);
    }
    let error = io::Error::last_os_error();
    if error.raw_os_error() == Some(ERROR_LOCK_VIOLATION as i32) { Ok(false) } else { Err(error) }
}
