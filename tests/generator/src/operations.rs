//! The table of straight-line instructions and calls, with what each takes from the stack and leaves there.

use kvm_classfile::opcode::*;
use kvm_classfile::writer::Assembler;
use kvm_classfile::{FieldType, InvokeKind, MethodDescriptor};

use crate::types::{CELL, NUMBERS, OBJECT, OBJECTS, STRING, THROWABLE, Type};

/// Each kind of array: its class, the field of `Support` that holds one, and how its elements are loaded.
pub const ARRAYS: [(&str, &str, u8); 10] = [
    ("[Z", "booleans", BALOAD),
    ("[C", "chars", CALOAD),
    ("[F", "floats", FALOAD),
    ("[D", "doubles", DALOAD),
    ("[B", "bytes", BALOAD),
    ("[S", "shorts", SALOAD),
    ("[I", "ints", IALOAD),
    ("[J", "longs", LALOAD),
    ("[Ljava/lang/Object;", "objects", AALOAD),
    ("[[I", "rows", AALOAD),
];

/// The fields that `Cell` has, and `Support` has as statics.
const FIELDS: [(&str, &str); 15] = [
    ("z", "Z"),
    ("b", "B"),
    ("c", "C"),
    ("s", "S"),
    ("i", "I"),
    ("j", "J"),
    ("f", "F"),
    ("d", "D"),
    ("object", "Ljava/lang/Object;"),
    ("cell", "LCell;"),
    ("bytes", "[B"),
    ("chars", "[C"),
    ("ints", "[I"),
    ("doubles", "[D"),
    ("objects", "[Ljava/lang/Object;"),
];

const METHODS: [(InvokeKind, &str, &str, &str); 21] = [
    (InvokeKind::Virtual, "Cell", "getI", "()I"),
    (InvokeKind::Virtual, "Cell", "setJ", "(J)V"),
    (InvokeKind::Virtual, "Cell", "blend", "(FD)D"),
    (InvokeKind::Virtual, "Cell", "sides", "(I)I"),
    (InvokeKind::Virtual, "Cell", "area", "(J)J"),
    (InvokeKind::Interface, "Shape", "sides", "(I)I"),
    (InvokeKind::Interface, "Shape", "area", "(J)J"),
    (InvokeKind::Static, "Support", "choose", "(Ljava/lang/Object;JLjava/lang/Object;F)Ljava/lang/Object;"),
    (InvokeKind::Virtual, "java/lang/String", "length", "()I"),
    (InvokeKind::Virtual, "java/lang/String", "equals", "(Ljava/lang/Object;)Z"),
    (InvokeKind::Static, "java/lang/Math", "min", "(II)I"),
    (InvokeKind::Static, "java/lang/Math", "max", "(II)I"),
    (InvokeKind::Static, "java/lang/Math", "max", "(JJ)J"),
    (InvokeKind::Static, "java/lang/Math", "abs", "(I)I"),
    (InvokeKind::Static, "java/lang/Math", "abs", "(F)F"),
    (InvokeKind::Static, "java/lang/Math", "abs", "(D)D"),
    (InvokeKind::Static, "java/lang/Math", "min", "(DD)D"),
    (InvokeKind::Static, "java/lang/Math", "sqrt", "(D)D"),
    (InvokeKind::Static, "java/lang/Float", "floatToIntBits", "(F)I"),
    (InvokeKind::Static, "java/lang/Float", "intBitsToFloat", "(I)F"),
    (InvokeKind::Static, "java/lang/Double", "longBitsToDouble", "(J)D"),
];

/// An operand. All but `Any` are chosen so that the instruction seldom throws.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Any(Type),
    Divisor(Type),
    Index,
    Length,
}

