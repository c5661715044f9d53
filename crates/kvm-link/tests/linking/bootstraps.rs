//! Call sites that javac does not write. Those that it does are in `tests/programs/language`.

use kvm_classfile::Constant::{self, Class, Integer, Long, MethodType};
use kvm_classfile::writer::ClassWriter;
use kvm_classfile::{ClassFlags, DynamicRef, HandleKind, MemberKind, MemberRef, MethodHandle};
use kvm_image::Known;

use crate::support::{Linked, World, assert_fails};

const CONCAT: &str = "java/lang/invoke/StringConcatFactory.makeConcatWithConstants";
const LAMBDA: &str = "java/lang/invoke/LambdaMetafactory.metafactory";
const ALTERNATE: &str = "java/lang/invoke/LambdaMetafactory.altMetafactory";
const RECORD: &str = "java/lang/runtime/ObjectMethods.bootstrap";
const SWITCH: &str = "java/lang/runtime/SwitchBootstraps.typeSwitch";

fn text(text: &str) -> Constant<'_> {
    Constant::String(text.as_bytes())
}

/// A handle for the method `Class.name`.
fn handle<'a>(kind: HandleKind, method: &'a str, descriptor: &'a str) -> Constant<'a> {
    let (class, name) = method.split_once('.').unwrap();
    let [class, name, descriptor] = [class, name, descriptor].map(str::as_bytes);
    let member = MemberRef { class, name, descriptor, kind: MemberKind::Method };
    Constant::MethodHandle(MethodHandle { kind, member })
}

