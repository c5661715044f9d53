//! `java.kvm.Frames`: walking a stack, and what an entry of a backtrace tells beyond a line of a trace.

use kvm_image::{Access, Class, ClassFlags, Method};
use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};

pub const NATIVES: &[Native] = &[
    native!("java/kvm/Frames.list([III)I", list),
    native!("java/kvm/Frames.classOf(I)Ljava/lang/Class;", class_of),
    native!("java/kvm/Frames.methodOf(I)Ljava/lang/String;", crate::traces::method_of),
    native!("java/kvm/Frames.descriptorOf(I)Ljava/lang/String;", descriptor_of),
    native!("java/kvm/Frames.bytecodeOf(I)I", bytecode_of),
    native!("java/kvm/Frames.mayExplainNull(I)Z", may_explain_null),
];

/// Whether a `NullPointerException` says what was null. It is kept as the machine's [state](Context::state).
#[derive(Debug, Default)]
pub struct NullMessages {
    /// It does not.
    pub are_off: bool,
}

/// The least that a walk must ask for to see a frame. `Frames` has the same numbers.
#[derive(Clone, Copy)]
enum Visibility {
    Plain = 0,
    Reflective = 1,
    Hidden = 2,
    Never = 3,
}

fn visibility(method: Method<'_>) -> Visibility {
    let (name, flags) = (method.class().name(), method.class().flags());
    if flags.contains(ClassFlags::HIDDEN) {
        // The library's stubs may use any member, so a program must not get hold of their classes.
        let is_internal = |class: Class<'_>| class.name().starts_with(b"java/kvm/");
        let is_stub =
            flags.intersects(ClassFlags::LIBRARY | ClassFlags::STUB) || method.class().lineage().any(is_internal);
        return if is_stub { Visibility::Never } else { Visibility::Hidden };
    }
    match name {
        _ if !flags.contains(ClassFlags::LIBRARY) => Visibility::Plain,
        _ if name.starts_with(b"java/kvm/") => Visibility::Never,
        _ if name.starts_with(b"java/lang/invoke/") => Visibility::Hidden,
        _ if name.starts_with(b"java/lang/reflect/") => Visibility::Reflective,
        _ => Visibility::Plain,
    }
}

/// `StackWalker`, and the classes that do its work.
fn is_of_walker(method: Method<'_>) -> bool {
    method.class().name().starts_with(b"java/lang/StackWalk") || method.class().name() == b"java/kvm/Frames"
}

fn list(cx: &mut Context<'_>, entries: Local, below: i32, shown: i32) -> Result<i32, Stop> {
    let room = cx.array_length(entries)?;
    let (mut found, mut passed, mut height) = (cx.reserve(room)?, 0, 0);
    let frames = cx.live_frames().inspect(|_| passed += 1).skip_while(|frame| is_of_walker(frame.method));
    let wanted = frames.filter(|frame| frame.height < below as u32 && visibility(frame.method) as i32 <= shown);
    for frame in wanted.take(room) {
        found.push(frame.entry);
        height = frame.height;
    }
    cx.charge(passed);
    cx.elements_mut::<i32>(entries)?[..found.len()].copy_from_slice(&found);
    Ok(if found.len() == room { height as i32 } else { -(found.len() as i32) })
}

fn class_of(cx: &mut Context<'_>, frame: i32) -> Result<Local, Stop> {
    cx.mirror(cx.trace_frame(frame).method.class_id())
}

fn descriptor_of(cx: &mut Context<'_>, frame: i32) -> Result<Option<Local>, Stop> {
    let method = cx.trace_frame(frame).method;
    // A shaken image has the whole descriptor only of a method that can be found by it.
    let is_whole = method.class().method(method.name(), method.descriptor()).is_some_and(|it| it.id() == method.id());
    let id = method.id();
    is_whole.then(|| cx.new_name(|program| program.method(id).descriptor(), b'/')).transpose()
}

fn bytecode_of(cx: &mut Context<'_>, frame: i32) -> Result<i32, Stop> {
    let method = cx.trace_frame(frame).method;
    let tables = method.tables().filter(|_| !method.access().contains(Access::NATIVE));
    // A shaken image has zero for every offset.
    let tables = tables.filter(|tables| tables.positions().any(|(_, position)| position.bytecode != 0));
    let offset = (frame as u32).checked_sub(method.entry());
    Ok(tables.zip(offset).map_or(-1, |(tables, offset)| tables.position(offset).bytecode.into()))
}

fn may_explain_null(cx: &mut Context<'_>, frame: i32) -> Result<bool, Stop> {
    let is_in_image = (frame as u32 as usize) < size_of_val(cx.program().image().words());
    Ok(!is_in_image && !cx.state::<NullMessages>()?.are_off)
}
