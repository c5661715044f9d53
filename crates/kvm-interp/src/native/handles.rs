//! Handles, for natives.

use kvm_heap::Ref;

use super::{Context, Local, Shared, Stop};

impl Context<'_> {
    #[inline]
    pub(super) fn object(&self, local: Local) -> Ref {
        self.machine.handles.get(local)
    }

    #[inline]
    pub(super) fn nullable(&self, local: Option<Local>) -> Ref {
        local.map_or(Ref::NULL, |local| self.object(local))
    }

    /// Runs `body`, and drops the locals that it made if it succeeds. A loop over many objects needs this.
    #[inline]
    pub fn scope<T>(&mut self, body: impl FnOnce(&mut Self) -> Result<T, Stop>) -> Result<T, Stop> {
        self.scope_with(body)
    }

    /// A [scope](Self::scope) with any type of error.
    #[inline]
    pub fn scope_with<T, E>(&mut self, body: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let before = self.machine.handles.locals.len();
        body(self).inspect(|_| self.machine.handles.locals.truncate(before))
    }

    /// Whether two handles name one object.
    #[inline]
    pub fn is_same(&self, first: Local, second: Local) -> bool {
        self.object(first) == self.object(second)
    }

    /// A handle that keeps `object` alive until it is dropped.
    #[inline]
    pub fn share(&mut self, object: Local) -> Result<Shared, Stop> {
        self.machine.handles.share(self.object(object)).map_err(|_| self.throw_no_memory())
    }

    /// A local for the object of `shared`, unless that is another machine's.
    #[inline]
    pub fn shared_local(&mut self, shared: &Shared) -> Option<Result<Local, Stop>> {
        self.machine.handles.get_shared(shared).map(|object| self.machine.hold(object))
    }
}
