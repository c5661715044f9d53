//! `SwitchBootstraps`: a chain of tests, entered at the restart index, that gives the position of the first label to
//! match, the number of labels if none does, and -1 for null.

use alloc::vec::Vec;

use kvm_classfile::opcode::{ALOAD_0, GOTO, IF_ICMPEQ, IF_ICMPNE, IFEQ, IFNE, IFNULL, INSTANCEOF, IRETURN};
use kvm_classfile::writer::{Assembler, ClassWriter, Label};
use kvm_classfile::{Constant, FieldType, InvokeKind, Primitive, ValueKind};

use super::convert::{Inconvertible, NUMBER, cast, convert, method_descriptor, unbox};
use super::label::CaseLabel;
use super::{INFERRED_VERSION, OBJECT, OBJECTS, STRING, Site, add_entry_point, new_class};
use crate::common::errors::Linked;
use crate::common::primitives::{wrapped_by, wrapper};

const INT: FieldType<'_> = FieldType::Primitive(Primitive::Int);

/// Two `long`s, to compare.
const MAX_STACK: u16 = 4;

/// `typeSwitch`, or `enumSwitch` if `is_on_enum`.
pub(super) fn class(site: &mut Site<'_>, name: &[u8], is_on_enum: bool) -> Linked<ClassWriter> {
    let selector = match site.parameters()[..] {
        [selector, INT] if site.method_type().return_type() == Some(INT) => Some(selector),
        _ => None,
    };
    let selector = selector.filter(|selector| !is_on_enum || selector.kind() == ValueKind::Reference);
    site.require_type(selector.is_some())?;
    let selector = selector.unwrap_or(INT);
    let mut labels = Vec::new();
    while site.has_arguments() {
        labels.push(match selector {
            FieldType::Reference(class) if is_on_enum => CaseLabel::of_enum_switch(site, class)?,
            _ => CaseLabel::of_type_switch(site)?,
        });
    }

    let mut class = new_class(INFERRED_VERSION, name);
    let mut code = Assembler::new(&mut class.pool);
    let (count, restart) = (labels.len() as i32, selector.slots() as u16);
    let starts = (0..=count).map(|_| code.label()).collect::<Vec<_>>();
    let (null, out_of_range) = (code.label(), code.label());
    if selector.kind() == ValueKind::Reference {
        code.op(ALOAD_0).branch(IFNULL, null);
    }
    code.load(ValueKind::Int, restart).table_switch(0, &starts, out_of_range);
    code.bind(null).int(-1).op(IRETURN);
    code.bind(out_of_range).load(ValueKind::Int, restart).int(count + 1);
    code.invoke(InvokeKind::Static, OBJECTS, b"checkIndex", b"(II)I").op(IRETURN);
    for (index, label) in labels.iter().enumerate() {
        let mut test = Test { code: code.bind(starts[index]), selector, next: starts[index + 1] };
        site.require_type(test.label(label).is_ok())?;
        code.int(index as i32).op(IRETURN);
    }
    code.bind(starts[labels.len()]).int(count).op(IRETURN);
    let code = code.finish(MAX_STACK, restart + 1);
    add_entry_point(&mut class, site, code);
    Ok(class)
}

/// Writes code that falls through if the selector, which is not null, matches, and otherwise goes to `next`.
struct Test<'c, 'p, 'a> {
    code: &'c mut Assembler<'p>,
    selector: FieldType<'a>,
    next: Label,
}

