//! Bytecode with labels. The caller states `max_stack` and `max_locals`, and supplies any stack map.

use alloc::vec::Vec;

use super::{Attribute, List, Pool, put};
use crate::opcode::*;
use crate::{Constant, FieldType, InvokeKind, MemberKind, MemberRef, ValueKind};

/// A place in the code, which can be used before it is bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Label(usize);

/// A branch offset that is filled in at the end.
struct Fixup {
    /// The offset of the instruction.
    origin: usize,
    /// The offset of the operand.
    operand: usize,
    is_far: bool,
    target: Label,
}

/// The code of one method under construction.
pub struct Assembler<'p> {
    /// The constant pool of the method's class.
    pub pool: &'p mut Pool,
    code: Vec<u8>,
    labels: Vec<Option<usize>>,
    fixups: Vec<Fixup>,
    handlers: Vec<([Label; 3], u16)>,
    attributes: List,
}

impl<'p> Assembler<'p> {
    /// Starts with no code.
    pub fn new(pool: &'p mut Pool) -> Self {
        let (code, labels, fixups, handlers, attributes) = Default::default();
        Self { pool, code, labels, fixups, handlers, attributes }
    }

    /// The offset of the next instruction.
    pub fn offset(&self) -> usize {
        self.code.len()
    }

    /// A label that is not yet bound.
    pub fn label(&mut self) -> Label {
        self.labels.push(None);
        Label(self.labels.len() - 1)
    }

    /// Binds a label of this assembler to the next instruction.
    pub fn bind(&mut self, label: Label) -> &mut Self {
        self.labels[label.0] = Some(self.code.len());
        self
    }

