//! The file system, for `java.nio.file`, which tells why a call fails. The numbers are those of `FileCall.java`.

use alloc::string::String;

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};
use kvm_platform::{Account, FileAccess, FileChange, FileKind, FileOptions, FileSystem, IoError, IoErrorKind};

use super::grants::{self, Grant};
use super::{SYSTEM_CALL_FUEL, table};

pub(crate) const NATIVES: &[Native] = &[
    native!("java/kvm/io/FileCall.inspect(Ljava/lang/String;Z[J)I", inspect),
    native!("java/kvm/io/FileCall.measureStorage(Ljava/lang/String;[J)I", measure_storage),
    native!("java/kvm/io/FileCall.change(Ljava/lang/String;ZIJI)I", change),
    native!("java/kvm/io/FileCall.act(ILjava/lang/String;Ljava/lang/String;I)I", act),
    native!("java/kvm/io/FileCall.open(Ljava/kvm/io/Channel;Ljava/lang/String;II)I", open),
    native!("java/kvm/io/FileCall.accountName(ZI)Ljava/lang/String;", account_name),
    native!("java/kvm/io/FileCall.accountNumber(ZLjava/lang/String;)J", account_number),
];

const NANOS_PER_SECOND: i128 = 1_000_000_000;

fn on_path<T>(
    cx: &mut Context<'_>,
    path: Local,
    operation: impl FnOnce(&mut dyn FileSystem, &str) -> Result<T, IoError>,
) -> Result<Result<T, IoError>, Stop> {
    let path = cx.to_name(path)?;
    grants::require(cx, Grant::Files, &path)?;
    cx.charge(SYSTEM_CALL_FUEL);
    let no_files = || IoError::new(IoErrorKind::NotFound, "This platform has no file system");
    Ok(cx.platform().file_system().ok_or_else(no_files).and_then(|files| operation(files, &path)))
}

/// Leaves a text in a `SystemCall`.
pub(super) fn answer(cx: &mut Context<'_>, call: Local, text: &str) -> Result<(), Stop> {
    let field = cx.field(cx.class_of(call), b"text", b"Ljava/lang/String;")?;
    let text = cx.new_string(text)?;
    cx.set(call, field, text)
}

/// Leaves the message of `error` in a `SystemCall`, and gives the number of its cause.
pub(super) fn fail(cx: &mut Context<'_>, call: Local, error: &IoError) -> Result<i32, Stop> {
    answer(cx, call, error.message())?;
    Ok(match error.kind() {
        IoErrorKind::NotFound => 1,
        IoErrorKind::AlreadyExists => 2,
        IoErrorKind::AccessDenied => 3,
        IoErrorKind::NotEmpty => 4,
        IoErrorKind::NotADirectory => 5,
        IoErrorKind::CrossesDevices => 6,
        IoErrorKind::TooManyOpen => 7,
        IoErrorKind::Unsupported => 8,
        _ => 9,
    })
}

/// Stores as many as fit in a `long[]`.
pub(super) fn store(cx: &mut Context<'_>, array: Local, numbers: &[i64]) -> Result<i32, Stop> {
    let (places, _) = cx.array_bytes(array)?.as_chunks_mut();
    places.iter_mut().zip(numbers).for_each(|(place, number)| *place = number.to_ne_bytes());
    Ok(0)
}

fn inspect(cx: &mut Context<'_>, call: Local, path: Local, follow: bool, array: Local) -> Result<i32, Stop> {
    let details = match on_path(cx, path, |files, path| files.inspect(path, follow))? {
        Ok(details) => details,
        Err(error) => return fail(cx, call, &error),
    };
    let kind = [FileKind::File, FileKind::Directory, FileKind::Link].iter().position(|&kind| kind == details.kind);
    let mut numbers = [0; 18];
    let (plain, times) = numbers.split_at_mut(10);
    plain.copy_from_slice(&[
        kind.map_or(3, |kind| kind as i64),
        details.length as i64,
        details.mode.into(),
        details.dos_attributes.into(),
        details.owner.into(),
        details.group.into(),
        details.links as i64,
        details.device as i64,
        details.number as i64,
        details.special_device as i64,
    ]);
    for (pair, time) in times.chunks_mut(2).zip([details.modified, details.accessed, details.created, details.changed])
    {
        pair.copy_from_slice(&[time.div_euclid(NANOS_PER_SECOND) as i64, time.rem_euclid(NANOS_PER_SECOND) as i64]);
    }
    store(cx, array, &numbers)
}

