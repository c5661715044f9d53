//! Finds where the application reflects. It reads bytecode, since the translator may have inlined the call.

use std::collections::HashMap;

use kvm_classfile::{ClassFile, Constant, Dotted, Instruction, MemberRef, Text, decode};
use kvm_image::{ClassFlags, MethodId};

use crate::shake::Shaker;

/// What a use needs of the image.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Needs {
    /// At most the classes that it names.
    Classes,
    /// Reflective data.
    Data,
    /// To define a class, which takes the linker.
    Linker,
}

/// An instruction that calls into reflection, method handles, proxies or loaders.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Use {
    /// The method, with its file and line.
    pub place: String,
    /// What it calls, such as `java.lang.Class#getMethods`.
    pub callee: String,
    pub needs: Needs,
}

/// The linker does the work of these when it makes the image.
const JAVAC_BOOTSTRAPS: [&[u8]; 4] = [
    b"java/lang/invoke/LambdaMetafactory",
    b"java/lang/invoke/StringConcatFactory",
    b"java/lang/runtime/ObjectMethods",
    b"java/lang/runtime/SwitchBootstraps",
];

/// Parts of the names of the methods of `Class` that read its outline.
const DESCRIBING: [&str; 12] = [
    "Annotat",
    "getClasses",
    "getConstructor",
    "getDeclared",
    "getEnclosing",
    "getField",
    "getGeneric",
    "getMethod",
    "getNest",
    "getPermitted",
    "getRecordComponents",
    "getTypeParameters",
];

/// Those in the code that runs, in order.
pub(crate) fn find(shaker: &mut Shaker) -> Vec<Use> {
    let is_own = |id: &MethodId| !shaker.program().method(*id).class().flags().contains(ClassFlags::LIBRARY);
    let methods = Vec::from_iter(shaker.kept.running().filter(is_own));
    let heirs = heirs(shaker);
    let (link, mut uses) = (shaker.linker.link(), Vec::new());
    for id in methods {
        if let Ok((file, index)) = link.method_file(id) {
            find_in(&heirs, file, index, &mut uses);
        }
    }
    uses.sort();
    uses.dedup();
    uses
}

/// The nearest superclass in the library, by the name of each of the application's classes.
type Heirs = HashMap<Vec<u8>, Vec<u8>>;

fn heirs(shaker: &Shaker) -> Heirs {
    let pairs = shaker.program().classes().filter_map(|class| {
        let ancestor = class.lineage().find(|it| it.flags().contains(ClassFlags::LIBRARY))?;
        Some((class.name().to_owned(), ancestor.name().to_owned())).filter(|_| ancestor.id() != class.id())
    });
    pairs.collect()
}

fn find_in(heirs: &Heirs, file: &ClassFile, index: usize, uses: &mut Vec<Use>) {
    let (method, mut next) = (file.method(index), 0);
    let Some(code) = method.code() else { return };
    while let Ok((instruction, after)) = decode(code.bytes(), next) {
        let offset = std::mem::replace(&mut next, after);
        let Some((callee, needs)) = use_by(heirs, file, instruction) else { continue };
        let line = code.line_numbers().filter(|it| it.start <= offset).max_by_key(|it| it.start);
        let line = file.source_file().zip(line).map(|(name, it)| format!(" ({}:{})", Text(name), it.line));
        let (class, name, descriptor) = (Dotted(file.name()), Text(method.name()), Text(method.descriptor()));
        uses.push(Use { place: format!("{class}#{name}{descriptor}{}", line.unwrap_or_default()), callee, needs });
    }
}

fn use_by(heirs: &Heirs, file: &ClassFile, instruction: Instruction<'_>) -> Option<(String, Needs)> {
    use Instruction::*;
    let (Invoke(_, index) | InvokeDynamic(index) | Ldc(index) | Ldc2(index)) = instruction else { return None };
    let spell = |member: MemberRef<'_>| format!("{}#{}", Dotted(member.class), Text(member.name));
    match file.constant(index)? {
        Constant::Member(callee) => Some((spell(callee), needs_of_call(heirs, callee)?)),
        Constant::InvokeDynamic(site) | Constant::Dynamic(site) => {
            let bootstrap = file.bootstrap_method(site.bootstrap)?.handle.member;
            (!JAVAC_BOOTSTRAPS.contains(&bootstrap.class))
                .then(|| (format!("the bootstrap method {}", spell(bootstrap)), Needs::Linker))
        }
        Constant::MethodHandle(handle) => Some((format!("a handle of {}", spell(handle.member)), Needs::Linker)),
        _ => None,
    }
}

fn needs_of_call(heirs: &Heirs, callee: MemberRef<'_>) -> Option<Needs> {
    let class = Text(heirs.get(callee.class).map_or(callee.class, Vec::as_slice)).to_string();
    let name = &*Text(callee.name).to_string();
    Some(match (class.as_str(), name) {
        ("java/lang/Class", "forName" | "newInstance") | ("java/util/ServiceLoader", _) => Needs::Classes,
        ("java/lang/Class", _) if DESCRIBING.iter().any(|part| name.contains(part)) => Needs::Data,
        ("java/io/ObjectInputStream", "readObject") | ("java/io/ObjectOutputStream", "writeObject") => Needs::Data,
        ("java/lang/reflect/Proxy", "newProxyInstance" | "getProxyClass") => Needs::Linker,
        ("java/net/URLClassLoader", "<init>" | "newInstance") => Needs::Linker,
        ("java/lang/ClassLoader" | "java/security/SecureClassLoader" | "java/net/URLClassLoader", _) => match name {
            "defineClass" => Needs::Linker,
            "loadClass" | "findSystemClass" => Needs::Classes,
            _ => return None,
        },
        ("java/lang/invoke/MethodHandles$Lookup", "defineClass" | "defineHiddenClass") => Needs::Linker,
        ("java/lang/invoke/LambdaMetafactory", _) => Needs::Linker,
        ("java/lang/reflect/Modifier", _) => return None,
        (class, _) if class.ends_with("Exception") || class.ends_with("Error") => return None,
        (class, _) if class.starts_with("java/lang/invoke/") || class.starts_with("java/lang/reflect/") => {
            Needs::Classes
        }
        _ => return None,
    })
}
