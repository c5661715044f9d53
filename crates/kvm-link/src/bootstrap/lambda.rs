//! `LambdaMetafactory`: the class implements the functional interface, and holds what was captured in fields.

use alloc::format;
use alloc::vec::Vec;

use hashbrown::HashSet;
use kvm_classfile::opcode::{
    AASTORE, ALOAD_0, ANEWARRAY, ARETURN, DUP, GETFIELD, GETSTATIC, IFNULL, NEW, POP, PUTFIELD, PUTSTATIC, RETURN,
};
use kvm_classfile::writer::{Assembler, Attribute, ClassWriter};
use kvm_classfile::{
    Constant, FieldFlags, FieldType, HandleKind, InvokeKind, MemberKind, MemberRef, MethodDescriptor, MethodFlags,
};
use kvm_image::HAS_REFLECTION;

use super::convert::{Inconvertible, convert, field_descriptor};
use super::{OBJECT, Site, add_entry_point, new_class};
use crate::common::errors::Linked;

/// The first class-file version that can call the static and private methods of interfaces.
const VERSION: u16 = 52;

const FLAG_SERIALIZABLE: i32 = 1;
const FLAG_MARKERS: i32 = 2;
const FLAG_BRIDGES: i32 = 4;

/// The field that holds the one instance of a lambda that captures nothing.
const INSTANCE: &[u8] = b"instance";

/// The method or constructor that does a lambda's work.
struct Implementation<'a> {
    member: MemberRef<'a>,
    kind: HandleKind,
    how: InvokeKind,
    /// The receiver, if there is one, and the parameters.
    operands: Vec<FieldType<'a>>,
    result: Option<FieldType<'a>>,
}

struct Lambda<'a, 'n> {
    class: &'n [u8],
    captured: Vec<FieldType<'a>>,
    implementation: Implementation<'a>,
    /// The parameter types of the interface's method with its type arguments filled in.
    dynamic_parameters: Vec<FieldType<'a>>,
}

/// `metafactory`, or `altMetafactory` if `has_flags`.
pub(super) fn class(site: &mut Site<'_>, name: &[u8], has_flags: bool) -> Linked<ClassWriter> {
    let Some(FieldType::Reference(interface)) = site.method_type().return_type() else {
        return Err(site.refuse("has a call site that does not return an interface"));
    };
    let (mut interfaces, mut descriptors) = (Vec::from([interface]), Vec::from([site.signature()?]));
    let implementation = Implementation::read(site)?;
    let dynamic_type = site.signature()?;
    let flags = if has_flags { site.int()? } else { 0 };
    for _ in 0..if flags & FLAG_MARKERS != 0 { site.int()? } else { 0 } {
        interfaces.push(site.class()?);
    }
    for _ in 0..if flags & FLAG_BRIDGES != 0 { site.int()? } else { 0 } {
        descriptors.push(site.signature()?);
        site.charge(site.descriptor.len() + dynamic_type.len() + implementation.member.descriptor.len())?;
    }
    if flags & FLAG_SERIALIZABLE != 0 {
        interfaces.push(b"java/io/Serializable");
    }

    let dynamic_parameters = MethodDescriptor::new(dynamic_type).parameters().collect();
    let lambda = Lambda { class: name, captured: site.parameters(), implementation, dynamic_parameters };
    let mut class = new_class(VERSION, name);
    distinct(interfaces).for_each(|interface| class.interface(interface));
    add_constructor(&mut class);
    if HAS_REFLECTION && flags & FLAG_SERIALIZABLE != 0 {
        let code = lambda.replace(Assembler::new(&mut class.pool), site, [interface, descriptors[0], dynamic_type]);
        class.method(MethodFlags::PRIVATE | MethodFlags::FINAL, b"writeReplace", b"()Ljava/lang/Object;", &[code]);
    }
    for descriptor in distinct(descriptors) {
        let code = lambda.forward(Assembler::new(&mut class.pool), MethodDescriptor::new(descriptor));
        let code = code.map_err(|_| site.refuse("cannot adapt the implementation to the interface's method"))?;
        class.method(MethodFlags::PUBLIC, site.name, descriptor, &[code]);
    }
    let code =
        if lambda.captured.is_empty() { lambda.reuse(&mut class, interface) } else { lambda.capture(&mut class) };
    add_entry_point(&mut class, site, code);
    Ok(class)
}