#[derive(Clone)]
pub enum Action {
    Bytes(Vec<u8>),
    Class(u8, &'static str),
    MultiArray(&'static str, u8),
    Field(u8, String, &'static str, &'static str),
    Invoke(InvokeKind, String, String, String),
}

#[derive(Clone)]
pub struct Operation {
    pub inputs: Vec<Input>,
    pub output: Option<Type>,
    pub action: Action,
    /// How often it is chosen, relative to others.
    pub weight: u32,
}

impl Operation {
    pub fn reads_place(&self) -> bool {
        match &self.action {
            Action::Field(opcode, ..) => matches!(*opcode, GETSTATIC | GETFIELD),
            Action::Bytes(bytes) => (IALOAD..=SALOAD).contains(&bytes[0]),
            _ => false,
        }
    }

    /// If it reads a field or an element, the operation that writes there.
    pub fn write_back(&self) -> Option<Self> {
        let action = match self.reads_place().then(|| self.action.clone())? {
            Action::Field(read, class, name, descriptor) => Action::Field(read + 1, class, name, descriptor),
            Action::Bytes(bytes) => Action::Bytes(vec![bytes[0] + (IASTORE - IALOAD)]),
            _ => return None,
        };
        let inputs = self.inputs.iter().copied().chain(self.output.map(Input::Any)).collect();
        Some(Self { inputs, output: None, action, weight: self.weight * 3 / 4 })
    }
}

impl Action {
    pub fn emit(&self, code: &mut Assembler<'_>) {
        match self {
            Self::Bytes(bytes) => code.raw(bytes),
            Self::Class(opcode, class) => code.class_op(*opcode, class.as_bytes()),
            Self::MultiArray(class, lengths) => code.class_op(MULTIANEWARRAY, class.as_bytes()).raw(&[*lengths]),
            Self::Field(opcode, class, name, descriptor) => {
                code.field(*opcode, class.as_bytes(), name.as_bytes(), descriptor.as_bytes())
            }
            Self::Invoke(how, class, name, descriptor) => {
                code.invoke(*how, class.as_bytes(), name.as_bytes(), descriptor.as_bytes())
            }
        };
    }
}

#[derive(Default)]
struct Table(Vec<Operation>);

/// The operations of every class. `late` names a class that is initialised on its first use.
pub fn standard(late: &str) -> Vec<Operation> {
    let mut table = Table::default();
    table.arithmetic();
    table.arrays();
    table.members();
    table.hazards(late);
    let writes = Vec::from_iter(table.0.iter().filter_map(Operation::write_back));
    table.0.extend(writes);
    table.0
}

impl Table {
    fn add(&mut self, weight: u32, inputs: &[Input], output: Option<Type>, action: Action) {
        self.0.push(Operation { inputs: inputs.into(), output, action, weight });
    }

    fn plain(&mut self, weight: u32, opcode: u8, inputs: &[Input], output: Type) {
        self.add(weight, inputs, Some(output), Action::Bytes(vec![opcode]));
    }

    fn arithmetic(&mut self) {
        use Input::{Any, Divisor};
        for (offset, number) in (0..).zip(NUMBERS) {
            let weight = if number == Type::Int { 60 } else { 20 };
            for opcode in [IADD, ISUB, IMUL] {
                self.plain(weight, opcode + offset, &[Any(number); 2], number);
            }
            for opcode in [IDIV, IREM] {
                self.plain(weight / 2, opcode + offset, &[Any(number), Divisor(number)], number);
            }
            self.plain(weight / 2, INEG + offset, &[Any(number)], number);
            for (step, other) in (0..).zip(NUMBERS.into_iter().filter(|&other| other != number)) {
                self.plain(12, I2L + 3 * offset + step, &[Any(number)], other);
            }
            if offset < 2 {
                for (shift, logic) in [(ISHL, IAND), (ISHR, IOR), (IUSHR, IXOR)] {
                    self.plain(weight / 2, shift + offset, &[Any(number), Any(Type::Int)], number);
                    self.plain(weight / 2, logic + offset, &[Any(number); 2], number);
                }
            }
        }
        for opcode in [I2B, I2C, I2S] {
            self.plain(15, opcode, &[Any(Type::Int)], Type::Int);
        }
        for (opcode, number) in COMPARISONS {
            self.plain(8, opcode, &[Any(number); 2], Type::Int);
        }
    }

    fn arrays(&mut self) {
        use Input::{Any, Index, Length};
        for (code, (class, _, load)) in (4..).zip(ARRAYS) {
            let array = Type::Class(class);
            self.plain(16, load, &[Any(array), Index], array.element());
            self.plain(2, ARRAYLENGTH, &[Any(array)], Type::Int);
            if load != AALOAD {
                self.add(4, &[Length], Some(array), Action::Bytes(vec![NEWARRAY, code]));
            }
        }
        self.add(6, &[Length], Some(OBJECTS), Action::Class(ANEWARRAY, "java/lang/Object"));
        self.add(1, &[Length], Some(OBJECTS), Action::Class(ANEWARRAY, "Cell"));
        self.add(1, &[Length; 2], Some(OBJECTS), Action::MultiArray("[[[J", 2));
        self.add(1, &[Length; 2], Some(Type::Class("[[I")), Action::MultiArray("[[I", 2));
    }

    fn members(&mut self) {
        use Input::Any;
        for (name, descriptor) in FIELDS {
            let value = Type::of(FieldType::new(descriptor.as_bytes()));
            let access = |opcode, class: &str| Action::Field(opcode, class.into(), name, descriptor);
            self.add(12, &[Any(CELL)], Some(value), access(GETFIELD, "Cell"));
            self.add(6, &[], Some(value), access(GETSTATIC, "Support"));
        }
        for (how, class, name, descriptor) in METHODS {
            let receiver = if class == "java/lang/String" { STRING } else { CELL };
            let method = MethodDescriptor::new(descriptor.as_bytes());
            let inputs =
                (how != InvokeKind::Static).then_some(receiver).into_iter().chain(method.parameters().map(Type::of));
            let action = Action::Invoke(how, class.into(), name.into(), descriptor.into());
            self.add(6, &inputs.map(Any).collect::<Vec<_>>(), method.return_type().map(Type::of), action);
        }
        let char_at = Action::Invoke(InvokeKind::Virtual, "java/lang/String".into(), "charAt".into(), "(I)C".into());
        self.add(6, &[Any(STRING), Input::Index], Some(Type::Int), char_at);
        for class in ["Cell", "Cell$Odd", "Shape", "java/lang/Object", "[I", "[Ljava/lang/Object;", "[LShape;"] {
            self.add(3, &[Any(OBJECT)], Some(Type::Int), Action::Class(INSTANCEOF, class));
        }
        self.add(6, &[Any(CELL)], Some(CELL), Action::Class(CHECKCAST, "Cell"));
        self.add(4, &[Any(OBJECT)], None, Action::Bytes(vec![DUP, MONITORENTER, MONITOREXIT]));
        self.add(4, &[], None, Action::Bytes(vec![NOP]));
    }

    /// What throws often or always, or runs an initialiser.
    fn hazards(&mut self, late: &str) {
        use Input::Any;
        for class in ["Cell", "java/lang/String", "[I"] {
            self.add(1, &[Any(OBJECT)], Some(Type::Class(class)), Action::Class(CHECKCAST, class));
        }
        self.add(1, &[], Some(Type::Long), Action::Field(GETSTATIC, "Support".into(), "absent", "J"));
        self.add(1, &[Any(THROWABLE)], None, Action::Field(PUTSTATIC, "Absent".into(), "a", "Ljava/lang/Object;"));
        self.add(3, &[], Some(Type::Int), Action::Field(GETSTATIC, late.into(), "value", "I"));
        self.add(1, &[Any(OBJECT)], Some(Type::Int), Action::Class(INSTANCEOF, "Absent"));
        let call = Action::Invoke(
            InvokeKind::Static,
            late.into(),
            "same".into(),
            "(Ljava/lang/Object;)Ljava/lang/Object;".into(),
        );
        self.add(2, &[Any(OBJECT)], Some(OBJECT), call);
    }
}

pub const COMPARISONS: [(u8, Type); 5] =
    [(LCMP, Type::Long), (FCMPL, Type::Float), (FCMPG, Type::Float), (DCMPL, Type::Double), (DCMPG, Type::Double)];
