//! Arrays whose class is known only at run time.

use alloc::format;
use alloc::string::String;

use kvm_classfile::descriptor::{self, MAX_DIMENSIONS};
use kvm_classfile::mutf8::Text;
use kvm_image::{Class, ClassFlags, HAS_REFLECTION, PrimitiveType};
use kvm_interp::native;
use kvm_interp::native::{ClassId, Context, Known, Local, Native, Stop};

use crate::classes::mirrored;

pub const NATIVES: &[Native] = &[
    native!("java/lang/System.arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V", copy),
    native!("java/kvm/Reflection.newArray([Ljava/lang/Object;I)[Ljava/lang/Object;", create_like),
    native!("java/lang/reflect/Array.create(Ljava/lang/Class;II)Ljava/lang/Object;", create),
    native!("java/lang/reflect/Array.getLength(Ljava/lang/Object;)I", length),
];

fn copy(cx: &mut Context<'_>, source: Local, from: i32, target: Local, to: i32, count: i32) -> Result<(), Stop> {
    cx.copy_array(source, from, target, to, count)
}

fn create_like(cx: &mut Context<'_>, like: Local, length: i32) -> Result<Local, Stop> {
    cx.new_array_in_steps(cx.class_of(like), length)
}

fn create(cx: &mut Context<'_>, component: Local, dimensions: i32, length: i32) -> Result<Local, Stop> {
    class_of_arrays(cx, component, dimensions).and_then(|class| cx.new_array_in_steps(class, length))
}

/// The array class that has so many more `dimensions` than `component`.
#[inline]
pub fn class_of_arrays(cx: &mut Context<'_>, component: Local, dimensions: i32) -> Result<ClassId, Stop> {
    let (id, name_length) = mirrored(cx, component).map(|class| (class.id(), class.name().len()))?;
    cx.require_memory(8 * (name_length + MAX_DIMENSIONS.min(dimensions as usize)))?;
    let Some(name) = array_name(mirrored(cx, component)?, dimensions as usize) else {
        return Err(cx.throw_bare(Known::IllegalArgumentException));
    };
    cx.charge(name.len() / 4);
    // The name may not find a class that is not in the image.
    let mut linked = Some(id).filter(|&id| HAS_REFLECTION && !cx.program().is_in_image(id));
    for _ in 0..dimensions {
        let Some(component) = linked else { break };
        linked = cx.array_of(component)?;
    }
    linked.map_or_else(|| cx.class_named(&name), Ok)
}

/// The name of the array class that has so many more `dimensions` than `component`, if there can be one.
fn array_name(component: Class<'_>, dimensions: usize) -> Option<String> {
    let own_dimensions = descriptor::dimensions(component.name());
    let is_possible = (1..=MAX_DIMENSIONS - own_dimensions).contains(&dimensions) && component.id() != Known::Void.id();
    let (brackets, name) = (is_possible.then(|| "[".repeat(dimensions))?, Text(component.name()));
    Some(if component.flags().contains(ClassFlags::PRIMITIVE) {
        format!("{brackets}{}", char::from(PrimitiveType::of(component.id())?.letter))
    } else if own_dimensions > 0 {
        format!("{brackets}{name}")
    } else {
        format!("{brackets}L{name};")
    })
}

fn length(cx: &mut Context<'_>, array: Local) -> Result<i32, Stop> {
    if cx.program().class(cx.class_of(array)).component().is_none() {
        return Err(cx.throw(Known::IllegalArgumentException, format_args!("Argument is not an array")));
    }
    Ok(cx.array_length(array)? as i32)
}
