//! What each instruction needs of the frame, and does to it (JVMS 4.10.1.9).
//!
//! Each rule checks the instruction's own operands before it looks at the frame, so that unreachable code, which has
//! no frame, can be held to that part.

use kvm_classfile::{Constant, ElementKind, FieldType, Instruction, Primitive, ValueKind};

use crate::error::{Checked, require};
use crate::solver::{Mode, Verifier};
use crate::types::Type;
use crate::{Kind, Reason};

fn is_reference(value: Type) -> bool {
    value.kind() == Kind::Reference
}

impl<'a> Verifier<'a> {
    /// Applies an instruction to the frame. Where control goes next is the solver's business.
    pub fn execute(&mut self, instruction: &Instruction<'a>, next: u16) -> Checked {
        use Instruction::*;
        let of = Type::of_kind;
        match *instruction {
            Nop | Goto(_) => Ok(()),
            NullConst => self.push(Type::Null),
            IntConst(_) => self.push(Type::Int),
            LongConst(_) => self.push(Type::Long),
            FloatConst(_) => self.push(Type::Float),
            DoubleConst(_) => self.push(Type::Double),
            Ldc(index) => self.load_constant(index, false),
            Ldc2(index) => self.load_constant(index, true),
            Load(kind, local) => self.push(self.read_local(kind, local)?),
            Store(kind, local) => self.store(kind, local),
            Increment(local, _) => self.read_local(ValueKind::Int, local).map(drop),
            ArrayLoad(element) => {
                let value = self.pop_array_and_index(element)?;
                self.push(value)
            }
            ArrayStore(element) => {
                self.pop(of(element.kind()))?;
                self.pop_array_and_index(element).map(drop)
            }
            Pop => self.discard(1),
            Pop2 => self.discard(2),
            Dup => self.duplicate(1, 0),
            DupX1 => self.duplicate(1, 1),
            DupX2 => self.duplicate(1, 2),
            Dup2 => self.duplicate(2, 0),
            Dup2X1 => self.duplicate(2, 1),
            Dup2X2 => self.duplicate(2, 2),
            Swap => {
                let (upper, lower) = (self.whole_values(1)?, self.whole_values(2)?);
                self.frame.stack.swap(lower, upper);
                Ok(())
            }
            Arithmetic(operator, kind) if operator.is_shift() => self.apply(&[of(kind), Type::Int], Some(of(kind))),
            Arithmetic(_, kind) => self.apply(&[of(kind); 2], Some(of(kind))),
            Negate(kind) => self.apply(&[of(kind)], Some(of(kind))),
            Convert(from, to) => self.apply(&[of(from)], Some(of(to.kind()))),
            Compare(comparison) => self.apply(&[of(comparison.kind()); 2], Some(Type::Int)),
            If(..) | TableSwitch(_) | LookupSwitch(_) => self.apply(&[Type::Int], None),
            IfInts(..) => self.apply(&[Type::Int; 2], None),
            IfReferences(..) => self.pop_identity().and_then(|()| self.pop_identity()),
            IfNull(..) => self.pop_if("a reference", is_reference).map(drop),
            MonitorEnter | MonitorExit => self.pop_identity(),
            Jsr(_) => self.push(Type::ReturnAddress(next)),
            Ret(local) => self.check_local_index(ValueKind::Reference, local),
            Return(kind) => self.return_value(kind),
            GetStatic(index) | PutStatic(index) | GetField(index) | PutField(index) => self.field(instruction, index),
            Invoke(kind, index) => self.invoke(kind, index),
            InvokeDynamic(index) => self.invoke_dynamic(index),
            New(index) => {
                require!(!self.class_constant(index)?.is_array(), Reason::Constant(index));
                let object = Type::Uninitialized(self.pc);
                require!(!self.frame.stack.contains(&object), Reason::RepeatedNew);
                // Otherwise one constructor call would vouch for two objects.
                self.replace(object, Type::Top)?;
                self.push(object)
            }
            NewArray(primitive) => self.apply(&[Type::Int], Some(Type::array_of(primitive))),
            NewReferenceArray(index) => match self.class_constant(index)? {
                Type::Object(depth, element) if depth < u8::MAX => {
                    self.apply(&[Type::Int], Some(Type::Object(depth + 1, element)))
                }
                _ => Err(Reason::Dimensions.into()),
            },
            NewMultiArray(index, lengths) => {
                let array = self.class_constant(index)?;
                require!(matches!(array, Type::Object(depth, _) if depth >= lengths), Reason::Dimensions);
                (0..lengths).try_for_each(|_| self.pop(Type::Int).map(drop))?;
                self.push(array)
            }
            ArrayLength => {
                self.pop_if("an array", |array| array == Type::Null || array.is_array())?;
                self.push(Type::Int)
            }
            Throw => {
                let throwable = self.throwable()?;
                self.apply(&[throwable], None)
            }
            CheckCast(index) => {
                let class = self.class_constant(index)?;
                self.apply(&[Type::OBJECT], Some(class))
            }
            InstanceOf(index) => {
                self.class_constant(index)?;
                self.apply(&[Type::OBJECT], Some(Type::Int))
            }
        }
    }

