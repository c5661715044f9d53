//! Calls and returns.

use kvm_heap::Ref;
use kvm_image::isa::call::{BASE_BEFORE_RETURN, RESULT_BEFORE_RETURN};
use kvm_image::{Address, ClassId, MethodId, class_word, code_header};

use super::branches::charge;
use crate::context::Exit;
use crate::dispatch::operands::Output;
use crate::dispatch::registers::CodePointer;
use crate::dispatch::{Flow, Registers};

/// Pushes a frame for the code at `entry`, `base` slots into the current one.
#[inline(always)]
fn call(r: &mut Registers<'_>, entry: CodePointer, first: i32, second: u16, base: u16) -> Flow {
    let frame = r.frame.offset(base as isize);
    r.reserve(frame, r.code_u16(entry.offset(-(code_header::FRAME_SLOTS as isize))))?;
    let second: i32 = r.slot(second);
    r.frame = frame;
    r.set_slot(0, first);
    r.set_slot(1, second);
    r.set_link(r.next);
    r.next = entry;
    charge(r)
}

/// Pops the frame, and gives the caller's slot for the result.
#[inline(always)]
fn pop(r: &mut Registers<'_>) -> u16 {
    r.next = r.link();
    r.frame = r.frame.offset(-(r.code_u16(r.next.offset(-(BASE_BEFORE_RETURN as isize))) as isize));
    r.code_u16(r.next.offset(-(RESULT_BEFORE_RETURN as isize)))
}

#[inline(always)]
fn virtual_entry(r: &mut Registers<'_>, receiver: i32, slot: u32) -> Flow<Address> {
    let receiver = r.object(receiver)?;
    Ok(r.class_word(r.class_of(receiver), class_word::VTABLE as isize + slot as isize))
}

handlers! {
    CallStatic(r, first, second, callee, base) => call(r, r.code_at(callee), first, second, base);
    CallStaticInit(r, first, second, callee, base) => {
        let entry = r.code_at(callee);
        r.usable(ClassId(r.code_u32(entry.offset(-(code_header::CLASS as isize)))))?;
        call(r, entry, first, second, base)
    };
    CallDirect(r, first, second, callee, base) => {
        r.object(first)?;
        call(r, r.code_at(callee), first, second, base)
    };
    CallVirtual(r, first, second, callee, base) => {
        let entry = virtual_entry(r, first, callee as u32)?;
        call(r, r.code_at(entry), first, second, base)
    };
    IfCalls(r, a, slot, entry, target) => {
        if virtual_entry(r, a, slot.into())? == entry {
            r.next = r.ip.offset(target as isize);
        } else {
            // A conditional move would make all that follows wait for the vtable.
            core::hint::cold_path();
        }
        Ok(())
    };
    CallInterface(r, first, second, callee, base) => {
        let receiver = r.object(first)?;
        let class = r.class_of(receiver);
        match r.cached(class, callee) {
            Some(entry) => call(r, r.code_at(entry), first, second, base),
            None => r.exit(Exit::UnknownCallee { receiver: class, method: MethodId(callee) }),
        }
    };

    ReturnVoid(r) => {
        pop(r);
        Ok(())
    };
    Return(r, a) => Output::<i32>::new(pop(r)).set(r, a);
    ReturnImm(r, value) => Output::<i32>::new(pop(r)).set(r, value);
    ReturnLong(r, a) => {
        r.double = f64::from_bits(a as u64);
        Output::<i64>::new(pop(r)).set(r, a)
    };

    Native(r) => r.exit(Exit::Native);
    Leave(r) => r.exit(Exit::Leave);
    Untranslated(r) => r.exit(Exit::Unhandled);
    Unimplemented(r) => r.exit(Exit::Unhandled);
    Resolve(r) => r.exit(Exit::Unhandled);
    Fail(r) => r.exit(Exit::Unhandled);
    Reject(r) => r.exit(Exit::Unhandled);
    Throw(r, a) => {
        let exception = r.object(a)?;
        r.exit(Exit::Throw(Ref::from_bits(exception)))
    };
}
