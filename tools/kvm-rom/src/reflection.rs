//! Keeps what natives reach by name, which no instruction shows.

use kvm_classfile::Text;
use kvm_image::{Access, Class, ClassFlags, ClassId, Known, MethodId};

use crate::kept::Why;
use crate::reaches::{self, Any, Reach};
use crate::roots::default_constructor;
use crate::shake::{CONSTRUCTOR, Need, Shaker, is_for_applications, needs_of};

/// What a native that reaches `any` needs of a class that it may be given.
fn needs_of_class(any: Any, class: Class<'_>) -> Vec<Need> {
    match any {
        Any::Class => vec![Need::Initialization(class.id())],
        Any::Constructor => default_constructor(class).filter(|_| can_be_made(class)).into_iter().collect(),
        Any::Interface => class.interfaces().map(|it| Need::Class(it.interface)).collect(),
        Any::EnumValues => enum_values(class),
        Any::Member | Any::Resource => Vec::new(),
    }
}

/// Whether an application is allowed to call the constructor of `class` that has no parameters.
fn can_be_made(class: Class<'_>) -> bool {
    let access = class.method(CONSTRUCTOR, b"()V").map_or(Access::empty(), |constructor| constructor.access());
    is_for_applications(class) && (access.contains(Access::PUBLIC) || !class.flags().contains(ClassFlags::LIBRARY))
}

fn enum_values(class: Class<'_>) -> Vec<Need> {
    let descriptor = [b"()[L", class.name(), b";"].concat();
    let values = class.method(b"values", &descriptor).filter(|_| class.access().contains(Access::ENUM));
    values.map(|method| Need::NamedMethod(method.id())).into_iter().collect()
}

impl Shaker {
    /// Needs what the natives that run so far can do with the classes that are kept so far.
    pub fn need_reflected(&mut self) {
        for (any, native) in self.reflection.clone() {
            let needs = self.kept.classes.keys().flat_map(|&id| needs_of_class(any, self.program().class(id)));
            self.need(needs.collect::<Vec<_>>(), &Why::Method(native));
        }
        if self.describes_classes() {
            std::mem::take(&mut self.if_describing).into_iter().for_each(|(need, why)| self.need([need], &why));
        }
        if let Some(for_name) = self.native_reaching(Any::Class) {
            let named = self.classes_named_by_constants();
            self.need(named.into_iter().map(Need::Initialization), &Why::Method(for_name));
        }
    }

    /// Needs the class of a native's result, which the VM checks, instances of those in its `throws` clause, and what it
    /// declares that it reaches.
    pub fn need_for_native(&mut self, native: MethodId) {
        let result = self.program().method(native).result().to_owned();
        let mut needs = Vec::from_iter(self.class_of_type(&result).map(Need::Class));
        let is_of_library = self.program().method(native).class().flags().contains(ClassFlags::LIBRARY);
        let (mut link, mut declared) = (self.linker.link(), Vec::new());
        if let Ok((file, index)) = link.method_file(native) {
            let thrown = file.method(index).exceptions().filter_map(|name| link.load_as(name, true).ok());
            needs.extend(thrown.map(Need::Instances));
            if is_of_library {
                declared = reaches::declared(file, file.method(index));
            }
        }
        for reach in declared {
            match reach {
                Reach::Any(any) => _ = self.reflection.entry(any).or_insert(native),
                Reach::Field(class, name) => needs.extend(self.named_field(&class, &name)),
                Reach::Methods(class, name) => needs.extend(self.named_methods(&class, &name)),
            }
        }
        self.need(needs, &Why::Method(native));
    }

    fn named_field(&mut self, class: &str, name: &str) -> Option<Need> {
        let class = self.load(class).ok()?;
        let index = self.program().class(class).fields().position(|field| field.name() == name.as_bytes())?;
        Some(Need::NamedField(class, index))
    }

    fn named_methods(&mut self, class: &str, name: &str) -> Vec<Need> {
        let Ok(class) = self.load(class) else { return Vec::new() };
        let methods = self.program().class(class).methods().filter(|method| method.name() == name.as_bytes());
        methods.map(|method| Need::NamedMethod(method.id())).collect()
    }

    /// The class that a descriptor names, unless it is primitive or missing.
    pub fn class_of_type(&mut self, descriptor: &[u8]) -> Option<ClassId> {
        match descriptor {
            [b'L', name @ .., b';'] | name @ [b'[', ..] => self.linker.link().load_as(name, true).ok(),
            _ => None,
        }
    }

    /// Whether anything can read the image's resources.
    pub fn reads_resources(&self) -> bool {
        self.kept.is_loadable || self.native_reaching(Any::Resource).is_some()
    }

    fn native_reaching(&self, any: Any) -> Option<MethodId> {
        self.reflection.get(&any).copied()
    }

    /// Whether anything can read reflective data.
    pub fn describes_classes(&self) -> bool {
        self.native_reaching(Any::Member).is_some()
    }

    pub fn finds_classes_by_name(&self) -> bool {
        self.native_reaching(Any::Class).is_some()
    }

    /// Whether the application calls `Class.forName` other than straight after loading a constant.
    pub fn computes_class_names(&self) -> bool {
        let program = self.program();
        let for_names = program.class(Known::Class).methods().filter(|method| method.name() == b"forName");
        let for_names = Vec::from_iter(for_names.map(|method| Need::Run(method.id())));
        let methods = self.kept.running().map(|id| program.method(id));
        methods.filter(|method| !method.class().flags().contains(ClassFlags::LIBRARY)).any(|method| {
            let mut follows_constant = false;
            method.instructions().any(|(_, instruction)| {
                let mut needs = Vec::new();
                needs_of(program, instruction, &mut needs);
                let is_computed = needs.iter().any(|need| for_names.contains(need)) && !follows_constant;
                follows_constant = needs.iter().any(|need| matches!(need, Need::Constant(_)));
                is_computed
            })
        })
    }

    /// The string constants of kept code that could name a class, with slashes for their dots.
    pub fn constants_as_class_names(&self) -> Vec<String> {
        let texts = self.constants().map(|id| Text(self.program().constant(id)).to_string());
        texts.filter(|text| !text.contains('/')).map(|text| text.replace('.', "/")).collect()
    }

    fn classes_named_by_constants(&mut self) -> Vec<ClassId> {
        self.constants_as_class_names().iter().filter_map(|name| self.load(name).ok()).collect()
    }
}
