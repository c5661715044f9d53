//! Whole classes: the generated methods, and a `run` that calls each of them and reports.

use std::collections::BTreeMap;
use std::sync::Mutex;

use fastrand::Rng;
use kvm_classfile::opcode::*;
use kvm_classfile::writer::{Assembler, ClassWriter};
use kvm_classfile::{ClassFlags, Constant, FieldFlags, InvokeKind, MethodFlags};

use crate::body::{Body, Dialect, Target};
use crate::methods::Size;
use crate::operations::{self, Action, Input, Operation};
use crate::types::{Frame, GENERATED, THROWABLE, Type};

/// The methods that are generated for each seed, besides the short ones that they call.
pub const METHODS_PER_CLASS: u32 = 10;
const SHORT_METHODS: u32 = 12;

/// The first call of a method resolves what it uses, so later ones may run other code. The last has a subclass to find.
const ROUNDS: u32 = 3;

/// A class file.
pub struct Class {
    /// The name of the class, which is in no package.
    pub name: String,
    /// The contents of the file.
    pub bytes: Vec<u8>,
}

pub(crate) struct Generator {
    name: &'static str,
    class: ClassWriter,
    dialect: Dialect,
    operations: Vec<Operation>,
    pub rng: Rng,
}

/// A generated method.
pub(crate) struct Method {
    name: String,
    descriptor: String,
    flags: MethodFlags,
    call: Operation,
}

/// `GeneratedSEED`, the class whose initialiser it sets off, and its subclass.
pub fn classes(seed: u32) -> [Class; 3] {
    classes_of(seed, SHORT_METHODS, METHODS_PER_CLASS, 80)
}

/// The same with few methods, for a fuzzer to start from.
pub fn small_classes(seed: u32) -> [Class; 3] {
    classes_of(seed, 2, 1, 40)
}

fn classes_of(seed: u32, short: u32, long: u32, steps: u32) -> [Class; 3] {
    let mut generator = Generator::new(seed);
    let mut methods = Vec::from_iter((0..short).map(|index| generator.short_method(index)));
    let heir = heir_class(seed, generator.name, &methods);
    methods.extend((0..long).map(|index| generator.method(format!("long{index}"), Size::Steps(steps))));
    generator.add_run(&methods, &heir.name);
    generator.add_main();
    [generator.finish(), late_class(seed), heir]
}

fn add_constructor(class: &mut ClassWriter, superclass: &str) {
    let mut code = Assembler::new(&mut class.pool);
    code.op(ALOAD_0).invoke(InvokeKind::Special, superclass.as_bytes(), b"<init>", b"()V").op(RETURN);
    let code = code.finish(1, 1);
    class.method(MethodFlags::PUBLIC, b"<init>", b"()V", &[code]);
}

/// A class that overrides what it can of `methods`, to show that it was called.
fn heir_class(seed: u32, parent: &str, methods: &[Method]) -> Class {
    let name = format!("Heir{seed}");
    let mut class =
        ClassWriter::new(49, ClassFlags::PUBLIC | ClassFlags::SUPER, name.as_bytes(), Some(parent.as_bytes()));
    add_constructor(&mut class, parent);
    for Method { name, descriptor, call, .. } in methods.iter().filter(|it| it.flags.contains(MethodFlags::PUBLIC)) {
        let (mut code, mut slot) = (Assembler::new(&mut class.pool), 0);
        code.int(1).invoke(InvokeKind::Static, b"Support", b"see", b"(I)V");
        for input in &call.inputs {
            let Input::Any(parameter) = input else { unreachable!("a method takes any arguments") };
            code.load(parameter.kind(), slot);
            slot += parameter.slots() as u16;
        }
        code.invoke(InvokeKind::Special, parent.as_bytes(), name.as_bytes(), descriptor.as_bytes());
        code.return_value(call.output.map(Type::kind));
        let code = code.finish(slot + 1, slot);
        class.method(MethodFlags::PUBLIC, name.as_bytes(), descriptor.as_bytes(), &[code]);
    }
    Class { name, bytes: class.finish().expect("it is tiny") }
}

fn late_name(seed: u32) -> String {
    format!("Late{seed}")
}

fn late_class(seed: u32) -> Class {
    let name = late_name(seed);
    let mut class = ClassWriter::new(49, ClassFlags::SUPER, name.as_bytes(), Some(b"java/lang/Object"));
    class.field(FieldFlags::STATIC, b"value", b"I", &[]);
    let mut code = Assembler::new(&mut class.pool);
    code.int(3).raw(&[NEWARRAY, 10]).invoke(InvokeKind::Static, b"Support", b"see", b"(Ljava/lang/Object;)V");
    code.int(77).op(DUP).field(PUTSTATIC, b"Support", b"i", b"I").field(PUTSTATIC, name.as_bytes(), b"value", b"I");
    code.op(RETURN);
    let code = code.finish(2, 0);
    class.method(MethodFlags::STATIC, b"<clinit>", b"()V", &[code]);
    let mut code = Assembler::new(&mut class.pool);
    code.op(ALOAD_0).op(ARETURN);
    let code = code.finish(1, 1);
    class.method(MethodFlags::STATIC, b"same", b"(Ljava/lang/Object;)Ljava/lang/Object;", &[code]);
    Class { name, bytes: class.finish().expect("it is tiny") }
}

