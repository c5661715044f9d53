//! Keeps reflective data: the outlines that `Members.describe` reads, and the classes that they name.
//!
//! Reflection leaves out of a list a class that it cannot find, so each that an outline names is kept. Anything else that
//! is missing is an error at run time, which names the rule to add. None of this is kept unless the program reflects.

use kvm_classfile::Mention;
use kvm_image::{Access, Class, ClassFlags, ClassId};

use crate::annotations;
use crate::kept::Why;
use crate::roots::declared;
use crate::rule::Members;
use crate::shake::{Need, Shaker};
use crate::signature::classes_in;

/// The classes in here are closed to programs.
const PRIVATE_PACKAGE: &[u8] = b"java/kvm/";

impl Shaker {
    /// Keeps what it takes to list the members of `class`, inherited ones included, and to read their annotations.
    pub fn describe(&mut self, id: ClassId, why: &Why) {
        let class = self.program().class(id);
        let mut needs =
            Vec::from_iter(supertypes(class).chain(class.component().map(Class::id)).map(Need::Description));
        let file = Some(id).filter(|_| !class.name().starts_with(PRIVATE_PACKAGE));
        let outline = file.and_then(|id| self.linker.link().class_file(id)?.outline().ok());
        let (bytes, mentions) =
            outline.map(|it| (it.bytes, Vec::from_iter(it.mentions.into_iter().flat_map(names)))).unzip();
        for (name, need) in mentions.unwrap_or_default() {
            needs.extend(self.linker.link().load_as(&name, true).map(need));
        }
        self.class(id, why).outline = bytes;
        self.need(needs, &Why::Class(id));
    }

    /// Keeps what it takes to use each member of `class`, and to ask about the types of each.
    ///
    /// The library's supertypes are only described. Their methods would keep every override in the image.
    pub fn reflect(&mut self, id: ClassId, why: &Why) {
        self.class(id, why);
        let (program, class) = (self.program(), self.program().class(id));
        let mut needs = vec![Need::Description(id), Need::Initialization(id)];
        needs.extend(declared(class, &Members::All));
        // A method handle can call a method that every receiver overrides.
        let concrete = class.methods().filter(|it| it.slot().is_some() && !it.access().contains(Access::ABSTRACT));
        needs.extend(concrete.map(|method| Need::DirectCall(method.id())));
        let is_own = |id: &ClassId| !program.class(*id).flags().contains(ClassFlags::LIBRARY);
        needs.extend(supertypes(class).filter(is_own).map(Need::Reflection));

        if class.modifiers() & kvm_classfile::ClassFlags::ANNOTATION.bits() != 0 && !self.kept.is_loadable {
            let name = [class.name(), annotations::SUFFIX.as_bytes()].concat();
            let implementation = self.linker.link().load_as(&name, true).into_iter();
            needs.extend(implementation.flat_map(|id| [Need::Instances(id), Need::NamedField(id, 0)]));
        }

        let outline = self.linker.link().class_file(id).and_then(|file| file.outline().ok());
        let types = outline.into_iter().flat_map(|it| it.mentions).filter(|it| matches!(it, Mention::Types(_)));
        for (name, _) in Vec::from_iter(types.flat_map(names)) {
            needs.extend(self.linker.link().load_as(&name, true).map(Need::Description));
        }
        self.need(needs, &Why::Class(id));
    }

    /// The outlines, each with the path of the resource that holds it.
    pub fn outlines(&self) -> impl Iterator<Item = (Vec<u8>, &[u8])> {
        let outlines = self.kept.classes.iter().filter_map(|(&id, kept)| Some((id, kept.outline.as_deref()?)));
        outlines.map(|(id, outline)| ([b"/", self.program().class(id).name()].concat(), outline))
    }
}

fn supertypes(class: Class<'_>) -> impl Iterator<Item = ClassId> {
    class.superclass().map(Class::id).into_iter().chain(class.interfaces().map(|implemented| implemented.interface))
}

/// What reflection needs of a class that an outline mentions.
type NeedOf = fn(ClassId) -> Need;

fn names(mention: Mention<'_>) -> Vec<(Vec<u8>, NeedOf)> {
    let (names, need): (_, NeedOf) = match mention {
        Mention::Types(text) => (classes_in(text), Need::Class),
        Mention::Annotation(descriptor) => (classes_in(descriptor), Need::Reflection),
        Mention::Enclosing(name) => (vec![name.to_owned()], Need::Description),
        Mention::Listed(name) => (vec![name.to_owned()], Need::Class),
    };
    names.into_iter().map(|name| (name, need)).collect()
}
