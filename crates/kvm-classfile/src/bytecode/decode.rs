//! Reads one instruction, checking all that needs no context: its length, its operands, and that targets lie in the code.

use super::opcode::*;
use super::{Comparison, Condition, ElementKind, Instruction, InvokeKind, LookupSwitch, Operator, TableSwitch};
use crate::reader::{Reader, tail, u32_at};
use crate::{Malformation, Primitive, ValueKind};

/// Bytes that are not an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages document the variants")]
pub enum DecodeError {
    #[error("the instruction runs past the end of the code")]
    Truncated,
    #[error("illegal opcode {0}")]
    Opcode(u8),
    #[error("opcode {0} cannot follow wide")]
    Wide(u8),
    #[error("the branch target is outside the code")]
    Target,
    #[error("the switch's keys are out of order")]
    SwitchKeys,
    #[error("illegal operand")]
    Operand,
}

impl From<Malformation> for DecodeError {
    fn from(_: Malformation) -> Self {
        Self::Truncated
    }
}

const KINDS: [ValueKind; 5] =
    [ValueKind::Int, ValueKind::Long, ValueKind::Float, ValueKind::Double, ValueKind::Reference];
const ELEMENTS: [ElementKind; 8] = {
    use ElementKind::*;
    [Int, Long, Float, Double, Reference, Byte, Char, Short]
};
const OPERATORS: [Operator; 11] = {
    use Operator::*;
    [Add, Sub, Mul, Div, Rem, Shl, Shr, Ushr, And, Or, Xor]
};
const CONDITIONS: [Condition; 6] = {
    use Condition::*;
    [Eq, Ne, Lt, Ge, Gt, Le]
};
const COMPARISONS: [Comparison; 5] = {
    use Comparison::*;
    [Long, FloatL, FloatG, DoubleL, DoubleG]
};
const CONVERSION_RESULTS: [Primitive; 15] = {
    use Primitive::*;
    [Long, Float, Double, Int, Float, Double, Int, Long, Double, Int, Long, Float, Byte, Char, Short]
};
const INVOKES: [InvokeKind; 3] = [InvokeKind::Virtual, InvokeKind::Special, InvokeKind::Static];

/// Decodes the instruction at `pc`, and gives the offset of the next. Code past 65535 bytes is not read.
pub fn decode(code: &[u8], pc: u16) -> Result<(Instruction<'_>, u16), DecodeError> {
    let code = code.get(..u16::MAX.into()).unwrap_or(code);
    let mut decoder = Decoder { reader: Reader::new(tail(code, pc.into())), pc, length: code.len() };
    let instruction = decoder.instruction()?;
    Ok((instruction, (code.len() - decoder.reader.rest().len()) as u16))
}

struct Decoder<'a> {
    reader: Reader<'a>,
    pc: u16,
    length: usize,
}

