//! Whole classes: the generated methods, and a `run` that calls each of them and reports.

use fastrand::Rng;
use kvm_classfile::opcode::*;
use kvm_classfile::writer::{Assembler, ClassWriter};
use kvm_classfile::{ClassFlags, Constant, FieldFlags, InvokeKind, MethodFlags};

use crate::body::{Body, Dialect, Target};
use crate::operations::{self, Action, Input, Operation};
use crate::types::{CELL, Frame, THROWABLE, Type};

/// The methods that are generated for each seed, besides the short ones that they call.
pub const METHODS_PER_CLASS: u32 = 10;
const SHORT_METHODS: u32 = 4;

/// The first call of a method resolves what it uses, so later ones may run other code.
const CALLS_PER_METHOD: u32 = 3;

/// A class file.
pub struct Class {
    /// The name of the class, which is in no package.
    pub name: String,
    /// The contents of the file.
    pub bytes: Vec<u8>,
}

pub(crate) struct Generator {
    name: String,
    class: ClassWriter,
    dialect: Dialect,
    operations: Vec<Operation>,
    pub rng: Rng,
}

/// A generated method.
pub(crate) struct Method {
    name: String,
    is_static: bool,
    /// Its call, without any receiver among the inputs.
    call: Operation,
}

/// `GeneratedSEED`, and the class whose initialiser it sets off.
pub fn classes(seed: u32) -> [Class; 2] {
    let mut generator = Generator::new(seed);
    let short = (0..SHORT_METHODS).map(|index| generator.short_method(index)).collect::<Vec<_>>();
    let long =
        (0..METHODS_PER_CLASS).map(|index| generator.method(format!("long{index}"), Some(80))).collect::<Vec<_>>();
    generator.add_run(short.iter().chain(&long));
    [generator.finish(), late_class(seed)]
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

impl Generator {
    pub fn new(seed: u32) -> Self {
        let dialects =
            [Dialect::Inferred, Dialect::StackMapTable, Dialect::Inferred, Dialect::StackMapTable, Dialect::Cldc];
        let (name, dialect) = (format!("Generated{seed}"), dialects[seed as usize % dialects.len()]);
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
        Class { name: self.name, bytes: self.class.finish().expect("methods are far shorter than the limit") }
    }

    /// A method that later ones can call, if it is static.
    fn short_method(&mut self, index: u32) -> Method {
        let method = self.method(format!("short{index}"), None);
        if method.is_static {
            self.operations.push(method.call.clone());
        }
        method
    }

    /// Adds a method of up to `steps` steps, or else a short one.
    pub fn method(&mut self, name: String, steps: Option<u32>) -> Method {
        let code = Assembler::new(&mut self.class.pool);
        let mut body = Body::new(code, &mut self.rng, &self.operations, self.dialect);
        let is_static = !body.one_in(4);
        let parameters = (0..body.rng.u32(..6)).map(|_| body.any_type()).collect::<Vec<_>>();
        for value in (!is_static).then_some(CELL).iter().chain(&parameters) {
            let slot = body.reserve(value.slots() as u16);
            body.frame.locals.set(slot, *value);
        }
        let spare = body.rng.u16(1..6);
        body.free = 0..body.reserve(spare) + spare;
        body.result = (!body.one_in(8)).then(|| body.any_type());
        // A narrow result is narrowed by `ireturn`.
        let result = match body.result {
            Some(Type::Int) => body.pick(&["I", "I", "I", "Z", "B", "C", "S"]).into(),
            other => other.map_or("V".into(), Type::descriptor),
        };
        body.new_line();
        match steps {
            Some(steps) => long_body(&mut body, steps),
            None => {
                let steps = body.rng.u32(..4);
                body.steps(steps);
            }
        }
        body.leave_method();

        let mut flags =
            if is_static { MethodFlags::STATIC } else { body.pick(&[MethodFlags::PUBLIC, MethodFlags::FINAL]) };
        flags.set(MethodFlags::SYNCHRONIZED, body.one_in(10));
        let descriptor = format!("({}){result}", parameters.iter().map(|each| each.descriptor()).collect::<String>());
        let (output, code) = (body.result, body.finish());
        self.class.method(flags, name.as_bytes(), descriptor.as_bytes(), &[code]);
        let how = if is_static { InvokeKind::Static } else { InvokeKind::Virtual };
        let action = Action::Invoke(how, self.name.clone(), name.clone(), descriptor);
        let call = Operation { inputs: parameters.into_iter().map(Input::Any).collect(), output, action, weight: 30 };
        Method { name, is_static, call }
    }

    fn add_run<'m>(&mut self, methods: impl Iterator<Item = &'m Method>) {
        let mut code = Assembler::new(&mut self.class.pool);
        code.op(ALOAD_0).invoke(InvokeKind::Special, b"Cell", b"<init>", b"()V").op(RETURN);
        let code = code.finish(1, 1);
        self.class.method(MethodFlags::PUBLIC, b"<init>", b"()V", &[code]);

        let mut body = Body::new(Assembler::new(&mut self.class.pool), &mut self.rng, &[], self.dialect);
        body.reserve(1);
        body.new_line();
        for method in methods.flat_map(|method| (0..CALLS_PER_METHOD).map(move |_| method)) {
            let [start, end, caught, done] = [(); 4].map(|()| body.code.label());
            body.code.invoke(InvokeKind::Static, b"Support", b"reset", b"()V").bind(start);
            if !method.is_static {
                let name = self.name.as_bytes();
                body.code.class_op(NEW, name).op(DUP).invoke(InvokeKind::Special, name, b"<init>", b"()V");
                body.push(CELL);
                body.headroom(1);
            }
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

fn long_body(body: &mut Body<'_>, most_steps: u32) {
    // Some methods work on locals on both sides of the last that a byte can name.
    if body.one_in(12) {
        let first = body.reserve(0);
        body.reserve(262 - first);
        for (slot, _) in body.frame.locals.values() {
            body.load(slot);
            body.store(251 + slot % 10);
        }
        body.free = 251..262;
    }
    let fuel = body.reserve(1);
    body.int(6);
    body.store(fuel);
    body.fuel = Some(fuel);
    let steps = body.rng.u32(1..=most_steps);
    if body.one_in(3) {
        body.protected(steps);
        body.steps(4);
    } else {
        body.steps(steps);
    }
}