fn measure_storage(cx: &mut Context<'_>, call: Local, path: Local, array: Local) -> Result<i32, Stop> {
    match on_path(cx, path, |files, path| files.space(path))? {
        Ok(space) => {
            let numbers = [space.total, space.free, space.usable, space.block, space.is_read_only.into()];
            store(cx, array, &numbers.map(|number| number.try_into().unwrap_or(i64::MAX)))
        }
        Err(error) => fail(cx, call, &error),
    }
}

/// A time is in seconds, with `nanos` besides.
fn change(
    cx: &mut Context<'_>,
    call: Local,
    path: Local,
    follow: bool,
    what: i32,
    value: i64,
    nanos: i32,
) -> Result<i32, Stop> {
    let time = i128::from(value) * NANOS_PER_SECOND + i128::from(nanos);
    let change = match what {
        0 => FileChange::Permissions(value as u32),
        1 => FileChange::Owner(value as u32),
        2 => FileChange::Group(value as u32),
        3 => FileChange::Modified(time),
        _ => FileChange::Accessed(time),
    };
    on_path(cx, path, |files, path| files.change(path, follow, change))?
        .map_or_else(|it| fail(cx, call, &it), |()| Ok(0))
}

fn act(cx: &mut Context<'_>, call: Local, what: i32, path: Local, other: Local, number: i32) -> Result<i32, Stop> {
    let other = cx.to_name(other)?;
    let silent = |result: Result<(), IoError>| result.map(|()| None::<String>);
    let result = on_path(cx, path, |files, path| match what {
        0 => silent(files.make_directory_with(path, number as u32)),
        1 => silent(files.delete(path)),
        2 => silent(files.rename(path, &other)),
        3 => silent(files.make_symbolic_link(path, &other)),
        4 => silent(files.make_hard_link(path, &other)),
        5 => files.read_link(path).map(Some),
        6 => files.resolve(path).map(Some),
        7 => silent(files.check_access(path, FileAccess::Read)),
        8 => silent(files.check_access(path, FileAccess::Write)),
        9 => silent(files.check_access(path, FileAccess::Execute)),
        _ => Err(IoError::UNSUPPORTED),
    })?;
    match result {
        Ok(text) => text.map_or(Ok(()), |text| answer(cx, call, &text)).map(|()| 0),
        Err(error) => fail(cx, call, &error),
    }
}

fn open(cx: &mut Context<'_>, call: Local, owner: Local, path: Local, flags: i32, mode: i32) -> Result<i32, Stop> {
    table::make_room(cx)?;
    let mut options = FileOptions::default();
    let has = |bit: u32| flags >> bit & 1 != 0;
    [options.read, options.write, options.append, options.truncate] = [0, 1, 2, 3].map(has);
    [options.create, options.create_new, options.durable, options.refuse_link] = [4, 5, 6, 7].map(has);
    options.permissions = mode as u32;
    match on_path(cx, path, |files, path| files.open(path, options))? {
        Ok(channel) => table::insert(cx, owner, channel, None).map(|()| 0),
        Err(error) => fail(cx, call, &error),
    }
}

fn on_accounts<T>(
    cx: &mut Context<'_>,
    is_group: bool,
    question: impl FnOnce(&mut dyn FileSystem, Account) -> Option<T>,
) -> Result<Option<T>, Stop> {
    grants::require(cx, Grant::Files, &"the names of their owners")?;
    cx.charge(SYSTEM_CALL_FUEL);
    let kind = if is_group { Account::Group } else { Account::User };
    Ok(cx.platform().file_system().and_then(|files| question(files, kind)))
}

fn account_name(cx: &mut Context<'_>, is_group: bool, number: i32) -> Result<Option<Local>, Stop> {
    let name = on_accounts(cx, is_group, |files, kind| files.account_name(kind, number as u32))?;
    name.map(|name| cx.new_string(&name)).transpose()
}

fn account_number(cx: &mut Context<'_>, is_group: bool, name: Local) -> Result<i64, Stop> {
    let name = cx.to_name(name)?;
    Ok(on_accounts(cx, is_group, |files, kind| files.account_number(kind, &name))?.map_or(-1, i64::from))
}
