//! Running code of a class that is given as a value: its constructor, or an enum's `values`.

use kvm_classfile::mutf8::Dotted;
use kvm_image::{Access, Class, ClassFlags, Method};
use kvm_interp::native;
use kvm_interp::native::{Context, Known, Local, Native, Stop};

use crate::callers;
use crate::classes::mirrored;

pub const NATIVES: &[Native] = &[
    native!("java/lang/Class.newInstance()Ljava/lang/Object;", new_instance),
    native!("java/kvm/Reflection.callValues(Ljava/lang/Class;)[Ljava/lang/Object;", call_values),
    native!(
        "java/kvm/Reflection.cachedConstants(Ljava/lang/Class;[Ljava/lang/Object;)[Ljava/lang/Object;",
        cached_constants
    ),
];

fn new_instance(cx: &mut Context<'_>, mirror: Local) -> Result<Local, Stop> {
    let id = cx.mirrored(mirror)?;
    let class = cx.program().class(id);
    let is_concrete = class.has_name() && !class.access().intersects(Access::ABSTRACT | Access::INTERFACE);
    let Some(constructor) = class.method(b"<init>", b"()V").filter(|_| is_concrete) else {
        let refusal = cx.class_named("java/lang/InstantiationException")?;
        return Err(cx.throw_about(refusal, &|program, f| write!(f, "{}", Dotted(program.class(id).name()))));
    };
    let caller = callers::nearest(cx);
    if !may_construct(caller, class, constructor.access()) {
        let refusal = cx.class_named("java/lang/IllegalAccessException")?;
        return Err(cx.throw_about(refusal, &|program, f| {
            write!(f, "the caller cannot access the constructor of {}", Dotted(program.class(id).name()))
        }));
    }
    let constructor = constructor.id();
    cx.require_initialized(id)?;
    let object = cx.new_object(id)?;
    Err(cx.tail_call(constructor, &[object.into()], Some(object)))
}

fn may_construct(caller: Option<Class<'_>>, class: Class<'_>, constructor: Access) -> bool {
    let in_library = |class: Class<'_>| class.flags().contains(ClassFlags::LIBRARY);
    if (constructor & class.access()).contains(Access::PUBLIC) {
        return !(in_library(class) && class.name().starts_with(b"java/kvm/"));
    }
    // Nests are not kept after linking, but javac's are the classes that share the part of their name before a `$`.
    let scope = if constructor.contains(Access::PRIVATE) { outermost } else { package };
    let is_peer =
        |caller: &Class<'_>| !in_library(*caller) && !in_library(class) && caller.namespace() == class.namespace();
    caller.filter(is_peer).is_some_and(|caller| scope(caller.name()) == scope(class.name()))
}

fn package(name: &[u8]) -> &[u8] {
    &name[..name.iter().rposition(|&byte| byte == b'/').unwrap_or(0)]
}

fn outermost(name: &[u8]) -> &[u8] {
    let start = package(name).len();
    &name[..name[start..].iter().position(|&byte| byte == b'$').map_or(name.len(), |offset| start + offset)]
}

/// Null if the class has no such method.
fn call_values(cx: &mut Context<'_>, mirror: Local) -> Result<Option<Local>, Stop> {
    let class = mirrored(cx, mirror)?;
    let returns_constants = |method: &Method<'_>| {
        method.descriptor().strip_prefix(b"()[L").and_then(|rest| rest.strip_suffix(b";")) == Some(class.name())
    };
    let values =
        class.methods().find(|method| method.name() == b"values" && method.is_static() && returns_constants(method));
    let (id, Some(values)) = (class.id(), values.map(|method| method.id())) else { return Ok(None) };
    cx.require_initialized(id)?;
    Err(cx.tail_call(values, &[], None))
}

fn cached_constants(cx: &mut Context<'_>, mirror: Local, constants: Option<Local>) -> Result<Option<Local>, Stop> {
    let field = cx.field(Known::Class.id(), b"enumConstants", b"[Ljava/lang/Object;")?;
    match cx.get(mirror, field)? {
        None => cx.set(mirror, field, constants).map(|()| constants),
        kept => Ok(kept),
    }
}
