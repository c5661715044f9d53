//! All that a handler leaves undone: what is rare, what needs a call, and what fails.
//!
//! `Ok` goes on at the top of the stack, which is still the same instruction unless that has been completed here.

use core::fmt;

use kvm_classfile::mutf8::{Dotted, Text};
use kvm_heap::Ref;
use kvm_image::isa::{Instruction, Op, view};
use kvm_image::{ClassId, Known, MethodId, Program};

use super::exceptions::signature;
use super::{Machine, Stop};
use crate::context::{Exit, characters};

impl Machine {
    /// Serves an exit other than those of the budget, a native and an activation, which the scheduler has.
    #[inline(never)]
    pub(super) fn serve(&mut self, exit: Exit) -> Result<(), Stop> {
        Err(match exit {
            Exit::Budget | Exit::Native | Exit::Leave => unreachable!(),
            Exit::Unhandled => return self.run_instruction(),
            Exit::Uninitialized(class) => return self.initialize(class),
            Exit::UnknownCallee { receiver, method } => return self.cache_callee(receiver, method),
            Exit::UnknownSubtype { class, target } => {
                self.context.code.cache.grow_if_crowded();
                self.context.code.is_subtype(class, target);
                return Ok(());
            }
            Exit::Barrier { object, offset, value } => {
                self.context.heap.store_reference(object, offset, value);
                self.threads.stack.top.ip += self.program().op_at(self.threads.stack.top.ip).size() as u32;
                return Ok(());
            }
            Exit::StackFull { slots } => return self.reserve_stack(slots as usize),
            Exit::Throw(exception) => self.throw(exception),
            Exit::NullPointer | Exit::Bounds { array: Ref::NULL, .. } => self.throw_null(),
            Exit::DivideByZero => self.throw_text(Known::ArithmeticException, "/ by zero"),
            Exit::Bounds { array, index } => self.throw_bad_index(
                Known::ArrayIndexOutOfBoundsException,
                index,
                self.context.heap.array_length(array) as usize,
            ),
            Exit::BadCast { class, target } => self.throw_bad_cast(class, target),
            Exit::BadStore(class) => self.throw_bad_store(class),
        })
    }

    #[cold]
    pub(crate) fn throw_bad_store(&mut self, class: ClassId) -> Stop {
        self.throw_about(Known::ArrayStoreException, |program, f| write!(f, "{}", name(program, class)))
    }

    #[cold]
    pub(crate) fn throw_bad_index(&mut self, class: Known, index: i32, length: usize) -> Stop {
        self.throw_new(class, format_args!("Index {index} out of bounds for length {length}"))
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn throw_bad_cast(&mut self, class: ClassId, target: ClassId) -> Stop {
        self.throw_about(Known::ClassCastException, |program, f| {
            write!(f, "class {} cannot be cast to class {}", name(program, class), name(program, target))
        })
    }

    /// Throws for the method of the top frame, which has no body. The class at fault is the receiver's.
    fn throw_unimplemented(&mut self, id: MethodId) -> Stop {
        let method = self.program().method(id);
        if method.is_static() {
            return self.throw_about_method(method.error(), id);
        }
        let (error, receiver) = (
            method.error(),
            self.context.class_of(Ref::from_bits(self.threads.stack.slots[self.threads.stack.top.frame as usize])),
        );
        self.throw_about(error, |program, f| {
            write!(f, "{}, called on an instance of {}", signature(program.method(id)), name(program, receiver))
        })
    }

    /// Runs an instruction that has no handler for the case at hand.
    fn run_instruction(&mut self) -> Result<(), Stop> {
        let instruction = Instruction::decode(self.program().bytes_at(self.threads.stack.top.ip));
        let op = instruction.op;
        let (dst, value) = match op {
            Op::Untranslated => return self.enter_through_stub(),
            Op::Resolve if kvm_image::HAS_REFLECTION => return self.resolve_instruction(),
            Op::Unimplemented => return Err(self.throw_unimplemented(MethodId::of_stub(self.threads.stack.top.ip))),
            Op::Fail | Op::Reject => {
                let view::Failure { error, message } = instruction.view();
                return Err(self.throw_linkage(error, &|program, f| write!(f, "{}", Text(program.text(message)))));
            }
            Op::CharAt => {
                let view::Binary { a, b, .. } = instruction.view();
                let length = characters(&self.context.heap, Ref::from_bits(*self.threads.stack.slot(a))).len();
                let index = *self.threads.stack.slot(b) as i32;
                return Err(self.throw_bad_index(Known::StringIndexOutOfBoundsException, index, length));
            }
            Op::MonitorExit => {
                let view::Use { a } = instruction.view();
                let object = Ref::from_bits(*self.threads.stack.slot(a));
                self.exit_monitor(object)?;
                self.threads.stack.top.ip += op.size() as u32;
                return Ok(());
            }
            Op::MonitorEnter => {
                let view::Unary { dst, a } = instruction.view();
                let object = Ref::from_bits(*self.threads.stack.slot(a));
                self.enter_monitor(object, 1)?;
                (dst, object)
            }
            Op::New => {
                let view::Allocation { dst, class, words } = instruction.view();
                (dst, self.allocate(class, 4 * words)?)
            }
            Op::NewArray => {
                let view::ArrayAllocation { dst, length, class, shift } = instruction.view();
                let length = *self.threads.stack.slot(length) as i32;
                let length = self.check_length(length)?;
                let Some(array) = self.new_array_in_steps(class, shift, length)? else { return Ok(()) };
                (dst, array)
            }
            Op::NewMultiArray => {
                let view::MultiAllocation { dst, lengths, class, dimensions } = instruction.view();
                let array = self.new_multi_array(class, lengths, dimensions);
                self.handles.locals.clear();
                let Some(array) = array? else { return Ok(()) };
                (dst, array)
            }
            Op::ConstString => {
                let view::StringConstant { dst, string } = instruction.view();
                (dst, self.string_constant(string)?)
            }
            Op::ConstClass => {
                let view::ClassConstant { dst, class } = instruction.view();
                (dst, self.mirror(class)?)
            }
            _ => unreachable!("its handler is complete"),
        };
        *self.threads.stack.slot(dst) = value.bits();
        self.threads.stack.top.ip += op.size() as u32;
        Ok(())
    }

    /// Puts where an interface call goes in the cache.
    fn cache_callee(&mut self, class: ClassId, method: MethodId) -> Result<(), Stop> {
        let entry = self.select(class, method)?;
        let callee = self.program().method_at(entry);
        if !callee.access().intersects(kvm_image::Access::PUBLIC | kvm_image::Access::PRIVATE) {
            return Err(self.throw_about_method(Known::IllegalAccessError, callee.id()));
        }
        let entry = callee.entry();
        self.context.code.cache.grow_if_crowded();
        self.context.code.cache.insert(class.0, method.0, entry.into());
        Ok(())
    }

    /// The entry that a virtual or interface call of `method`, which has a slot, reaches in `class`.
    pub(crate) fn select(&mut self, class: ClassId, method: MethodId) -> Result<u32, Stop> {
        let (receiver, method) = (self.program().class(class), self.program().method(method));
        if let Some(slot) = receiver.slot_for(method) {
            return Ok(receiver.vtable_entry(slot));
        }
        let interface = method.class_id();
        Err(self.throw_about(Known::IncompatibleClassChangeError, |program, f| {
            let (class, interface) = (name(program, class), name(program, interface));
            write!(f, "Class {class} does not implement the requested interface {interface}")
        }))
    }
}

fn name(program: &Program, class: ClassId) -> impl fmt::Display {
    Dotted(program.class(class).name())
}