/// Links a site of the class `Host`, and verifies each method of the class that is made for it.
fn link(bootstrap: &str, name: &str, descriptor: &str, arguments: &[Constant<'_>]) -> Linked<()> {
    let mut host = ClassWriter::new(61, ClassFlags::PUBLIC, b"Host", Some(b"java/lang/Object"));
    let site = DynamicRef { bootstrap: 0, name: name.as_bytes(), descriptor: descriptor.as_bytes() };
    let is_call = descriptor.starts_with('(');
    let index = host.pool.constant(if is_call { Constant::InvokeDynamic(site) } else { Constant::Dynamic(site) });
    let method = host.pool.constant(handle(HandleKind::InvokeStatic, bootstrap, "()V"));
    let mut words = vec![1, method, arguments.len() as u16];
    words.extend(arguments.iter().map(|&argument| host.pool.constant(argument)));
    let bootstraps = host.pool.attribute_of_words("BootstrapMethods", &words);
    host.attribute(&bootstraps);

    let mut world = World::of_files([("Host.class", host.finish().unwrap())]);
    let host = world.load("Host")?;
    let entry = world.link().call_site(host, index)?;
    assert_eq!(world.link().call_site(host, index)?, entry);
    assert_eq!(world.program.method(entry).descriptor(), descriptor.as_bytes());
    let methods = Vec::from_iter(world.program.method(entry).class().methods().map(|method| method.id()));
    methods.into_iter().try_for_each(|method| world.link().verify(method).map(drop))
}

#[track_caller]
fn assert_refused(result: Linked<()>, problem: &str) {
    assert_fails(result, Known::BootstrapMethodError, &["used in Host", problem]);
}

#[test]
fn any_other_bootstrap_is_named() {
    assert_refused(link("groovy/Indy.bootstrap", "run", "()V", &[]), "groovy.Indy.bootstrap");
    assert_refused(link("my/Constants.make", "value", "I", &[]), "my.Constants.make");
    assert_refused(link(CONCAT, "value", "Ljava/lang/String;", &[text("")]), "is not supported");
}

#[test]
fn a_recipe_agrees_with_its_arguments() {
    let concat = |arguments: &[_]| link(CONCAT, "join", "(J[C)Ljava/lang/String;", arguments);
    concat(&[text("\u{2}\u{1}, \u{1}"), text("\u{1}")]).unwrap();
    link("java/lang/invoke/StringConcatFactory.makeConcat", "join", "(DZ)Ljava/lang/Object;", &[]).unwrap();
    assert_refused(concat(&[]), "too few arguments");
    assert_refused(concat(&[Integer(1)]), "wrong kind");
    assert_refused(concat(&[text("\u{1}")]), "fewer tags");
    assert_refused(concat(&[text("\u{1}\u{1}\u{1}")]), "more tags");
    assert_refused(concat(&[text("\u{1}\u{1}\u{2}")]), "too few arguments");
    assert_refused(concat(&[text("\u{1}\u{1}"), text("spare")]), "too many arguments");
    assert_refused(link(CONCAT, "join", "()I", &[text("")]), "does not suit");
}

#[test]
fn a_lambda_fits_its_interface() {
    let lambda = |site, method: &str, kind, implementation| {
        let method = MethodType(method.as_bytes());
        link(LAMBDA, "run", site, &[method, handle(kind, "Other.body", implementation), method])
    };
    let runnable = "()Ljava/lang/Runnable;";
    lambda(runnable, "(BI)D", HandleKind::InvokeStatic, "(SLjava/lang/Long;)F").unwrap();
    for (method, implementation) in
        [("()V", "(I)V"), ("(I)V", "()V"), ("(J)V", "(I)V"), ("(Z)V", "(I)V"), ("()I", "()V")]
    {
        assert_refused(lambda(runnable, method, HandleKind::InvokeStatic, implementation), "cannot adapt");
    }
    assert_refused(lambda(runnable, "()V", HandleKind::InvokeSpecial, "()V"), "not supported");
    assert_refused(lambda("()I", "()V", HandleKind::InvokeStatic, "()V"), "does not return an interface");
    let of_class = lambda("()Ljava/lang/Number;", "()V", HandleKind::InvokeStatic, "()V");
    assert_fails(of_class, Known::IncompatibleClassChangeError, &["java.lang.Number"]);
    let captures_an_address = lambda("(I)Ljava/lang/Runnable;", "()V", HandleKind::InvokeVirtual, "()V");
    assert_fails(captures_an_address, Known::VerifyError, &["found int"]);
}

#[test]
fn markers_and_bridges_may_repeat() {
    let (method, marker) = (MethodType(b"()V"), Class(b"java/io/Serializable"));
    let lambda = |rest: &[_]| {
        let first = [method, handle(HandleKind::InvokeStatic, "Host.body", "()V"), method];
        link(ALTERNATE, "run", "()Ljava/lang/Runnable;", &[&first, rest].concat())
    };
    lambda(&[Integer(7), Integer(2), marker, marker, Integer(1), method]).unwrap();
    assert_refused(lambda(&[Integer(2), Integer(i32::MAX), marker]), "too few arguments");
}

#[test]
fn a_record_asks_for_its_own_methods() {
    let record = |name, descriptor, names| link(RECORD, name, descriptor, &[Class(b"Host"), text(names)]);
    record("toString", "(LHost;)Ljava/lang/String;", "").unwrap();
    assert_refused(record("toString", "(LHost;)Ljava/lang/String;", "a"), "unequal numbers");
    assert_refused(record("hashCode", "(LHost;)J", ""), "does not suit");
    assert_refused(record("clone", "(LHost;)I", ""), "does not make");
}

#[test]
fn a_switch_has_labels_that_it_can_test() {
    let labels = [Class(b"[I"), text("a"), Integer(1)];
    for selector in ["Ljava/lang/Object;", "Ljava/lang/Character;", "Ljava/lang/String;", "[I"] {
        link(SWITCH, "typeSwitch", &format!("({selector}I)I"), &labels).unwrap();
    }
    link(SWITCH, "typeSwitch", "(Ljava/lang/Object;I)I", &[Long(1)]).unwrap();
    assert_refused(link(SWITCH, "typeSwitch", "(Ljava/lang/Object;I)I", &[MethodType(b"()V")]), "wrong kind");
    for (descriptor, label) in [("(II)I", text("a")), ("(II)I", Long(1)), ("(JI)I", Integer(1)), ("(ZI)I", Integer(1))]
    {
        assert_refused(link(SWITCH, "typeSwitch", descriptor, &[label]), "does not suit");
    }
}

#[test]
fn a_site_cannot_make_a_class_of_any_size() {
    let switch = |label, count| link(SWITCH, "typeSwitch", "(Ljava/lang/Object;I)I", &vec![label; count]);
    switch(Class(b"Host"), 1000).unwrap();
    assert_refused(switch(Class(b"Host"), 60_000), "more code than a class can hold");
    assert_refused(switch(text(&"a".repeat(60_000)), 1000), "past the limit");
}
