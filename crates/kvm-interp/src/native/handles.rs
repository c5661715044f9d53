//! References that Rust code holds. They are roots, so they stay right when objects move.

use alloc::vec::Vec;

use kvm_heap::{Ref, Visitor};

use super::outside::Watched;
use super::shared::SharedTable;
use super::{Context, Stop};
use crate::Machine;

/// An object, never null, for as long as the [`Context`] or the [scope](Context::scope) that it came from lasts.
///
/// As a parameter of a native it turns null into a `NullPointerException`. `Option<Local>` takes null too.
#[derive(Clone, Copy, Debug)]
pub struct Local(u32);

/// An object, never null, until it is [released](Context::release).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Global(u32);

#[derive(Default)]
pub(crate) struct Handles {
    pub locals: Vec<Ref>,
    globals: Vec<Ref>,
    /// It has room for every global.
    free: Vec<u32>,
    pub watched: Watched,
    pub shared: SharedTable,
}

impl Handles {
    #[inline]
    pub fn get(&self, local: Local) -> Ref {
        self.locals[local.0 as usize]
    }

    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        self.shared.visit_roots(visit);
        self.locals.iter_mut().chain(&mut self.globals).for_each(visit);
    }
}

impl Machine {
    /// A handle for `object`, which is not null.
    #[inline]
    pub(crate) fn hold(&mut self, object: Ref) -> Result<Local, Stop> {
        let locals = &mut self.handles.locals;
        if locals.len() == locals.capacity() {
            return self.grow_and_hold(object);
        }
        locals.push(object);
        Ok(Local(locals.len() as u32 - 1))
    }

    #[cold]
    #[inline(never)]
    fn grow_and_hold(&mut self, object: Ref) -> Result<Local, Stop> {
        self.handles.locals.try_reserve(1).map_err(|_| self.throw_no_memory())?;
        self.hold(object)
    }

    #[inline]
    pub(crate) fn hold_nullable(&mut self, object: Ref) -> Result<Option<Local>, Stop> {
        if object.is_null() { Ok(None) } else { self.hold(object).map(Some) }
    }
}

impl Context<'_> {
    #[inline]
    pub(crate) fn object(&self, local: Local) -> Ref {
        self.machine.handles.get(local)
    }

    #[inline]
    pub(crate) fn nullable(&self, local: Option<Local>) -> Ref {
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

    /// Keeps `object` alive beyond this context.
    pub fn retain(&mut self, object: Local) -> Result<Global, Stop> {
        let (object, handles) = (self.object(object), &mut self.machine.handles);
        if let Some(index) = handles.free.pop() {
            handles.globals[index as usize] = object;
            return Ok(Global(index));
        }
        if handles.globals.try_reserve(1).is_err() || handles.free.try_reserve(handles.globals.len() + 1).is_err() {
            return Err(self.machine.throw_no_memory());
        }
        handles.globals.push(object);
        Ok(Global(handles.globals.len() as u32 - 1))
    }

    /// A local for the object of `global`.
    #[inline]
    pub fn local(&mut self, global: Global) -> Result<Local, Stop> {
        match self.machine.handles.globals.get(global.0 as usize) {
            Some(&object) if !object.is_null() => self.machine.hold(object),
            _ => Err(self.machine.throw_misuse("the handle has been released")),
        }
    }

    /// Lets the object of `global` go.
    pub fn release(&mut self, global: Global) {
        let handles = &mut self.machine.handles;
        if handles.globals.get_mut(global.0 as usize).is_some_and(|object| !core::mem::take(object).is_null()) {
            handles.free.push(global.0);
        }
    }
}
