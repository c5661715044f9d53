//! Golden listings of `invokedynamic`, which a `.j` file cannot have: a method that only passes its parameters to a call
//! site, and the class that is made for the site.

use kvm_classfile::Constant::{self, MethodType};
use kvm_classfile::opcode::{ARETURN, INVOKEDYNAMIC};
use kvm_classfile::writer::{Assembler, ClassWriter};
use kvm_classfile::{
    ClassFlags, DynamicRef, HandleKind, MemberKind, MemberRef, MethodDescriptor, MethodFlags, MethodHandle,
};
use kvm_image::{Loader, Program};
use kvm_link::Linker;

use crate::listing::{Detail, lines};
use crate::listings::assert_listing;
use crate::support::{Classes, name_of, text};

fn handle<'a>(class: &'a [u8], name: &'a [u8], descriptor: &'a [u8]) -> Constant<'a> {
    let member = MemberRef { class, name, descriptor, kind: MemberKind::Method };
    Constant::MethodHandle(MethodHandle { kind: HandleKind::InvokeStatic, member })
}

/// The class `A`, and the index of its call site.
fn host(bootstrap: Constant<'_>, site: DynamicRef<'_>, arguments: &[Constant<'_>]) -> (Vec<u8>, u16) {
    let mut class = ClassWriter::new(61, ClassFlags::PUBLIC, b"A", Some(b"java/lang/Object"));
    let index = class.pool.constant(Constant::InvokeDynamic(site));
    let mut words = vec![1, class.pool.constant(bootstrap), arguments.len() as u16];
    words.extend(arguments.iter().map(|&argument| class.pool.constant(argument)));
    let bootstraps = class.pool.attribute_of_words("BootstrapMethods", &words);
    class.attribute(&bootstraps);

    let (mut code, mut locals) = (Assembler::new(&mut class.pool), 0);
    for parameter in MethodDescriptor::new(site.descriptor).parameters() {
        code.load(parameter.kind(), locals);
        locals += parameter.slots() as u16;
    }
    code.op_u16(INVOKEDYNAMIC, index).raw(&[0, 0]).op(ARETURN);
    let code = code.finish(locals + 1, locals);
    class.method(MethodFlags::STATIC, b"user", site.descriptor, &[code]);
    class.method(MethodFlags::STATIC | MethodFlags::NATIVE, b"body", b"(II)I", &[]);
    (class.finish().unwrap(), index)
}

fn listing(bootstrap: Constant<'_>, name: &str, descriptor: &str, arguments: &[Constant<'_>]) -> String {
    let site = DynamicRef { bootstrap: 0, name: name.as_bytes(), descriptor: descriptor.as_bytes() };
    let (file, index) = host(bootstrap, site, arguments);
    let mut linker = Linker::new(Box::new(Classes([("A".into(), file)].into())));
    // Copies of the library's methods would tie the listing to them.
    linker.stop_inlining();
    let mut program = Program::new(kvm_classlib::IMAGE, usize::MAX);
    let host = linker.load(&mut program, b"A").unwrap();
    let entry = linker.link(&mut program).call_site(host, index).unwrap();
    let methods = program.class(host).methods().chain(program.method(entry).class().methods());
    let mut listing = format!("# invokedynamic {name} {descriptor}\n");
    for id in Vec::from_iter(methods.filter(|method| method.awaits_translation()).map(|method| method.id())) {
        linker.translate(&mut program, id, &|_| false).unwrap();
        let (method, code) = (program.method(id), lines(&program, program.method(id), Detail::Nothing, &[]));
        listing += &format!("\n{} {}\n", name_of(method), text(method.descriptor()));
        listing.extend(code.iter().map(|line| format!("    {}\n", line.trim_end())));
    }
    listing
}

#[test]
fn lambdas() {
    let bootstrap = handle(b"java/lang/invoke/LambdaMetafactory", b"metafactory", b"()V");
    let arguments = |signature| [MethodType(signature), handle(b"A", b"body", b"(II)I"), MethodType(signature)];
    let capturing = listing(bootstrap, "applyAsInt", "(I)Ljava/util/function/IntUnaryOperator;", &arguments(b"(I)I"));
    let constant = listing(bootstrap, "applyAsInt", "()Ljava/util/function/IntBinaryOperator;", &arguments(b"(II)I"));
    assert_listing("lambdas", &format!("{capturing}\n{constant}"));
}

#[test]
fn concatenation() {
    let bootstrap = handle(b"java/lang/invoke/StringConcatFactory", b"makeConcatWithConstants", b"()V");
    let joined = listing(bootstrap, "join", "(IJ)Ljava/lang/String;", &[Constant::String(b"from \x01-\x01")]);
    let number = listing(bootstrap, "join", "(I)Ljava/lang/String;", &[Constant::String(b"\x01")]);
    // The size of a builder is the library's business.
    let stable = |line: &str| match line.rsplit_once(", ") {
        Some((start, _)) if line.contains(" New ") => format!("{start}, _\n"),
        _ => format!("{line}\n"),
    };
    assert_listing("concatenation", &format!("{joined}\n{number}").lines().map(stable).collect::<String>());
}
