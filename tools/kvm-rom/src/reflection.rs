//! What natives reach by name, which no instruction shows.

use kvm_classfile::Text;
use kvm_image::{Access, Class, ClassFlags, ClassId, MethodId};

use crate::kept::Why;
use crate::roots::default_constructor;
use crate::shake::{CONSTRUCTOR, Need, Shaker, needs_of};

const CLASS: &[u8] = b"java/lang/Class";
const CHANNEL: &str = "java/kvm/io/Channel";

/// What a native needs of each class that it may be given.
type Reach = fn(Class<'_>) -> Vec<Need>;

const NATIVES: &[(&[u8], &[u8], Reach)] = &[
    (CLASS, b"forName", |class| vec![Need::Initialization(class.id())]),
    (CLASS, b"newInstance", |class| default_constructor(class).filter(|_| can_be_made(class)).into_iter().collect()),
    (CLASS, b"directInterface", |class| class.interfaces().map(|it| Need::Class(it.interface)).collect()),
    (b"java/kvm/Reflection", b"callValues", enum_values),
];

/// The exceptions that natives throw by name.
const EXCEPTIONS: &[(&[u8], &[u8], &str)] = &[
    (CLASS, b"newInstance", "java/lang/IllegalAccessException"),
    (CLASS, b"newInstance", "java/lang/InstantiationException"),
    (CLASS, b"readResource", "java/io/IOException"),
    (b"java/lang/Double", b"parseShort", "java/lang/NumberFormatException"),
    (b"java/lang/Float", b"parseShort", "java/lang/NumberFormatException"),
];

/// The fields that natives find by name.
const FIELDS: &[(&[u8], &[u8], &str, &str)] = &[
    (b"java/kvm/Reflection", b"cachedConstants", "java/lang/Class", "enumConstants"),
    (CHANNEL.as_bytes(), b"begin", CHANNEL, "handle"),
    (CHANNEL.as_bytes(), b"begin", CHANNEL, "failure"),
];

/// Whether an application is allowed to call the constructor of `class` that has no parameters.
fn can_be_made(class: Class<'_>) -> bool {
    let access = class.method(CONSTRUCTOR, b"()V").map_or(Access::empty(), |constructor| constructor.access());
    let is_public = (access & class.access()).contains(Access::PUBLIC) && !class.name().starts_with(b"java/kvm/");
    class.has_name() && (is_public || !class.flags().contains(ClassFlags::LIBRARY))
}

fn enum_values(class: Class<'_>) -> Vec<Need> {
    let descriptor = [b"()[L", class.name(), b";"].concat();
    let values = class.method(b"values", &descriptor).filter(|_| class.access().contains(Access::ENUM));
    values.map(|method| Need::NamedMethod(method.id())).into_iter().collect()
}

impl Shaker {
    /// Needs what the natives that run so far can do with the classes that are kept so far.
    pub fn need_reflected(&mut self) {
        for &(class, name, reach) in NATIVES {
            let Some(native) = self.running(class, name) else { continue };
            let needs = self.kept.classes.keys().flat_map(|&id| reach(self.program().class(id)));
            self.need(needs.collect::<Vec<_>>(), &Why::Method(native));
        }
        for &(class, name, exception) in EXCEPTIONS {
            let Some(native) = self.running(class, name) else { continue };
            let instances = self.load(exception).map(Need::Instances);
            self.need(instances, &Why::Method(native));
        }
        for &(class, name, owner, field) in FIELDS {
            let Some(native) = self.running(class, name) else { continue };
            let Ok(owner) = self.load(owner) else { continue };
            let index = self.program().class(owner).fields().position(|it| it.name() == field.as_bytes());
            self.need(index.map(|index| Need::NamedField(owner, index)), &Why::Method(native));
        }
        if let Some(for_name) = self.running(CLASS, b"forName") {
            let named = self.classes_named_by_constants();
            self.need(named.into_iter().map(Need::Initialization), &Why::Method(for_name));
        }
    }

    /// Needs the class of a native's result, which the VM checks, and instances of those in its `throws` clause.
    pub fn need_for_native(&mut self, native: MethodId) {
        let result = self.program().method(native).result().to_owned();
        let mut needs = Vec::from_iter(self.class_of_type(&result).map(Need::Class));
        let mut link = self.linker.link();
        if let Ok((file, index)) = link.method_file(native) {
            let thrown = file.method(index).exceptions().filter_map(|name| link.load_as(name, true).ok());
            needs.extend(thrown.map(Need::Instances));
        }
        self.need(needs, &Why::Method(native));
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
        self.kept.is_loadable || self.running(CLASS, b"readResource").is_some()
    }

    fn running(&self, class: &[u8], name: &[u8]) -> Option<MethodId> {
        let mut natives = self.program().natives().filter(|native| self.seen.contains(&Need::Run(native.id())));
        natives.find(|native| native.name() == name && native.class().name() == class).map(|native| native.id())
    }

    pub fn finds_classes_by_name(&self) -> bool {
        self.running(CLASS, b"forName").is_some()
    }

    /// Whether the application calls `Class.forName` other than straight after loading a constant.
    pub fn computes_class_names(&self) -> bool {
        let Some(for_name) = self.running(CLASS, b"forName") else { return false };
        let program = self.program();
        let methods = self.kept.running().map(|id| program.method(id));
        methods.filter(|method| !method.class().flags().contains(ClassFlags::LIBRARY)).any(|method| {
            let mut follows_constant = false;
            method.instructions().any(|(_, instruction)| {
                let mut needs = Vec::new();
                needs_of(program, instruction, &mut needs);
                let is_computed = needs.contains(&Need::Run(for_name)) && !follows_constant;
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
