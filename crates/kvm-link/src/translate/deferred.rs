//! Instructions whose references are resolved when they first run, and not when their method is translated.
//!
//! That is for a class which a program's loader has yet to be asked for, or which the class path lacks and a program may still
//! define. Such a bytecode is one register instruction, whose size and slots follow from the descriptor alone. So it is emitted
//! with blanks, after a `Resolve`:
//!
//! ```text
//! Resolve 12                         =>    Jump +6
//! GetField r2, r0, field 0                 GetField r2, r0, field 3
//! ```

use kvm_classfile::{Constant, Instruction as Bytecode};
use kvm_image::isa::{Instruction, Op, view};
use kvm_image::{Address, Class, ClassFlags, HAS_REFLECTION, Known, LinkError, MethodId, ValueKind};

use super::code::{Item, push};
use super::{Translator, decode};
use crate::bootstrap::call_site;
use crate::common::errors::Linked;
use crate::resolve::{Call, Resolver};

impl Translator<'_, '_> {
    /// Whether the reference that has met `error` is left for its instruction to resolve.
    #[inline]
    pub(super) fn defers(&self, error: &LinkError) -> bool {
        let may_be_defined = || error.kind == Known::ClassNotFoundException && !error.message.starts_with("java/");
        error.is_request() || HAS_REFLECTION && self.options.defers_missing_classes && may_be_defined()
    }

    /// What has been resolved, or else `blank` if that is deferred. The flag tells which.
    #[inline]
    pub(super) fn or_blank<T>(&self, resolved: Linked<T>, blank: T) -> Linked<(T, bool)> {
        match resolved {
            Err(error) if self.defers(&error) => Ok((blank, true)),
            resolved => Ok((resolved?, false)),
        }
    }

    /// Puts a `Resolve` before the last instruction if it `is_blank`. The two have one reference map.
    #[inline]
    pub(super) fn resolve_first(&mut self, is_blank: bool) {
        let code = &mut self.code;
        if HAS_REFLECTION && is_blank && !code.is_incomplete {
            let last = code.items.len() - 1;
            let (blank, bytecode) = (code.items[last], code.bytecode.into());
            let instruction = Instruction::new(Op::Resolve, view::Deferral { bytecode });
            code.items[last] = Item { instruction, result: ValueKind::Void, ..blank };
            push(&mut code.items, blank, &mut code.is_incomplete);
        }
    }
}

/// The operation for `checkcast`, or else `instanceof`.
pub(super) fn type_test(class: Class<'_>, is_cast: bool) -> Op {
    match (is_cast, !class.is_interface() && class.component().is_none()) {
        (true, true) => Op::Cast,
        (true, false) => Op::CastOther,
        (false, true) => Op::InstanceOf,
        (false, false) => Op::InstanceOfOther,
    }
}

/// Fills in the instruction after the `Resolve` at `address`, which then jumps to it.
pub(crate) fn resolve_instruction(resolver: &mut Resolver<'_>, address: Address) -> Linked {
    let (method, next) = (resolver.program().method_at(address).id(), address + Op::Resolve.size() as u32);
    let [resolve, blank] = [address, next].map(|at| Instruction::decode(resolver.program().bytes_at(at)));
    let user = resolver.program().method(method).class_id();
    resolver.reset_steps();
    let outer = resolver.loader.program.enter(resolver.program().class(user).namespace());
    let filled = fill(resolver, method, resolve.view::<view::Deferral>().bytecode as u16, blank);
    resolver.loader.program.enter(outer);
    if let Err(error @ LinkError { kind: Known::ClassNotFoundException, .. }) = &filled {
        resolver.loader.record_failure(user, &kvm_classfile::mutf8::from_str(&error.message), error.clone())?;
    }
    let mut filled = filled?;
    // A sequence that began with the blank suits no other operation.
    filled.variant = if filled.op == blank.op { blank.variant } else { 0 };
    resolver.loader.program.replace(next, filled);
    resolver.loader.program.replace(address, Instruction::new(Op::Jump, view::Goto { target: next - address }));
    Ok(())
}

