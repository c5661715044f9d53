//! Finding what the roots can reach, by rapid type analysis of register code.
//!
//! A virtual call reaches only the methods of classes that have instances. Methods are translated as they are reached,
//! so what the translator folds or inlines is not kept. Work goes first in, first out, which keeps the reasons short.
//!
//! Under a loadable image, any class that applications can name may get a subclass, and any method that they can name
//! may be called. The rest of the library is shaken as in a closed image.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use kvm_image::isa::{Instruction, Memory, Op, Operand, view};
use kvm_image::{Access, Class, ClassFlags, ClassId, ConstantId, Method, MethodId, Program};
use kvm_link::ImageBuilder;

use crate::kept::{Kept, KeptClass, KeptMethod, Why};
use crate::reaches::Any;

pub(crate) const CONSTRUCTOR: &[u8] = b"<init>";

/// The one private class of the library that the classes which it writes at run time extend.
const STUB_SUPERCLASS: &[u8] = b"java/kvm/invoke/MemberStub";
/// Packages of interfaces that classes of CLDC have, and that an image keeps only if its code or its rules name them.
const LUXURY_INTERFACES: [&[u8]; 2] = [b"java/lang/constant/", b"java/util/random/"];
const INITIALIZER: &[u8] = b"<clinit>";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// Its record.
    Class(ClassId),
    /// That classes which are loaded later can use it.
    Exposure(ClassId),
    Initialization(ClassId),
    Instances(ClassId),
    /// The static field at this position.
    Static(ClassId, u16),
    /// To find the field with this index by name.
    NamedField(ClassId, usize),
    /// The text of a string constant.
    Constant(u32),
    /// Its code.
    Run(MethodId),
    /// Its code, once there is a receiver for it.
    DirectCall(MethodId),
    /// What every receiver selects for it.
    VirtualCall(MethodId),
    /// To find it by name and call it.
    NamedMethod(MethodId),
    /// To list its members by reflection.
    Description(ClassId),
    /// To use all its members by reflection.
    Reflection(ClassId),
}

pub(crate) struct Shaker {
    pub linker: ImageBuilder,
    pub kept: Kept,
    /// What the natives that run reach of any class, each with the first native that does.
    pub reflection: BTreeMap<Any, MethodId>,
    /// What keep-rules need only if the program can describe a class.
    pub if_describing: Vec<(Need, Why)>,
    seen: BTreeSet<Need>,
    queue: VecDeque<(Need, Why)>,
    /// Direct and virtual calls, by the class or interface that declares the method.
    calls: BTreeMap<ClassId, Vec<(Need, Why)>>,
}

impl Shaker {
    pub fn new(linker: ImageBuilder, is_loadable: bool) -> Self {
        let (reflection, if_describing, seen, queue, calls) = Default::default();
        Self { linker, kept: Kept { is_loadable, ..Kept::default() }, reflection, if_describing, seen, queue, calls }
    }

    pub fn program(&self) -> &Program {
        self.linker.program()
    }

    pub fn need(&mut self, needs: impl IntoIterator<Item = Need>, why: &Why) {
        let new = needs.into_iter().filter(|&need| self.seen.insert(need));
        self.queue.extend(new.map(|need| (need, why.clone())));
    }

    /// Meets every need, and those that follow from them.
    pub fn shake(&mut self) {
        while !self.queue.is_empty() {
            while let Some((need, why)) = self.queue.pop_front() {
                self.meet(need, why);
            }
            self.need_reflected();
        }
    }

    fn meet(&mut self, need: Need, why: Why) {
        match need {
            Need::Class(class) => _ = self.class(class, &why),
            Need::Exposure(class) => self.expose(class, &why),
            Need::Initialization(class) => self.initialize(class, &why),
            Need::Instances(class) => self.instantiate(class, &why),
            Need::Static(class, position) => {
                self.class(class, &why).statics.insert(position);
                self.need([Need::Initialization(class)], &why);
            }
            Need::NamedField(class, index) => {
                self.class(class, &why).named_fields.insert(index);
                let field = self.program().class(class).field_at(index);
                let as_static = field.filter(|field| field.access().contains(Access::STATIC));
                self.need(as_static.map(|field| Need::Static(class, field.position())), &why);
            }
            Need::Constant(_) => {}
            Need::Run(method) => self.run(method, &why),
            Need::DirectCall(method) | Need::VirtualCall(method) => self.call(need, method, why),
            Need::NamedMethod(method) => self.name(method, &why),
            Need::Description(class) => self.describe(class, &why),
            Need::Reflection(class) => self.reflect(class, &why),
        }
    }

