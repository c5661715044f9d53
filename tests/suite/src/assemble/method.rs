//! The body of a method in a `.j` file.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use kvm_classfile::opcode::*;
use kvm_classfile::writer::{Assembler, Attribute, Label, Pool};
use kvm_classfile::{Constant, InvokeKind, MemberKind, MemberRef};

use super::Statement;

/// In the order of their opcodes.
const MNEMONICS: &str = "nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0
    lconst_1 fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w iload lload fload dload aload
    iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3 fload_0 fload_1 fload_2 fload_3 dload_0 dload_1
    dload_2 dload_3 aload_0 aload_1 aload_2 aload_3 iaload laload faload daload aaload baload caload saload istore
    lstore fstore dstore astore istore_0 istore_1 istore_2 istore_3 lstore_0 lstore_1 lstore_2 lstore_3 fstore_0
    fstore_1 fstore_2 fstore_3 dstore_0 dstore_1 dstore_2 dstore_3 astore_0 astore_1 astore_2 astore_3 iastore lastore
    fastore dastore aastore bastore castore sastore pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap iadd ladd fadd
    dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg ishl lshl
    ishr lshr iushr lushr iand land ior lor ixor lxor iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s
    lcmp fcmpl fcmpg dcmpl dcmpg ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt
    if_icmple if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch ireturn lreturn freturn dreturn areturn return
    getstatic putstatic getfield putfield invokevirtual invokespecial invokestatic invokeinterface invokedynamic new
    newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit wide multianewarray ifnull
    ifnonnull goto_w jsr_w";

/// The types of a CLDC stack map that are a tag alone, in the order of their tags.
const PLAIN_TYPES: [&str; 7] = ["top", "int", "float", "double", "long", "null", "this"];
const OBJECT_TAG: u8 = 7;
const UNINITIALISED_TAG: u8 = 8;

/// The `Code` attribute that `statements` describe.
pub(super) fn code(pool: &mut Pool, statements: &[Statement], max_stack: u16, max_locals: u16) -> Result<Attribute> {
    let mut body = Body {
        code: Assembler::new(pool),
        opcodes: MNEMONICS.split_whitespace().zip(0..=JSR_W).collect(),
        labels: HashMap::new(),
        offsets: HashMap::new(),
        frames: Vec::new(),
    };
    for statement in statements {
        body.add(statement).with_context(|| format!("at `{}`", statement.join(" ")))?;
    }
    if !body.frames.is_empty() {
        let contents = [(body.frames.len() as u16).to_be_bytes().to_vec(), body.frames.concat()].concat();
        let stack_map = body.code.pool.attribute("StackMap", &contents);
        body.code.attribute(&stack_map);
    }
    Ok(body.code.finish(max_stack, max_locals))
}

struct Body<'p, 'a> {
    code: Assembler<'p>,
    opcodes: HashMap<&'static str, u8>,
    labels: HashMap<&'a str, Label>,
    /// Of the labels bound so far.
    offsets: HashMap<&'a str, u16>,
    frames: Vec<Vec<u8>>,
}

