//! Translation of verified bytecode to register code, one method at a time.
//!
//! One pass runs each basic block ([`blocks`]) on a symbolic operand [`stack`], whose values are slots or constants. So loads
//! and constants cost no instruction, and a result goes straight to the local that it is stored in:
//!
//! ```text
//! iload_0, iconst_5, iadd, istore_1    =>    IAddImm r1, r0, 5
//! ```
//!
//! The pass appends to a list of instructions whose targets are labels ([`code`]), in a frame that [`slots`] has laid out.
//! [`fuse`] then joins common pairs, and [`assemble`] encodes the list with its handlers, reference maps and lines.
//! `tests/translation/snapshots` shows each of these steps at work. All state lasts for one method, and [`kinds`]
//! works out again what a compiler needs to know of it.
//!
//! References are resolved here, since code in flash cannot be patched. One that fails becomes an instruction that
//! throws the error, so it harms only the code that reaches it. One that needs a program's loader is [`deferred`].
//!
//! It must not know how instructions are run. It may remove a point at which threads switch, and must never add one: see
//! [`Op::may_switch_threads`].

mod arithmetic;
mod assemble;
mod blocks;
mod branches;
mod calls;
mod code;
mod deferred;
mod fuse;
mod inline;
pub(crate) mod kinds;
mod objects;
mod slots;
mod stack;

use alloc::boxed::Box;
use alloc::vec::Vec;

use kvm_classfile::{ClassFile, Code as Bytecode, Constant, Instruction, mutf8};
use kvm_image::isa::{Op, view};
use kvm_image::{ClassId, Full, Known, MethodId, ValueKind, memory};
use kvm_verifier::{BlockId, Flow};

use self::blocks::Plan;
use self::code::Code;
pub(crate) use self::deferred::resolve_instruction;
use self::slots::Slots;
use self::stack::Stack;
use crate::bootstrap::{NEEDS_THE_LIBRARY, Purpose, call_site};
use crate::common::errors::{Linked, error};
use crate::common::primitives::primitive_class;
use crate::load::headroom;
use crate::resolve::Resolver;

/// What the caller decides about a translation.
pub(crate) struct Options<'o> {
    /// Classes for which this holds need no more checks of their initialisation.
    pub initialized: &'o dyn Fn(ClassId) -> bool,
    pub inlines: bool,
    /// Whether a class that the class path lacks may be defined by the time that its instruction runs.
    pub defers_missing_classes: bool,
}

/// Verifies `method` and gives it code.
pub(crate) fn translate(resolver: &mut Resolver<'_>, method: MethodId, options: &Options<'_>) -> Linked {
    resolver.reset_steps();
    translate_within(resolver, method, options, &[])
}

/// The headroom to verify and translate `code`, apart from the verifier's frames, which grow fallibly.
pub(crate) fn headroom_for(code: Bytecode<'_>) -> usize {
    let slots = usize::from(code.max_locals()) + usize::from(code.max_stack());
    256 * headroom::WORD + 64 * code.bytes().len() + 64 * slots + 64 * code.handlers().len()
}

/// Translates on behalf of `callers`, which are being translated and may inline `method`.
fn translate_within(
    resolver: &mut Resolver<'_>,
    method: MethodId,
    options: &Options<'_>,
    callers: &[MethodId],
) -> Linked {
    if !kvm_image::HAS_REFLECTION {
        return translate_in_namespace(resolver, method, options, callers);
    }
    let outer = resolver.loader.program.enter(resolver.program().method(method).class().namespace());
    let result = translate_in_namespace(resolver, method, options, callers);
    resolver.loader.program.enter(outer);
    result
}

fn translate_in_namespace(
    resolver: &mut Resolver<'_>,
    method: MethodId,
    options: &Options<'_>,
    callers: &[MethodId],
) -> Linked {
    let (file, index) = resolver.loader.method_file(method)?;
    let class = resolver.program().method(method).class_id();
    let flow = resolver.verify(class, file, index)?;
    let bytecode = file.method(index).code().ok_or_else(|| error!(LinkageError, "a method has no bytecode"))?;
    let slots = Slots::new(resolver.program().method(method), bytecode, &flow)?;
    let mut translator = Box::new(Translator {
        class,
        plans: blocks::plan(bytecode, &flow)?,
        code: Code::new(flow.blocks().len(), slots.stack_base)?,
        stack: Stack::new(slots.stack_base, bytecode.max_stack())?,
        block: 0,
        resolver,
        method,
        options,
        callers,
        file,
        bytecode,
        flow: &flow,
        slots,
    });
    translator.translate_blocks()?;
    fuse::fuse(&mut translator.code)?;
    translator.assemble()
}