    pub fn class(&mut self, id: ClassId, why: &Why) -> &mut KeptClass {
        if let Entry::Vacant(entry) = self.kept.classes.entry(id) {
            let (statics, named_fields) = Default::default();
            entry.insert(KeptClass {
                why: why.clone(),
                is_exposed: false,
                is_initialized: false,
                has_instances: false,
                statics,
                named_fields,
                outline: None,
            });
            let class = self.program().class(id);
            let mut needs: Vec<_> = class.superclass().into_iter().chain(class.component()).map(record).collect();
            if self.kept.is_loadable && (is_for_applications(class) || class.name() == STUB_SUPERCLASS) {
                needs.push(Need::Exposure(id));
            }
            if class.component().is_some() {
                needs.push(Need::Instances(id));
            }
            self.need(needs, &Why::Class(id));
        }
        self.kept.classes.get_mut(&id).expect("just added")
    }

    fn expose(&mut self, id: ClassId, why: &Why) {
        self.class(id, why).is_exposed = true;
        let (program, class) = (self.program(), self.program().class(id));
        let interfaces = class.interfaces().map(|implemented| implemented.interface);
        let is_luxury =
            |id: ClassId| LUXURY_INTERFACES.iter().any(|package| program.class(id).name().starts_with(package));
        let supertypes = class.superclass().map(Class::id).into_iter().chain(interfaces.filter(|&id| !is_luxury(id)));
        let is_used = |id: &MethodId| self.kept.methods.contains_key(id) || self.kept.calls.contains_key(id);
        let used = class.methods().map(Method::id).filter(is_used);
        let callable = used.filter(|&id| is_for_loaded_classes(program.method(id))).map(Need::NamedMethod);
        let needs = supertypes.map(Need::Exposure).chain(callable);
        self.need(needs.collect::<Vec<_>>(), &Why::Class(id));
        self.instantiate(id, why);
    }

    fn is_exposed(&self, class: ClassId) -> bool {
        self.kept.classes.get(&class).is_some_and(|kept| kept.is_exposed)
    }

    /// Whether a class that is loaded later could call or override `method`, as far as is known yet.
    fn is_open(&self, method: MethodId) -> bool {
        let method = self.program().method(method);
        self.is_exposed(method.class_id()) && is_for_loaded_classes(method)
    }

    fn method(&mut self, id: MethodId, why: &Why) -> &mut KeptMethod {
        self.class(self.program().method(id).class_id(), why);
        if self.is_open(id) {
            self.need([Need::NamedMethod(id)], why);
        }
        self.kept.methods.entry(id).or_insert_with(|| KeptMethod { why: why.clone(), runs: false, is_named: false })
    }

    fn initialize(&mut self, id: ClassId, why: &Why) {
        self.class(id, why).is_initialized = true;
        let (program, class) = (self.program(), self.program().class(id));
        let interfaces = class.interfaces().map(|implemented| program.class(implemented.interface));
        let with_implementers = ClassFlags::HAS_DEFAULTS | ClassFlags::RUNS_INITIALIZER;
        let interfaces = interfaces.filter(|it| !class.is_interface() && it.flags().contains(with_implementers));
        let supertypes = class.superclass().into_iter().chain(interfaces).map(|it| Need::Initialization(it.id()));
        let own = class.method(INITIALIZER, b"()V").map(|method| Need::NamedMethod(method.id()));
        self.need(supertypes.chain(own).collect::<Vec<_>>(), &Why::Class(id));
    }

    fn instantiate(&mut self, id: ClassId, why: &Why) {
        if self.class(id, why).has_instances {
            return;
        }
        self.need([Need::Initialization(id)], why);
        let class = self.program().class(id);
        let is_abstract = class.access().contains(Access::ABSTRACT) && class.component().is_none();
        if class.flags().contains(ClassFlags::PRIMITIVE) || is_abstract && !self.is_exposed(id) {
            return;
        }
        let interfaces = class.interfaces().map(|implemented| implemented.interface);
        // An interface has no vtable, so it selects nothing for the methods of `Object`.
        let supertypes: Vec<_> = match class.is_interface() {
            true => interfaces.chain([id]).collect(),
            false => interfaces.chain(class.lineage().map(Class::id)).collect(),
        };
        self.class(id, why).has_instances = true;
        for supertype in supertypes {
            self.kept.instances.entry(supertype).or_default().push(id);
            for (call, why) in self.calls.get(&supertype).cloned().unwrap_or_default() {
                self.dispatch(call, id, &why);
            }
        }
    }

    fn call(&mut self, call: Need, method: MethodId, why: Why) {
        let owner = self.program().method(method).class();
        let (owner, is_interface) = (owner.id(), owner.is_interface());
        if call == Need::VirtualCall(method) {
            self.kept.calls.entry(method).or_default();
            // An interface call names the record, and a loaded class finds the slot by it.
            if is_interface || self.is_open(method) {
                self.method(method, &why);
            }
        }
        for receiver in self.kept.instances.get(&owner).cloned().unwrap_or_default() {
            self.dispatch(call, receiver, &why);
        }
        self.calls.entry(owner).or_default().push((call, why));
    }

