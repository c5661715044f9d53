//! Seeded random input: nothing panics, and what is written is read back.

use kvm_classfile::{
    Constant, DynamicRef, FieldFlags, HandleKind, MemberKind, MemberRef, MethodFlags, MethodHandle, decode, mutf8,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::*;

/// A class with most kinds of constant and attribute.
pub fn sample() -> Vec<u8> {
    let mut class = class(61);
    class.interface(b"java/lang/Runnable");
    let member = MemberRef { class: b"a/B", name: b"make", descriptor: b"(J[I)La/B;", kind: MemberKind::Method };
    let [handle, long, other, name, descriptor, _] = [
        Constant::MethodHandle(MethodHandle { kind: HandleKind::InvokeStatic, member }),
        Constant::Long(7),
        Constant::Class(b"Subject$Inner"),
        Constant::Utf8(b"size"),
        Constant::Utf8(b"J"),
        Constant::InvokeDynamic(DynamicRef { bootstrap: 0, name: b"run", descriptor: b"()V" }),
    ]
    .map(|constant| class.pool.constant(constant));
    let value = class.pool.attribute_of_words("ConstantValue", &[long]);
    class.field(FieldFlags::STATIC, b"size", b"J", &[value]);
    let lines = class.pool.attribute_of_words("LineNumberTable", &[1, 0, 3]);
    let variables = class.pool.attribute_of_words("LocalVariableTable", &[1, 0, 2, name, descriptor, 1]);
    let mut code = Assembler::new(&mut class.pool);
    let (start, end) = (code.label(), code.label());
    code.bind(start).constant(Constant::String(b"\xc3\xa9")).table_switch(0, &[start, end], end).bind(end);
    code.op(opcode::RETURN).handler(start, end, end, Some(b"a/B")).attribute(&lines).attribute(&variables);
    let code = code.finish(2, 3);
    class.method(MethodFlags::PUBLIC, b"run", b"()V", &[code]);
    for (attribute, words) in [
        ("SourceFile", &[name][..]),
        ("BootstrapMethods", &[1, handle, 2, long, other]),
        ("InnerClasses", &[1, other, 2, name, 8]),
        ("NestMembers", &[1, other]),
        ("PermittedSubclasses", &[1, other]),
        ("Record", &[1, name, descriptor, 0]),
    ] {
        let attribute = class.pool.attribute_of_words(attribute, words);
        class.attribute(&attribute);
    }
    class.finish().unwrap()
}

/// What the accessors promise of any class that was accepted.
fn check_promises(class: &ClassFile) {
    assert!(!class.name().is_empty() && class.interfaces().chain(class.nest_members()).all(|name| !name.is_empty()));
    assert!(class.inner_classes().all(|inner| !inner.name.is_empty()));
    assert!(class.record_components().into_iter().flatten().all(|component| !component.descriptor.is_empty()));
    for constant in (0..class.constant_count()).filter_map(|index| class.constant(index)) {
        if let Constant::InvokeDynamic(site) | Constant::Dynamic(site) = constant {
            assert!(class.bootstrap_method(site.bootstrap).unwrap().arguments().all(|at| class.constant(at).is_some()));
        }
    }
    assert!(class.fields().all(|field| kvm_classfile::FieldType::parse(field.descriptor()).is_some()));
    for method in class.methods() {
        assert_eq!(method.code().is_none(), method.flags().intersects(MethodFlags::ABSTRACT | MethodFlags::NATIVE));
        let Some(code) = method.code() else { continue };
        let length = code.bytes().len() as u16;
        assert!(method.argument_slots() <= code.max_locals().into());
        assert!(code.handlers().all(|entry| entry.start < entry.end && entry.end <= length && entry.handler < length));
        assert!(code.line_numbers().all(|line| line.start < length));
    }
}

#[test]
fn the_sample_is_well_formed() {
    check_promises(&ClassFile::parse(sample().into()).unwrap());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_class_is_refused_or_keeps_the_promises(edits in vec((any::<Index>(), prop_oneof![0..32u8, 0..=255u8]), 1..4)) {
        let mut bytes = sample();
        edits.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        match ClassFile::parse(bytes.into()) {
            Ok(class) => check_promises(&class),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }

    #[test]
    fn decoding_stays_within_the_code(code in vec(prop_oneof![Just(0u8), 0..=255u8], 1..48), pc in 0..8u16) {
        if let Ok((instruction, next)) = decode(&code, pc) {
            prop_assert!(pc < next && usize::from(next) <= code.len());
            prop_assert!(instruction.targets().all(|target| usize::from(target) < code.len()));
        }
    }

    #[test]
    fn any_text_is_read_back(units in vec(prop_oneof![0..0x900u16, any::<u16>()], 0..12)) {
        let mut class = class(69);
        let index = class.pool.utf8(&mutf8::from_utf16(units.iter().copied()));
        let class = ClassFile::parse(class.finish().unwrap().into()).unwrap();
        prop_assert_eq!(mutf8::to_utf16(class.utf8(index).unwrap()).collect::<Vec<_>>(), units);
    }
}
