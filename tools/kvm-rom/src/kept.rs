//! What shaking keeps of a linked program, and why. Every collection is ordered, so that images repeat.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use kvm_image::{ClassId, MethodId};

/// Who first needed something.
#[derive(Clone)]
pub(crate) enum Why {
    Vm,
    MainClass,
    /// A keep-rule, or the name of a set of them.
    Rule(Rc<str>),
    /// A method's code, or what a native does.
    Method(MethodId),
    /// A class, whose supertype, component or initialiser it is, or whose reflective data names it.
    Class(ClassId),
}

#[derive(Default)]
pub(crate) struct Kept {
    /// Whether classes may be loaded on top of the image.
    pub is_loadable: bool,
    pub classes: BTreeMap<ClassId, KeptClass>,
    pub methods: BTreeMap<MethodId, KeptMethod>,
    /// Each method that is called through its slot, with the methods that such a call can reach.
    pub calls: BTreeMap<MethodId, BTreeSet<MethodId>>,
    /// For each class or interface, its subtypes that have instances.
    pub instances: BTreeMap<ClassId, Vec<ClassId>>,
}

pub(crate) struct KeptClass {
    pub why: Why,
    /// Whether a class that is loaded later can name it, or a subtype of it.
    pub is_exposed: bool,
    pub is_initialized: bool,
    pub has_instances: bool,
    /// The positions of the static fields that code uses.
    pub statics: BTreeSet<u16>,
    /// The fields that can be found by name, as indices into the class's list.
    pub named_fields: BTreeSet<usize>,
    /// What reflection reads of it, if that is kept.
    pub outline: Option<Vec<u8>>,
}

pub(crate) struct KeptMethod {
    pub why: Why,
    /// Whether it can run. If not, only its record is needed.
    pub runs: bool,
    /// Whether it can be found by name.
    pub is_named: bool,
}

impl Kept {
    /// The methods that can run.
    pub fn running(&self) -> impl Iterator<Item = MethodId> {
        self.methods.iter().filter(|(_, kept)| kept.runs).map(|(&id, _)| id)
    }

    pub fn is_named(&self, method: MethodId) -> bool {
        self.methods.get(&method).is_some_and(|kept| kept.is_named)
    }
}
