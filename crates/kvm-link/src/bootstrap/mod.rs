//! The standard bootstrap methods, done by the linker, so that they need no `java.lang.invoke` and work in an image.
//!
//! Each makes a class file with a static [`ENTRY_POINT`] that has the call site's descriptor. That class is parsed and
//! verified like any other, so nothing here is trusted, and a site whose types do not fit ends as a `VerifyError`.
//!
//! Any other bootstrap method, and all else that needs `java.lang.invoke`, gets a [stub] that has the library do the work.
//!
//! It has no state. The class for the site at index 0x1c in the constant pool of `a.B` is named `a.B$$Lambda$0x1c`, so the
//! loader's table of names finds it again.
//!
//! It must not know of register code, and it resolves nothing: the new class's references are resolved when it is translated.

mod call_site;
mod concat;
mod convert;
mod label;
mod lambda;
mod record;
mod site;
mod stub;
mod switch;

use alloc::vec::Vec;

use kvm_classfile::writer::{Attribute, ClassWriter};
use kvm_classfile::{ClassFile, ClassFlags, Constant, Dotted, DynamicRef, HandleKind, MethodFlags, MethodHandle};

use crate::common::errors::{Linked, error};
pub(crate) use call_site::{call_site, stub_site};
use site::Site;
pub(crate) use stub::{Purpose, is_signature_polymorphic};

/// No Java identifier, so that it cannot collide with the method that a lambda implements.
const ENTRY_POINT: &[u8] = b"call-site";

const OBJECT: &[u8] = b"java/lang/Object";
const OBJECTS: &[u8] = b"java/util/Objects";
const STRING: &[u8] = b"java/lang/String";

/// The last class-file version whose branches need no stack maps.
const INFERRED_VERSION: u16 = 49;

/// Why a bootstrap method that the linker does not implement cannot be left to the library either.
pub(crate) const NEEDS_THE_LIBRARY: &str = match kvm_image::HAS_REFLECTION {
    true => "is not supported in the classes of an image",
    false => "is not supported without the feature reflection",
};

type Build = fn(&mut Site<'_>, &[u8]) -> Linked<ClassWriter>;

/// What makes the class for a call site whose bootstrap method is a standard one.
fn builder(host: &ClassFile, dynamic: DynamicRef<'_>) -> Option<Build> {
    let MethodHandle { kind, member } = host.bootstrap_method(dynamic.bootstrap)?.handle;
    if kind != HandleKind::InvokeStatic || !dynamic.descriptor.starts_with(b"(") {
        return None;
    }
    Some(match (member.class, member.name) {
        (b"java/lang/invoke/StringConcatFactory", b"makeConcat") => concat::plain,
        (b"java/lang/invoke/StringConcatFactory", b"makeConcatWithConstants") => concat::recipe,
        (b"java/lang/invoke/LambdaMetafactory", b"metafactory") => |site, name| lambda::class(site, name, false),
        (b"java/lang/invoke/LambdaMetafactory", b"altMetafactory") => |site, name| lambda::class(site, name, true),
        (b"java/lang/runtime/ObjectMethods", b"bootstrap") => record::class,
        (b"java/lang/runtime/SwitchBootstraps", b"typeSwitch") => |site, name| switch::class(site, name, false),
        (b"java/lang/runtime/SwitchBootstraps", b"enumSwitch") => |site, name| switch::class(site, name, true),
        _ => return None,
    })
}

/// Whether the linker implements the bootstrap method of `dynamic`.
pub(crate) fn is_standard(host: &ClassFile, dynamic: DynamicRef<'_>) -> bool {
    builder(host, dynamic).is_some()
}

/// Makes the class `name` for the dynamic call site at `index` in the constant pool of `host`.
fn synthesize(host: &ClassFile, index: u16, name: &[u8]) -> Linked<Vec<u8>> {
    let (Some(Constant::InvokeDynamic(dynamic)) | Some(Constant::Dynamic(dynamic))) = host.constant(index) else {
        return Err(error!(BootstrapMethodError, "constant {index} of {} is not dynamic", Dotted(host.name())));
    };
    let mut site = Site::new(host, dynamic)?;
    let build = builder(host, dynamic).ok_or_else(|| site.refuse(NEEDS_THE_LIBRARY))?;
    let class = build(&mut site, name)?;
    site.require(!site.has_arguments(), "has too many arguments")?;
    class.finish().map_err(|_| site.refuse("needs more code than a class can hold"))
}

fn new_class(version: u16, name: &[u8]) -> ClassWriter {
    ClassWriter::new(version, ClassFlags::FINAL | ClassFlags::SUPER | ClassFlags::SYNTHETIC, name, Some(OBJECT))
}

fn add_entry_point(class: &mut ClassWriter, site: &Site<'_>, code: Attribute) {
    class.method(MethodFlags::PUBLIC | MethodFlags::STATIC, ENTRY_POINT, site.descriptor, &[code]);
}
