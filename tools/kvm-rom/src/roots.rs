//! Where shaking starts: what the VM depends on, main classes and keep-rules.

use std::collections::BTreeSet;

use kvm_classfile::{Dotted, mutf8};
use kvm_image::{Access, Class, ClassId, Field, KNOWN_METHODS, Known, NAMED_FIELDS, Program};

use crate::error::{Result, failure};
use crate::kept::Why;
use crate::rule::{Classes, Members, Rule};
use crate::shake::{CONSTRUCTOR, Need, Shaker};

impl Shaker {
    pub fn need_known(&mut self) {
        self.need(Known::ALL.iter().map(|known| Need::Instances(known.id())), &Why::Vm);
        for known in KNOWN_METHODS {
            let method = self.program().class(known.class).method(known.name.as_bytes(), known.descriptor.as_bytes());
            self.need(method.map(|method| Need::NamedMethod(method.id())), &Why::Vm);
        }
        for &(class, name) in NAMED_FIELDS {
            let fields = declared(self.program().class(class), &Members::Named { name: name.into(), descriptor: None });
            self.need_with_types(fields, &Why::Vm);
        }
    }

    /// Keeps each `main` that the class has or inherits, and its constructor if one needs a receiver.
    pub fn need_main(&mut self, name: &str) -> Result {
        let id = self.load(&name.replace('.', "/")).map_err(|cause| failure!("main class {name}: {cause}"))?;
        let (program, class) = (self.program(), self.program().class(id));
        let descriptors = [&b"([Ljava/lang/String;)V"[..], b"()V"];
        let declared = |class: Class<'_>| descriptors.map(|it| class.method(b"main", it).map(|method| method.id()));
        let mains: Vec<_> = supertypes(program, class).flat_map(declared).flatten().collect();
        if mains.is_empty() {
            return Err(failure!("main class {name} has no method main(String[]) or main()"));
        }
        let mut needs = vec![Need::Initialization(id)];
        if mains.iter().any(|&main| !program.method(main).is_static()) {
            needs.extend(default_constructor(class));
        }
        needs.extend(mains.into_iter().map(Need::NamedMethod));
        self.need(needs, &Why::MainClass);
        Ok(())
    }

    /// Keeps what the rule `text` matches among `classes`, which must be something.
    pub fn need_rule(&mut self, text: &str, classes: &BTreeSet<String>, why: &Why) -> Result {
        let rule = Rule::parse(text)?;
        let names: Vec<_> = match &rule.classes {
            Classes::One(name) => vec![name],
            many => classes.iter().filter(|name| many.matches(name)).collect(),
        };
        let mut is_matched = false;
        for name in names {
            let id = self.load(name).map_err(|cause| failure!("keep-rule `{text}`: {cause}"))?;
            let (program, class) = (self.program(), self.program().class(id));
            let mut needs = match &rule.members {
                None => Vec::from_iter(default_constructor(class)),
                Some(Members::All) => declared(class, &Members::All),
                Some(named) => declared_or_inherited(program, class, named),
            };
            if !needs.is_empty() || !matches!(rule.members, Some(Members::Named { .. })) {
                needs.insert(0, Need::Initialization(id));
                let data =
                    if matches!(rule.members, Some(Members::All)) { Need::Reflection } else { Need::Description };
                self.if_describing.push((data(id), why.clone()));
                is_matched = true;
            }
            self.need_with_types(needs, why);
        }
        if is_matched { Ok(()) } else { Err(failure!("keep-rule `{text}` matches nothing")) }
    }

    /// What Rust passes and stores is checked against the classes in the descriptors of members, so those are kept too.
    fn need_with_types(&mut self, mut needs: Vec<Need>, why: &Why) {
        let program = self.program();
        let types_of = |need: &Need| match *need {
            Need::NamedMethod(id) => program.method(id).parameters().chain([program.method(id).result()]).collect(),
            Need::NamedField(id, index) => Vec::from_iter(program.class(id).field_at(index).map(Field::descriptor)),
            _ => Vec::new(),
        };
        let types: Vec<_> = needs.iter().flat_map(types_of).map(<[u8]>::to_owned).collect();
        needs.extend(types.iter().filter_map(|descriptor| self.class_of_type(descriptor)).map(Need::Class));
        self.need(needs, why);
    }

    /// Loads a class whose name has slashes. The error says why not.
    pub fn load(&mut self, name: &str) -> std::result::Result<ClassId, String> {
        self.linker.link().load_as(&mutf8::from_str(name), true).map_err(|error| match error.kind {
            Known::ClassNotFoundException => format!("there is no class {}", Dotted(error.message.as_bytes())),
            _ => error.to_string(),
        })
    }
}

/// What `Class.newInstance` needs of `class`.
pub(crate) fn default_constructor(class: Class<'_>) -> Option<Need> {
    let constructor = class.method(CONSTRUCTOR, b"()V").filter(|_| !class.access().contains(Access::ABSTRACT))?;
    Some(Need::NamedMethod(constructor.id()))
}

/// `class`, its superclasses and then its interfaces.
fn supertypes<'a>(program: &'a Program, class: Class<'a>) -> impl Iterator<Item = Class<'a>> {
    class.lineage().chain(class.interfaces().map(|implemented| program.class(implemented.interface)))
}

pub(crate) fn declared(class: Class<'_>, members: &Members) -> Vec<Need> {
    let fields = class.fields().enumerate().filter(|(_, field)| members.matches(field.name(), field.descriptor()));
    let methods = class.methods().filter(|method| members.matches(method.name(), method.descriptor()));
    let fields = fields.map(|(index, _)| Need::NamedField(class.id(), index));
    fields.chain(methods.map(|method| Need::NamedMethod(method.id()))).collect()
}

fn declared_or_inherited(program: &Program, class: Class<'_>, members: &Members) -> Vec<Need> {
    if matches!(members, Members::Named { name, .. } if name == CONSTRUCTOR) {
        return declared(class, members);
    }
    // A method hides those like it further up, which would cost a slot and keep every sibling's override.
    let mut descriptors = BTreeSet::new();
    let is_nearest = |need: &Need| match *need {
        Need::NamedMethod(method) => descriptors.insert(program.method(method).descriptor()),
        _ => true,
    };
    supertypes(program, class).flat_map(|class| declared(class, members)).filter(is_nearest).collect()
}