fn fill(resolver: &mut Resolver<'_>, method: MethodId, offset: u16, blank: Instruction) -> Linked<Instruction> {
    let (file, index) = resolver.loader.method_file(method)?;
    let (bytecode, _) = decode(file.method(index).code().expect("it has been translated"), offset);
    let (user, op) = (resolver.program().method(method).class_id(), blank.op);
    let name = |index| file.class_name(index).expect("verified");
    let mut field = |index, is_static, is_write| {
        let field = resolver.resolve_field(method, file.member_ref(index).expect("verified"), is_static, is_write)?;
        Linked::Ok((field.class, u32::from(field.position)))
    };
    Ok(match bytecode {
        Bytecode::GetField(index) => {
            Instruction::new(op, view::FieldGet { field: field(index, false, false)?.1, ..blank.view() })
        }
        Bytecode::PutField(index) => {
            Instruction::new(op, view::FieldPut { field: field(index, false, true)?.1, ..blank.view() })
        }
        Bytecode::GetStatic(index) => {
            let (class, field) = field(index, true, false)?;
            Instruction::new(op, view::StaticGet { class, field, ..blank.view() })
        }
        Bytecode::PutStatic(index) => {
            let (class, field) = field(index, true, true)?;
            Instruction::new(op, view::StaticPut { class, field, ..blank.view() })
        }
        Bytecode::New(index) => {
            let class = resolver.resolve_new(user, name(index))?;
            let words = resolver.program().class(class).instance_words();
            Instruction::new(op, view::Allocation { class, words, ..blank.view() })
        }
        Bytecode::NewReferenceArray(index) => {
            let component = resolver.resolve_mention(user, name(index))?;
            Instruction::new(op, view::ArrayAllocation { class: resolver.loader.array_of(component)?, ..blank.view() })
        }
        Bytecode::NewMultiArray(index, _) => {
            let class = resolver.resolve_mention(user, name(index))?;
            Instruction::new(op, view::MultiAllocation { class, ..blank.view() })
        }
        Bytecode::Ldc(index) if matches!(file.constant(index), Some(Constant::Class(_))) => {
            let class = resolver.resolve_mention(user, name(index))?;
            Instruction::new(op, view::ClassConstant { class, ..blank.view() })
        }
        Bytecode::CheckCast(index) | Bytecode::InstanceOf(index) => {
            let class = resolver.resolve_mention(user, name(index))?;
            let target = resolver.program().class(class);
            let op = type_test(target, matches!(bytecode, Bytecode::CheckCast(_)));
            Instruction::new(op, view::TypeTest { class, depth: target.depth(), ..blank.view() })
        }
        Bytecode::Invoke(kind, index) => {
            let call = resolver.resolve_call(user, kind, file.member_ref(index).expect("verified"))?.call;
            fill_call(resolver, call, blank)
        }
        Bytecode::InvokeDynamic(index) => {
            let entry_point = call_site(&mut resolver.loader, user, index)?;
            fill_call(resolver, Call::Static(entry_point), blank)
        }
        _ => unreachable!("it is never deferred"),
    })
}

fn fill_call(resolver: &Resolver<'_>, call: Call, blank: Instruction) -> Instruction {
    let method = |id| resolver.program().method(id);
    let (op, callee) = match call {
        Call::Static(id) if method(id).class().flags().contains(ClassFlags::RUNS_INITIALIZER) => {
            (Op::CallStaticInit, method(id).entry())
        }
        Call::Static(id) => (Op::CallStatic, method(id).entry()),
        Call::Direct(id) => (Op::CallDirect, method(id).entry()),
        Call::Virtual(slot, _) => (Op::CallVirtual, slot),
        Call::Interface(id) => (Op::CallInterface, id.0),
    };
    Instruction::new(op, view::Call { callee, ..blank.view() })
}
