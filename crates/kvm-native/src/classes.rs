//! Finding classes, and what `java.lang.Class` tells about them.

use kvm_image::{Class, ClassFlags, HAS_REFLECTION, NamespaceId};
use kvm_interp::native;
use kvm_interp::native::{ClassId, Context, Known, Local, Native, Stop};

use crate::namespaces::hand_over;
use crate::{AssertionRules, callers, names};

pub const NATIVES: &[Native] = &[
    native!("java/lang/Class.forName(Ljava/lang/String;)Ljava/lang/Class;", for_name),
    native!("java/lang/Class.readName()Ljava/lang/String;", name),
    native!("java/lang/Class.readSimpleName()Ljava/lang/String;", simple_name),
    native!("java/lang/Class.isInstance(Ljava/lang/Object;)Z", is_instance),
    native!("java/lang/Class.isAssignableFrom(Ljava/lang/Class;)Z", is_assignable_from),
    native!("java/lang/Class.isPrimitive()Z", is_primitive),
    native!("java/lang/Class.getModifiers()I", modifiers),
    native!("java/lang/Class.getSuperclass()Ljava/lang/Class;", superclass),
    native!("java/lang/Class.getComponentType()Ljava/lang/Class;", component),
    native!("java/lang/Class.directInterface(I)Ljava/lang/Class;", direct_interface),
    native!("java/lang/Class.desiredAssertionStatus()Z", desired_assertion_status),
];

/// Applications cannot name the classes in here.
pub const PRIVATE_PACKAGE: &[u8] = b"java/kvm/";

pub fn mirrored<'a>(cx: &'a mut Context<'_>, mirror: Local) -> Result<Class<'a>, Stop> {
    let id = cx.mirrored(mirror)?;
    Ok(cx.program().class(id))
}

/// The class of its elements, however many dimensions it has.
pub fn innermost(class: Class<'_>) -> Class<'_> {
    core::iter::successors(Some(class), |class| class.component()).last().unwrap_or(class)
}

pub fn mirror_if_any(cx: &mut Context<'_>, class: Option<ClassId>) -> Result<Option<Local>, Stop> {
    class.map(|class| cx.mirror(class)).transpose()
}

fn for_name(cx: &mut Context<'_>, name: Local) -> Result<Local, Stop> {
    let caller =
        |cx: &Context<'_>| callers::nearest(cx).filter(|it| it.namespace() != NamespaceId::BASE).map(Class::id);
    if HAS_REFLECTION && let Some(caller) = caller(cx) {
        let namespace = cx.namespace_of(caller)?;
        return Err(hand_over(cx, "java/kvm/Namespace", "initializeForName", &[namespace.into(), name.into()]));
    }
    let Some(encoded) = names::of_class(cx, name)? else {
        let name = cx.to_name(name)?;
        return Err(cx.throw(Known::ClassNotFoundException, format_args!("{name}")));
    };
    let class = cx.load_class(&encoded)?;
    if cx.program().class(class).component().is_none() {
        cx.require_initialized(class)?;
    }
    cx.mirror(class)
}

fn name(cx: &mut Context<'_>, mirror: Local) -> Result<Local, Stop> {
    let class = cx.mirrored(mirror)?;
    let name = cx.new_name(|program| program.class(class).name(), b'.')?;
    finish_name(cx, class, name)
}

/// Puts a slash before the number that ends the new `name` of a hidden class, where the linker has `+` or `$`.
#[inline]
fn finish_name(cx: &mut Context<'_>, class: ClassId, name: Local) -> Result<Local, Stop> {
    if HAS_REFLECTION
        && innermost(cx.program().class(class)).flags().contains(ClassFlags::HIDDEN)
        && let Some(units) = cx.string_value(name)?
        && let units = cx.elements_mut::<u16>(units)?
        && let Some(mark) = units.windows(3).rposition(|three| three[1..] == [b'0', b'x'].map(u16::from))
    {
        units[mark] = b'/'.into();
    }
    Ok(name)
}

fn simple_name(cx: &mut Context<'_>, mirror: Local) -> Result<Local, Stop> {
    let class = cx.mirrored(mirror)?;
    let name = cx.new_name(|program| program.class(class).simple_name(), b'.')?;
    finish_name(cx, class, name)
}

fn is_instance(cx: &mut Context<'_>, mirror: Local, object: Option<Local>) -> Result<bool, Stop> {
    let class = cx.mirrored(mirror)?;
    Ok(object.is_some_and(|object| cx.is_instance(object, class)))
}

fn is_assignable_from(cx: &mut Context<'_>, mirror: Local, other: Local) -> Result<bool, Stop> {
    let (target, class) = (cx.mirrored(mirror)?, cx.mirrored(other)?);
    Ok(cx.is_subtype(class, target))
}

fn is_primitive(cx: &mut Context<'_>, mirror: Local) -> Result<bool, Stop> {
    Ok(mirrored(cx, mirror)?.flags().contains(ClassFlags::PRIMITIVE))
}

fn modifiers(cx: &mut Context<'_>, mirror: Local) -> Result<i32, Stop> {
    Ok(mirrored(cx, mirror)?.modifiers().into())
}

fn superclass(cx: &mut Context<'_>, mirror: Local) -> Result<Option<Local>, Stop> {
    let class = mirrored(cx, mirror)?;
    let parent = class.superclass().filter(|_| !class.is_interface()).map(Class::id);
    mirror_if_any(cx, parent)
}

fn component(cx: &mut Context<'_>, mirror: Local) -> Result<Option<Local>, Stop> {
    let component = mirrored(cx, mirror)?.component().map(Class::id);
    mirror_if_any(cx, component)
}

fn direct_interface(cx: &mut Context<'_>, mirror: Local, index: i32) -> Result<Option<Local>, Stop> {
    let all = mirrored(cx, mirror)?.interfaces();
    let work = all.len();
    let interface = all.filter(|it| it.direct).nth(index as usize).map(|it| it.interface);
    cx.charge(work);
    mirror_if_any(cx, interface)
}

fn desired_assertion_status(cx: &mut Context<'_>, mirror: Local) -> Result<bool, Stop> {
    let id = mirrored(cx, mirror)?.id();
    // Lent, so that the class's name can be borrowed beside them.
    let rules: AssertionRules = core::mem::take(cx.state()?);
    let class = cx.program().class(id);
    let usual = if class.flags().contains(ClassFlags::LIBRARY) { rules.library } else { cx.settings().assertions };
    let has_code = !class.name().starts_with(b"[") && !class.flags().contains(ClassFlags::PRIMITIVE);
    let enabled = has_code && rules.get(class.name()).unwrap_or(usual);
    let asks_loader = HAS_REFLECTION && rules.asks_loaders && has_code && !class.flags().contains(ClassFlags::LIBRARY);
    *cx.state()? = rules;
    if asks_loader {
        return Err(hand_over(cx, "java/lang/ClassLoaders", "assertionStatus", &[mirror.into(), enabled.into()]));
    }
    Ok(enabled)
}
