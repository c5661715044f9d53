//! Stubs that hand a call site, a constant or a call of a handle to `java.lang.invoke`, through `java.kvm.Site`:
//!
//! ```text
//! static R call-site(A a, B b) {
//!     if (site == null) { Site made = Site.forCallSite(Host.class, index); if (site == null) site = made; }
//!     return (R) site.call(new Object[] { a, b });
//! }
//! ```
//!
//! A stub may use any member. It takes only types from the program, to cast to, and the library checks access to those.

use alloc::vec::Vec;
use core::fmt;

use kvm_classfile::opcode::{AASTORE, ACONST_NULL, ANEWARRAY, DUP, GETSTATIC, IFNONNULL, POP, PUTSTATIC};
use kvm_classfile::writer::Assembler;
use kvm_classfile::{ClassFile, Constant, Dotted, FieldFlags, FieldType, InvokeKind, MemberRef};
use kvm_classfile::{MethodDescriptor, MethodFlags};

use super::convert::{cast, convert, unbox};
use super::{ENTRY_POINT, INFERRED_VERSION, OBJECT, new_class};
use crate::common::errors::{Linked, error};
use crate::common::primitives::wrapper;

const SITE: &[u8] = b"java/kvm/Site";
const SITE_TYPE: &[u8] = b"Ljava/kvm/Site;";
const FIELD: &[u8] = b"site";

/// What a stub is for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// One `invokedynamic` instruction: each has a call site of its own, even if it shares its constant.
    CallSite { method: usize, offset: u16 },
    /// An `ldc` of a method type, a method handle or a dynamic constant.
    Constant,
    /// A call of a signature-polymorphic method.
    Invocation,
}

impl fmt::Display for Purpose {
    /// What tells its stub from the others for one constant.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::CallSite { method, offset } = self { write!(f, "${method}${offset}") } else { Ok(()) }
    }
}

/// Whether a virtual call of `member` takes any descriptor (JVMS 2.9.3).
pub(crate) fn is_signature_polymorphic(member: MemberRef<'_>) -> bool {
    const ACCESS_MODES: [&[u8]; 4] = [b"get", b"set", b"compareAnd", b"weakCompareAndSet"];
    match member.class {
        b"java/lang/invoke/MethodHandle" => matches!(member.name, b"invoke" | b"invokeExact"),
        b"java/lang/invoke/VarHandle" => {
            member.name != b"getClass" && ACCESS_MODES.iter().any(|start| member.name.starts_with(start))
        }
        _ => false,
    }
}

/// The descriptor of the stub's entry point.
fn descriptor(host: &ClassFile, index: u16) -> Option<Vec<u8>> {
    Some(match host.constant(index)? {
        Constant::InvokeDynamic(site) => site.descriptor.into(),
        Constant::Dynamic(constant) => [b"()", constant.descriptor].concat(),
        Constant::MethodType(_) => b"()Ljava/lang/invoke/MethodType;".into(),
        Constant::MethodHandle(_) => b"()Ljava/lang/invoke/MethodHandle;".into(),
        Constant::Member(member) => [b"(L", member.class, b";", member.descriptor.get(1..)?].concat(),
        _ => return None,
    })
}

/// The memory that it takes to write the stub for the constant at `index`.
pub(super) fn headroom(host: &ClassFile, index: u16) -> usize {
    let texts = match host.constant(index) {
        Some(Constant::InvokeDynamic(site) | Constant::Dynamic(site)) => site.descriptor.len(),
        Some(Constant::Member(member)) => member.name.len() + member.descriptor.len(),
        _ => 0,
    };
    8192 + 64 * (host.name().len() + texts)
}

/// Makes the stub `name` for the constant at `index` in the pool of `host`.
pub(super) fn class(host: &ClassFile, index: u16, purpose: Purpose, name: &[u8]) -> Linked<Vec<u8>> {
    let refusal = || error!(BootstrapMethodError, "constant {index} of {} cannot be linked", Dotted(host.name()));
    let descriptor = descriptor(host, index).ok_or_else(refusal)?;
    let mut class = new_class(INFERRED_VERSION, name);
    class.field(FieldFlags::PRIVATE | FieldFlags::STATIC, FIELD, SITE_TYPE, &[]);
    let mut code = Assembler::new(&mut class.pool);
    let (outrun, ready) = (code.label(), code.label());
    code.field(GETSTATIC, name, FIELD, SITE_TYPE).branch(IFNONNULL, ready).constant(Constant::Class(host.name()));
    match (purpose, host.member_ref(index)) {
        (Purpose::Invocation, Some(member)) => {
            let factory = b"(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;)Ljava/kvm/Site;";
            code.constant(Constant::String(member.name)).constant(Constant::String(member.descriptor));
            code.invoke(InvokeKind::Static, SITE, b"forInvocation", factory);
        }
        _ => {
            let factory: &[u8] = if matches!(purpose, Purpose::Constant) { b"forConstant" } else { b"forCallSite" };
            code.int(index.into()).invoke(InvokeKind::Static, SITE, factory, b"(Ljava/lang/Class;I)Ljava/kvm/Site;");
        }
    }
    code.field(GETSTATIC, name, FIELD, SITE_TYPE)
        .branch(IFNONNULL, outrun)
        .op(DUP)
        .field(PUTSTATIC, name, FIELD, SITE_TYPE);
    code.bind(outrun).op(POP).bind(ready).field(GETSTATIC, name, FIELD, SITE_TYPE);
    let method = MethodDescriptor::new(&descriptor);
    call(&mut code, method);
    let code = code.finish(6, method.parameter_slots().min(256) as u16);
    class.method(MethodFlags::PUBLIC | MethodFlags::STATIC, ENTRY_POINT, &descriptor, &[code]);
    class.finish().map_err(|_| refusal())
}

/// Calls the site on the stack with the parameters, and returns its result.
fn call(code: &mut Assembler<'_>, method: MethodDescriptor<'_>) {
    match method.parameters().count() {
        0 => code.op(ACONST_NULL),
        count => code.int(count as i32).class_op(ANEWARRAY, OBJECT),
    };
    let mut local = 0u16;
    for (index, parameter) in (0..).zip(method.parameters()) {
        code.op(DUP).int(index).load(parameter.kind(), local);
        // Anything converts to an `Object`.
        _ = convert(code, parameter, FieldType::Reference(OBJECT));
        code.op(AASTORE);
        local = local.saturating_add(parameter.slots() as u16);
    }
    code.invoke(InvokeKind::Virtual, SITE, b"call", b"([Ljava/lang/Object;)Ljava/lang/Object;");
    match method.return_type() {
        Some(FieldType::Reference(class)) => cast(code, OBJECT, class),
        Some(FieldType::Primitive(primitive)) => {
            cast(code, OBJECT, wrapper(primitive));
            unbox(code, wrapper(primitive), primitive);
        }
        None => {}
    }
    code.return_value(method.return_type().map(FieldType::kind));
}