    /// Any bytes.
    pub fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.code.extend_from_slice(bytes);
        self
    }

    /// An instruction without operands.
    pub fn op(&mut self, opcode: u8) -> &mut Self {
        self.raw(&[opcode])
    }

    /// An instruction with one two-byte operand.
    pub fn op_u16(&mut self, opcode: u8, operand: u16) -> &mut Self {
        self.op(opcode).raw(&operand.to_be_bytes())
    }

    /// Pushes an `int`.
    pub fn int(&mut self, value: i32) -> &mut Self {
        match value {
            -1..=5 => self.op(ICONST_0.wrapping_add(value as u8)),
            -0x8000..0x8000 => self.op_u16(SIPUSH, value as u16),
            _ => self.constant(Constant::Integer(value)),
        }
    }

    /// Pushes a constant from the pool.
    pub fn constant(&mut self, constant: Constant<'_>) -> &mut Self {
        let is_wide = match constant {
            Constant::Dynamic(site) => FieldType::new(site.descriptor).slots() == 2,
            _ => matches!(constant, Constant::Long(_) | Constant::Double(_)),
        };
        let index = self.pool.constant(constant);
        self.op_u16(if is_wide { LDC2_W } else { LDC_W }, index)
    }

    /// An instruction whose operand is a local: a load, a store or `ret`.
    pub fn local(&mut self, opcode: u8, local: u16) -> &mut Self {
        match u8::try_from(local) {
            Ok(local) => self.raw(&[opcode, local]),
            Err(_) => self.op(WIDE).op_u16(opcode, local),
        }
    }

    /// Pushes a local.
    pub fn load(&mut self, kind: ValueKind, local: u16) -> &mut Self {
        self.local(ILOAD + kind as u8, local)
    }

    /// Pops into a local.
    pub fn store(&mut self, kind: ValueKind, local: u16) -> &mut Self {
        self.local(ISTORE + kind as u8, local)
    }

    /// Returns a value, or nothing.
    pub fn return_value(&mut self, kind: Option<ValueKind>) -> &mut Self {
        self.op(kind.map_or(RETURN, |kind| IRETURN + kind as u8))
    }

    /// An instruction whose operand is a class: `new`, `anewarray`, `checkcast` or `instanceof`.
    pub fn class_op(&mut self, opcode: u8, class: &[u8]) -> &mut Self {
        let index = self.pool.class(class);
        self.op_u16(opcode, index)
    }

    /// One of the four field instructions.
    pub fn field(&mut self, opcode: u8, class: &[u8], name: &[u8], descriptor: &[u8]) -> &mut Self {
        let index = self.pool.member(MemberRef { class, name, descriptor, kind: MemberKind::Field });
        self.op_u16(opcode, index)
    }

    /// Calls a method, which is taken to be an interface's only for [`InvokeKind::Interface`].
    pub fn invoke(&mut self, how: InvokeKind, class: &[u8], name: &[u8], descriptor: &[u8]) -> &mut Self {
        let kind = if how == InvokeKind::Interface { MemberKind::InterfaceMethod } else { MemberKind::Method };
        self.invoke_member(how, MemberRef { class, name, descriptor, kind })
    }

    /// Calls a method.
    pub fn invoke_member(&mut self, how: InvokeKind, method: MemberRef<'_>) -> &mut Self {
        let index = self.pool.member(method);
        self.op_u16(INVOKEVIRTUAL + how as u8, index);
        if how == InvokeKind::Interface {
            self.raw(&[(method.method_type().parameter_slots() + 1) as u8, 0]);
        }
        self
    }

    /// A conditional branch, `goto`, `jsr`, or the far form of those two.
    pub fn branch(&mut self, opcode: u8, target: Label) -> &mut Self {
        let origin = self.offset();
        self.op(opcode).refer(origin, target, matches!(opcode, GOTO_W | JSR_W))
    }

    /// A `tableswitch` whose keys count up from `low`.
    pub fn table_switch(&mut self, low: i32, targets: &[Label], default: Label) -> &mut Self {
        let origin = self.switch(TABLESWITCH, default);
        self.raw(&low.to_be_bytes()).raw(&low.wrapping_add(targets.len() as i32 - 1).to_be_bytes());
        targets.iter().fold(self, |code, &target| code.refer(origin, target, true))
    }

    /// A `lookupswitch`, with the cases in the order given.
    pub fn lookup_switch(&mut self, cases: &[(i32, Label)], default: Label) -> &mut Self {
        let origin = self.switch(LOOKUPSWITCH, default);
        self.raw(&(cases.len() as u32).to_be_bytes());
        cases.iter().fold(self, |code, &(key, target)| code.raw(&key.to_be_bytes()).refer(origin, target, true))
    }

    fn switch(&mut self, opcode: u8, default: Label) -> usize {
        let origin = self.offset();
        self.op(opcode).raw(&[0; 3][origin % 4..]).refer(origin, default, true);
        origin
    }

    fn refer(&mut self, origin: usize, target: Label, is_far: bool) -> &mut Self {
        self.fixups.push(Fixup { origin, operand: self.code.len(), is_far, target });
        self.raw(if is_far { &[0; 4] } else { &[0; 2] })
    }

    /// Adds an exception table entry. With no class it catches everything.
    pub fn handler(&mut self, start: Label, end: Label, handler: Label, class: Option<&[u8]>) -> &mut Self {
        self.handlers.push(([start, end, handler], class.map_or(0, |class| self.pool.class(class))));
        self
    }

    /// Adds an attribute of the code.
    pub fn attribute(&mut self, attribute: &Attribute) -> &mut Self {
        self.attributes.push_attribute(attribute);
        self
    }

    fn resolve(&mut self, label: Label) -> u16 {
        self.pool.narrow(self.labels[label.0].unwrap_or(usize::MAX))
    }

    /// The `Code` attribute.
    pub fn finish(mut self, max_stack: u16, max_locals: u16) -> Attribute {
        for fixup in core::mem::take(&mut self.fixups) {
            let distance = i32::from(self.resolve(fixup.target)) - fixup.origin as i32;
            self.pool.overflowed |= !fixup.is_far && i16::try_from(distance).is_err();
            let bytes = &distance.to_be_bytes()[if fixup.is_far { 0 } else { 2 }..];
            self.code[fixup.operand..][..bytes.len()].copy_from_slice(bytes);
        }
        let mut handlers = List::default();
        for ([start, end, handler], class) in core::mem::take(&mut self.handlers) {
            handlers.push(&[self.resolve(start), self.resolve(end), self.resolve(handler), class]);
        }
        let mut attribute = self.pool.attribute("Code", &[]);
        let out = &mut attribute.contents;
        put(out, &[max_stack, max_locals, 0, self.pool.narrow(self.code.len())]);
        out.extend_from_slice(&self.code);
        handlers.write(out, self.pool);
        self.attributes.write(out, self.pool);
        attribute
    }
}
