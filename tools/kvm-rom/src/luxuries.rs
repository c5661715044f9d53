//! Leaves out the library's methods that are marked `@java.kvm.Luxury`, before the linker sees their classes.

use kvm_classfile::{ClassFile, Method, Reader};

const LUXURY: &[u8] = b"Ljava/kvm/Luxury;";

/// The class file `bytes`, less those methods.
pub(crate) fn without_luxuries(bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.windows(LUXURY.len()).any(|window| window == LUXURY) {
        return bytes;
    }
    let file = ClassFile::parse(bytes.into()).expect("the library's classes are well formed");
    file.with_methods(|method| first_annotation(&file, method) != Some(LUXURY))
}

/// The descriptor of its interface. No method of the library has two that outlive the compiler.
fn first_annotation<'a>(file: &'a ClassFile, method: Method<'a>) -> Option<&'a [u8]> {
    let mut reader = Reader::new(method.attribute("RuntimeInvisibleAnnotations")?);
    let _count = reader.u16().ok()?;
    file.utf8(reader.u16().ok()?)
}
