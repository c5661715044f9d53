//! Instructions as text, with the mnemonics of JVMS 6.5 and one spelling for the forms that decode alike.

use core::fmt;

use super::{Comparison, Condition, Instruction};

const PREFIXES: [char; 8] = ['i', 'l', 'f', 'd', 'a', 'b', 'c', 's'];
const OPERATORS: [&str; 11] = ["add", "sub", "mul", "div", "rem", "shl", "shr", "ushr", "and", "or", "xor"];
const CONDITIONS: [&str; 6] = ["eq", "ne", "lt", "ge", "gt", "le"];
const INVOKES: [&str; 4] = ["virtual", "special", "static", "interface"];

impl fmt::Display for Instruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Instruction::*;
        match *self {
            Nop => f.write_str("nop"),
            NullConst => f.write_str("aconst_null"),
            IntConst(value) => write!(f, "iconst {value}"),
            LongConst(value) => write!(f, "lconst {value}"),
            // These are small whole numbers, and printing floats takes much code.
            FloatConst(value) => write!(f, "fconst {}", value as i32),
            DoubleConst(value) => write!(f, "dconst {}", value as i32),
            Ldc(index) => write!(f, "ldc #{index}"),
            Ldc2(index) => write!(f, "ldc2_w #{index}"),
            Load(kind, local) => write!(f, "{}load {local}", PREFIXES[kind as usize]),
            Store(kind, local) => write!(f, "{}store {local}", PREFIXES[kind as usize]),
            Increment(local, amount) => write!(f, "iinc {local}, {amount}"),
            ArrayLoad(element) => write!(f, "{}aload", PREFIXES[element as usize]),
            ArrayStore(element) => write!(f, "{}astore", PREFIXES[element as usize]),
            Pop => f.write_str("pop"),
            Pop2 => f.write_str("pop2"),
            Dup => f.write_str("dup"),
            DupX1 => f.write_str("dup_x1"),
            DupX2 => f.write_str("dup_x2"),
            Dup2 => f.write_str("dup2"),
            Dup2X1 => f.write_str("dup2_x1"),
            Dup2X2 => f.write_str("dup2_x2"),
            Swap => f.write_str("swap"),
            Arithmetic(operator, kind) => write!(f, "{}{}", PREFIXES[kind as usize], OPERATORS[operator as usize]),
            Negate(kind) => write!(f, "{}neg", PREFIXES[kind as usize]),
            Convert(from, to) => write!(f, "{}2{:.1}", PREFIXES[from as usize], to.name()),
            Compare(Comparison::Long) => f.write_str("lcmp"),
            Compare(Comparison::FloatL) => f.write_str("fcmpl"),
            Compare(Comparison::FloatG) => f.write_str("fcmpg"),
            Compare(Comparison::DoubleL) => f.write_str("dcmpl"),
            Compare(Comparison::DoubleG) => f.write_str("dcmpg"),
            If(condition, target) => write!(f, "if{} {target}", CONDITIONS[condition as usize]),
            IfInts(condition, target) => write!(f, "if_icmp{} {target}", CONDITIONS[condition as usize]),
            IfReferences(condition, target) => write!(f, "if_acmp{} {target}", CONDITIONS[condition as usize]),
            IfNull(Condition::Eq, target) => write!(f, "ifnull {target}"),
            IfNull(_, target) => write!(f, "ifnonnull {target}"),
            Goto(target) => write!(f, "goto {target}"),
            Jsr(target) => write!(f, "jsr {target}"),
            Ret(local) => write!(f, "ret {local}"),
            TableSwitch(switch) => {
                f.write_str("tableswitch ")?;
                (switch.low..=switch.high)
                    .zip(switch.targets())
                    .try_for_each(|(key, to)| write!(f, "{key}: {to}, "))?;
                write!(f, "default: {}", switch.default)
            }
            LookupSwitch(switch) => {
                f.write_str("lookupswitch ")?;
                switch.cases().try_for_each(|(key, to)| write!(f, "{key}: {to}, "))?;
                write!(f, "default: {}", switch.default)
            }
            Return(Some(kind)) => write!(f, "{}return", PREFIXES[kind as usize]),
            Return(None) => f.write_str("return"),
            GetStatic(index) => write!(f, "getstatic #{index}"),
            PutStatic(index) => write!(f, "putstatic #{index}"),
            GetField(index) => write!(f, "getfield #{index}"),
            PutField(index) => write!(f, "putfield #{index}"),
            Invoke(kind, index) => write!(f, "invoke{} #{index}", INVOKES[kind as usize]),
            InvokeDynamic(index) => write!(f, "invokedynamic #{index}"),
            New(index) => write!(f, "new #{index}"),
            NewArray(element) => write!(f, "newarray {}", element.name()),
            NewReferenceArray(index) => write!(f, "anewarray #{index}"),
            NewMultiArray(index, dimensions) => write!(f, "multianewarray #{index}, {dimensions}"),
            ArrayLength => f.write_str("arraylength"),
            Throw => f.write_str("athrow"),
            CheckCast(index) => write!(f, "checkcast #{index}"),
            InstanceOf(index) => write!(f, "instanceof #{index}"),
            MonitorEnter => f.write_str("monitorenter"),
            MonitorExit => f.write_str("monitorexit"),
        }
    }
}