impl Test<'_, '_, '_> {
    fn label(&mut self, label: &CaseLabel<'_>) -> Result<(), Inconvertible> {
        match *label {
            CaseLabel::Type(FieldType::Reference(class)) => self.instance_of(class, self.next),
            CaseLabel::Type(FieldType::Primitive(to)) => match self.primitive() {
                Some(from) => self.converts_exactly(from, to),
                None => self.instance_of(wrapper(to), self.next),
            },
            CaseLabel::String(text) => {
                self.code.constant(Constant::String(text));
                self.push_reference(OBJECT).map(Self::equal_strings)
            }
            // By name, since a constant may have been removed since the switch was compiled.
            CaseLabel::Enum(ref class, constant) => {
                self.instance_of(class, self.next)?;
                self.code.constant(Constant::String(constant));
                self.push_reference(class)?;
                self.code.invoke(InvokeKind::Virtual, b"java/lang/Enum", b"name", b"()Ljava/lang/String;");
                self.equal_strings();
                Ok(())
            }
            CaseLabel::Integer(value) => self.integer(value),
            CaseLabel::Value(primitive, value) => self.value(primitive, value),
        }
    }

    /// The type of the selector's value, if the selector is a primitive or a box.
    fn primitive(&self) -> Option<Primitive> {
        match self.selector {
            FieldType::Primitive(primitive) => Some(primitive),
            FieldType::Reference(class) => wrapped_by(class),
        }
    }

    fn push(&mut self, wanted: FieldType<'_>) -> Result<(), Inconvertible> {
        convert(self.code.load(self.selector.kind(), 0), self.selector, wanted)
    }

    fn push_reference(&mut self, class: &[u8]) -> Result<&mut Self, Inconvertible> {
        let FieldType::Reference(selector) = self.selector else { return Err(Inconvertible) };
        cast(self.code.op(ALOAD_0), selector, class);
        Ok(self)
    }

    fn equal_strings(&mut self) {
        self.code.invoke(InvokeKind::Virtual, STRING, b"equals", b"(Ljava/lang/Object;)Z").branch(IFEQ, self.next);
    }

    fn instance_of(&mut self, class: &[u8], otherwise: Label) -> Result<(), Inconvertible> {
        let known = match self.selector {
            FieldType::Primitive(primitive) => wrapper(primitive),
            FieldType::Reference(class) => class,
        };
        if class != known && class != OBJECT {
            self.push(FieldType::Reference(OBJECT))?;
            self.code.class_op(INSTANCEOF, class).branch(IFEQ, otherwise);
        }
        Ok(())
    }

    fn converts_exactly(&mut self, from: Primitive, to: Primitive) -> Result<(), Inconvertible> {
        let always_exact: &[u8] = match from {
            Primitive::Byte => b"SIJFD",
            Primitive::Short | Primitive::Char => b"IJFD",
            Primitive::Int => b"JD",
            Primitive::Float => b"D",
            Primitive::Long | Primitive::Double | Primitive::Boolean => b"",
        };
        if from == to || always_exact.contains(&to.letter()) {
            return Ok(());
        }
        if from == Primitive::Boolean || to == Primitive::Boolean {
            return Err(Inconvertible);
        }
        let from = if from.kind() == ValueKind::Int { Primitive::Int } else { from };
        self.push(FieldType::Primitive(from))?;
        let name = [b"is", &capitalised(from)[..], b"To", &capitalised(to), b"Exact"].concat();
        let descriptor = [b'(', from.letter(), b')', b'Z'];
        self.code.invoke(InvokeKind::Static, b"java/lang/runtime/ExactConversionsSupport", &name, &descriptor);
        self.code.branch(IFEQ, self.next);
        Ok(())
    }

    fn integer(&mut self, value: i32) -> Result<(), Inconvertible> {
        if self.primitive().is_some_and(|primitive| primitive.kind() == ValueKind::Int) {
            self.push(INT)?;
            self.code.int(value).branch(IF_ICMPNE, self.next);
            return Ok(());
        }
        let (character, not_number, matched) = (wrapper(Primitive::Char), self.code.label(), self.code.label());
        self.instance_of(NUMBER, not_number)?;
        unbox(self.push_reference(NUMBER)?.code, NUMBER, Primitive::Int);
        self.code.int(value).branch(IF_ICMPEQ, matched).branch(GOTO, self.next).bind(not_number);
        self.instance_of(character, self.next)?;
        unbox(self.push_reference(character)?.code, character, Primitive::Char);
        self.code.int(value).branch(IF_ICMPNE, self.next).bind(matched);
        Ok(())
    }

    /// Compares as the box does, for which NaN equals itself and the two zeros differ.
    fn value(&mut self, primitive: Primitive, value: Constant<'_>) -> Result<(), Inconvertible> {
        let (class, operand) = (wrapper(primitive), FieldType::Primitive(primitive));
        if self.selector == operand {
            self.push(operand)?;
        } else {
            self.instance_of(class, self.next)?;
            unbox(self.push_reference(class)?.code, class, primitive);
        }
        let descriptor = method_descriptor(&[operand, operand], INT);
        self.code.constant(value).invoke(InvokeKind::Static, class, b"compare", &descriptor).branch(IFNE, self.next);
        Ok(())
    }
}

fn capitalised(primitive: Primitive) -> Vec<u8> {
    let mut name = Vec::from(primitive.name());
    name[0].make_ascii_uppercase();
    name
}
