//! The classes of annotation objects. A VM makes them as proxies, but a closed image can define no class.
//!
//! The one for `a.Tag` is `a.Tag$$Annotation`. Each of its methods passes its name and its argument, if any, to the function
//! in its one field. `java.kvm.reflect.AnnotationHandler` is that function, and makes the objects.

use std::borrow::Cow;

use kvm_classfile::opcode::{ACONST_NULL, ALOAD_0, CHECKCAST, GETFIELD};
use kvm_classfile::writer::{Assembler, ClassWriter};
use kvm_classfile::{ClassFile, ClassFlags, Constant, FieldFlags, FieldType, InvokeKind};
use kvm_classfile::{MethodDescriptor, MethodFlags, Primitive, ValueKind};
use kvm_platform::{ClassSource, SourceError};

pub(crate) const SUFFIX: &str = "$$Annotation";

const FIELD: &[u8] = b"handler";
const FIELD_TYPE: &[u8] = b"Ljava/util/function/BiFunction;";
const APPLY: &[u8] = b"(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;";
/// The methods of `java.lang.annotation.Annotation`.
const INHERITED: [(&[u8], &[u8]); 4] = [
    (b"annotationType", b"()Ljava/lang/Class;"),
    (b"equals", b"(Ljava/lang/Object;)Z"),
    (b"hashCode", b"()I"),
    (b"toString", b"()Ljava/lang/String;"),
];

/// A source that also has such a class beside each of its annotation interfaces.
pub(crate) struct WithAnnotations<S>(pub S);

impl<S: ClassSource> ClassSource for WithAnnotations<S> {
    fn read(&mut self, path: &str, limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        let own = self.0.read(path, limit)?;
        let interface = path.strip_suffix(".class").and_then(|name| name.strip_suffix(SUFFIX));
        let Some(interface) = interface.filter(|_| own.is_none()) else { return Ok(own) };
        let file = self.0.read(&format!("{interface}.class"), limit)?.and_then(|bytes| ClassFile::parse(bytes).ok());
        Ok(file.filter(|file| file.flags().contains(ClassFlags::ANNOTATION)).and_then(implementation).map(Cow::Owned))
    }
}

fn implementation(interface: ClassFile) -> Option<Vec<u8>> {
    let name = [interface.name(), SUFFIX.as_bytes()].concat();
    let flags = ClassFlags::FINAL | ClassFlags::SUPER | ClassFlags::SYNTHETIC;
    let mut class = ClassWriter::new(52, flags, &name, Some(b"java/lang/Object"));
    class.interface(interface.name());
    class.field(FieldFlags::PRIVATE, FIELD, FIELD_TYPE, &[]);
    let elements = interface.methods().filter(|method| method.flags().contains(MethodFlags::ABSTRACT));
    let elements = elements.map(|method| (method.name(), method.descriptor()));
    let elements = elements.filter(|element| element.1.starts_with(b"()") && !INHERITED.contains(element));
    for (method, descriptor) in elements.chain(INHERITED) {
        let mut code = Assembler::new(&mut class.pool);
        code.op(ALOAD_0).field(GETFIELD, &name, FIELD, FIELD_TYPE).constant(Constant::String(method));
        _ = if descriptor.starts_with(b"()") { code.op(ACONST_NULL) } else { code.load(ValueKind::Reference, 1) };
        code.invoke(InvokeKind::Interface, b"java/util/function/BiFunction", b"apply", APPLY);
        return_as(&mut code, MethodDescriptor::new(descriptor).return_type());
        let code = code.finish(3, 2);
        class.method(MethodFlags::PUBLIC, method, descriptor, &[code]);
    }
    class.finish().ok()
}

/// Returns the object on the stack, or what it boxes.
fn return_as(code: &mut Assembler<'_>, result: Option<FieldType<'_>>) {
    match result {
        Some(FieldType::Reference(class)) => _ = code.class_op(CHECKCAST, class),
        Some(FieldType::Primitive(primitive)) => {
            let class: &[u8] = match primitive {
                Primitive::Boolean => b"java/lang/Boolean",
                Primitive::Char => b"java/lang/Character",
                _ => b"java/lang/Number",
            };
            let (name, descriptor) = (format!("{}Value", primitive.name()), [b'(', b')', primitive.letter()]);
            code.class_op(CHECKCAST, class).invoke(InvokeKind::Virtual, class, name.as_bytes(), &descriptor);
        }
        None => {}
    }
    code.return_value(result.map(FieldType::kind));
}
