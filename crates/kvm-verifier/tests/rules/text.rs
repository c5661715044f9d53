//! Assembles `Subject`, a subclass of `other/Base` that implements `Interface`, from the text of its one method.
//!
//! The text is a list with commas. First comes the name and descriptor; the method is static if it is called `run`.
//! Instructions follow, spelled as they display, each after any `label:`. Besides them there are:
//!
//! | Item | Meaning |
//! | --- | --- |
//! | `limits STACK LOCALS` | `max_stack` and `max_locals`, which are otherwise 8 |
//! | `frame LOCALS / STACK` | a stack map frame here; `@3` is the object from the `new` at offset 3 |
//! | `frames BYTES` | the whole stack map, in decimal |
//! | `catch START END HANDLER [CLASS]` | an exception handler |
//! | `bytes BYTES` | any code, in decimal |

use std::collections::HashMap;

use kvm_classfile::writer::{Assembler, ClassWriter, Label, Pool};
use kvm_classfile::{
    ClassFlags, Constant, FieldFlags, Instruction, InvokeKind, MemberKind, MemberRef, MethodFlags, decode, opcode,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    StackMapTable = 52,
    /// Has a `StackMapTable`, but may fall back on inference.
    Java6 = 50,
    Inferred = 49,
    Cldc = 47,
}

struct Method<'p, 't> {
    code: Assembler<'p>,
    labels: HashMap<&'t str, Label>,
    limits: [u16; 2],
    /// The offset of each frame, and its locals and stack as both formats encode them.
    frames: Vec<(u16, Vec<u8>)>,
    raw_frames: Option<Vec<u8>>,
}

pub fn assemble(dialect: Dialect, text: &str) -> Vec<u8> {
    let mut class = ClassWriter::new(dialect as u16, ClassFlags::PUBLIC, b"Subject", Some(b"other/Base"));
    class.interface(b"Interface");
    class.field(FieldFlags::PUBLIC, b"own", b"I", &[]);
    let (signature, body) = text.split_once(',').unwrap();
    let code = Assembler::new(&mut class.pool);
    let mut method = Method { code, labels: HashMap::new(), limits: [8, 8], frames: Vec::new(), raw_frames: None };
    body.split(',').for_each(|item| method.item(&item.split_whitespace().collect::<Vec<_>>()));
    method.add_stack_map(dialect);
    let code = method.code.finish(method.limits[0], method.limits[1]);
    let (name, descriptor) = signature.split_at(signature.find('(').unwrap());
    let flags = if name == "run" { MethodFlags::STATIC } else { MethodFlags::PUBLIC };
    class.method(flags, name.as_bytes(), descriptor.as_bytes(), &[code]);
    class.finish().unwrap()
}

/// The first opcode that displays as `mnemonic`, and an instruction of that kind.
fn look_up(mnemonic: &str) -> (u8, Instruction<'static>) {
    static SAMPLES: [[u8; 12]; 256] = {
        let mut samples = [[0; 12]; 256];
        let mut opcode = 0;
        while opcode < samples.len() {
            samples[opcode][0] = opcode as u8;
            opcode += 1;
        }
        samples
    };
    let decoded = SAMPLES.iter().filter_map(|sample| Some((sample[0], decode(sample, 0).ok()?.0)));
    let mut matching = decoded.filter(|(_, instruction)| instruction.to_string().split(' ').next() == Some(mnemonic));
    matching.next().unwrap_or_else(|| panic!("unknown mnemonic {mnemonic}"))
}

fn bytes(words: &[&str]) -> Vec<u8> {
    words.iter().map(|word| word.parse().unwrap()).collect()
}

fn encode_types(pool: &mut Pool, types: &[&str], out: &mut Vec<u8>) {
    out.extend((types.len() as u16).to_be_bytes());
    for name in types {
        let simple = ["top", "int", "float", "double", "long", "null", "this?"].iter().position(|known| known == name);
        let (tag, operand) = match (simple, name.strip_prefix('@')) {
            (Some(tag), _) => (tag as u8, None),
            (_, Some(offset)) => (8, Some(offset.parse().unwrap())),
            _ => (7, Some(pool.class(name.as_bytes()))),
        };
        out.push(tag);
        out.extend(operand.into_iter().flat_map(u16::to_be_bytes));
    }
}

