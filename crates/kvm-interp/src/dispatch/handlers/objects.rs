//! Allocation, constants that are objects, type tests and uncontended locks.

use kvm_heap::{LENGTH_OFFSET, MONITOR_SHIFT, array_bytes};
use kvm_image::{ClassId, class_word};

use crate::context::{Exit, THIN_REENTRIES, subtype_question};
use crate::dispatch::{Flow, Registers};

#[inline(always)]
fn allocate(r: &mut Registers<'_>, class: ClassId, bytes: u32) -> Flow<u32> {
    r.usable(class)?;
    let Some(object) = r.context.heap.try_allocate(bytes) else { return r.exit(Exit::Unhandled) };
    r.store(object.bits(), 0, class.0);
    Ok(object.bits())
}

#[inline(always)]
fn is_subclass(r: &Registers<'_>, class: ClassId, target: ClassId, depth: u16) -> bool {
    class == target
        || r.class_word(class, class_word::DEPTH as isize) > depth.into()
            && r.class_word(class, -1 - depth as isize) == target.0
}

#[inline(always)]
pub(super) fn is_subtype(r: &mut Registers<'_>, class: ClassId, target: ClassId) -> Flow<bool> {
    if class == target {
        return Ok(true);
    }
    match r.cached(class, subtype_question(target)) {
        Some(answer) => Ok(answer != 0),
        None => r.exit(Exit::UnknownSubtype { class, target }),
    }
}

handlers! {
    New(r, dst, class, words) => {
        let object = allocate(r, class, 4 * u32::from(words))?;
        dst.set(r, object as i32)
    };
    NewArray(r, dst, length, class, shift) => {
        if length < 0 {
            return r.exit(Exit::Unhandled);
        }
        let array = allocate(r, class, array_bytes(length as u32, u32::from(shift) & 3))?;
        r.store(array, LENGTH_OFFSET as usize, length);
        dst.set(r, array as i32)
    };
    NewMultiArray(r) => r.exit(Exit::Unhandled);

    ConstString(r, dst, string) => match r.context.constants.get(string as usize) {
        Some(string) if !string.is_null() => dst.set(r, string.bits() as i32),
        _ => r.exit(Exit::Unhandled),
    };
    ConstClass(r, dst, class) => match r.context.classes.mirror(class) {
        Some(mirror) => dst.set(r, mirror.bits() as i32),
        None => r.exit(Exit::Unhandled),
    };

    NullCheck(r, a) => r.object(a).map(drop);
    Cast(r, dst, a, class, depth) => {
        if a != 0 && !is_subclass(r, r.class_of(a as u32), class, depth) {
            return r.exit(Exit::BadCast { class: r.class_of(a as u32), target: class });
        }
        dst.set(r, a)
    };
    CastOther(r, dst, a, class) => {
        if a != 0 && !is_subtype(r, r.class_of(a as u32), class)? {
            return r.exit(Exit::BadCast { class: r.class_of(a as u32), target: class });
        }
        dst.set(r, a)
    };
    InstanceOf(r, dst, a, class, depth) => dst.set(r, (a != 0 && is_subclass(r, r.class_of(a as u32), class, depth)).into());
    InstanceOfOther(r, dst, a, class) => {
        let answer = a != 0 && is_subtype(r, r.class_of(a as u32), class)?;
        dst.set(r, answer.into())
    };

    MonitorEnter(r, dst, a) => {
        let object = r.object(a)?;
        let header: u32 = r.load(object, 0);
        let (lock, tag) = (header >> MONITOR_SHIFT, r.context.lock_tag);
        let step = if lock == 0 { tag.first_entry } else { u32::from(lock ^ tag.owned < THIN_REENTRIES) };
        if step == 0 {
            return r.exit(Exit::Unhandled);
        }
        r.store(object, 0, header + (step << MONITOR_SHIFT));
        dst.set(r, a)
    };
    MonitorExit(r, a) => {
        let object = r.object(a)?;
        let header: u32 = r.load(object, 0);
        let lock = header >> MONITOR_SHIFT;
        let step = match lock ^ r.context.lock_tag.owned {
            0 => lock,
            1..=THIN_REENTRIES => 1,
            _ => return r.exit(Exit::Unhandled),
        };
        r.store(object, 0, header - (step << MONITOR_SHIFT));
        Ok(())
    };
}
