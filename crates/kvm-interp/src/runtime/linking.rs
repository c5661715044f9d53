//! From a method's stub to its code, and catching up with what the loader adds to the program.

use kvm_heap::Ref;
use kvm_image::isa::{self, Instruction, Op, view};
use kvm_image::{ClassId, Known, LEAVE, LinkError, MethodId};

use super::{Halt, Machine, Stop};
use crate::classes::HAS_LOADER;
use crate::context::Segments;

impl Machine {
    /// Finds or loads the class with this name, as class files spell it. `Ok(Err(_))` is for the caller to throw.
    pub(crate) fn load(&mut self, name: &[u8]) -> Result<Result<ClassId, LinkError>, Stop> {
        let class = self.classes.load(&mut self.context, name);
        self.catch_up().map(|()| class)
    }

    /// Follows a program that may have grown and moved.
    pub(super) fn catch_up(&mut self) -> Result<(), Stop> {
        if !HAS_LOADER {
            return Ok(());
        }
        let (code, classes) = (&mut self.context.code, &mut self.context.classes);
        let segments = Segments::of(&code.program);
        if segments.has_moved_from(code.segments) {
            self.threads.stacks().for_each(|stack| stack.relink(code, segments));
            let loaded = classes.records.iter_mut().skip(code.program.image().class_count() as usize);
            for record in loaded.filter(|record| **record != 0) {
                *record = segments.location(code.segments.address(*record));
            }
        }
        code.segments = segments;
        // Handlers index these tables unchecked, so new code must not run if they cannot cover its classes.
        classes.cover(code.program.class_count()).map_err(|_| self.halt(Halt::OutOfMemory))
    }

    /// Takes the top frame from the stub of a method with bytecode to its code.
    pub(super) fn enter_through_stub(&mut self) -> Result<(), Stop> {
        let id = MethodId::of_stub(self.threads.stack.top.ip);
        let method = self.program().method(id);
        let (class, awaits_translation) = (method.class_id(), !method.has_code());
        if method.is_static() && !self.context.classes.is_usable(class) {
            return self.initialize(class);
        }
        if awaits_translation {
            let Some(translation) = self.classes.translate(&mut self.context, id) else {
                return Err(self.throw_about_method(Known::NoSuchMethodError, id));
            };
            self.catch_up()?;
            translation.map_err(|error| self.stop_for_link_error(&error))?;
        }
        // An image's calls are bound when it is made.
        if HAS_LOADER {
            self.bind_caller(id);
        }
        let method = self.program().method(id);
        let (entry, slots) = (method.entry(), usize::from(method.frame_slots()));
        self.reserve_stack(self.threads.stack.top.frame as usize + slots)?;
        self.threads.stack.top.ip = entry;
        Ok(())
    }

    /// Points the call, vtable slot or cache entry that led to the top frame's stub at the code.
    fn bind_caller(&mut self, callee: MethodId) {
        let stack = &mut self.threads.stack;
        let address = stack.call_of(stack.top.frame, &self.context.code).ip;
        if address == LEAVE {
            return;
        }
        let call = Instruction::decode(self.context.code.program.bytes_at(address));
        let view::Call { callee: named, .. } = call.view();
        let receiver = (!call.op.calls_entry()).then(|| self.context.class_of(Ref::from_bits(*stack.slot(0))));
        let code = &mut self.context.code;
        match receiver {
            None => code.program.bind(address + isa::call::CALLEE),
            Some(class) if call.op == Op::CallVirtual => {
                code.program.bind(code.program.class(class).vtable_place(named));
            }
            Some(class) => code.cache.insert(class.0, named, code.program.method(callee).entry().into()),
        }
        // Writing through the program ends the right of earlier pointers to read it.
        code.segments = Segments::of(&code.program);
    }
}
