//! Outlines. That of a class without code can be parsed, which is how most of these read it.

use kvm_classfile::writer::ClassWriter;
use kvm_classfile::{ClassFile, ClassFlags, Constant, FieldFlags, Mention, MethodFlags};

use crate::{class, code};

fn parse(class: ClassWriter) -> ClassFile {
    ClassFile::parse(class.finish().unwrap().into()).unwrap()
}

fn outline_of(class: &ClassFile) -> ClassFile {
    ClassFile::parse(class.outline().unwrap().bytes.into()).unwrap()
}

/// A class whose first constants are of no use to reflection, so that all the others move.
fn padded() -> ClassWriter {
    let mut class = class(61);
    class.pool.constant(Constant::Long(1));
    class.pool.constant(Constant::String(b"only for code"));
    class
}

fn contains(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}

#[test]
fn code_and_its_constants_are_left_out() {
    let mut class = padded();
    let code = code(&mut class, 0, &[]);
    class.method(MethodFlags::STATIC, b"run", b"()V", &[code]);
    let bytes = parse(class).outline().unwrap().bytes;
    assert!(contains(&bytes, "run") && !contains(&bytes, "Code") && !contains(&bytes, "only for code"));
}

#[test]
fn declarations_stay_in_order() {
    let mut class = padded();
    let (value, thrown) = (class.pool.constant(Constant::Double(7)), class.pool.class(b"Oops"));
    let (value, thrown) = (
        class.pool.attribute_of_words("ConstantValue", &[value]),
        class.pool.attribute_of_words("Exceptions", &[1, thrown]),
    );
    class.interface(b"Shape");
    class.field(FieldFlags::STATIC, b"z", b"D", &[value]);
    class.field(FieldFlags::TRANSIENT, b"a", b"I", &[]);
    class.method(MethodFlags::NATIVE, b"run", b"()V", &[thrown]);
    let words = [1, class.pool.utf8(b"a"), class.pool.utf8(b"I"), 0];
    let record = class.pool.attribute_of_words("Record", &words);
    class.attribute(&record);

    let outline = outline_of(&parse(class));
    assert_eq!(Vec::from_iter(outline.interfaces()), [b"Shape"]);
    let fields = Vec::from_iter(outline.fields().map(|field| (field.name(), field.flags(), field.constant_value())));
    assert_eq!(
        fields,
        [(&b"z"[..], FieldFlags::STATIC, Some(Constant::Double(7))), (b"a", FieldFlags::TRANSIENT, None)]
    );
    assert_eq!(Vec::from_iter(outline.method(0).exceptions()), [b"Oops"]);
    assert_eq!(Vec::from_iter(outline.record_components().unwrap().map(|component| component.name)), [b"a"]);
}

#[test]
fn the_members_of_other_classes_are_left_out() {
    let mut class = padded();
    let mut words = vec![3];
    for (inner, outer) in [("Subject", "Outer"), ("Subject$Own", "Subject"), ("Map$Entry", "Map")] {
        let [inner, outer] = [inner, outer].map(|name| class.pool.class(name.as_bytes()));
        words.extend([inner, outer, 0, ClassFlags::STATIC.bits()]);
    }
    let attribute = class.pool.attribute_of_words("InnerClasses", &words);
    class.attribute(&attribute);
    let class = parse(class);
    assert_eq!(class.outline().unwrap().mentions, [Mention::Enclosing(b"Outer"), Mention::Listed(b"Subject$Own")]);
    assert_eq!(outline_of(&class).inner_classes().len(), 2);
}

/// A class with `@Tag(name = {{...Colour.RED...}})`, less the last `cut` bytes of that.
fn annotated(depth: usize, cut: usize) -> ClassFile {
    let mut class = padded();
    let [tag, name, colour, red] = ["LTag;", "name", "LColour;", "RED"].map(|it| class.pool.utf8(it.as_bytes()));
    let mut contents = [1, tag, 1, name].map(u16::to_be_bytes).concat();
    contents.extend(b"[\0\x01".repeat(depth));
    contents.extend([&b"e"[..], &colour.to_be_bytes(), &red.to_be_bytes()].concat());
    let attribute = class.pool.attribute("RuntimeVisibleAnnotations", &contents[..contents.len() - cut]);
    class.attribute(&attribute);
    parse(class)
}

#[test]
fn annotations_are_renumbered_at_any_depth() {
    let class = annotated(100_000, 0);
    assert_eq!(class.outline().unwrap().mentions, [Mention::Annotation(b"LTag;"), Mention::Types(b"LColour;")]);
    let outline = outline_of(&class);
    let last = outline.attribute("RuntimeVisibleAnnotations").unwrap().last_chunk().unwrap();
    assert_eq!(outline.utf8(u16::from_be_bytes(*last)), Some(&b"RED"[..]));
}

#[test]
fn a_truncated_annotation_stays_so() {
    for cut in 0..=16 {
        let outline = outline_of(&annotated(1, cut));
        assert_eq!(outline.attribute("RuntimeVisibleAnnotations").unwrap().len(), 16 - cut);
    }
}