/// Types are copied freely, so the few bytes of a name are kept for good.
fn class_name(seed: u32) -> &'static str {
    static NAMES: Mutex<BTreeMap<u32, &str>> = Mutex::new(BTreeMap::new());
    NAMES.lock().unwrap().entry(seed).or_insert_with(|| format!("{GENERATED}{seed}").leak())
}

impl Generator {
    pub fn new(seed: u32) -> Self {
        let dialects =
            [Dialect::Inferred, Dialect::StackMapTable, Dialect::Inferred, Dialect::StackMapTable, Dialect::Cldc];
        let (name, dialect) = (class_name(seed), dialects[seed as usize % dialects.len()]);
        let flags = ClassFlags::PUBLIC | ClassFlags::SUPER;
        let mut class = ClassWriter::new(dialect as u16, flags, name.as_bytes(), Some(b"Cell"));
        class.interface(b"java/lang/Runnable");
        Self {
            name,
            class,
            dialect,
            operations: operations::standard(&late_name(seed)),
            rng: Rng::with_seed(seed.into()),
        }
    }

    pub fn finish(self) -> Class {
        Class { name: self.name.into(), bytes: self.class.finish().expect("methods are far shorter than the limit") }
    }

    /// A method that later ones can call.
    fn short_method(&mut self, index: u32) -> Method {
        let size = if index % 4 == 3 { Size::Short } else { Size::Tiny };
        let method = self.method(format!("short{index}"), size);
        self.operations.push(method.call.clone());
        method
    }

    pub fn method(&mut self, name: String, size: Size) -> Method {
        let code = Assembler::new(&mut self.class.pool);
        let mut body = Body::new(code, &mut self.rng, &self.operations, self.dialect);
        let (mut flags, how) = body.pick(&[
            (MethodFlags::STATIC, InvokeKind::Static),
            (MethodFlags::STATIC, InvokeKind::Static),
            (MethodFlags::PUBLIC, InvokeKind::Virtual),
            (MethodFlags::FINAL, InvokeKind::Virtual),
            (MethodFlags::PRIVATE, InvokeKind::Special),
        ]);
        flags.set(MethodFlags::SYNCHRONIZED, body.one_in(12));
        let receiver = (how != InvokeKind::Static).then_some(Type::Class(self.name));
        let parameters = body.write_method(receiver, size);
        // A narrow result is narrowed by `ireturn`.
        let result = match body.result {
            Some(Type::Int) => body.pick(&["I", "I", "I", "Z", "B", "C", "S"]).into(),
            other => other.map_or("V".into(), Type::descriptor),
        };
        let descriptor = format!("({}){result}", parameters.iter().map(|each| each.descriptor()).collect::<String>());
        let (output, code) = (body.result, body.finish());
        self.class.method(flags, name.as_bytes(), descriptor.as_bytes(), &[code]);
        let action = Action::Invoke(how, self.name.into(), name.clone(), descriptor.clone());
        let inputs = receiver.into_iter().chain(parameters).map(Input::Any).collect();
        Method { name, descriptor, flags, call: Operation { inputs, output, action, weight: 25 } }
    }

    fn add_main(&mut self) {
        let (name, mut code) = (self.name.as_bytes(), Assembler::new(&mut self.class.pool));
        code.class_op(NEW, name).op(DUP).invoke(InvokeKind::Special, name, b"<init>", b"()V");
        code.invoke(InvokeKind::Virtual, name, b"run", b"()V").op(RETURN);
        let code = code.finish(2, 1);
        self.class.method(MethodFlags::PUBLIC | MethodFlags::STATIC, b"main", b"([Ljava/lang/String;)V", &[code]);
    }

    fn add_run(&mut self, methods: &[Method], heir: &str) {
        let (name, descriptor) = (self.name.as_bytes(), Type::Class(self.name).descriptor());
        add_constructor(&mut self.class, "Cell");
        self.class.field(FieldFlags::STATIC, b"self", descriptor.as_bytes(), &[]);

        let mut body = Body::new(Assembler::new(&mut self.class.pool), &mut self.rng, &[], self.dialect);
        body.reserve(1);
        body.new_line();
        for (round, method) in (1..=ROUNDS).flat_map(|round| methods.iter().map(move |method| (round, method))) {
            let [start, end, caught, done] = [(); 4].map(|()| body.code.label());
            body.code.invoke(InvokeKind::Static, b"Support", b"reset", b"()V");
            body.code.constant(Constant::String(if round == ROUNDS { heir.as_bytes() } else { name }));
            body.code.invoke(InvokeKind::Static, b"Support", b"instance", b"(Ljava/lang/String;)Ljava/lang/Object;");
            body.code.class_op(CHECKCAST, name).field(PUTSTATIC, name, b"self", descriptor.as_bytes()).bind(start);
            body.apply(&method.call, 0, 0);
            method.call.output.into_iter().for_each(|_| body.show());
            body.code.bind(end).branch(GOTO, done).handler(start, end, caught, None);
            body.place(&Target { label: caught, frame: Frame { stack: vec![THROWABLE], ..Frame::default() } });
            body.show();
            body.place(&Target { label: done, frame: Frame::default() });
            body.code.constant(Constant::String(format!("{}.{} ", self.name, method.name).as_bytes()));
            body.code.invoke(InvokeKind::Static, b"Support", b"report", b"(Ljava/lang/String;)V");
        }
        body.code.op(RETURN);
        let code = body.finish();
        self.class.method(MethodFlags::PUBLIC, b"run", b"()V", &[code]);
    }
}
