//! Linking `invokedynamic`. Each call site becomes a static method of a hidden class in its caller's nest.

use alloc::format;
use core::fmt;

use kvm_classfile::{ClassFile, Dotted};
use kvm_image::{ClassFlags, ClassId, MethodId};

use super::{ENTRY_POINT, Purpose, stub, synthesize};
use crate::common::errors::{Linked, error};
use crate::load::{ClassLoader, Outcome, headroom};

/// The static method that does the work of the call site at `index` in the constant pool of `from`.
/// It has the site's descriptor. For a dynamic constant, this gives the error that names its bootstrap method.
pub(crate) fn call_site(loader: &mut ClassLoader<'_>, from: ClassId, index: u16) -> Linked<MethodId> {
    if !cfg!(feature = "invokedynamic") {
        return Err(error!(BootstrapMethodError, "this VM was built without the feature invokedynamic"));
    }
    entry_point(loader, from, format_args!("$$Lambda$0x{index:x}"), |loader, file, name| {
        let bytes = loader.with_headroom(headroom_to_synthesize(file, index), |_| synthesize(file, index, name))?;
        loader.define_hidden(name, bytes, from, false)
    })
}

/// The static method of the stub that serves `purpose` for the constant at `index` in the pool of `from`.
pub(crate) fn stub_site(loader: &mut ClassLoader<'_>, from: ClassId, index: u16, purpose: Purpose) -> Linked<MethodId> {
    entry_point(loader, from, format_args!("$$Site$0x{index:x}{purpose}"), |loader, file, name| {
        let bytes = loader.with_headroom(stub::headroom(file, index), |_| stub::class(file, index, purpose, name))?;
        loader.define_hidden(name, bytes, from, true)
    })
}

/// That of the class whose name is `from`'s and `ending`, which `define` makes unless it exists.
fn entry_point(
    loader: &mut ClassLoader<'_>,
    from: ClassId,
    ending: fmt::Arguments<'_>,
    define: impl FnOnce(&mut ClassLoader<'_>, &ClassFile, &[u8]) -> Linked<ClassId>,
) -> Linked<MethodId> {
    loader.with_headroom(headroom::for_name(loader.program.class(from).name()), |loader| {
        let mut name = [loader.program.class(from).name(), format!("{ending}").as_bytes()].concat();
        let is_made_here = |flags: ClassFlags| flags & (ClassFlags::HIDDEN | ClassFlags::GIVEN) == ClassFlags::HIDDEN;
        let class = loop {
            match loader.outcome(&name) {
                Some(Outcome::Defined(class)) if is_made_here(loader.program.class(class).flags()) => break class,
                // Two classes must never share a name.
                Some(_) => name.push(b'$'),
                None => {
                    let missing = || error!(LinkageError, "{} has no class file", Dotted(&name));
                    break define(loader, loader.class_file(from).ok_or_else(missing)?, &name)?;
                }
            }
        };
        let mut methods = loader.program.class(class).methods();
        let entry = methods.find(|method| method.name() == ENTRY_POINT && method.is_static());
        entry.map(|method| method.id()).ok_or_else(|| error!(BootstrapMethodError, "{} has no entry", Dotted(&name)))
    })
}

/// The memory that it takes to write the class for the call site at `index`.
fn headroom_to_synthesize(host: &ClassFile, index: u16) -> usize {
    use kvm_classfile::Constant::*;
    let Some(InvokeDynamic(site) | Dynamic(site)) = host.constant(index) else { return 0 };
    let size = |index| match host.constant(index) {
        Some(String(text) | Class(text) | MethodType(text)) => 24 + text.len(),
        Some(MethodHandle(handle)) => {
            24 + handle.member.class.len() + handle.member.name.len() + handle.member.descriptor.len()
        }
        _ => 64,
    };
    let arguments = host.bootstrap_method(site.bootstrap).into_iter().flat_map(|method| method.arguments());
    let texts =
        arguments.map(size).fold(host.name().len() + site.name.len() + site.descriptor.len(), usize::saturating_add);
    texts.saturating_mul(16).saturating_add(4096)
}
