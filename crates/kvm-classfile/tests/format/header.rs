//! The frame of the file, its version, and the class's own name, modifiers and supertypes.

use super::*;

fn empty() -> Vec<u8> {
    class(52).finish().unwrap()
}

#[test]
fn the_magic_number_is_checked() {
    let mut bytes = empty();
    bytes[3] ^= 1;
    assert_eq!(problem_in(bytes), Some(Malformation::Magic));
}

#[test]
fn every_prefix_is_truncated() {
    let bytes = properties::sample();
    for length in 0..bytes.len() {
        assert_eq!(problem_in(bytes[..length].to_vec()), Some(Malformation::Truncated), "{length}");
    }
}

#[test]
fn nothing_follows_the_class() {
    assert_eq!(problem_in([empty(), vec![0]].concat()), Some(Malformation::TrailingBytes));
}

#[test]
fn versions_run_from_45_to_69_without_previews() {
    let parse = |major: u16, minor: u16| {
        let mut bytes = class(major).finish().unwrap();
        bytes[4..6].copy_from_slice(&minor.to_be_bytes());
        ClassFile::parse(bytes.into()).err()
    };
    for (major, minor) in (45..=69).map(|major| (major, 0)).chain([(45, 3), (55, 7)]) {
        assert_eq!(parse(major, minor), None);
    }
    for (major, minor) in [(44, 0), (70, 0), (56, 1), (69, u16::MAX)] {
        assert_eq!(parse(major, minor), Some(FormatError::UnsupportedVersion { major, minor }));
    }
    assert!(parse(69, u16::MAX).unwrap().to_string().contains("preview"));
}

#[test]
fn class_modifiers_depend_on_the_version() {
    for (flags, last_legal) in [
        (ClassFlags::ABSTRACT | ClassFlags::FINAL, 44),
        (INTERFACE | ClassFlags::FINAL, 44),
        (INTERFACE | ClassFlags::SUPER, 48),
        (INTERFACE | ClassFlags::ENUM, 48),
        (ClassFlags::ANNOTATION, 48),
        (ClassFlags::INTERFACE, 49),
        (INTERFACE | ClassFlags::ANNOTATION, 69),
    ] {
        for version in 45..=69 {
            let expected = (version > last_legal).then_some(Malformation::Flags(flags.bits()));
            assert_eq!(problem(class_with(version, flags)), expected, "{flags:?} in {version}");
        }
    }
}

#[test]
fn a_module_is_not_a_class() {
    let module = ClassFlags::from_bits_retain(0x8000);
    assert_eq!(problem(class_with(53, module)), Some(Malformation::Module));
    assert_eq!(problem(class_with(52, module)), None);
    assert_eq!(problem_after(53, |class| class.pool.raw(19, &[0, 1])), Some(Malformation::Module));
}

#[test]
fn only_object_has_no_superclass_and_interfaces_extend_it() {
    let declare = |flags, name: &[u8], superclass| problem(ClassWriter::new(52, flags, name, superclass));
    assert_eq!(declare(ClassFlags::PUBLIC, OBJECT, None), None);
    assert_eq!(declare(ClassFlags::PUBLIC, b"A", None), Some(Malformation::Superclass));
    assert_eq!(declare(INTERFACE, OBJECT, None), Some(Malformation::Superclass));
    assert_eq!(declare(INTERFACE, b"A", Some(b"B")), Some(Malformation::Superclass));
}

#[test]
fn arrays_are_neither_declared_nor_extended() {
    let refused = Some(Malformation::ArrayType);
    assert_eq!(problem(ClassWriter::new(52, ClassFlags::PUBLIC, b"[I", Some(OBJECT))), refused);
    assert_eq!(problem(ClassWriter::new(52, ClassFlags::PUBLIC, b"A", Some(b"[I"))), refused);
    assert_eq!(problem_after(52, |class| class.interface(b"[I")), refused);
}

#[test]
fn the_class_and_its_supertypes_are_class_constants() {
    // From the end: four counts, the superclass, and the class. Constant 1 is text.
    for from_end in [9, 11] {
        let mut bytes = empty();
        let low_byte = bytes.len() - from_end;
        bytes[low_byte] = 1;
        assert_eq!(problem_in(bytes), Some(Malformation::Index(1)));
    }
}

#[test]
fn an_interface_is_named_once() {
    let problem = problem_after(52, |class| [b"A", b"B", b"A"].map(|name| class.interface(name)));
    assert_eq!(problem, Some(Malformation::DuplicateInterface));
}