/// An empty vector with room for `capacity` items.
fn reserved<T>(capacity: usize) -> Result<Vec<T>, Full> {
    let mut items = Vec::new();
    memory::reserve_exact(&mut items, capacity, 0)?;
    Ok(items)
}

fn filled<T: Clone>(length: usize, item: T) -> Result<Vec<T>, Full> {
    let mut items = reserved(length)?;
    items.resize(length, item);
    Ok(items)
}

/// The instruction at `offset` of verified code, and the offset after it.
fn decode(bytecode: Bytecode<'_>, offset: u16) -> (Instruction<'_>, u16) {
    kvm_classfile::decode(bytecode.bytes(), offset).expect("verified")
}

fn value_kind(kind: kvm_classfile::ValueKind) -> ValueKind {
    match kind {
        kvm_classfile::ValueKind::Int | kvm_classfile::ValueKind::Float => ValueKind::Word,
        kvm_classfile::ValueKind::Long => ValueKind::Long,
        kvm_classfile::ValueKind::Double => ValueKind::Double,
        kvm_classfile::ValueKind::Reference => ValueKind::Reference,
    }
}

struct Translator<'t, 'a> {
    resolver: &'t mut Resolver<'a>,
    method: MethodId,
    class: ClassId,
    options: &'t Options<'t>,
    callers: &'t [MethodId],
    file: &'a ClassFile,
    bytecode: Bytecode<'a>,
    flow: &'t Flow,
    slots: Slots,
    plans: Vec<Plan>,
    /// The block whose turn it is. Copies of others may be translated as part of it.
    block: BlockId,
    stack: Stack,
    code: Code,
}

impl Translator<'_, '_> {
    /// Translates an instruction that always goes on with the next.
    fn translate_plain(&mut self, instruction: Instruction<'_>) -> Linked {
        use Instruction::*;
        match instruction {
            Nop => {}
            NullConst => self.push_constant(ValueKind::Reference, 0),
            IntConst(value) => self.push_constant(ValueKind::Word, (value as u32).into()),
            LongConst(value) => self.push_constant(ValueKind::Long, value as u64),
            FloatConst(value) => self.push_constant(ValueKind::Word, value.to_bits().into()),
            DoubleConst(value) => self.push_constant(ValueKind::Double, value.to_bits()),
            Ldc(index) => self.load_constant(index, ValueKind::Reference)?,
            Ldc2(index) => self.load_constant(index, ValueKind::Long)?,
            Load(kind, local) => self.load_local(value_kind(kind), local),
            Store(_, local) => self.store_local(local),
            Increment(local, amount) => self.increment(local, amount),
            Pop => self.drop_slots(1),
            Pop2 => self.drop_slots(2),
            Dup => self.duplicate(1, 0),
            DupX1 => self.duplicate(1, 1),
            DupX2 => self.duplicate(1, 2),
            Dup2 => self.duplicate(2, 0),
            Dup2X1 => self.duplicate(2, 1),
            Dup2X2 => self.duplicate(2, 2),
            Swap => {
                self.duplicate(1, 1);
                self.drop_slots(1);
            }
            Arithmetic(operator, kind) => self.arithmetic(operator, kind),
            Negate(kind) => self.negate(kind),
            Convert(from, to) => self.convert(from, to),
            Compare(comparison) => self.compare(comparison),
            ArrayLoad(element) => self.load_element(element),
            ArrayStore(element) => self.store_element(element),
            ArrayLength => self.unary(Op::ArrayLength, ValueKind::Word),
            GetStatic(index) => self.get_field(index, true)?,
            GetField(index) => self.get_field(index, false)?,
            PutStatic(index) => self.put_field(index, true)?,
            PutField(index) => self.put_field(index, false)?,
            Invoke(kind, index) => self.invoke(kind, index)?,
            InvokeDynamic(index) => self.invoke_dynamic(index)?,
            New(index) => self.new_object(index)?,
            NewArray(element) => {
                let class = self.resolver.loader.array_of(primitive_class(element).id());
                self.new_array(class)?;
            }
            NewReferenceArray(index) => {
                let class = self.resolve_class(index).and_then(|component| self.resolver.loader.array_of(component));
                self.new_array(class)?;
            }
            NewMultiArray(index, dimensions) => self.new_multi_array(index, dimensions)?,
            CheckCast(index) => self.test_type(index, true)?,
            InstanceOf(index) => self.test_type(index, false)?,
            MonitorEnter => {
                self.unary(Op::MonitorEnter, ValueKind::Reference);
                self.pop();
            }
            MonitorExit => self.consume(Op::MonitorExit),
            If(..) | IfInts(..) | IfReferences(..) | IfNull(..) | Goto(_) | Jsr(_) | Ret(_) | TableSwitch(_)
            | LookupSwitch(_) | Return(_) | Throw => unreachable!("it ends a block"),
        }
        Ok(())
    }

