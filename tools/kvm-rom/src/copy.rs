//! Copying what is kept into a new program, with new class ids, slots and addresses.
//!
//! Only a method that can be found by name is in its class's list. The others keep of their descriptors what the
//! collector needs. A class without instances has no vtable, and is marked abstract so that it never gets any.

use std::collections::{BTreeMap, HashMap};

use kvm_image::isa::{Instruction, Op, Operand, sequences, view};
use kvm_image::{Access, Address, Body, Class, ClassDefinition, ClassId, ConstantId, Field, FieldDefinition};
use kvm_image::{Full, Implemented, Known, Method, MethodDefinition, MethodId, Program, Text, ValueKind};

use crate::Traces;
use crate::error::Result;
use crate::kept::Kept;

use crate::slots::{Dispatch, Slots};

/// What a stripped method is called in stack traces.
const NO_NAME: &[u8] = b"?";

/// The bytes that parts of the old program take in the new one. A shared text counts for its first user.
#[derive(Default)]
pub(crate) struct Sizes {
    /// With their methods.
    pub classes: BTreeMap<ClassId, usize>,
    pub methods: BTreeMap<MethodId, usize>,
}

struct Copier<'a> {
    old: &'a Program,
    kept: &'a Kept,
    slots: Slots<'a>,
    traces: Traces,
    new: Program,
    class_ids: HashMap<ClassId, ClassId>,
    method_ids: HashMap<MethodId, MethodId>,
    texts: HashMap<Vec<u8>, Text>,
    constants: HashMap<ConstantId, ConstantId>,
    interface_tables: HashMap<Vec<u16>, Address>,
    interface_lists: HashMap<Vec<Implemented>, Address>,
    /// The stub in place of a method that no receiver selects.
    unreachable: Address,
    sizes: Sizes,
}

/// The methods of a class, in the lists that they go into.
struct Lists {
    named: Vec<(MethodId, MethodDefinition)>,
    unnamed: Vec<(MethodId, MethodDefinition)>,
}

pub(crate) fn copy(old: &Program, kept: &Kept, traces: Traces) -> Result<(Program, Sizes)> {
    // In the order of their definition, so each comes after its supertypes.
    let mut classes: Vec<_> = kept.classes.keys().map(|&id| old.class(id)).collect();
    classes.sort_by_key(|class| class.address());
    let (known, others) = classes.iter().map(|class| class.id()).partition::<Vec<_>, _>(|id| is_known(*id));
    let fresh_ids = (Known::ALL.len() as u32..).map(ClassId);
    let class_ids = known.into_iter().map(|id| (id, id)).chain(others.into_iter().zip(fresh_ids)).collect();
    let mut methods = BTreeMap::<ClassId, Vec<Method<'_>>>::new();
    for method in kept.methods.keys().map(|&id| old.method(id)) {
        methods.entry(method.class_id()).or_default().push(method);
    }
    let methods_of = |class: Class<'_>| methods.get(&class.id()).map_or(&[][..], Vec::as_slice);

    let (method_ids, texts, constants, interface_tables, interface_lists, sizes) = Default::default();
    let (slots, new) = (Slots::new(old, kept), Program::for_image());
    let mut copier = Copier {
        old,
        kept,
        slots,
        traces,
        new,
        class_ids,
        method_ids,
        texts,
        constants,
        interface_tables,
        interface_lists,
        unreachable: 0,
        sizes,
    };

    // Texts that follow each other need no padding, and pages that hold only names are seldom read.
    let mut lists = Vec::new();
    for &class in &classes {
        lists.push(copier.charge(class.id(), |copier| copier.add_names(class, methods_of(class)))?);
    }
    let with_code: Vec<_> = kept.running().map(|id| old.method(id)).filter(|method| method.has_code()).collect();
    for &method in &with_code {
        copier.charge_method(method, |copier| copier.add_texts_of_code(method))?;
    }
    copier.add_unreachable()?;
    let mut first_methods = Vec::new();
    for (class, lists) in classes.iter().zip(lists) {
        first_methods.push(copier.charge(class.id(), |copier| {
            copier.add_methods(class.id(), lists.unnamed, Program::add_unlisted_methods)?;
            copier.add_methods(class.id(), lists.named, Program::add_methods)
        })?);
    }
    for (&class, first_method) in classes.iter().zip(first_methods) {
        copier.charge(class.id(), |copier| copier.add_class(class, first_method, methods_of(class)))?;
    }
    for &method in &with_code {
        copier.charge_method(method, |copier| copier.add_code(method))?;
    }
    Ok((copier.new, copier.sizes))
}

