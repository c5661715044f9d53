//! Small class files, and a linker to load them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt::Debug;

use kvm_classfile::writer::{Assembler, ClassWriter};
use kvm_classfile::{ClassFlags, FieldFlags, InvokeKind, MemberKind, MemberRef, MethodFlags, opcode};
use kvm_image::{Class, ClassId, Known, LinkError, MethodId, Program};
use kvm_link::{Link, Linker, ResolvedCall, ResolvedField};
use kvm_platform::{ClassSource, SourceError};

pub const PACKAGE: u16 = 0;
pub const PUBLIC: u16 = 0x1;
pub const PRIVATE: u16 = 0x2;
pub const PROTECTED: u16 = 0x4;
pub const STATIC: u16 = 0x8;
pub const FINAL: u16 = 0x10;
pub const INTERFACE: u16 = 0x200;
pub const ABSTRACT: u16 = 0x400;

pub type Linked<T> = Result<T, LinkError>;

/// A class file to write. Every class has the static method `user()V`, from which references are made.
#[derive(Clone, Debug)]
pub struct Spec {
    pub name: String,
    pub version: u16,
    pub flags: u16,
    pub superclass: String,
    pub interfaces: Vec<String>,
    pub fields: Vec<(u16, String, String)>,
    pub methods: Vec<(u16, String, String)>,
    pub class_lists: Vec<(&'static str, Vec<String>)>,
}

pub fn class(name: &str) -> Spec {
    let (interfaces, fields, methods, class_lists) = Default::default();
    let superclass = "java/lang/Object".into();
    Spec { name: name.into(), version: 61, flags: PUBLIC, superclass, interfaces, fields, methods, class_lists }
}

pub fn interface(name: &str) -> Spec {
    class(name).flags(PUBLIC | INTERFACE | ABSTRACT)
}

impl Spec {
    pub fn version(self, version: u16) -> Self {
        Self { version, ..self }
    }

    pub fn flags(self, flags: u16) -> Self {
        Self { flags, ..self }
    }

    pub fn extends(self, superclass: &str) -> Self {
        Self { superclass: superclass.into(), ..self }
    }

    pub fn implements(mut self, interface: &str) -> Self {
        self.interfaces.push(interface.into());
        self
    }

    pub fn field(mut self, flags: u16, name: &str, descriptor: &str) -> Self {
        self.fields.push((flags, name.into(), descriptor.into()));
        self
    }

    /// Adds a method that has no parameters and no result.
    pub fn method(mut self, flags: u16, name: &str) -> Self {
        self.methods.push((flags, name.into(), "()V".into()));
        self
    }

    /// Adds `NestHost`, `NestMembers` or `PermittedSubclasses`.
    pub fn naming(mut self, attribute: &'static str, classes: &[&str]) -> Self {
        self.class_lists.push((attribute, classes.iter().map(|&name| name.into()).collect()));
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let flags = ClassFlags::from_bits_retain(self.flags);
        let mut file = ClassWriter::new(self.version, flags, self.name.as_bytes(), Some(self.superclass.as_bytes()));
        self.interfaces.iter().for_each(|name| file.interface(name.as_bytes()));
        for (flags, name, descriptor) in &self.fields {
            file.field(FieldFlags::from_bits_retain(*flags), name.as_bytes(), descriptor.as_bytes(), &[]);
        }
        for (flags, name, descriptor) in self.methods.iter().chain([&(PUBLIC | STATIC, "user".into(), "()V".into())]) {
            let mut code = Assembler::new(&mut file.pool);
            code.op(opcode::RETURN);
            let code = Vec::from_iter((flags & ABSTRACT == 0).then(|| code.finish(0, 1)));
            file.method(MethodFlags::from_bits_retain(*flags), name.as_bytes(), descriptor.as_bytes(), &code);
        }
        for (attribute, classes) in &self.class_lists {
            let mut words = Vec::from_iter((*attribute != "NestHost").then_some(classes.len() as u16));
            words.extend(classes.iter().map(|name| file.pool.class(name.as_bytes())));
            let attribute = file.pool.attribute_of_words(attribute, &words);
            file.attribute(&attribute);
        }
        file.finish().unwrap()
    }
}

struct Files(HashMap<String, Vec<u8>>);

impl ClassSource for Files {
    fn read(&mut self, path: &str, _limit: usize) -> Result<Option<Cow<'static, [u8]>>, SourceError> {
        assert!(path.split('/').all(|part| !matches!(part, "" | "." | "..")), "{path} was asked for");
        match self.0.get(path) {
            Some(bytes) if bytes == UNREADABLE => Err(SourceError::new("the disk is on fire")),
            found => Ok(found.cloned().map(Cow::Owned)),
        }
    }
}

