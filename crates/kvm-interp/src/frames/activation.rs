//! The calls that the VM makes itself.

use kvm_heap::{Ref, Visitor};
use kvm_image::memory::{self, Full};
use kvm_image::{ClassId, LEAVE, ValueKind, code_header};

use super::{Fence, Position, Stack};
use crate::context::Code;

/// The type of a parameter, a result or a field.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ValueType {
    pub kind: ValueKind,
    /// For a reference, its class. If that cannot be loaded, only null fits.
    pub class: Option<ClassId>,
}

impl ValueType {
    pub const VOID: Self = Self { kind: ValueKind::Void, class: None };

    pub fn instance(class: ClassId) -> Self {
        Self { kind: ValueKind::Reference, class: Some(class) }
    }
}

/// Why the VM made a call, and so what follows when it returns or throws.
#[derive(Clone, Copy)]
pub(crate) enum Activation {
    /// To initialise a class. The step counts through its supertypes and then its own initialiser.
    Initialize { class: ClassId, step: u32 },
    /// Before the frame below begins, which it does once this class is usable.
    Prelude { class: ClassId },
    /// In place of the native below, which is `declared` to return the same, or `instead` if that is not null.
    TailCall { result: ValueKind, instead: Ref, declared: ValueType },
    /// For the native below, which throws this exception once it is constructed and its class is usable.
    Raise { exception: Ref },
    /// For the host, as all that its thread does.
    HostCall { result: ValueKind },
    /// As the body of a thread that ends with `Thread.terminate`.
    Body,
    /// `Thread.terminate`.
    Terminate,
    /// It did not, but the incremental collector has yet to scan the frames below.
    Fence(Fence),
}

impl Activation {
    pub fn visit_roots(&mut self, visit: &mut Visitor<'_>) {
        if let Self::TailCall { instead: object, .. } | Self::Raise { exception: object } = self {
            visit(object);
        }
    }
}

impl Stack {
    /// Suspends the top frame, and leaves the stack at [`LEAVE`] just above it.
    pub fn push_activation(&mut self, activation: Activation, code: &Code) -> Result<(), Full> {
        let top = self.top;
        let used = match top.ip {
            LEAVE => 0,
            ip => match code.method_at(ip) {
                method if ip == method.id().stub() => method.parameter_slots().max(code_header::LEAST_SLOTS),
                method => method.frame_slots(),
            },
        };
        memory::reserve(&mut self.activations, 1, 0)?;
        self.activations.push((activation, top));
        self.top = Position { ip: LEAVE, frame: top.frame + u32::from(used) + u32::from(code_header::LINK_SLOTS) };
        Ok(())
    }

    /// Goes back to the position that the latest activation interrupted.
    pub fn pop_activation(&mut self) {
        self.top = self.activations.pop().expect("an activation").1;
    }

    #[inline]
    pub fn latest_activation(&mut self) -> &mut Activation {
        &mut self.activations.last_mut().expect("an activation").0
    }

    /// The classes that this stack's thread is initialising.
    pub fn initializing(&self) -> impl Iterator<Item = ClassId> {
        self.activations.iter().filter_map(|entry| match entry.0 {
            Activation::Initialize { class, .. } => Some(class),
            _ => None,
        })
    }

    /// The result that a call of the VM's has just returned.
    #[inline]
    pub fn returned(&mut self, kind: ValueKind) -> u64 {
        match kind {
            ValueKind::Void => 0,
            ValueKind::Word | ValueKind::Reference => (*self.slot(0)).into(),
            ValueKind::Long | ValueKind::Double => self.wide(0),
        }
    }
}