impl<'a> Decoder<'a> {
    fn instruction(&mut self) -> Result<Instruction<'a>, DecodeError> {
        use Instruction::*;
        let opcode = self.reader.u8()?;
        let after = |first: u8| usize::from(opcode - first);
        Ok(match opcode {
            NOP => Nop,
            ACONST_NULL => NullConst,
            ICONST_M1..LCONST_0 => IntConst(i32::from(opcode) - i32::from(ICONST_0)),
            LCONST_0..FCONST_0 => LongConst((opcode - LCONST_0).into()),
            FCONST_0..DCONST_0 => FloatConst([0.0, 1.0, 2.0][after(FCONST_0)]),
            DCONST_0..BIPUSH => DoubleConst([0.0, 1.0][after(DCONST_0)]),
            BIPUSH => IntConst((self.reader.u8()? as i8).into()),
            SIPUSH => IntConst((self.reader.u16()? as i16).into()),
            LDC => Ldc(self.reader.u8()?.into()),
            LDC_W => Ldc(self.reader.u16()?),
            LDC2_W => Ldc2(self.reader.u16()?),
            ILOAD..=ALOAD => Load(KINDS[after(ILOAD)], self.reader.u8()?.into()),
            ILOAD_0..IALOAD => Load(KINDS[after(ILOAD_0) / 4], after(ILOAD_0) as u16 % 4),
            IALOAD..=SALOAD => ArrayLoad(ELEMENTS[after(IALOAD)]),
            ISTORE..=ASTORE => Store(KINDS[after(ISTORE)], self.reader.u8()?.into()),
            ISTORE_0..IASTORE => Store(KINDS[after(ISTORE_0) / 4], after(ISTORE_0) as u16 % 4),
            IASTORE..=SASTORE => ArrayStore(ELEMENTS[after(IASTORE)]),
            POP => Pop,
            POP2 => Pop2,
            DUP => Dup,
            DUP_X1 => DupX1,
            DUP_X2 => DupX2,
            DUP2 => Dup2,
            DUP2_X1 => Dup2X1,
            DUP2_X2 => Dup2X2,
            SWAP => Swap,
            IADD..=DREM => Arithmetic(OPERATORS[after(IADD) / 4], KINDS[after(IADD) % 4]),
            INEG..=DNEG => Negate(KINDS[after(INEG)]),
            ISHL..=LXOR => Arithmetic(OPERATORS[Operator::Shl as usize + after(ISHL) / 2], KINDS[after(ISHL) % 2]),
            IINC => Increment(self.reader.u8()?.into(), (self.reader.u8()? as i8).into()),
            I2L..=I2S => Convert(KINDS[after(I2L) / 3 % 4], CONVERSION_RESULTS[after(I2L)]),
            LCMP..=DCMPG => Compare(COMPARISONS[after(LCMP)]),
            IFEQ..=IFLE => If(CONDITIONS[after(IFEQ)], self.near_target()?),
            IF_ICMPEQ..=IF_ICMPLE => IfInts(CONDITIONS[after(IF_ICMPEQ)], self.near_target()?),
            IF_ACMPEQ..=IF_ACMPNE => IfReferences(CONDITIONS[after(IF_ACMPEQ)], self.near_target()?),
            IFNULL..=IFNONNULL => IfNull(CONDITIONS[after(IFNULL)], self.near_target()?),
            GOTO => Goto(self.near_target()?),
            JSR => Jsr(self.near_target()?),
            GOTO_W => Goto(self.far_target()?),
            JSR_W => Jsr(self.far_target()?),
            RET => Ret(self.reader.u8()?.into()),
            TABLESWITCH => self.table_switch()?,
            LOOKUPSWITCH => self.lookup_switch()?,
            IRETURN..=RETURN => Return(KINDS.get(after(IRETURN)).copied()),
            GETSTATIC => GetStatic(self.reader.u16()?),
            PUTSTATIC => PutStatic(self.reader.u16()?),
            GETFIELD => GetField(self.reader.u16()?),
            PUTFIELD => PutField(self.reader.u16()?),
            INVOKEVIRTUAL..=INVOKESTATIC => Invoke(INVOKES[after(INVOKEVIRTUAL)], self.reader.u16()?),
            // The byte after the index repeats the size of the arguments; the verifier compares the two.
            INVOKEINTERFACE => match (self.reader.u16()?, self.reader.take(2)?) {
                (index, [1..=255, 0]) => Invoke(InvokeKind::Interface, index),
                _ => return Err(DecodeError::Operand),
            },
            INVOKEDYNAMIC => match (self.reader.u16()?, self.reader.u16()?) {
                (index, 0) => InvokeDynamic(index),
                _ => return Err(DecodeError::Operand),
            },
            NEW => New(self.reader.u16()?),
            NEWARRAY => {
                let position = self.reader.u8()?.wrapping_sub(Primitive::Boolean as u8);
                NewArray(*Primitive::ALL.get(usize::from(position)).ok_or(DecodeError::Operand)?)
            }
            ANEWARRAY => NewReferenceArray(self.reader.u16()?),
            MULTIANEWARRAY => match (self.reader.u16()?, self.reader.u8()?) {
                (_, 0) => return Err(DecodeError::Operand),
                (index, dimensions) => NewMultiArray(index, dimensions),
            },
            ARRAYLENGTH => ArrayLength,
            ATHROW => Throw,
            CHECKCAST => CheckCast(self.reader.u16()?),
            INSTANCEOF => InstanceOf(self.reader.u16()?),
            MONITORENTER => MonitorEnter,
            MONITOREXIT => MonitorExit,
            WIDE => self.wide()?,
            _ => return Err(DecodeError::Opcode(opcode)),
        })
    }

    fn wide(&mut self) -> Result<Instruction<'a>, DecodeError> {
        let (opcode, local) = (self.reader.u8()?, self.reader.u16()?);
        Ok(match opcode {
            ILOAD..=ALOAD => Instruction::Load(KINDS[usize::from(opcode - ILOAD)], local),
            ISTORE..=ASTORE => Instruction::Store(KINDS[usize::from(opcode - ISTORE)], local),
            IINC => Instruction::Increment(local, self.reader.u16()? as i16),
            RET => Instruction::Ret(local),
            _ => return Err(DecodeError::Wide(opcode)),
        })
    }

    fn target(&self, offset: i32) -> Result<u16, DecodeError> {
        let target = i32::from(self.pc).checked_add(offset).and_then(|target| u16::try_from(target).ok());
        target.filter(|&target| usize::from(target) < self.length).ok_or(DecodeError::Target)
    }

    fn near_target(&mut self) -> Result<u16, DecodeError> {
        let offset = self.reader.u16()? as i16;
        self.target(offset.into())
    }

    fn far_target(&mut self) -> Result<u16, DecodeError> {
        let offset = self.reader.u32()? as i32;
        self.target(offset)
    }

    /// Skips a switch's padding and reads its default.
    fn switch_default(&mut self) -> Result<u16, DecodeError> {
        self.reader.take(usize::from(3 - self.pc % 4))?;
        self.far_target()
    }

    fn switch_rows(&mut self, count: u32, width: usize) -> Result<&'a [u8], DecodeError> {
        let rows = self.reader.take((count as usize).saturating_mul(width))?;
        rows.chunks_exact(width).try_for_each(|row| self.target(u32_at(row, width - 4) as i32).map(drop))?;
        Ok(rows)
    }

    fn table_switch(&mut self) -> Result<Instruction<'a>, DecodeError> {
        let default = self.switch_default()?;
        let (low, high) = (self.reader.u32()? as i32, self.reader.u32()? as i32);
        if low > high {
            return Err(DecodeError::SwitchKeys);
        }
        let rows = self.switch_rows(high.abs_diff(low).saturating_add(1), 4)?;
        Ok(Instruction::TableSwitch(TableSwitch { default, low, high, pc: self.pc, rows }))
    }

    fn lookup_switch(&mut self) -> Result<Instruction<'a>, DecodeError> {
        let default = self.switch_default()?;
        let count = self.reader.u32()?;
        let switch = LookupSwitch { default, pc: self.pc, rows: self.switch_rows(count, 8)? };
        if !switch.cases().is_sorted_by(|a, b| a.0 < b.0) {
            return Err(DecodeError::SwitchKeys);
        }
        Ok(Instruction::LookupSwitch(switch))
    }
}