impl<'t> Method<'_, 't> {
    fn label(&mut self, name: &'t str) -> Label {
        *self.labels.entry(name).or_insert_with(|| self.code.label())
    }

    fn item(&mut self, words: &[&'t str]) {
        match *words {
            [] => {}
            [label, ref rest @ ..] if label.ends_with(':') => {
                let label = self.label(label.trim_end_matches(':'));
                self.code.bind(label);
                self.item(rest);
            }
            ["limits", stack, locals] => self.limits = [stack, locals].map(|number| number.parse().unwrap()),
            ["frame", ref types @ ..] => {
                let (mut parts, mut encoded) = (types.split(|&word| word == "/"), Vec::new());
                for _ in ["locals", "stack"] {
                    encode_types(self.code.pool, parts.next().unwrap_or_default(), &mut encoded);
                }
                self.frames.push((self.code.offset() as u16, encoded));
            }
            ["frames", ref numbers @ ..] => self.raw_frames = Some(bytes(numbers)),
            ["catch", start, end, handler, ref class @ ..] => {
                let [start, end, handler] = [start, end, handler].map(|name| self.label(name));
                self.code.handler(start, end, handler, class.first().map(|name| name.as_bytes()));
            }
            ["switch", default, ref cases @ ..] => {
                let (default, cases) = (self.label(default), Vec::from_iter(cases.iter().map(|name| self.label(name))));
                self.code.table_switch(0, &cases, default);
            }
            ["bytes", ref numbers @ ..] => _ = self.code.raw(&bytes(numbers)),
            [mnemonic, target] if mnemonic.starts_with("if") || matches!(mnemonic, "goto" | "jsr") => {
                let target = self.label(target);
                self.code.branch(look_up(mnemonic).0, target);
            }
            [mnemonic, ref operands @ ..] => self.instruction(mnemonic, operands),
        }
    }

    fn instruction(&mut self, mnemonic: &str, operands: &[&str]) {
        let code = &mut self.code;
        let text = |index: usize| operands[index].as_bytes();
        let number = |index: usize| operands[index].parse::<u16>().unwrap();
        match mnemonic {
            "iconst" => code.int(number(0).into()),
            "ldc" if operands[0] == "class" => code.constant(Constant::Class(text(1))),
            "ldc" => code.constant(Constant::String(text(0))),
            "newarray" => code.raw(&[opcode::NEWARRAY, number(0) as u8]),
            "multianewarray" => code.class_op(opcode::MULTIANEWARRAY, text(0)).raw(&[number(1) as u8]),
            "invokeinterface" => code.invoke(InvokeKind::Interface, text(0), text(1), text(2)),
            _ => match look_up(mnemonic) {
                (opcode, Instruction::Load(..) | Instruction::Store(..) | Instruction::Ret(_)) => {
                    code.local(opcode, number(0))
                }
                (opcode, Instruction::Increment(..)) => code.raw(&[opcode, number(0) as u8, 1]),
                (_, Instruction::Invoke(how, _)) => {
                    let kind =
                        if operands[0] == "Interface" { MemberKind::InterfaceMethod } else { MemberKind::Method };
                    code.invoke_member(how, MemberRef { class: text(0), name: text(1), descriptor: text(2), kind })
                }
                (opcode, _) if operands.len() == 3 => code.field(opcode, text(0), text(1), text(2)),
                (opcode, _) if operands.len() == 1 => code.class_op(opcode, text(0)),
                (opcode, _) => code.op(opcode),
            },
        };
    }

    fn add_stack_map(&mut self, dialect: Dialect) {
        const FULL_FRAME: u8 = 255;
        let mut contents = Vec::from((self.frames.len() as u16).to_be_bytes());
        let mut origin = 0;
        for (offset, types) in &self.frames {
            if dialect == Dialect::Cldc {
                contents.extend(offset.to_be_bytes());
            } else {
                contents.push(FULL_FRAME);
                contents.extend((offset - origin).to_be_bytes());
            }
            contents.extend(types);
            origin = offset + 1;
        }
        // Before version 50, `StackMapTable` means nothing.
        let name = if dialect == Dialect::Cldc { "StackMap" } else { "StackMapTable" };
        let attribute = self.code.pool.attribute(name, self.raw_frames.as_ref().unwrap_or(&contents));
        self.code.attribute(&attribute);
    }
}