    /// `ldc`. A constant that cannot be had is of the kind `otherwise`, unless its descriptor says.
    fn load_constant(&mut self, index: u16, otherwise: ValueKind) -> Linked {
        match self.file.constant(index) {
            Some(Constant::Integer(value)) => self.push_constant(ValueKind::Word, (value as u32).into()),
            Some(Constant::Float(bits)) => self.push_constant(ValueKind::Word, bits.into()),
            Some(Constant::Long(value)) => self.push_constant(ValueKind::Long, value as u64),
            Some(Constant::Double(bits)) => self.push_constant(ValueKind::Double, bits),
            Some(Constant::String(text)) => {
                let string = self.resolver.loader.string(text)?;
                self.produce_object(Op::ConstString, view::StringConstant { dst: self.stack.top, string });
            }
            Some(Constant::Class(_)) => match self.resolve_class_or_blank(index) {
                Ok((class, is_blank)) => {
                    self.produce_object(Op::ConstClass, view::ClassConstant { dst: self.stack.top, class });
                    self.resolve_first(is_blank);
                }
                Err(error) => self.fail(error, ValueKind::Reference)?,
            },
            Some(Constant::Dynamic(constant)) if self.links_in_java() => {
                self.call_stub(index, Purpose::Constant, self.constant_site(constant.descriptor))?
            }
            _ if self.links_in_java() => self.call_stub(index, Purpose::Constant, self.constant_site(b"L"))?,
            Some(Constant::Dynamic(constant)) => {
                let refusal = error!(BootstrapMethodError, "dynamic constants are not supported");
                let error = call_site(&mut self.resolver.loader, self.class, index).err().unwrap_or(refusal);
                self.fail(error, ValueKind::of(constant.descriptor))?;
            }
            _ => self.fail(error!(LinkageError, "a method handle or type {NEEDS_THE_LIBRARY}"), otherwise)?,
        }
        Ok(())
    }

    fn resolve_class(&mut self, index: u16) -> Linked<ClassId> {
        self.resolver.resolve_mention(self.class, self.file.class_name(index).expect("verified"))
    }

    fn resolve_class_or_blank(&mut self, index: u16) -> Linked<(ClassId, bool)> {
        let class = self.resolve_class(index);
        self.or_blank(class, Known::Object.id())
    }

    /// Emits an instruction that throws `error`. What follows is never reached, and gets a zero for the `result`.
    fn fail(&mut self, error: kvm_image::LinkError, result: ValueKind) -> Linked {
        if error.may_pass() {
            return Err(error);
        }
        self.throw(Op::Fail, error)?;
        if result != ValueKind::Void {
            self.push_constant(result, 0);
        }
        Ok(())
    }

    fn throw(&mut self, op: Op, error: kvm_image::LinkError) -> Linked {
        let message = self.resolver.loader.text(&mutf8::from_str(&error.message))?;
        self.code.emit(op, view::Failure { error: error.kind.id(), message });
        Ok(())
    }

    /// Emits `op` with the top value as its only operand.
    fn consume(&mut self, op: Op) {
        let value = self.pop();
        let a = self.slot_of(value);
        self.code.emit(op, view::Use { a });
    }
}
