//! Array elements, fields and static fields.

use kvm_heap::LENGTH_OFFSET;
use kvm_image::{ClassId, Known, KnownField, class_word};

use super::objects::is_subtype;
use crate::context::Exit;
use crate::dispatch::registers::Plain;
use crate::dispatch::{Flow, Registers};

#[inline(always)]
fn load<T: Plain>(r: &mut Registers<'_>, array: i32, index: i32) -> Flow<T> {
    let offset = r.element::<T>(array, index)?;
    Ok(r.load(array as u32, offset))
}

#[inline(always)]
fn store<T: Plain>(r: &mut Registers<'_>, array: i32, index: i32, value: T) -> Flow {
    let offset = r.element::<T>(array, index)?;
    r.store(array as u32, offset, value);
    Ok(())
}

#[inline(always)]
pub(super) fn get<T: Plain>(r: &mut Registers<'_>, object: i32, field: u16) -> Flow<T> {
    let object = r.object(object)?;
    Ok(r.load(object, 4 * usize::from(field)))
}

#[inline(always)]
fn put<T: Plain>(r: &mut Registers<'_>, object: i32, field: u16, value: T) -> Flow {
    let object = r.object(object)?;
    r.store(object, 4 * usize::from(field), value);
    Ok(())
}

#[inline(always)]
pub(super) fn length(r: &mut Registers<'_>, array: i32) -> Flow<i32> {
    get(r, array, LENGTH_OFFSET as u16 / 4)
}

/// Defines handlers that produce a value or fail, from `Op(registers, operand, ..) => value;`.
macro_rules! loads {
    ($($op:ident($r:ident $(, $operand:ident)*) => $value:expr;)*) => {
        handlers! { $($op($r, dst $(, $operand)*) => { let value = $value; dst.set($r, value) };)* }
    };
}

loads! {
    ArrayLength(r, a) => length(r, a)?;
    LoadByte(r, a, b) => load::<i8>(r, a, b)?.into();
    LoadChar(r, a, b) => load::<u16>(r, a, b)?.into();
    LoadShort(r, a, b) => load::<i16>(r, a, b)?.into();
    LoadWord(r, a, b) => load(r, a, b)?;
    LoadWordImm(r, a, b) => load(r, a, b)?;
    LoadLong(r, a, b) => load(r, a, b)?;
    LoadDouble(r, a, b) => load(r, a, b)?;
    CharAt(r, a, b) => {
        let characters = get(r, a, KnownField::STRING_VALUE.position)?;
        load::<u16>(r, characters, b).or_else(|_| r.exit(Exit::Unhandled))?.into()
    };

    GetField(r, object, field) => get(r, object, field)?;
    GetFieldLong(r, object, field) => get(r, object, field)?;
    GetFieldDouble(r, object, field) => get(r, object, field)?;
    GetStatic(r, class, field) => r.load_static(class, field)?;
    GetStaticLong(r, class, field) => r.load_static(class, field)?;
}

handlers! {
    StoreByte(r, array, index, value) => {
        let offset = r.element::<u8>(array, index)?;
        let mask = if r.class_of(array as u32) == Known::BooleanArray.id() { 1 } else { 0xff };
        r.store(array as u32, offset, value as u8 & mask);
        Ok(())
    };
    StoreShort(r, array, index, value) => store(r, array, index, value as u16);
    StoreWord(r, array, index, value) => store(r, array, index, value);
    StoreLong(r, array, index, value) => store(r, array, index, value);
    StoreDouble(r, array, index, value) => store(r, array, index, value);
    StoreByteImm(r, array, index, value) => store(r, array, index, value as u8);
    StoreShortImm(r, array, index, value) => store(r, array, index, value as u16);
    StoreWordImm(r, array, index, value) => store(r, array, index, value);
    StoreRef(r, array, index, value) => {
        let offset = r.element::<u32>(array, index)?;
        let array_class = r.class_of(array as u32);
        if array_class != Known::ObjectArray.id() && value != 0 {
            let class = r.class_of(value as u32);
            if !is_subtype(r, class, ClassId(r.class_word(array_class, class_word::COMPONENT as isize)))? {
                return r.exit(Exit::BadStore(class));
            }
        }
        r.store_reference(array as u32, offset, value)
    };

    PutField(r, object, value, field) => put(r, object, field, value);
    PutFieldImm(r, object, value, field) => put(r, object, field, value);
    PutFieldLong(r, object, value, field) => put(r, object, field, value);
    PutFieldDouble(r, object, value, field) => put(r, object, field, value);
    PutFieldRef(r, object, value, field) => {
        let object = r.object(object)?;
        r.store_reference(object, 4 * usize::from(field), value)
    };
    PutStatic(r, value, class, field) => r.store_static(class, field, value);
    PutStaticLong(r, value, class, field) => r.store_static(class, field, value);
}
