//! How the tools spell methods, places in code and register instructions.

use std::fmt::{self, Display};

use kvm_classfile::{Dotted, Text, mutf8};
use kvm_image::isa::{Instruction, Operand};
use kvm_image::{Address, ClassId, ConstantId, Method, MethodId, Program};

/// `java.lang.String.charAt`.
pub fn method_name(method: Method<'_>) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{}.{}", Dotted(method.class().name()), Text(method.name())))
}

/// `java.lang.String.charAt(I)C`.
pub fn signature(method: Method<'_>) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{}{}", method_name(method), Text(method.descriptor())))
}

/// `app.Main.run(Main.java:12)`, as in a stack trace.
pub fn place(program: &Program, address: Address) -> impl Display {
    fmt::from_fn(move |f| {
        let method = program.method_at(address);
        let tables = method.tables().filter(|_| address != method.id().stub());
        let line = tables.map_or(0, |tables| tables.position(address - method.entry()).line);
        match method.class().source_file() {
            Some(file) if line != 0 => write!(f, "{}({}:{line})", method_name(method), Text(file)),
            _ => write!(f, "{}", method_name(method)),
        }
    })
}

/// `text` with its control characters escaped. Names come from users and from files, and can hold line breaks or a terminal's
/// control codes.
pub fn one_line(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.into() }).collect()
}

/// A string of a class file, in quotes and on one line.
pub fn quoted(text: &[u8]) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{:?}", mutf8::Text(text).to_string()))
}

/// The instruction at `address` in `method`. Slots are `rN`, and a `*` marks the input that is forwarded.
pub fn register_instruction<'a>(program: &'a Program, method: Method<'a>, address: Address) -> impl Display {
    fmt::from_fn(move |f| {
        let instruction = Instruction::decode(program.bytes_at(address));
        let target = |distance: u32| address.wrapping_add(distance).wrapping_sub(method.entry());
        write!(f, "{:?}", instruction.op)?;
        let (mut separator, mut inputs) = (" ", 0);
        for (&kind, value) in instruction.op.operands().iter().zip(instruction.operands) {
            f.write_str(std::mem::replace(&mut separator, ", "))?;
            inputs += u8::from(kind.is_input());
            match kind {
                _ if kind.is_input() && inputs == instruction.forwarded() => write!(f, "*r{value}"),
                _ if kind.is_slot() => write!(f, "r{value}"),
                Operand::Target => write!(f, "-> {}", target(value)),
                Operand::Class => write!(f, "{}", Dotted(program.class(ClassId(value)).name())),
                Operand::String => write!(f, "{}", quoted(program.constant(ConstantId(value)))),
                Operand::Text => write!(f, "{}", quoted(program.text(kvm_image::Text(value)))),
                Operand::Method => write!(f, "{}", method_name(program.method(MethodId(value)))),
                Operand::Entry => write!(f, "{}", method_name(program.method_at(value))),
                _ => write!(f, "{}", value as i32),
            }?;
        }
        for (value, distance) in instruction.cases(program.bytes_at(address)) {
            write!(f, ", {value} -> {}", target(distance as u32))?;
        }
        Ok(())
    })
}
