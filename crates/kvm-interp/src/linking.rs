//! Calling on the loader, and catching up with what it adds to the program.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt::Write;

use kvm_classfile::FieldType;
use kvm_classfile::descriptor::split_dimensions;
use kvm_classfile::mutf8::Text;
use kvm_heap::Ref;
use kvm_image::isa::{Instruction, Op};
use kvm_image::{ClassId, Full, Known, LEAVE, LinkError, Loader, MethodId, Program};

use crate::classes::Status;
use crate::code::Segments;
use crate::{Halt, Machine, Stop};

/// The fuel for a call of the loader, which may search a class path, beyond one unit for each byte that it adds.
const LOADER_FUEL: usize = 1000;
/// The bytes that one unit of fuel pays for inflating, parsing or verifying.
pub(crate) const LOADED_BYTES_PER_FUEL: usize = 4;

fn not_found(program: &Program, name: &[u8]) -> LinkError {
    // As the loader does, it names the class of an array's elements if that is what is missing.
    let name = match split_dimensions(name) {
        (_, FieldType::Reference(element)) if program.find_in_image(element).is_none() => element,
        _ => name,
    };
    // Decoding makes no character longer than three bytes.
    let mut message = String::new();
    if message.try_reserve_exact(3 * name.len()).is_err() {
        return Full.into();
    }
    _ = write!(message, "{}", Text(name));
    LinkError::new(Known::ClassNotFoundException, message)
}

/// A loader, and what follows each call of it. Firmware that makes none of these links neither.
pub(crate) struct Loading {
    pub loader: Box<dyn Loader>,
    catch_up: fn(&mut Machine, u32) -> Result<(), Stop>,
}

impl Loading {
    #[inline(always)]
    pub fn new(loader: Box<dyn Loader>) -> Self {
        Self { loader, catch_up: Machine::catch_up }
    }
}

impl Machine {
    /// Finds or loads the class with this name, as class files spell it. `Ok(Err(_))` is for the caller to throw.
    pub(crate) fn load(&mut self, name: &[u8]) -> Result<Result<ClassId, LinkError>, Stop> {
        let Some(Loading { loader, catch_up }) = &mut self.loading else {
            return Ok(self.program.find_in_image(name).ok_or_else(|| not_found(&self.program, name)));
        };
        let before = self.program.end();
        let class = loader.load(&mut self.program, name);
        catch_up(self, before)?;
        Ok(class)
    }

    /// Follows a program that ended at `before`, and may have grown and moved since.
    fn catch_up(&mut self, before: u32) -> Result<(), Stop> {
        let work = self.loading.as_mut().map_or(0, |loading| loading.loader.take_work());
        self.charge(LOADER_FUEL + work / LOADED_BYTES_PER_FUEL + (self.program.end() - before) as usize);
        let segments = Segments::of(&self.program);
        if segments.has_moved_from(self.code.segments) {
            for stack in self.threads.stacks().chain([&mut self.stack]) {
                stack.relink(&self.code, segments, &self.program);
            }
            for record in self.classes.records.iter_mut().filter(|record| **record != 0) {
                *record = segments.location(self.code.segments.address(*record));
            }
        }
        self.code.segments = segments;
        // Handlers index these tables unchecked, so new code must not run if they cannot cover its classes.
        self.classes.make_room(self.program.class_count()).map_err(|_| self.halt(Halt::OutOfMemory))
    }

    /// Takes the top frame from the stub of a method with bytecode to its code.
    pub(crate) fn enter_through_stub(&mut self) -> Result<(), Stop> {
        let id = MethodId::of_stub(self.stack.top.ip);
        let method = self.program.method(id);
        let (class, awaits_translation) = (method.class_id(), !method.has_code());
        if method.is_static() && !self.classes.is_usable(class) {
            return self.initialize(class);
        }
        if awaits_translation {
            self.translate(id)?;
        }
        self.bind_caller(id);
        let method = self.program.method(id);
        let end = self.stack.top.frame as usize + usize::from(method.frame_slots());
        let entry = method.entry();
        if !self.reserve_stack(end) {
            return Err(self.throw_stack_overflow());
        }
        self.stack.top.ip = entry;
        Ok(())
    }

    fn translate(&mut self, id: MethodId) -> Result<(), Stop> {
        let Some(Loading { loader, catch_up }) = &mut self.loading else {
            return Err(self.throw_about_method(Known::NoSuchMethodError, id));
        };
        let (before, classes) = (self.program.end(), &self.classes);
        let translation =
            loader.translate(&mut self.program, id, &|class| classes.status(class) == Status::Initialized);
        catch_up(self, before)?;
        translation.map_err(|error| self.throw_link_error(&error))
    }

    /// Points the call, vtable slot or cache entry that led to the top frame's stub at the code.
    fn bind_caller(&mut self, callee: MethodId) {
        let address = self.stack.call_of(self.stack.top.frame, self.code.segments, &self.program).ip;
        if address == LEAVE {
            return;
        }
        let call = Instruction::decode(self.program.bytes_at(address));
        if call.op.calls_entry() {
            self.program.bind(address + Instruction::CALL_TARGET_OFFSET);
        } else if call.op == Op::CallVirtual {
            let receiver = Ref::from_bits(*self.stack.slot(0));
            self.program.bind(self.program.class(self.class_of(receiver)).vtable_place(call.operands[2]));
        } else {
            let (receiver, entry) = (Ref::from_bits(*self.stack.slot(0)), self.program.method(callee).entry());
            self.code.cache.insert(self.class_of(receiver).0, call.operands[2], entry.into());
        }
        // Writing through the program ends the right of earlier pointers to read it.
        self.code.segments = Segments::of(&self.program);
    }
}
