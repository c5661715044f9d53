//! The rules for field and method instructions: arguments, constructors, `invokespecial` and protected members.

use kvm_classfile::{Constant, Instruction, InvokeKind, MemberKind, MemberRef, MethodDescriptor, Reader};

use crate::Reason;
use crate::error::{Checked, require};
use crate::solver::Verifier;
use crate::types::Type;

impl<'a> Verifier<'a> {
    fn member(&mut self, index: u16) -> Checked<MemberRef<'a>> {
        let Some(member) = self.class.member_ref(index) else { return Err(Reason::Constant(index).into()) };
        self.types.charge_text(member.name)?;
        self.types.charge_text(member.descriptor)?;
        Ok(member)
    }

    pub fn field(&mut self, instruction: &Instruction<'_>, index: u16) -> Checked {
        let field = self.member(index)?;
        require!(field.kind == MemberKind::Field && !field.class.starts_with(b"["), Reason::Constant(index));
        let value = self.types.of_field(field.field_type())?;
        match instruction {
            Instruction::GetStatic(_) => self.push(value),
            Instruction::PutStatic(_) => self.pop(value).map(drop),
            Instruction::GetField(_) => self.pop_receiver(&field).and_then(|()| self.push(value)),
            _ => {
                self.pop(value)?;
                // A constructor may set its own class's fields before it calls another.
                if self.frame.stack.last() == Some(&Type::UninitializedThis) && self.declares(&field)? {
                    return self.pop_any().map(drop);
                }
                self.pop_receiver(&field)
            }
        }
    }

    fn declares(&mut self, field: &MemberRef<'a>) -> Checked<bool> {
        if self.types.named(field.class)? == self.this {
            for declared in self.class.fields() {
                self.types.charge(1 + (field.name.len() + field.descriptor.len()) / 32)?;
                if declared.name() == field.name && declared.descriptor() == field.descriptor {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn pop_receiver(&mut self, member: &MemberRef<'a>) -> Checked {
        let owner = self.types.named(member.class)?;
        let receiver = self.pop(owner)?;
        if owner == self.this || receiver.is_array() && member.name == b"clone" {
            return Ok(());
        }
        self.check_protected(member, receiver)
    }

    /// JVMS 4.10.1.8.
    fn check_protected(&mut self, member: &MemberRef<'_>, receiver: Type) -> Checked {
        if receiver != self.this
            && let Some(owner) = self.types.ancestor_named(self.this, member.class)?
            && self.types.hierarchy.is_protected_in_other_package(owner, member)
        {
            // An interface would otherwise accept any object.
            require!(receiver != Type::OBJECT && self.types.is_assignable(receiver, self.this)?, Reason::Protected);
        }
        Ok(())
    }

    pub fn invoke(&mut self, how: InvokeKind, index: u16) -> Checked {
        let method = self.member(index)?;
        let is_constructor = how == InvokeKind::Special && method.name == b"<init>";
        let suits = match (how, method.kind) {
            (InvokeKind::Interface, kind) => kind == MemberKind::InterfaceMethod,
            (InvokeKind::Static | InvokeKind::Special, MemberKind::InterfaceMethod) => {
                self.class.major_version() >= 52 && !is_constructor
            }
            (_, kind) => kind == MemberKind::Method,
        };
        require!(suits, Reason::Constant(index));
        require!(is_constructor || !method.name.starts_with(b"<"), Reason::SpecialName);
        if how == InvokeKind::Interface {
            let count = self.code.bytes()[usize::from(self.pc) + 3];
            require!(usize::from(count) == method.method_type().parameter_slots() + 1, Reason::ArgumentCount);
        } else if how == InvokeKind::Special && !is_constructor {
            require!(self.may_invoke_special(&method)?, Reason::SpecialClass);
        }
        self.pop_arguments(method.method_type())?;
        match how {
            InvokeKind::Static => {}
            InvokeKind::Special if is_constructor => self.construct(&method)?,
            InvokeKind::Special => _ = self.pop(self.this)?,
            InvokeKind::Virtual | InvokeKind::Interface => self.pop_receiver(&method)?,
        }
        self.push_result(method.method_type())
    }

    pub fn invoke_dynamic(&mut self, index: u16) -> Checked {
        let Some(Constant::InvokeDynamic(site)) = self.class.constant(index) else {
            return Err(Reason::Constant(index).into());
        };
        require!(!site.name.starts_with(b"<"), Reason::SpecialName);
        self.types.charge_text(site.descriptor)?;
        self.pop_arguments(MethodDescriptor::new(site.descriptor))?;
        self.push_result(MethodDescriptor::new(site.descriptor))
    }

    fn may_invoke_special(&mut self, method: &MemberRef<'a>) -> Checked<bool> {
        self.types.charge(self.class.interfaces().len() * (1 + method.class.len() / 32))?;
        Ok(self.types.named(method.class)? == self.this
            || self.class.interfaces().any(|name| name == method.class)
            || self.types.ancestor_named(self.this, method.class)?.is_some())
    }

    fn pop_arguments(&mut self, descriptor: MethodDescriptor<'a>) -> Checked {
        let Some(base) = self.frame.stack.len().checked_sub(descriptor.parameter_slots()) else {
            return Err(Reason::Underflow.into());
        };
        let mut slot = base;
        for parameter in descriptor.parameters() {
            let expected = self.types.of_field(parameter)?;
            self.expect(self.frame.stack[slot], expected)?;
            slot += parameter.slots();
        }
        self.frame.stack.truncate(base);
        Ok(())
    }

    fn push_result(&mut self, descriptor: MethodDescriptor<'a>) -> Checked {
        let Some(result) = descriptor.return_type() else { return Ok(()) };
        let result = self.types.of_field(result)?;
        self.push(result)
    }

    fn construct(&mut self, constructor: &MemberRef<'a>) -> Checked {
        let owner = self.types.named(constructor.class)?;
        let object = self.pop_any()?;
        let class = match object {
            Type::UninitializedThis => {
                let is_own_or_super = owner == self.this || Some(constructor.class) == self.class.super_name();
                require!(is_own_or_super, Reason::WrongConstructor);
                self.this
            }
            Type::Uninitialized(offset) => {
                let operand = Reader::new(&self.code.bytes()[usize::from(offset) + 1..]).u16().unwrap_or(0);
                require!(self.class_constant(operand)? == owner, Reason::WrongConstructor);
                self.check_protected(constructor, owner)?;
                owner
            }
            _ => return Err(self.bad_operand("an uninitialised object", object)),
        };
        self.replace(object, class)?;
        // A constructor that throws leaves its object half built. A handler must fit the frames both before and after
        // the call, so it can neither use the object nor construct it again.
        self.enter_handlers()?;
        self.frame.this_is_uninitialized &= object != Type::UninitializedThis;
        Ok(())
    }
}