fn is_known(id: ClassId) -> bool {
    (id.0 as usize) < Known::ALL.len()
}

impl<'a> Copier<'a> {
    fn charge<T>(&mut self, class: ClassId, add: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let before = self.new.grown_bytes();
        let added = add(self)?;
        *self.sizes.classes.entry(class).or_default() += self.new.grown_bytes() - before;
        Ok(added)
    }

    fn charge_method(&mut self, method: Method<'_>, add: impl FnOnce(&mut Self) -> Result) -> Result {
        let before = self.new.grown_bytes();
        self.charge(method.class_id(), add)?;
        *self.sizes.methods.entry(method.id()).or_default() += self.new.grown_bytes() - before;
        Ok(())
    }

    fn text(&mut self, bytes: &[u8]) -> Result<Text> {
        if !self.texts.contains_key(bytes) {
            self.texts.insert(bytes.to_owned(), self.new.add_text(bytes)?);
        }
        Ok(self.texts[bytes])
    }

    fn constant(&mut self, old: ConstantId) -> Result<ConstantId> {
        if !self.constants.contains_key(&old) {
            let text = self.text(self.old.constant(old))?;
            self.constants.insert(old, self.new.add_constant(text)?);
        }
        Ok(self.constants[&old])
    }

    fn add_names(&mut self, class: Class<'a>, methods: &[Method<'a>]) -> Result<Lists> {
        self.text(class.name())?;
        self.source_file(class, methods)?;
        self.fields(class)?;
        let mut lists = Lists { named: Vec::new(), unnamed: Vec::new() };
        for &method in methods {
            let list = if self.kept.is_named(method.id()) { &mut lists.named } else { &mut lists.unnamed };
            list.push((method.id(), self.method(method)?));
        }
        Ok(lists)
    }

    fn source_file(&mut self, class: Class<'_>, methods: &[Method<'_>]) -> Result<Option<Text>> {
        let is_shown = self.traces == Traces::Lines && methods.iter().any(|method| method.has_code());
        class.source_file().filter(|_| is_shown).map(|name| self.text(name)).transpose()
    }

    fn method(&mut self, method: Method<'_>) -> Result<MethodDefinition> {
        let kept = &self.kept.methods[&method.id()];
        let body = match self.old.op_at(method.id().stub()) {
            Op::Unimplemented => Body::Error(method.error()),
            _ if !kept.runs => Body::Error(Known::AbstractMethodError),
            Op::Native => Body::Native,
            _ => Body::Bytecode,
        };
        // Natives are bound by name, and errors name the method.
        let is_left_out_of_traces = matches!(method.name(), b"<init>" | b"fillInStackTrace");
        let is_whole = kept.is_named || body == Body::Native || kept.runs && body != Body::Bytecode;
        let has_name = is_whole || self.traces != Traces::Classes || is_left_out_of_traces;
        Ok(MethodDefinition {
            name: self.text(if has_name { method.name() } else { NO_NAME })?,
            descriptor: if is_whole { self.text(method.descriptor()) } else { self.text(&erased(method)) }?,
            access: method.access(),
            parameter_slots: method.parameter_slots(),
            slot: self.slots.of_method(method.id()),
            body,
        })
    }

    /// The fields that can be found by name, and the constants that code reads.
    fn fields(&mut self, class: Class<'_>) -> Result<Vec<FieldDefinition>> {
        let kept = &self.kept.classes[&class.id()];
        let is_read = |field: Field<'_>| field.initial_value().is_some() && kept.statics.contains(&field.position());
        let mut fields = Vec::new();
        for (index, field) in class.fields().enumerate() {
            if kept.named_fields.contains(&index) || is_read(field) {
                let string = field.initial_string().map(|string| self.constant(string)).transpose()?;
                fields.push(FieldDefinition {
                    name: self.text(field.name())?,
                    descriptor: self.text(field.descriptor())?,
                    access: field.access(),
                    position: field.position(),
                    initial_value: string.map(|string| string.0.into()).or(field.initial_value()),
                });
            }
        }
        Ok(fields)
    }

    fn add_unreachable(&mut self) -> Result {
        let (name, descriptor) = (self.text(NO_NAME)?, self.text(b"()V")?);
        let (access, body) = (Access::PRIVATE | Access::ABSTRACT, Body::Error(Known::AbstractMethodError));
        let method = MethodDefinition { name, descriptor, access, parameter_slots: 1, slot: None, body };
        self.unreachable = self.new.add_unlisted_methods(Known::Object.id(), &[method])?.stub();
        Ok(())
    }

    fn add_methods(
        &mut self,
        class: ClassId,
        list: Vec<(MethodId, MethodDefinition)>,
        add: fn(&mut Program, ClassId, &[MethodDefinition]) -> std::result::Result<MethodId, Full>,
    ) -> Result<Option<MethodId>> {
        if list.is_empty() {
            return Ok(None);
        }
        let (old_ids, definitions): (Vec<_>, Vec<_>) = list.into_iter().unzip();
        let first = add(&mut self.new, self.class_ids[&class], &definitions)?;
        self.method_ids.extend(old_ids.into_iter().enumerate().map(|(index, old)| (old, first.nth(index))));
        Ok(Some(first))
    }

    fn entry(&self, method: Option<MethodId>) -> Address {
        method.and_then(|old| self.method_ids.get(&old)).map_or(self.unreachable, |new| new.stub())
    }

    fn add_class(&mut self, class: Class<'a>, first_method: Option<MethodId>, methods: &[Method<'_>]) -> Result {
        let kept = &self.kept.classes[&class.id()];
        let has_vtable = kept.has_instances && !class.is_interface();
        let slots = if has_vtable { self.slots.of_class(class) } else { Vec::new() };
        let selected = |&slot: &u32| self.entry(Some(self.old.method_at(class.vtable_entry(slot)).id()));
        let vtable: Vec<_> = slots.iter().map(selected).collect();

        let mut interfaces = Vec::new();
        for implemented in class.interfaces() {
            let Some(&interface) = self.class_ids.get(&implemented.interface) else { continue };
            let called = self.slots.of_interface(self.old.class(implemented.interface)).filter(|_| has_vtable);
            let new_slot = |id| Some(slots.binary_search(&class.slot_for(self.old.method(id))?).ok()? as u16);
            let table = called.map(|id| new_slot(id).expect("the slots of called methods are kept")).collect();
            interfaces.push(Implemented { interface, slots: self.interface_table(table)?, ..implemented });
        }

        // Static fields keep their places, but those after the last that is used take no RAM.
        let statics = class.fields().filter(|field| field.access().contains(Access::STATIC));
        let used = statics.filter(|field| kept.statics.contains(&field.position()));
        let static_words = used.map(|field| field.position() + ValueKind::of(field.descriptor()).slots()).max();
        let static_words = static_words.unwrap_or(0);

        let array = class.component().map(|component| self.class_ids[&component.id()]).zip(class.element());
        let instance_words = if array.is_some() { 0 } else { class.instance_words() };
        let definition = ClassDefinition {
            name: self.text(class.name())?,
            source_file: self.source_file(class, methods)?,
            simple_name_len: class.simple_name().len() as u16,
            modifiers: class.modifiers(),
            access: class.access() | if kept.has_instances { Access::empty() } else { Access::ABSTRACT },
            flags: class.flags(),
            superclass: class.superclass().map(|superclass| self.class_ids[&superclass.id()]),
            interfaces: &interfaces,
            array,
            instance_words: instance_words as u16,
            references: &(0..instance_words.div_ceil(32)).map(|chunk| class.references(chunk)).collect::<Vec<_>>(),
            static_words,
            static_references: static_words.min(class.static_references() as u16),
            fields: &self.fields(class)?,
            methods: first_method,
            vtable: &vtable,
        };
        let list = self.interface_list(&interfaces)?;
        Ok(self.new.add_class_sharing(self.class_ids[&class.id()], &definition, list)?)
    }

    fn interface_list(&mut self, list: &[Implemented]) -> Result<Address> {
        if !self.interface_lists.contains_key(list) {
            self.interface_lists.insert(list.to_owned(), self.new.add_interfaces(list)?);
        }
        Ok(self.interface_lists[list])
    }

    fn interface_table(&mut self, table: Vec<u16>) -> Result<Address> {
        if table.is_empty() {
            return Ok(0);
        }
        if !self.interface_tables.contains_key(&table) {
            self.interface_tables.insert(table.clone(), self.new.add_interface_slots(&table)?);
        }
        Ok(self.interface_tables[&table])
    }

    fn add_texts_of_code(&mut self, method: Method<'_>) -> Result {
        for (_, instruction) in method.instructions() {
            for (&kind, value) in instruction.op.operands().iter().zip(instruction.operands) {
                if matches!(kind, Operand::String | Operand::Text) {
                    self.operand(kind, value)?;
                }
            }
        }
        Ok(())
    }

    fn operand(&mut self, kind: Operand, value: u32) -> Result<u32> {
        Ok(match kind {
            Operand::Class => self.class_ids[&ClassId(value)].0,
            Operand::String => self.constant(ConstantId(value))?.0,
            Operand::Text => self.text(self.old.text(Text(value)))?.0,
            Operand::Method => self.method_ids[&MethodId(value)].0,
            Operand::Entry => self.entry(Some(self.old.method_at(value).id())),
            _ => value,
        })
    }

    fn instruction(&mut self, mut instruction: Instruction) -> Result<Instruction> {
        for (&kind, value) in instruction.op.operands().iter().zip(&mut instruction.operands) {
            *value = self.operand(kind, *value)?;
        }
        if instruction.op == Op::CallVirtual {
            let call: view::Call = instruction.view();
            let (op, callee) = match self.slots.dispatch(MethodId(call.callee)) {
                Dispatch::Slot(slot) => (Op::CallVirtual, slot),
                Dispatch::Direct(target) => (Op::CallDirect, self.entry(target)),
            };
            instruction =
                Instruction { variant: instruction.variant, ..Instruction::new(op, view::Call { callee, ..call }) };
        }
        Ok(instruction)
    }

    fn add_code(&mut self, method: Method<'_>) -> Result {
        let mut code = Vec::new();
        for (_, instruction) in method.instructions() {
            let end = code.len() + instruction.len();
            self.instruction(instruction)?.encode(&mut code);
            // The table of a switch.
            code.extend_from_slice(&method.code()[code.len()..end]);
        }
        // A call may have become another operation.
        sequences::mark_sequences(&mut code);
        let tables = method.tables().expect("it has code");
        let tables = tables.renumbered(&|class| self.class_ids[&class], self.traces == Traces::Lines);
        Ok(self.new.add_code(self.method_ids[&method.id()], method.frame_slots(), &code, &tables)?)
    }
}

/// The descriptor of `method` with only the kinds of its values, which many methods share.
fn erased(method: Method<'_>) -> Vec<u8> {
    let erase = |descriptor| match ValueKind::of(descriptor) {
        ValueKind::Reference => &b"L;"[..],
        ValueKind::Word => b"I",
        _ => descriptor,
    };
    let parameters = method.parameters().flat_map(erase);
    b"(".iter().chain(parameters).chain(b")").chain(erase(method.result())).copied().collect()
}