    /// Needs what `call` runs for an instance of `receiver`.
    fn dispatch(&mut self, call: Need, receiver: ClassId, why: &Why) {
        let target = match call {
            Need::VirtualCall(called) => {
                let Some(target) = select(self.program(), receiver, called) else { return };
                self.kept.calls.entry(called).or_default().insert(target);
                target
            }
            Need::DirectCall(method) => method,
            _ => return,
        };
        self.need([Need::Run(target)], why);
    }

    fn name(&mut self, id: MethodId, why: &Why) {
        self.method(id, why).is_named = true;
        let method = self.program().method(id);
        let needs = match method.slot() {
            _ if method.name() == CONSTRUCTOR => [Some(Need::Instances(method.class_id())), Some(Need::Run(id))],
            _ if method.is_static() => [Some(Need::Run(id)), None],
            Some(_) if !self.kept.is_loadable => [Some(Need::VirtualCall(id)), None],
            slot => [Some(Need::DirectCall(id)), slot.map(|_| Need::VirtualCall(id))],
        };
        self.need(needs.into_iter().flatten(), why);
    }

    fn run(&mut self, id: MethodId, why: &Why) {
        self.method(id, why).runs = true;
        // A method that cannot be translated gets code that throws, which is reported with the other failures.
        _ = self.linker.translate(id);
        let (program, method) = (self.program(), self.program().method(id));
        let mut needs = Vec::from_iter(method.is_static().then_some(Need::Initialization(method.class_id())));
        for (_, instruction) in method.instructions() {
            needs_of(program, instruction, &mut needs);
        }
        let handlers = method.tables().into_iter().flat_map(|tables| tables.handlers());
        needs.extend(handlers.filter_map(|handler| handler.class).map(Need::Class));
        let is_native = method.access().contains(Access::NATIVE);
        self.need(needs, &Why::Method(id));
        if is_native {
            self.need_for_native(id);
        }
    }

    /// The string constants that code uses.
    pub fn constants(&self) -> impl Iterator<Item = ConstantId> {
        let constants = self.seen.range(Need::Constant(0)..=Need::Constant(u32::MAX));
        constants.filter_map(|need| if let Need::Constant(id) = need { Some(ConstantId(*id)) } else { None })
    }
}

fn record(class: Class<'_>) -> Need {
    Need::Class(class.id())
}

/// Whether an application is allowed to name `class`.
pub(crate) fn is_for_applications(class: Class<'_>) -> bool {
    let is_api = class.access().contains(Access::PUBLIC) && !class.name().starts_with(b"java/kvm/");
    class.has_name() && (is_api || !class.flags().contains(ClassFlags::LIBRARY))
}

/// Whether a class that is loaded later could call or override `method`, if its class is exposed.
fn is_for_loaded_classes(method: Method<'_>) -> bool {
    let is_declared =
        method.class().method(method.name(), method.descriptor()).is_some_and(|it| it.id() == method.id());
    is_declared && !method.is_internal() && !method.access().contains(Access::PRIVATE)
}

/// What `receiver` selects for `called`. An interface selects its own default, for the classes that are loaded later.
fn select(program: &Program, receiver: ClassId, called: MethodId) -> Option<MethodId> {
    let (receiver, called) = (program.class(receiver), program.method(called));
    let selected = match receiver.is_interface() {
        true => receiver.method(called.name(), called.descriptor())?,
        false => program.method_at(receiver.vtable_entry(receiver.slot_for(called)?)),
    };
    Some(selected.id())
}

pub(crate) fn needs_of(program: &Program, instruction: Instruction, needs: &mut Vec<Need>) {
    if instruction.op == Op::CallVirtual {
        needs.push(Need::VirtualCall(MethodId(instruction.view::<view::Call>().callee)));
    }
    for (kind, value) in instruction.op.operands().iter().zip(instruction.operands) {
        match kind {
            Operand::Class => needs_of_class(program.class(ClassId(value)), instruction, needs),
            Operand::String => needs.push(Need::Constant(value)),
            Operand::Method => needs.push(Need::VirtualCall(MethodId(value))),
            Operand::Entry => {
                let callee = program.method_at(value);
                needs.push(if callee.is_static() { Need::Run(callee.id()) } else { Need::DirectCall(callee.id()) });
            }
            _ => {}
        }
    }
}

fn needs_of_class(class: Class<'_>, instruction: Instruction, needs: &mut Vec<Need>) {
    use Op::*;
    let id = class.id();
    match instruction.op {
        Cast | CastOther | InstanceOf | InstanceOfOther | ConstClass => needs.push(Need::Class(id)),
        New | NewArray | NewMultiArray | Fail | Reject => needs.push(Need::Instances(id)),
        op if op.effects().reads == Memory::Static => {
            needs.push(Need::Static(id, instruction.view::<view::StaticGet>().field as u16))
        }
        op if op.effects().writes == Memory::Static => {
            needs.push(Need::Static(id, instruction.view::<view::StaticPut>().field as u16))
        }
        // An operation that is not listed may do anything with its class.
        _ => {
            needs.push(Need::Instances(id));
            needs.extend((0..class.static_words()).map(|position| Need::Static(id, position as u16)));
        }
    }
}