fn distinct(texts: Vec<&[u8]>) -> impl Iterator<Item = &[u8]> {
    let mut seen = HashSet::new();
    texts.into_iter().filter(move |&text| seen.insert(text))
}

/// The constructor is empty, so that it can be left out in translation; the entry point sets the fields.
fn add_constructor(class: &mut ClassWriter) {
    let mut code = Assembler::new(&mut class.pool);
    code.op(ALOAD_0).invoke(InvokeKind::Special, OBJECT, b"<init>", b"()V").op(RETURN);
    let code = code.finish(1, 1);
    class.method(MethodFlags::PRIVATE, b"<init>", b"()V", &[code]);
}

fn slots(types: &[FieldType<'_>]) -> u16 {
    types.iter().fold(0, |sum: u16, each| sum.saturating_add(each.slots() as u16))
}

impl<'a> Implementation<'a> {
    fn read(site: &mut Site<'a>) -> Linked<Self> {
        let handle = site.handle()?;
        let member = handle.member;
        let is_private = || {
            let mut declared = site.host.methods().filter(|method| method.flags().contains(MethodFlags::PRIVATE));
            member.class == site.host.name()
                && declared.any(|method| method.name() == member.name && method.descriptor() == member.descriptor)
        };
        let how = match handle.kind {
            HandleKind::InvokeStatic => InvokeKind::Static,
            HandleKind::NewInvokeSpecial => InvokeKind::Special,
            HandleKind::InvokeVirtual => InvokeKind::Virtual,
            HandleKind::InvokeInterface => InvokeKind::Interface,
            // Compilers before Java 15 name a lambda's body so. A nestmate calls it as if it were virtual.
            HandleKind::InvokeSpecial if is_private() && member.kind == MemberKind::Method => InvokeKind::Virtual,
            HandleKind::InvokeSpecial if is_private() => InvokeKind::Interface,
            _ => return Err(site.refuse("has an implementation of a kind that is not supported")),
        };
        let owner = FieldType::Reference(member.class);
        let receiver = matches!(how, InvokeKind::Virtual | InvokeKind::Interface).then_some(owner);
        let operands = receiver.into_iter().chain(member.method_type().parameters()).collect();
        let result = if how == InvokeKind::Special { Some(owner) } else { member.method_type().return_type() };
        Ok(Self { member, kind: handle.kind, how, operands, result })
    }
}

impl Lambda<'_, '_> {
    /// The name and descriptor of the field for each captured value.
    fn fields(&self) -> impl Iterator<Item = (Vec<u8>, Vec<u8>)> {
        (1..).zip(&self.captured).map(|(number, &value)| (format!("arg${number}").into(), field_descriptor(value)))
    }

    /// The code of an interface method, which calls the implementation.
    fn forward(&self, mut code: Assembler<'_>, method: MethodDescriptor<'_>) -> Result<Attribute, Inconvertible> {
        let Implementation { member, how, ref operands, result, .. } = self.implementation;
        let parameters = method.parameters().collect::<Vec<_>>();
        let passed = operands.get(self.captured.len()..).ok_or(Inconvertible)?;
        if parameters.len() != passed.len() || parameters.len() != self.dynamic_parameters.len() {
            return Err(Inconvertible);
        }
        if how == InvokeKind::Special {
            code.class_op(NEW, member.class).op(DUP);
        }
        for (name, descriptor) in self.fields() {
            code.op(ALOAD_0).field(GETFIELD, self.class, &name, &descriptor);
        }
        let mut local = 1u16;
        for ((&declared, &dynamic), &operand) in parameters.iter().zip(&self.dynamic_parameters).zip(passed) {
            code.load(declared.kind(), local);
            local = local.saturating_add(declared.slots() as u16);
            convert(&mut code, declared, dynamic)?;
            // From one reference to another is a widening, which costs nothing and which the verifier checks.
            if !matches!((dynamic, operand), (FieldType::Reference(_), FieldType::Reference(_))) {
                convert(&mut code, dynamic, operand)?;
            }
        }
        code.invoke_member(how, member);
        if let Some(wanted) = method.return_type() {
            convert(&mut code, result.ok_or(Inconvertible)?, wanted)?;
        }
        code.return_value(method.return_type().map(FieldType::kind));
        // Besides the operands: a new object twice, and a `long` on its way to being narrower.
        Ok(code.finish(slots(operands).saturating_add(3), local))
    }

    /// The code of `writeReplace`, which gives serialisation a `SerializedLambda` to write in the lambda's place.
    fn replace(
        &self,
        mut code: Assembler<'_>,
        site: &Site<'_>,
        [interface, descriptor, dynamic_type]: [&[u8]; 3],
    ) -> Attribute {
        const FORM: &[u8] = b"java/lang/invoke/SerializedLambda";
        const CONSTRUCTOR: &[u8] =
            b"(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;ILjava/lang/String;\
            Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;[Ljava/lang/Object;)V";
        let Implementation { member, kind, .. } = self.implementation;
        code.class_op(NEW, FORM).op(DUP).constant(Constant::Class(site.host.name()));
        for text in [interface, site.name, descriptor] {
            code.constant(Constant::String(text));
        }
        code.int(kind as i32);
        for text in [member.class, member.name, member.descriptor, dynamic_type] {
            code.constant(Constant::String(text));
        }
        code.int(self.captured.len() as i32).class_op(ANEWARRAY, OBJECT);
        for (index, (&value, (name, descriptor))) in (0..).zip(self.captured.iter().zip(self.fields())) {
            code.op(DUP).int(index).op(ALOAD_0).field(GETFIELD, self.class, &name, &descriptor);
            // Anything converts to an `Object`.
            _ = convert(&mut code, value, FieldType::Reference(OBJECT));
            code.op(AASTORE);
        }
        code.invoke(InvokeKind::Special, FORM, b"<init>", CONSTRUCTOR).op(ARETURN);
        code.finish(16, 1)
    }

    fn instantiate(&self, code: &mut Assembler<'_>) {
        code.class_op(NEW, self.class).op(DUP).invoke(InvokeKind::Special, self.class, b"<init>", b"()V");
    }

    /// An entry point that makes an instance of its arguments.
    fn capture(&self, class: &mut ClassWriter) -> Attribute {
        self.fields().for_each(|(name, descriptor)| class.field(FieldFlags::PRIVATE, &name, &descriptor, &[]));
        let mut code = Assembler::new(&mut class.pool);
        self.instantiate(&mut code);
        let mut local = 0u16;
        for (value, (name, descriptor)) in self.captured.iter().zip(self.fields()) {
            code.op(DUP).load(value.kind(), local).field(PUTFIELD, self.class, &name, &descriptor);
            local = local.saturating_add(value.slots() as u16);
        }
        code.op(ARETURN);
        code.finish(4, local)
    }

    /// An entry point that makes one instance, on first use. A static initialiser would do, but one that ran out of
    /// memory or stack would spoil the call site for ever.
    fn reuse(&self, class: &mut ClassWriter, interface: &[u8]) -> Attribute {
        const SAME_LOCALS_ONE_STACK_ITEM: u8 = 64;
        const ITEM_OBJECT: u8 = 7;
        let descriptor = field_descriptor(FieldType::Reference(interface));
        class.field(FieldFlags::PRIVATE | FieldFlags::STATIC, INSTANCE, &descriptor, &[]);
        let mut code = Assembler::new(&mut class.pool);
        let first_use = code.label();
        code.field(GETSTATIC, self.class, INSTANCE, &descriptor).op(DUP).branch(IFNULL, first_use).op(ARETURN);
        let (frame, [high, low]) =
            (SAME_LOCALS_ONE_STACK_ITEM + code.offset() as u8, code.pool.class(OBJECT).to_be_bytes());
        let frames = code.pool.attribute("StackMapTable", &[0, 1, frame, ITEM_OBJECT, high, low]);
        code.attribute(&frames).bind(first_use).op(POP);
        self.instantiate(&mut code);
        code.op(DUP).field(PUTSTATIC, self.class, INSTANCE, &descriptor).op(ARETURN);
        code.finish(2, 0)
    }
}
