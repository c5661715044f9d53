//! Reads the frames of a `StackMapTable` (JVMS 4.7.4) or of CLDC's `StackMap`. Each becomes a node.

use alloc::vec::Vec;

use kvm_classfile::{Malformation, Reader};

use crate::blocks::Marks;
use crate::error::{Checked, Failure, require};
use crate::frame::{Frame, append};
use crate::solver::{Mode, Verifier};
use crate::types::Type;
use crate::{Kind, Reason};

const FULL_FRAME: u8 = 255;

impl From<Malformation> for Failure {
    fn from(_: Malformation) -> Self {
        Reason::MalformedStackMap.into()
    }
}

impl Verifier<'_> {
    /// Gives the offset of each node that it adds.
    pub fn read_stack_map(&mut self, marks: &mut Marks) -> Checked<Vec<u16>> {
        let mut offsets = Vec::new();
        let attribute = match self.mode {
            Mode::StackMapTable => self.code.stack_map_table(),
            Mode::StackMap => self.code.stack_map(),
            Mode::Inference => None,
        };
        let Some(mut reader) = attribute.map(Reader::new) else { return Ok(offsets) };
        self.pc = 0;
        let mut frame = self.initial_frame()?;
        for _ in 0..reader.u16()? {
            let tag = if self.mode == Mode::StackMap { FULL_FRAME } else { reader.u8()? };
            let number = if tag < 128 { u16::from(tag % 64) } else { reader.u16()? };
            self.pc = match offsets.last() {
                Some(previous) if self.mode == Mode::StackMapTable => number.saturating_add(previous + 1),
                _ => number,
            };
            require!(usize::from(self.pc) < self.code.bytes().len(), Reason::MalformedStackMap);
            marks.start_span(self.pc)?;
            self.read_frame(tag, &mut reader, &mut frame, marks)?;
            self.add_node(&frame)?;
            offsets.push(self.pc);
        }
        require!(reader.rest().is_empty(), Reason::MalformedStackMap);
        Ok(offsets)
    }

    /// Changes `frame` from the previous frame to this one.
    fn read_frame(&mut self, tag: u8, reader: &mut Reader<'_>, frame: &mut Frame, marks: &Marks) -> Checked {
        let Frame { locals, stack, this_is_uninitialized } = frame;
        stack.clear();
        match tag {
            0..64 | 251 => {}
            64..128 | 247 => self.read_types(1, reader, stack, marks)?,
            128..247 => return Err(Reason::MalformedStackMap.into()),
            248..251 => {
                for _ in tag..251 {
                    if locals.pop().ok_or(Reason::MalformedStackMap)?.kind() == Kind::WideTail {
                        locals.pop();
                    }
                }
            }
            252..FULL_FRAME => self.read_types((tag - 251).into(), reader, locals, marks)?,
            FULL_FRAME => {
                locals.clear();
                self.read_types(reader.u16()?, reader, locals, marks)?;
                self.read_types(reader.u16()?, reader, stack, marks)?;
            }
        }
        let fits = locals.len() <= self.code.max_locals().into() && stack.len() <= self.code.max_stack().into();
        require!(fits, Reason::MalformedStackMap);
        *this_is_uninitialized = locals.contains(&Type::UninitializedThis) || stack.contains(&Type::UninitializedThis);
        Ok(())
    }

    fn read_types(&mut self, count: u16, reader: &mut Reader<'_>, slots: &mut Vec<Type>, marks: &Marks) -> Checked {
        use Type::*;
        for _ in 0..count {
            let item = match reader.u8()? {
                tag @ 0..7 => [Top, Int, Float, Double, Long, Null, UninitializedThis][usize::from(tag)],
                7 => self.types.named(self.class.class_name(reader.u16()?).ok_or(Reason::MalformedStackMap)?)?,
                8 => {
                    let offset = reader.u16()?;
                    require!(marks.is_new(self.code.bytes(), offset), Reason::MalformedStackMap);
                    Uninitialized(offset)
                }
                _ => return Err(Reason::MalformedStackMap.into()),
            };
            append(slots, item);
        }
        Ok(())
    }
}
