//! Finding the function for a native method, calling it, and returning its result to Java code.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use kvm_heap::Ref;
use kvm_image::memory::{self, Full};
use kvm_image::{Access, Known, Method, MethodId};

use super::declaration::Entry;
use super::{Context, Native, Selection, Stop, Value};
use crate::frames::ValueType;
use crate::runtime::{Goal, Machine, Natives, Next, Pause};

/// The program that runs a [`Machine`], with natives of its own.
pub trait Host {
    /// A number for the host's implementation of a native method, if it has one. The error says why it does not fit.
    fn bind(&mut self, _method: Method<'_>) -> Result<Option<u32>, String> {
        Ok(None)
    }

    /// Runs the native that [`bind`](Self::bind) gave this number for.
    fn call(&mut self, _native: u32, _cx: &mut Context<'_>) -> Result<Value, Stop> {
        Ok(Value::Void)
    }

    /// Is called between turns. `Break` ends the run with [`Pause::Interrupted`].
    fn poll(&mut self, _cx: &mut Context<'_>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

impl Host for () {}

#[derive(Clone, Copy)]
enum Target {
    Table(Entry),
    Host(u32),
}

#[derive(Clone, Copy)]
struct Binding {
    target: Target,
    result: ValueType,
    /// Which of the first 32 slots hold references.
    references: u32,
    is_synchronized: bool,
}

/// The natives of one machine, which runs through [`run`](Self::run). Each is bound to its method at the first call.
pub struct Bindings {
    /// By the index of the image's natives. Those that are not here are found by name.
    selected: &'static [Option<Entry>],
    /// They go before the host's.
    named: &'static [Native],
    /// For each native of the program, one more than its place in `bound`, or zero.
    places: Vec<u32>,
    bound: Vec<Binding>,
}

impl Bindings {
    /// The natives that were [selected](crate::select) for the image, and those that are found by name.
    pub fn new(selection: Selection, named: &'static [Native]) -> Self {
        Self { selected: selection.natives, named, places: Vec::new(), bound: Vec::new() }
    }

    /// Runs threads until `goal` is reached or something else ends the run. It takes what it uses from `fuel`.
    pub fn run(&mut self, machine: &mut Machine, host: &mut dyn Host, goal: Goal, fuel: &mut u64) -> Pause {
        machine.run(&mut Bound { bindings: self, host }, goal, fuel)
    }

    #[inline]
    fn get(&self, method: Method<'_>) -> Option<Binding> {
        self.bound.get((*self.places.get(method.native_index())? as usize).wrapping_sub(1)).copied()
    }

    #[cold]
    fn bind(&mut self, machine: &mut Machine, host: &mut dyn Host, id: MethodId) -> Result<(), Stop> {
        let method = machine.program().method(id);
        let selected = self.selected.get(method.native_index()).copied().flatten();
        let target = match selected.or_else(|| Some(self.named.iter().find(|native| native.implements(method))?.entry))
        {
            Some(entry) => Ok(Some(Target::Table(entry))),
            None => host.bind(method).map(|native| native.map(Target::Host)),
        };
        let target = match target {
            Ok(Some(target)) => target,
            Ok(None) => return Err(machine.throw_about_method(Known::UnsatisfiedLinkError, id)),
            Err(mismatch) => return Err(machine.throw_text(Known::UnsatisfiedLinkError, &mismatch)),
        };
        let references =
            method.reference_parameters().fold(0, |bits, slot| bits | 1u32.checked_shl(slot.into()).unwrap_or(0));
        let (index, is_synchronized) = (method.native_index(), method.access().contains(Access::SYNCHRONIZED));
        let result = machine.value_type(&|program| program.method(id).result())?;
        self.add(index, Binding { target, result, references, is_synchronized }).map_err(|_| machine.throw_no_memory())
    }

    fn add(&mut self, index: usize, binding: Binding) -> Result<(), Full> {
        memory::extend_to(&mut self.places, index + 1)?;
        memory::reserve(&mut self.bound, 1, 0)?;
        self.bound.push(binding);
        self.places[index] = self.bound.len() as u32;
        Ok(())
    }
}

/// All the natives of one run.
struct Bound<'a> {
    bindings: &'a mut Bindings,
    host: &'a mut dyn Host,
}

impl Natives for Bound<'_> {
    #[inline]
    fn call(&mut self, machine: &mut Machine) -> Result<(), Stop> {
        let method = machine.program().method(MethodId::of_stub(machine.threads.stack.top.ip));
        if !machine.context.classes.is_usable(method.class_id()) && method.is_static() {
            return machine.initialize(method.class_id());
        }
        let (id, slots) = (method.id(), method.parameter_slots());
        let Some(binding) = self.bindings.get(method) else { return self.bindings.bind(machine, self.host, id) };
        if binding.is_synchronized {
            pass_monitor(machine, id)?;
        }
        let mut cx = Context::for_native(machine, slots, binding.references, binding.result);
        let value = match binding.target {
            Target::Table(entry) => entry(&mut cx),
            Target::Host(native) => self.host.call(native, &mut cx),
        }?;
        assert!(!cx.has_ended, "a native ignored a Stop");
        if cx.halted().is_some() {
            return Err(Stop(Next::EndTurn));
        }
        cx.machine.return_from_native(value, binding.result)
    }

    fn poll(&mut self, machine: &mut Machine) -> ControlFlow<()> {
        self.host.poll(&mut Context::new(machine))
    }
}

/// No other thread runs during a native, so a synchronized one need only wait until it could have the monitor.
#[cold]
fn pass_monitor(machine: &mut Machine, method: MethodId) -> Result<(), Stop> {
    let method = machine.program().method(method);
    let object = match method.is_static() {
        true => machine.mirror(method.class_id())?,
        false => Ref::from_bits(*machine.threads.stack.slot(0)),
    };
    machine.enter_monitor(object, 1)?;
    machine.exit_monitor(object)
}
