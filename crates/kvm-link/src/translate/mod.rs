//! Translation of verified bytecode to register code.
//!
//! One pass runs each block on a [`stack`] whose values are slots or constants, so loads and constants cost no
//! instruction, and a result goes straight to the local that it is stored in. [`fuse`] then joins common pairs, and
//! [`assemble`] lays the code out with its tables.
//!
//! References are resolved here, since code in flash cannot be patched. One that fails becomes an instruction that
//! throws the error, so it harms only the code that reaches it.

mod arithmetic;
mod assemble;
mod blocks;
mod branches;
mod calls;
mod code;
mod fuse;
mod inline;
mod memory;
mod slots;
mod stack;

use alloc::boxed::Box;
use alloc::vec::Vec;

use kvm_classfile::{ClassFile, Code as Bytecode, Constant, Instruction, mutf8};
use kvm_image::isa::Op;
use kvm_image::{ClassId, Full, Known, MethodId, ValueKind};
use kvm_verifier::{BlockId, Flow};

use self::blocks::Plan;
use self::code::Code;
use self::slots::Slots;
use self::stack::Stack;
use crate::Link;
use crate::errors::{Linked, error};

/// Verifies `method` and gives it code. Classes for which `initialized` holds need no more checks.
pub(crate) fn translate(link: &mut Link<'_>, method: MethodId, initialized: &dyn Fn(ClassId) -> bool) -> Linked {
    link.state.steps = 0;
    translate_within(link, method, initialized, &[])
}

/// The same, on behalf of `callers`, which are being translated and may inline it.
fn translate_within(
    link: &mut Link<'_>,
    method: MethodId,
    initialized: &dyn Fn(ClassId) -> bool,
    callers: &[MethodId],
) -> Linked {
    let flow = link.verify_within(method)?;
    let (file, index) = link.method_file(method)?;
    let bytecode = file.method(index).code().ok_or_else(|| error!(LinkageError, "a method has no bytecode"))?;
    let slots = Slots::new(link.program.method(method), bytecode, &flow)?;
    let mut translator = Box::new(Translator {
        class: link.program.method(method).class_id(),
        plans: blocks::plan(bytecode, &flow)?,
        code: Code::new(flow.blocks().len(), slots.stack_base)?,
        stack: Stack::new(slots.stack_base),
        block: 0,
        link,
        method,
        initialized,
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
    items.try_reserve_exact(capacity).map_err(|_| Full)?;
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
    link: &'t mut Link<'a>,
    method: MethodId,
    class: ClassId,
    initialized: &'t dyn Fn(ClassId) -> bool,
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
                let class = self.link.primitive_array(element);
                self.new_array(class)?;
            }
            NewReferenceArray(index) => {
                let class = self.resolve_class(index).and_then(|component| self.link.array_of(component));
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
                let string = self.link.string(text)?;
                self.produce_object(Op::ConstString, &[string.0]);
            }
            Some(Constant::Class(_)) => match self.resolve_class(index) {
                Ok(class) => self.produce_object(Op::ConstClass, &[class.0]),
                Err(error) => self.fail(error, ValueKind::Reference)?,
            },
            Some(Constant::Dynamic(constant)) => {
                let refusal = error!(BootstrapMethodError, "dynamic constants are not supported");
                let error = self.link.call_site(self.class, index).err().unwrap_or(refusal);
                self.fail(error, ValueKind::of(constant.descriptor))?;
            }
            _ => self.fail(error!(ClassNotFoundException, "java/lang/invoke/MethodHandle"), otherwise)?,
        }
        Ok(())
    }

    fn resolve_class(&mut self, index: u16) -> Linked<ClassId> {
        self.link.resolve_mention(self.class, self.file.class_name(index).expect("verified"))
    }

    /// Emits an instruction that throws `error`. What follows is never reached, and gets a zero for the `result`.
    fn fail(&mut self, error: kvm_image::LinkError, result: ValueKind) -> Linked {
        if error.kind == Known::OutOfMemoryError {
            return Err(error);
        }
        self.throw(Op::Fail, error)?;
        if result != ValueKind::Void {
            self.push_constant(result, 0);
        }
        Ok(())
    }

    fn throw(&mut self, op: Op, error: kvm_image::LinkError) -> Linked {
        let message = self.link.text(&mutf8::from_str(&error.message))?;
        self.code.emit(op, &[error.kind.id().0, message.0]);
        Ok(())
    }

    /// Emits `op` with the top value as its only operand.
    fn consume(&mut self, op: Op) {
        let value = self.pop();
        let slot = self.slot_of(value);
        self.code.emit(op, &[slot]);
    }
}
