//! The standard bootstrap methods, done by the linker, so that they need no `java.lang.invoke` and work in an image.
//!
//! Each makes a class file with a static [`ENTRY_POINT`] that has the call site's descriptor. That class is parsed and
//! verified like any other, so nothing here is trusted, and a site whose types do not fit ends as a `VerifyError`.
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
mod switch;

use alloc::vec::Vec;

use kvm_classfile::writer::{Attribute, ClassWriter};
use kvm_classfile::{ClassFile, ClassFlags, Constant, Dotted, MethodFlags};

use crate::common::errors::{Linked, error};
pub(crate) use call_site::call_site;
use site::Site;

/// No Java identifier, so that it cannot collide with the method that a lambda implements.
const ENTRY_POINT: &[u8] = b"call-site";

const OBJECT: &[u8] = b"java/lang/Object";
const OBJECTS: &[u8] = b"java/util/Objects";
const STRING: &[u8] = b"java/lang/String";

/// The last class-file version whose branches need no stack maps.
const INFERRED_VERSION: u16 = 49;

/// Makes the class `name` for the dynamic call site at `index` in the constant pool of `host`.
fn synthesize(host: &ClassFile, index: u16, name: &[u8]) -> Linked<Vec<u8>> {
    let (Some(Constant::InvokeDynamic(dynamic)) | Some(Constant::Dynamic(dynamic))) = host.constant(index) else {
        return Err(error!(BootstrapMethodError, "constant {index} of {} is not dynamic", Dotted(host.name())));
    };
    let mut site = Site::new(host, dynamic)?;
    let is_call = dynamic.descriptor.starts_with(b"(");
    let class = match site.bootstrap().filter(|_| is_call) {
        Some((b"java/lang/invoke/StringConcatFactory", b"makeConcat")) => concat::plain(&mut site, name),
        Some((b"java/lang/invoke/StringConcatFactory", b"makeConcatWithConstants")) => concat::recipe(&mut site, name),
        Some((b"java/lang/invoke/LambdaMetafactory", b"metafactory")) => lambda::class(&mut site, name, false),
        Some((b"java/lang/invoke/LambdaMetafactory", b"altMetafactory")) => lambda::class(&mut site, name, true),
        Some((b"java/lang/runtime/ObjectMethods", b"bootstrap")) => record::class(&mut site, name),
        Some((b"java/lang/runtime/SwitchBootstraps", b"typeSwitch")) => switch::class(&mut site, name, false),
        Some((b"java/lang/runtime/SwitchBootstraps", b"enumSwitch")) => switch::class(&mut site, name, true),
        _ => Err(site.refuse("is not supported")),
    }?;
    site.require(!site.has_arguments(), "has too many arguments")?;
    class.finish().map_err(|_| site.refuse("needs more code than a class can hold"))
}

fn new_class(version: u16, name: &[u8]) -> ClassWriter {
    ClassWriter::new(version, ClassFlags::FINAL | ClassFlags::SUPER | ClassFlags::SYNTHETIC, name, Some(OBJECT))
}

fn add_entry_point(class: &mut ClassWriter, site: &Site<'_>, code: Attribute) {
    class.method(MethodFlags::PUBLIC | MethodFlags::STATIC, ENTRY_POINT, site.descriptor, &[code]);
}