impl<'a> Body<'_, 'a> {
    fn add(&mut self, statement: &[&'a str]) -> Result<()> {
        match *statement {
            [] => {}
            [".catch", class, start, end, handler] => {
                let [start, end, handler] = [start, end, handler].map(|name| self.label(name));
                self.code.handler(start, end, handler, (class != "any").then_some(class.as_bytes()));
            }
            [".frame", ref types @ ..] => self.frame(types)?,
            [first, ref rest @ ..] if let Some(name) = first.strip_suffix(':') => {
                let label = self.label(name);
                self.offsets.insert(name, self.code.bind(label).offset() as u16);
                self.add(rest)?;
            }
            [mnemonic, ref operands @ ..] => self.instruction(self.opcode(mnemonic)?, operands)?,
        }
        Ok(())
    }

    fn opcode(&self, mnemonic: &str) -> Result<u8> {
        self.opcodes.get(mnemonic).copied().context("unknown instruction")
    }

    fn label(&mut self, name: &'a str) -> Label {
        *self.labels.entry(name).or_insert_with(|| self.code.label())
    }

    fn instruction(&mut self, opcode: u8, operands: &[&'a str]) -> Result<()> {
        match (opcode, operands) {
            (_, []) => self.code.op(opcode),
            (BIPUSH | NEWARRAY, [value]) => self.code.raw(&[opcode, value.parse::<i8>()? as u8]),
            (SIPUSH, [value]) => self.code.op_u16(opcode, value.parse::<i16>()? as u16),
            (LDC_W | LDC2_W, [kind, value]) => self.code.constant(constant(kind, value)?),
            (ILOAD..=ALOAD | ISTORE..=ASTORE | RET, [local]) => self.code.local(opcode, local.parse()?),
            (IINC, [local, amount]) => self.code.raw(&[opcode, local.parse()?, amount.parse::<i8>()? as u8]),
            (WIDE, ["iinc", local, amount]) => {
                self.code.op(WIDE).op_u16(IINC, local.parse()?).raw(&amount.parse::<i16>()?.to_be_bytes())
            }
            (WIDE, [mnemonic, local]) => {
                let widened = self.opcode(mnemonic)?;
                self.code.op(WIDE).op_u16(widened, local.parse()?)
            }
            (IFEQ..=JSR | IFNULL..=JSR_W, [target]) => {
                let target = self.label(target);
                self.code.branch(opcode, target)
            }
            (TABLESWITCH, [low, targets @ .., "default", default]) => {
                let (targets, default) = (Vec::from_iter(targets.iter().map(|it| self.label(it))), self.label(default));
                self.code.table_switch(low.parse()?, &targets, default)
            }
            (LOOKUPSWITCH, [pairs @ .., "default", default]) => {
                let cases = pairs.as_chunks().0.iter().map(|[key, target]| Ok((key.parse()?, self.label(target))));
                let (cases, default) = (cases.collect::<Result<Vec<_>>>()?, self.label(default));
                self.code.lookup_switch(&cases, default)
            }
            (GETSTATIC..=PUTFIELD, [class, name, descriptor]) => {
                self.code.field(opcode, class.as_bytes(), name.as_bytes(), descriptor.as_bytes())
            }
            (INVOKEVIRTUAL..=INVOKEINTERFACE, [marker @ .., class, name, descriptor]) => {
                use InvokeKind::*;
                let how = [Virtual, Special, Static, Interface][usize::from(opcode - INVOKEVIRTUAL)];
                let is_interface = how == Interface || marker == ["interface"];
                let kind = if is_interface { MemberKind::InterfaceMethod } else { MemberKind::Method };
                let [class, name, descriptor] = [class, name, descriptor].map(|it| it.as_bytes());
                self.code.invoke_member(how, MemberRef { class, name, descriptor, kind })
            }
            (NEW | ANEWARRAY | CHECKCAST | INSTANCEOF, [class]) => self.code.class_op(opcode, class.as_bytes()),
            (MULTIANEWARRAY, [class, depth]) => self.code.class_op(opcode, class.as_bytes()).raw(&[depth.parse()?]),
            _ => bail!("wrong operands"),
        };
        Ok(())
    }

    fn frame(&mut self, types: &[&str]) -> Result<()> {
        let divider = types.iter().position(|&it| it == "|").context("expected `LOCALS | STACK`")?;
        let mut frame = (self.code.offset() as u16).to_be_bytes().to_vec();
        for list in [&types[..divider], &types[divider + 1..]] {
            frame.extend((list.len() as u16).to_be_bytes());
            for name in list {
                if let Some(tag) = PLAIN_TYPES.iter().position(|it| it == name) {
                    frame.push(tag as u8);
                } else if let Some(label) = name.strip_prefix("new@") {
                    frame.push(UNINITIALISED_TAG);
                    frame.extend(self.offsets.get(label).context("the label must come first")?.to_be_bytes());
                } else {
                    frame.push(OBJECT_TAG);
                    frame.extend(self.code.pool.class(name.as_bytes()).to_be_bytes());
                }
            }
        }
        self.frames.push(frame);
        Ok(())
    }
}

fn constant<'a>(kind: &str, value: &'a str) -> Result<Constant<'a>> {
    Ok(match kind {
        "int" => Constant::Integer(value.parse()?),
        "long" => Constant::Long(value.parse()?),
        "float" => Constant::Float(value.parse::<f32>()?.to_bits()),
        "double" => Constant::Double(value.parse::<f64>()?.to_bits()),
        "string" => Constant::String(value.as_bytes()),
        "class" => Constant::Class(value.as_bytes()),
        _ => bail!("unknown kind of constant"),
    })
}