/// The contents of a file that cannot be read.
pub const UNREADABLE: &[u8] = b"unreadable";

pub struct World {
    pub program: Program,
    pub linker: Linker,
}

impl World {
    pub fn new(classes: impl IntoIterator<Item = Spec>) -> Self {
        Self::with_limit(usize::MAX, classes)
    }

    pub fn with_limit(bytes: usize, classes: impl IntoIterator<Item = Spec>) -> Self {
        let world = Self::of_files(classes.into_iter().map(|class| (format!("{}.class", class.name), class.bytes())));
        Self { program: Program::new(kvm_classlib::IMAGE, bytes), ..world }
    }

    pub fn of_files(files: impl IntoIterator<Item = (impl Into<String>, Vec<u8>)>) -> Self {
        let files = Files(files.into_iter().map(|(path, bytes)| (path.into(), bytes)).collect());
        Self { program: Program::new(kvm_classlib::IMAGE, usize::MAX), linker: Linker::new(Box::new(files)) }
    }

    pub fn link(&mut self) -> Link<'_> {
        self.linker.link(&mut self.program)
    }

    pub fn load(&mut self, name: &str) -> Linked<ClassId> {
        self.link().load(name.as_bytes())
    }

    pub fn class(&mut self, name: &str) -> Class<'_> {
        let id = self.load(name).unwrap();
        self.program.class(id)
    }

    /// The method `Class.name` that has no parameters and no result.
    pub fn method(&mut self, name: &str) -> MethodId {
        let (class, name) = name.split_once('.').unwrap();
        self.class(class).method(name.as_bytes(), b"()V").unwrap().id()
    }

    /// The name of the class that declares `method`.
    pub fn owner(&self, method: MethodId) -> String {
        String::from_utf8_lossy(self.program.method(method).class().name()).into_owned()
    }

    /// Resolves a call of `Class.name`, a reference whose kind suits the class.
    pub fn call(&mut self, from: &str, kind: InvokeKind, callee: &str) -> Linked<ResolvedCall> {
        let (class, name) = callee.split_once('.').unwrap();
        let is_interface = self.load(class).is_ok_and(|id| self.program.class(id).is_interface());
        let reference = if is_interface { MemberKind::InterfaceMethod } else { MemberKind::Method };
        let member = MemberRef { class: class.as_bytes(), name: name.as_bytes(), descriptor: b"()V", kind: reference };
        let from = self.class(from).id();
        self.link().resolve_call(from, kind, member)
    }

    /// Resolves `Class.name:descriptor` for the instruction `op` in the method `from`.
    pub fn field(&mut self, from: &str, op: u8, field: &str) -> Linked<ResolvedField> {
        let [class, name, descriptor] = field.split(['.', ':']).map(str::as_bytes).collect::<Vec<_>>()[..] else {
            panic!("{field} is not Class.name:descriptor")
        };
        let is_static = matches!(op, opcode::GETSTATIC | opcode::PUTSTATIC);
        let is_write = matches!(op, opcode::PUTFIELD | opcode::PUTSTATIC);
        let (from, member) = (self.method(from), MemberRef { class, name, descriptor, kind: MemberKind::Field });
        self.link().resolve_field(from, member, is_static, is_write)
    }
}

/// Checks that `result` is an error of `kind` whose message has each of `words`.
#[track_caller]
pub fn assert_fails<T: Debug>(result: Linked<T>, kind: Known, words: &[&str]) {
    let error = result.unwrap_err();
    assert!(error.kind == kind && words.iter().all(|word| error.message.contains(word)), "{error}");
}