    pub fn throwable(&mut self) -> Checked<Type> {
        self.types.named(b"java/lang/Throwable")
    }

    pub fn class_constant(&mut self, index: u16) -> Checked<Type> {
        let Some(name) = self.class.class_name(index) else { return Err(Reason::Constant(index).into()) };
        self.types.named(name)
    }

    #[inline(never)]
    fn apply(&mut self, operands: &[Type], result: Option<Type>) -> Checked {
        for &operand in operands.iter().rev() {
            self.pop(operand)?;
        }
        result.map_or(Ok(()), |result| self.push(result))
    }

    /// Pops an object to compare or lock. Only the rules for stack maps let it be uninitialised.
    fn pop_identity(&mut self) -> Checked {
        match self.mode {
            Mode::Inference => self.pop(Type::OBJECT).map(drop),
            _ => self.pop_if("a reference", is_reference).map(drop),
        }
    }

    fn load_constant(&mut self, index: u16, is_wide: bool) -> Checked {
        let field_type = match self.class.constant(index) {
            Some(Constant::Integer(_)) => FieldType::Primitive(Primitive::Int),
            Some(Constant::Float(_)) => FieldType::Primitive(Primitive::Float),
            Some(Constant::Long(_)) => FieldType::Primitive(Primitive::Long),
            Some(Constant::Double(_)) => FieldType::Primitive(Primitive::Double),
            Some(Constant::String(_)) => FieldType::Reference(b"java/lang/String"),
            Some(Constant::Class(_)) if self.class.major_version() >= 49 => FieldType::Reference(b"java/lang/Class"),
            Some(Constant::MethodHandle(_)) => FieldType::Reference(b"java/lang/invoke/MethodHandle"),
            Some(Constant::MethodType(_)) => FieldType::Reference(b"java/lang/invoke/MethodType"),
            Some(Constant::Dynamic(constant)) => FieldType::new(constant.descriptor),
            _ => return Err(Reason::Constant(index).into()),
        };
        require!((field_type.slots() == 2) == is_wide, Reason::Constant(index));
        let value = self.types.of_field(field_type)?;
        self.push(value)
    }

    fn store(&mut self, kind: ValueKind, local: u16) -> Checked {
        self.check_local_index(kind, local)?;
        let value = match kind {
            ValueKind::Reference => {
                self.pop_if("a reference", |value| is_reference(value) || matches!(value, Type::ReturnAddress(_)))?
            }
            _ => self.pop(Type::of_kind(kind))?,
        };
        self.write_local(local, value)
    }

    /// Gives the type of an element on the operand stack.
    fn pop_array_and_index(&mut self, element: ElementKind) -> Checked<Type> {
        self.pop(Type::Int)?;
        let array = self.pop_any()?;
        let primitive = match element {
            ElementKind::Reference => {
                return array.reference_component().ok_or_else(|| self.bad_operand("an array of references", array));
            }
            ElementKind::Byte if array == Type::array_of(Primitive::Boolean) => Primitive::Boolean,
            ElementKind::Byte => Primitive::Byte,
            ElementKind::Char => Primitive::Char,
            ElementKind::Short => Primitive::Short,
            ElementKind::Int => Primitive::Int,
            ElementKind::Long => Primitive::Long,
            ElementKind::Float => Primitive::Float,
            ElementKind::Double => Primitive::Double,
        };
        self.expect(array, Type::array_of(primitive))?;
        Ok(Type::of_kind(primitive.kind()))
    }

    fn discard(&mut self, slots: usize) -> Checked {
        self.frame.stack.truncate(self.whole_values(slots)?);
        Ok(())
    }

    /// Copies the top `slots` slots to beneath the `skipped` that lie under them.
    fn duplicate(&mut self, slots: usize, skipped: usize) -> Checked {
        self.whole_values(slots)?;
        let base = self.whole_values(slots + skipped)?;
        let stack = &mut self.frame.stack;
        for copied in 1..=slots {
            stack.insert(base, stack[stack.len() - copied]);
        }
        self.check_depth()
    }

    fn return_value(&mut self, kind: Option<ValueKind>) -> Checked {
        self.types.charge_text(self.method.descriptor())?;
        let declared = self.method.method_type().return_type();
        require!(declared.map(FieldType::kind) == kind, Reason::ReturnKind);
        require!(!self.frame.this_is_uninitialized, Reason::UninitializedReturn);
        let Some(declared) = declared else { return Ok(()) };
        let declared = self.types.of_field(declared)?;
        self.pop(declared).map(drop)
    }
}
