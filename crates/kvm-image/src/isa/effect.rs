//! What each operation can do besides its work.

use super::{Op, Operand};

/// The most that an instruction can disturb. All but the first need a reference map and exception handlers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Nothing.
    None,
    /// It throws if its first input is null, and otherwise not.
    ThrowsOnNull,
    /// It may throw.
    Throws,
    /// It may collect, run Java code or wait, and go on afterwards.
    Collects,
}

impl Op {
    /// What it can disturb.
    pub fn effect(self) -> Effect {
        use Op::*;
        match self {
            GetField | GetFieldLong | GetFieldDouble | PutField | PutFieldRef | PutFieldImm | PutFieldLong
            | PutFieldDouble | ArrayLength | NullCheck | IfCalls => Effect::ThrowsOnNull,

            IDiv | IRem | LDiv | LRem | LoadByte | LoadChar | LoadShort | LoadWord | LoadWordImm | LoadLong
            | LoadDouble | CharAt | StoreByte | StoreShort | StoreWord | StoreRef | StoreByteImm | StoreShortImm
            | StoreWordImm | StoreLong | StoreDouble | Cast | CastOther | Throw => Effect::Throws,

            InstanceOf | InstanceOfOther => Effect::None,
            Untranslated | Native | Unimplemented | Leave | MonitorEnter | MonitorExit => Effect::Collects,
            // Constants, statics, allocation, calls and failures.
            _ if self
                .operands()
                .iter()
                .any(|kind| matches!(kind, Operand::Class | Operand::String | Operand::Result)) =>
            {
                Effect::Collects
            }
            _ => Effect::None,
        }
    }
}
