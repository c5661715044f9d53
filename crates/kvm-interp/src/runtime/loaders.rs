//! The loaders of a program: asking one for a class that the linker needs, and unloading their classes.
//!
//! The linker runs no Java. When it needs a loader's answer it fails with a request, a frame of `Namespace.supply` is pushed, and
//! the instruction or the native runs again once that has returned.

use kvm_classfile::mutf8;
use kvm_heap::{Cause, FIELDS_OFFSET, Ref};
use kvm_image::isa::{Instruction, Op, view};
use kvm_image::{Definer, Known, LinkError, NamespaceId, Program, Request};

use super::{Local, Machine, Next, Stop};
use crate::frames::Activation;

pub(crate) const NAMESPACE_CLASS: &[u8] = b"java/kvm/Namespace";
const SUPPLY: (&[u8], &[u8]) = (b"supply", b"(Ljava/lang/String;Ljava/lang/Class;Z)V");

impl Machine {
    /// Has the definer take a `step`, unless the machine has none. `Ok(Some(Err(_)))` is for the caller to stop for.
    pub(crate) fn define<T>(
        &mut self,
        step: impl FnOnce(&mut dyn Definer, &mut Program) -> T,
    ) -> Result<Option<T>, Stop> {
        let result = self.classes.define(&mut self.context, step);
        self.catch_up().map(|()| result)
    }

    /// What the running thread does about `error`. Unless that is to throw, it will try the same instruction or native again.
    #[inline]
    pub(crate) fn stop_for_link_error(&mut self, error: &LinkError) -> Stop {
        if self.classes.namespaces.get().is_some() {
            if error.is_request() {
                return self.ask_loader().err().unwrap_or(Stop(Next::Continue));
            } else if error.kind == Known::OutOfMemoryError {
                self.collect(Cause::LastResort);
                if self.unload() {
                    return Stop(Next::Continue);
                }
            }
        }
        self.throw_link_error(error)
    }

    #[cold]
    fn ask_loader(&mut self) -> Result<(), Stop> {
        let Request { namespace, name, user, is_supertype } = self.classes.definer().expect("it asked").take_request();
        let owner = self.program().find_in_image(NAMESPACE_CLASS).expect("a namespace has an object");
        let supply = self.program().class(owner).method(SUPPLY.0, SUPPLY.1).expect("`define` reaches it").id();
        let object = self.hold(self.namespace_object(namespace))?;
        let name = self.new_string(mutf8::to_utf16(&name).count(), |_, units| {
            let dotted = mutf8::to_utf16(&name).map(|unit| if unit == u16::from(b'/') { b'.'.into() } else { unit });
            units.iter_mut().zip(dotted).for_each(|(place, unit)| *place = unit);
        })?;
        let name = self.hold(name)?;
        let user = user.map_or(Ok(Ref::NULL), |user| self.mirror(user))?;
        let arguments =
            [self.handles.get(object).bits(), self.handles.get(name).bits(), user.bits(), is_supertype.into()];
        self.push_activation(Activation::Prelude { class: owner })?;
        self.push_frame(supply).inspect_err(|_| self.threads.stack.pop_activation())?;
        (0..).zip(arguments).for_each(|(slot, argument)| *self.threads.stack.slot(slot) = argument);
        Ok(())
    }

    /// Serves the `Resolve` at the top of the stack.
    #[cold]
    pub(super) fn resolve_instruction(&mut self) -> Result<(), Stop> {
        let address = self.threads.stack.top.ip;
        let next = address + Op::Resolve.size() as u32;
        let blank = Instruction::decode(self.program().bytes_at(next));
        // A test of null resolves nothing (JVMS 6.5), and the blank gives the right answer for it.
        let tests_type = matches!(blank.op, Op::Cast | Op::CastOther | Op::InstanceOf | Op::InstanceOfOther);
        if tests_type && *self.threads.stack.slot(blank.view::<view::TypeTest>().a) == 0 {
            self.threads.stack.top.ip = next;
            return Ok(());
        }
        let resolved = self.define(|definer, program| definer.resolve_instruction(program, address))?;
        resolved.expect("only a definer defers").map_err(|error| self.stop_for_link_error(&error))
    }

    /// Null for the base.
    pub(crate) fn namespace_object(&self, id: NamespaceId) -> Ref {
        self.classes.namespaces.get().map_or(Ref::NULL, |namespaces| namespaces.object(id))
    }

    /// The namespace of `object`, a `Namespace`, unless it has none yet.
    pub(crate) fn namespace_of(&self, object: Ref) -> Option<NamespaceId> {
        let id = NamespaceId(self.heap().read_word(object, FIELDS_OFFSET));
        (self.namespace_object(id) == object).then_some(id)
    }

    /// Gives `object`, a `Namespace`, a namespace.
    pub(crate) fn add_namespace(&mut self, object: Local) -> Result<NamespaceId, Stop> {
        let object = self.handles.get(object);
        let added = self.classes.namespaces.make().and_then(|namespaces| namespaces.add(&mut self.context, object));
        let id = added.map_err(|_| self.throw_no_memory())?;
        self.context.heap.write_word(object, FIELDS_OFFSET, id.0);
        Ok(id)
    }

    /// Comes before a class is defined. It may collect and unload.
    pub(crate) fn make_room_for_classes(&mut self) {
        if self.classes.namespaces.get().is_some_and(|namespaces| namespaces.is_collection_due(self.program())) {
            self.collect(Cause::Classes);
            self.unload();
            self.classes.namespaces.get_mut().expect("it is there").schedule(&self.context);
        }
    }

    /// Unloads the namespaces that collections have found dead, and tells whether it did. The caller must have no class id or
    /// address in hand that nothing keeps alive, and no place of a static.
    #[inline]
    pub(crate) fn unload(&mut self) -> bool {
        // Without the memory for it, they wait for the next time.
        self.classes.namespaces.get().is_some() && self.classes.unload(&mut self.context).unwrap_or(false)
    }
}
