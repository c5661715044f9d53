//! What only Unix has of files: modes, owners, and locks by `fcntl`.

use std::fs::{self, DirBuilder, File, Metadata, OpenOptions, Permissions};
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{self as unix, DirBuilderExt, FileExt, MetadataExt, OpenOptionsExt, PermissionsExt};

use kvm_platform::{Account, FileAccess, FileChange, FileDetails, FileLock, FileOptions, StorageSpace};
use rustix::fs::{Access, AtFlags, CWD, OFlags, StatVfsMountFlags, Timespec, Timestamps, UTIME_OMIT};

const NANOS_PER_SECOND: i128 = 1_000_000_000;

pub(super) fn open(path: &str, options: &mut OpenOptions, wanted: FileOptions) -> io::Result<File> {
    let links = if wanted.refuse_link { OFlags::NOFOLLOW } else { OFlags::empty() };
    // Opening a named pipe must not wait for its other end.
    let flags = OFlags::NONBLOCK | OFlags::NOCTTY | links;
    options.custom_flags(flags.bits().cast_signed()).mode(wanted.permissions).open(path)
}

pub(super) fn add_details(details: &mut FileDetails, metadata: &Metadata) {
    details.changed = i128::from(metadata.ctime()) * NANOS_PER_SECOND + i128::from(metadata.ctime_nsec());
    (details.mode, details.owner, details.group) = (metadata.mode(), metadata.uid(), metadata.gid());
    (details.links, details.device, details.number) = (metadata.nlink(), metadata.dev(), metadata.ino());
    details.special_device = metadata.rdev();
}

pub(super) fn change(path: &str, follow: bool, change: FileChange) -> io::Result<()> {
    let own = |user, group| if follow { unix::chown(path, user, group) } else { unix::lchown(path, user, group) };
    let kept = Timespec { tv_sec: 0, tv_nsec: UTIME_OMIT };
    let at = |time: i128| Timespec {
        tv_sec: time.div_euclid(NANOS_PER_SECOND) as i64,
        tv_nsec: time.rem_euclid(NANOS_PER_SECOND) as _,
    };
    let times = match change {
        FileChange::Permissions(_) if !follow && fs::symlink_metadata(path)?.is_symlink() => {
            return Err(rustix::io::Errno::LOOP.into());
        }
        FileChange::Permissions(mode) => return fs::set_permissions(path, Permissions::from_mode(mode)),
        FileChange::Owner(user) => return own(Some(user), None),
        FileChange::Group(group) => return own(None, Some(group)),
        FileChange::Modified(time) => Timestamps { last_access: kept, last_modification: at(time) },
        FileChange::Accessed(time) => Timestamps { last_access: at(time), last_modification: kept },
        _ => return Err(ErrorKind::Unsupported.into()),
    };
    Ok(rustix::fs::utimensat(CWD, path, &times, if follow { AtFlags::empty() } else { AtFlags::SYMLINK_NOFOLLOW })?)
}

pub(super) fn check_access(path: &str, access: FileAccess) -> io::Result<()> {
    let access = match access {
        FileAccess::Read => Access::READ_OK,
        FileAccess::Write => Access::WRITE_OK,
        _ => Access::EXEC_OK,
    };
    Ok(rustix::fs::access(path, access)?)
}

pub(super) fn make_directory(path: &str, permissions: u32) -> io::Result<()> {
    DirBuilder::new().mode(permissions).create(path)
}

pub(super) fn make_symbolic_link(path: &str, target: &str) -> io::Result<()> {
    unix::symlink(target, path)
}

pub(super) fn is_removed_as_directory(metadata: &Metadata) -> bool {
    metadata.is_dir()
}

pub(super) fn space(path: &str) -> io::Result<StorageSpace> {
    let (storage, mut space) = (rustix::fs::statvfs(path)?, StorageSpace::default());
    let counts = [storage.f_blocks, storage.f_bfree, storage.f_bavail, 1];
    [space.total, space.free, space.usable, space.block] = counts.map(|blocks| blocks.saturating_mul(storage.f_frsize));
    space.is_read_only = storage.f_flag.contains(StatVfsMountFlags::RDONLY);
    Ok(space)
}

pub(super) fn account_name(kind: Account, number: u32) -> Option<String> {
    Some(match kind {
        Account::User => uzers::get_user_by_uid(number)?.name().to_string_lossy().into(),
        _ => uzers::get_group_by_gid(number)?.name().to_string_lossy().into(),
    })
}

pub(super) fn account_number(kind: Account, name: &str) -> Option<u32> {
    Some(match kind {
        Account::User => uzers::get_user_by_name(name)?.uid(),
        _ => uzers::get_group_by_name(name)?.gid(),
    })
}

pub(super) fn read_at(file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    file.read_at(buffer, position)
}

pub(super) fn write_at(file: &File, bytes: &[u8], position: u64) -> io::Result<usize> {
    file.write_at(bytes, position)
}

/// On Linux a lock belongs to the open file, so closing another descriptor of it does not lose the lock, and two VMs in one
/// process exclude each other. HotSpot's locks and these see each other.
#[expect(unsafe_code, reason = "neither the standard library nor rustix locks a part of a file")]
pub(super) fn try_lock(file: &File, kind: FileLock, start: u64, length: Option<u64>) -> io::Result<bool> {
    #[cfg(target_os = "linux")]
    const SET_LOCK: libc::c_int = libc::F_OFD_SETLK;
    #[cfg(not(target_os = "linux"))]
    const SET_LOCK: libc::c_int = libc::F_SETLK;

    // SAFETY: it is a struct of integers. Zero is SEEK_SET, and the only process that Linux accepts here.
    let mut lock: libc::flock = unsafe { std::mem::zeroed() };
    lock.l_type = match kind {
        FileLock::Released => libc::F_UNLCK,
        FileLock::Shared => libc::F_RDLCK,
        _ => libc::F_WRLCK,
    } as _;
    lock.l_start = start.try_into().or(Err(ErrorKind::FileTooLarge))?;
    lock.l_len = length.unwrap_or(0).try_into().or(Err(ErrorKind::FileTooLarge))?;
    // SAFETY: the descriptor is open, and this command only reads the struct.
    if unsafe { libc::fcntl(file.as_raw_fd(), SET_LOCK, &raw const lock) } == 0 {
        return Ok(true);
    }
    let error = io::Error::last_os_error();
    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::PermissionDenied) { Ok(false) } else { Err(error) }
}
