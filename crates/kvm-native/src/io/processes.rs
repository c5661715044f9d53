//! Starting, watching and ending other programs. Lists cross as one string, with a NUL after each item.

use alloc::string::String;
use alloc::vec::Vec;

use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};
use kvm_platform::{Command, IoError, IoErrorKind, Processes, Redirect};

use super::file_calls::{answer, fail, store};
use super::grants::{self, Grant};
use super::{SYSTEM_CALL_FUEL, table};

pub(crate) const NATIVES: &[Native] = &[
    native!(
        "java/kvm/io/ProcessCall.start(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;[Ljava/lang/Object;[J)I",
        start
    ),
    native!("java/kvm/io/ProcessCall.ownId()J", |cx: &mut Context<'_>| {
        Ok(cx.platform().processes().map_or(-1, |processes| i64::from(processes.own_id())))
    }),
    native!("java/kvm/io/ProcessCall.describe(J[J)Z", describe),
    native!("java/kvm/io/ProcessCall.list()[I", list),
    native!("java/kvm/io/ProcessCall.end(JZ)Z", end),
];

/// Starting a program takes about a millisecond.
const START_FUEL: usize = 1000 * SYSTEM_CALL_FUEL;

fn permitted<T>(
    cx: &mut Context<'_>,
    target: &dyn core::fmt::Display,
    operation: impl FnOnce(&mut dyn Processes) -> Result<T, IoError>,
) -> Result<Result<T, IoError>, Stop> {
    grants::require(cx, Grant::Processes, target)?;
    cx.charge(SYSTEM_CALL_FUEL);
    let none = || IoError::new(IoErrorKind::Unsupported, "This platform has no processes");
    Ok(cx.platform().processes().ok_or_else(none).and_then(operation))
}

/// Undoes the spelling of `Launch.java`.
fn redirect(item: &str) -> Redirect<'_> {
    match item.split_at_checked(1) {
        Some(("i", _)) => Redirect::Inherit,
        Some(("d", _)) => Redirect::Discard,
        Some(("f", path)) => Redirect::File(path),
        Some(("a", path)) => Redirect::Append(path),
        Some(("o", _)) => Redirect::Output,
        Some(("l", _)) => Redirect::Pipeline,
        _ => Redirect::Pipe,
    }
}

/// `places` has the three redirects, and then any directory. `owners` are the channels for three pipes and the status.
fn start(
    cx: &mut Context<'_>,
    call: Local,
    words: Local,
    environment: Local,
    places: Local,
    owners: Local,
    id: Local,
) -> Result<i32, Stop> {
    let (words, places) = (cx.to_whole_name(words)?, cx.to_whole_name(places)?);
    let program = words.split('\0').next().unwrap_or_default();
    grants::require(cx, Grant::Processes, &program)?;
    let environment = cx.to_whole_name(environment)?;
    // Each item takes a slice here, and a copy in the platform.
    cx.require_memory((words.len() + environment.len()).saturating_mul(8))?;

    let mut command = Command::default();
    let (mut variables, mut places) = (environment.split_terminator('\0'), places.split_terminator('\0'));
    command.words = words.split_terminator('\0').collect();
    command.environment = core::iter::from_fn(|| variables.next().zip(variables.next())).collect();
    command.streams = [(); 3].map(|()| redirect(places.next().unwrap_or_default()));
    command.directory = places.next();
    for stream in command.streams {
        if let Redirect::File(path) | Redirect::Append(path) = stream {
            grants::require(cx, Grant::Files, &path)?;
        }
    }

    table::make_room(cx)?;
    cx.charge(START_FUEL);
    // What the program has printed comes before what its child does.
    cx.platform().flush_console();
    let child = match permitted(cx, &program, |processes| processes.start(&command))? {
        Ok(child) => child,
        Err(error) => return fail(cx, call, &error),
    };
    for (index, channel) in (0..).zip(child.pipes.into_iter().chain([Some(child.status)])) {
        if let (Some(channel), Some(owner)) = (channel, cx.element(owners, index)?) {
            table::insert(cx, owner, channel, None)?;
        }
    }
    store(cx, id, &[child.id.into()])
}

/// Gives the parent, the start in milliseconds and the processor time in nanoseconds, each -1 if it is unknown. The text
/// is a list of the user, the program and its words.
fn describe(cx: &mut Context<'_>, call: Local, id: i64, numbers: Local) -> Result<bool, Stop> {
    let found = permitted(cx, &id, |processes| Ok(id.try_into().ok().and_then(|id| processes.describe(id))))?;
    let Ok(Some(facts)) = found else { return Ok(false) };
    let started = facts.started.map(|time| time.as_millis() as i64);
    let used = facts.processor_time.map(|time| time.as_nanos() as i64);
    store(cx, numbers, &[facts.parent.map(i64::from), started, used].map(|number| number.unwrap_or(-1)))?;
    let items = [facts.user, facts.program].map(Option::unwrap_or_default).into_iter().chain(facts.words);
    let text: String = items.map(|item| item + "\0").collect();
    cx.charge(text.len() / 4);
    answer(cx, call, &text).map(|()| true)
}

fn list(cx: &mut Context<'_>) -> Result<Option<Local>, Stop> {
    let Ok(ids) = permitted(cx, &"the list of them", |processes| processes.list())? else { return Ok(None) };
    cx.charge(ids.len() * SYSTEM_CALL_FUEL);
    cx.new_array_from(&Vec::from_iter(ids.into_iter().map(u32::cast_signed))).map(Some)
}

fn end(cx: &mut Context<'_>, id: i64, forcibly: bool) -> Result<bool, Stop> {
    let ended = permitted(cx, &id, |processes| processes.end(id.try_into().or(Err(IoError::UNSUPPORTED))?, forcibly))?;
    Ok(ended.is_ok())
}
