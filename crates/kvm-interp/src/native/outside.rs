//! For natives that own things outside the VM: learning that those are ready, and that the program has dropped them.

use alloc::vec::Vec;

use kvm_heap::{Ref, Visitor};

use super::{Context, Local, Stop};

/// Objects whose death a native wants to hear of, by numbers of its own choice.
#[derive(Default)]
pub(crate) struct Watched {
    objects: Vec<Ref>,
    has_lost_one: bool,
}

impl Watched {
    pub fn visit_weak_roots(&mut self, visit: &mut Visitor<'_>) {
        for object in self.objects.iter_mut().filter(|object| !object.is_null()) {
            visit(object);
            self.has_lost_one |= object.is_null();
        }
    }
}

impl Context<'_> {
    /// Has `chore` called before every turn of a thread, and before the machine idles. There is room for one chore.
    pub fn between_turns(&mut self, chore: fn(&mut Context<'_>)) {
        self.machine.chore = Some(chore);
    }

    /// Watches `object` under a small `number`, in place of any other, without keeping it alive.
    pub fn watch(&mut self, number: usize, object: Local) -> Result<(), Stop> {
        let (object, objects) = (self.object(object), &mut self.machine.handles.watched.objects);
        let more = (number + 1).saturating_sub(objects.len());
        if objects.try_reserve(more).is_err() {
            return Err(self.throw_no_memory());
        }
        objects.resize(objects.len() + more, Ref::NULL);
        objects[number] = object;
        Ok(())
    }

    /// Whether a watched object has been collected since the last time that this was asked.
    pub fn take_watch_alarm(&mut self) -> bool {
        core::mem::take(&mut self.machine.handles.watched.has_lost_one)
    }

    /// Whether the object watched under `number` has been collected.
    pub fn is_collected(&self, number: usize) -> bool {
        self.machine.handles.watched.objects.get(number).is_none_or(|object| object.is_null())
    }
}
