//! Stack traces. A frame is an entry of a backtrace, which Java code keeps where programs cannot change it.

use kvm_image::{Access, Program};
use kvm_interp::native;
use kvm_interp::native::{Context, Local, Native, Stop};

pub const NATIVES: &[Native] = &[
    native!("java/lang/Throwable.captureBacktrace()[I", |cx: &mut Context<'_>, throwable| cx.backtrace(throwable)),
    native!("java/lang/StackTraceElement.classOf(I)Ljava/lang/String;", class_of),
    native!("java/lang/StackTraceElement.methodOf(I)Ljava/lang/String;", method_of),
    native!("java/lang/StackTraceElement.fileOf(I)Ljava/lang/String;", file_of),
    native!("java/lang/StackTraceElement.lineOf(I)I", line_of),
];

const UNKNOWN_LINE: i32 = -1;
const NATIVE_LINE: i32 = -2;

fn class_of(cx: &mut Context<'_>, frame: i32) -> Result<Local, Stop> {
    let class = cx.trace_frame(frame).method.class_id();
    cx.new_name(|program| program.class(class).name(), b'.')
}

pub fn method_of(cx: &mut Context<'_>, frame: i32) -> Result<Local, Stop> {
    let method = cx.trace_frame(frame).method.id();
    cx.new_name(|program| program.method(method).name(), b'/')
}

fn file_of(cx: &mut Context<'_>, frame: i32) -> Result<Option<Local>, Stop> {
    let class = cx.trace_frame(frame).method.class();
    let (id, is_known) = (class.id(), class.source_file().is_some());
    is_known
        .then(|| cx.new_name(|program: &Program| program.class(id).source_file().unwrap_or_default(), b'/'))
        .transpose()
}

fn line_of(cx: &mut Context<'_>, frame: i32) -> Result<i32, Stop> {
    let frame = cx.trace_frame(frame);
    let is_native = frame.method.access().contains(Access::NATIVE);
    Ok(if is_native { NATIVE_LINE } else { frame.line.map_or(UNKNOWN_LINE, i32::from) })
}
