//! Fields and methods that a program has chosen at run time.
//!
//! Their types may be classes that only a program's loader can name, so the library checks references against them, and this
//! checks all else. That makes these the only operations of a [`Context`] that trust their caller: they are for
//! `java.kvm.Members` alone.

use kvm_heap::{ELEMENTS_OFFSET, FIELDS_OFFSET, Ref};
use kvm_image::{Access, ClassId, Known, KnownField, MethodId, ValueKind};

use super::{Context, Local, Stop, Value};
use crate::frames::Activation;

/// Where the value of a field is, until the next allocation.
#[derive(Clone, Copy)]
pub struct Slot {
    /// Null for a static.
    holder: Ref,
    word: usize,
    /// The first letter of its descriptor.
    letter: u8,
}

impl Context<'_> {
    /// The field at `index` of `owner`, in `holder` unless it is static. Its values must fill slots as `kind` does.
    #[inline]
    pub fn slot(&mut self, owner: ClassId, index: usize, holder: Option<Local>, kind: ValueKind) -> Result<Slot, Stop> {
        let field = self.program().class(owner).field_at(index);
        let Some(field) = field.filter(|field| is_alike(ValueKind::of(field.descriptor()), kind)) else {
            return Err(self.machine.throw_wrong_kind());
        };
        let (word, letter) = (usize::from(field.position()), field.descriptor()[0]);
        if field.access().contains(Access::STATIC) {
            self.require_initialized(owner)?;
            return Ok(Slot { holder: Ref::NULL, word: self.machine.context.classes.place(owner) + word, letter });
        }
        let holder = holder.ok_or_else(|| self.throw_bare(Known::NullPointerException))?;
        Ok(Slot { holder: self.instance(holder, owner)?, word, letter })
    }

    /// Reads a field.
    #[inline]
    pub fn read_slot(&mut self, Slot { holder, word, letter }: Slot) -> Result<Value, Stop> {
        let (kind, context) = (ValueKind::of(&[letter]), &self.machine.context);
        let bits = match (holder, kind.slots()) {
            (Ref::NULL, 2) => bytemuck::cast([word, word + 1].map(|word| context.classes.statics[word])),
            (Ref::NULL, _) => context.classes.statics[word].into(),
            (_, 2) => context.heap.read_long(holder, 4 * word as u32),
            _ => context.heap.read_word(holder, 4 * word as u32).into(),
        };
        self.machine.value(kind, bits)
    }

    /// Writes a field, and narrows a number to its type.
    #[inline]
    pub fn write_slot(&mut self, Slot { holder, word, letter }: Slot, value: Value) -> Result<(), Stop> {
        let (object, offset) =
            (if let Value::Reference(it) = value { self.nullable(it) } else { Ref::NULL }, 4 * word as u32);
        let context = &mut self.machine.context;
        match (value, ValueKind::of(&[letter]), holder) {
            (Value::Word(bits), ValueKind::Word, Ref::NULL) => context.classes.statics[word] = narrow(bits, letter),
            (Value::Word(bits), ValueKind::Word, _) => context.heap.write_word(holder, offset, narrow(bits, letter)),
            (Value::Wide(bits), ValueKind::Long | ValueKind::Double, Ref::NULL) => {
                context.classes.statics[word..][..2].copy_from_slice(&bytemuck::cast::<u64, [u32; 2]>(bits));
            }
            (Value::Wide(bits), ValueKind::Long | ValueKind::Double, _) => {
                context.heap.write_long(holder, offset, bits)
            }
            (Value::Reference(_), ValueKind::Reference, Ref::NULL) => context.classes.statics[word] = object.bits(),
            (Value::Reference(_), ValueKind::Reference, _) => context.heap.store_reference(holder, offset, object),
            _ => return Err(self.machine.throw_wrong_kind()),
        }
        Ok(())
    }

    /// What the library keeps in `mirror`, after storing `fresh` there if it keeps nothing yet.
    pub fn attach_state(&mut self, mirror: Local, fresh: Option<Local>) -> Result<Option<Local>, Stop> {
        let (mirror, offset) = (self.instance(mirror, Known::Class.id())?, KnownField::CLASS_STATE.offset());
        match self.heap().read_reference(mirror, offset) {
            Ref::NULL => {
                let state = self.nullable(fresh);
                self.machine.context.heap.store_reference(mirror, offset, state);
                Ok(fresh)
            }
            kept => self.machine.hold_nullable(kept),
        }
    }

    /// Ends the native with a call of `method`, whose result it returns. `arguments` is an `Object[]`, with numbers in their
    /// boxes. The receiver's class selects the method if it `is_virtual`.
    pub fn tail_call_boxed(
        &mut self,
        method: MethodId,
        is_virtual: bool,
        receiver: Option<Local>,
        arguments: Option<Local>,
    ) -> Stop {
        let pushed = self.push_boxed_call(method, is_virtual, receiver, arguments);
        self.go_on_with(pushed)
    }

    fn push_boxed_call(
        &mut self,
        named: MethodId,
        is_virtual: bool,
        receiver: Option<Local>,
        arguments: Option<Local>,
    ) -> Result<(), Stop> {
        let array = arguments.map_or(Ok(Ref::NULL), |array| self.instance(array, Known::ObjectArray.id()))?;
        let Some(result) = self.check_boxes(named, array) else { return Err(self.machine.throw_wrong_kind()) };
        let (method, mut selected, mut object) = (self.program().method(named), named, None);
        if !method.is_static() {
            let (owner, is_virtual) = (method.class_id(), is_virtual && method.slot().is_some());
            let receiver = receiver.ok_or_else(|| self.throw_bare(Known::NullPointerException))?;
            object = Some(self.instance(receiver, owner)?);
            if is_virtual {
                let entry = self.machine.select(self.class_of(receiver), named)?;
                selected = self.machine.context.code.method_at(entry).id();
            }
        }
        let machine = &mut *self.machine;
        machine.push_activation(Activation::TailCall { result, instead: Ref::NULL, declared: self.declared })?;
        machine.push_frame(selected).inspect_err(|_| machine.threads.stack.pop_activation())?;

        let (stack, heap) = (&mut machine.threads.stack, &machine.context.heap);
        let mut slot = object.map_or(0, |object| {
            *stack.slot(0) = object.bits();
            1
        });
        for (index, parameter) in (0..).zip(machine.context.code.program.method(named).parameters()) {
            let (argument, kind) = (heap.read_reference(array, ELEMENTS_OFFSET + 4 * index), ValueKind::of(parameter));
            match kind {
                ValueKind::Long | ValueKind::Double => stack.set_wide(slot, heap.read_long(argument, FIELDS_OFFSET)),
                ValueKind::Word => *stack.slot(slot) = heap.read_word(argument, FIELDS_OFFSET),
                _ => *stack.slot(slot) = argument.bits(),
            }
            slot += u32::from(kind.slots());
        }
        Ok(())
    }

    /// The kind of the result of `method`, if that is the native's, and `array` has a box of the right size for each number.
    fn check_boxes(&self, method: MethodId, array: Ref) -> Option<ValueKind> {
        let (method, heap) = (self.program().method(method), self.heap());
        let mut indices = 0..if array.is_null() { 0 } else { heap.array_length(array) };
        let mut length = "()".len();
        for parameter in method.parameters() {
            let (argument, kind) =
                (heap.read_reference(array, ELEMENTS_OFFSET + 4 * indices.next()?), ValueKind::of(parameter));
            let is_box = || {
                let class = self.program().class(self.machine.context.class_of(argument));
                class.element().is_none() && class.instance_words() == 1 + u32::from(kind.slots())
            };
            if kind != ValueKind::Reference && (argument.is_null() || !is_box()) {
                return None;
            }
            length += parameter.len();
        }
        let result = ValueKind::of(&method.descriptor()[length..]);
        (indices.is_empty() && is_alike(result, self.declared.kind)).then_some(result)
    }
}

/// A `long` stands for a `double` too.
fn is_alike(actual: ValueKind, kind: ValueKind) -> bool {
    actual == kind || (actual, kind) == (ValueKind::Double, ValueKind::Long)
}

fn narrow(bits: u32, letter: u8) -> u32 {
    match letter {
        b'Z' => bits & 1,
        b'B' => bits as i8 as u32,
        b'C' => u32::from(bits as u16),
        b'S' => bits as i16 as u32,
        _ => bits,
    }
}
