//! The namespaces of a program's loaders, and the classes that it defines, for natives.
//!
//! A namespace is named by its object, a `java.kvm.Namespace`, and the base by `None`. Whatever needs a loader's answer ends the
//! native, which is called again once the loader has given it.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use kvm_heap::ELEMENTS_OFFSET;
use kvm_image::{ClassId, Definer, Hidden, Known, LinkError, NamespaceId, Program};
use kvm_platform::Channel;

use super::{Context, Local, Stop};
use crate::runtime::NAMESPACE_CLASS;

impl Context<'_> {
    /// The namespace that `class` was defined in.
    #[inline]
    pub fn namespace_of(&mut self, class: ClassId) -> Result<Option<Local>, Stop> {
        self.machine.hold_nullable(self.machine.namespace_object(self.program().class(class).namespace()))
    }

    /// `None` if it has not defined or recorded any class yet.
    fn known_namespace(&mut self, object: Option<Local>) -> Result<Option<NamespaceId>, Stop> {
        let Some(object) = object else { return Ok(Some(NamespaceId::BASE)) };
        if self.program().class(self.class_of(object)).name() != NAMESPACE_CLASS {
            return Err(self.machine.throw_misuse("not a namespace"));
        }
        Ok(self.machine.namespace_of(self.object(object)))
    }

    fn namespace(&mut self, object: Option<Local>) -> Result<NamespaceId, Stop> {
        self.require_definer()?;
        match (self.known_namespace(object)?, object) {
            (None, Some(object)) => self.machine.add_namespace(object),
            (id, _) => Ok(id.unwrap_or_default()),
        }
    }

    fn require_definer(&mut self) -> Result<(), Stop> {
        if self.machine.classes.definer().is_some() {
            return Ok(());
        }
        Err(self.machine.throw_text(Known::LinkageError, "defining classes needs the feature `reflection` of kvm-core"))
    }

    /// What `step` gives, or `None` if the machine has no definer.
    fn link<T>(
        &mut self,
        step: impl FnOnce(&mut dyn Definer, &mut Program) -> Result<T, LinkError>,
    ) -> Result<Option<T>, Stop> {
        self.machine.define(step)?.transpose().map_err(|error| self.machine.stop_for_link_error(&error))
    }

    fn link_class(
        &mut self,
        step: impl FnOnce(&mut dyn Definer, &mut Program) -> Result<ClassId, LinkError>,
    ) -> Result<ClassId, Stop> {
        self.require_definer()?;
        Ok(self.link(step)?.expect("it has a definer"))
    }

    /// Defines a class. If there is a `name`, it must be the class's.
    pub fn define_class(
        &mut self,
        namespace: Option<Local>,
        name: Option<&[u8]>,
        bytes: Vec<u8>,
    ) -> Result<ClassId, Stop> {
        self.machine.make_room_for_classes();
        let namespace = self.namespace(namespace)?;
        self.link_class(|definer, program| definer.define(program, namespace, name, bytes))
    }

    /// Defines a class that no name finds.
    pub fn define_hidden_class(&mut self, how: Hidden, bytes: Vec<u8>) -> Result<ClassId, Stop> {
        self.machine.make_room_for_classes();
        self.link_class(|definer, program| definer.define_hidden(program, how, bytes))
    }

    /// Records that the loader of `namespace` has given `class` for its name. Gives the class that the name stands for.
    pub fn record_class(&mut self, namespace: Local, class: ClassId) -> Result<ClassId, Stop> {
        self.machine.make_room_for_classes();
        let namespace = self.namespace(Some(namespace))?;
        self.link_class(|definer, program| definer.record(program, namespace, class))
    }

    /// Makes the references of `user` to the class `name` fail with `error` from now on.
    pub fn record_failure(&mut self, user: ClassId, name: &[u8], error: LinkError) -> Result<(), Stop> {
        self.link(|definer, program| Ok(definer.record_failure(program, user, name, error)?)).map(drop)
    }

    /// The class that `namespace` has defined or recorded under `name`.
    pub fn find_loaded(&mut self, namespace: Option<Local>, name: &[u8]) -> Result<Option<ClassId>, Stop> {
        let Some(id) = self.known_namespace(namespace)? else { return Ok(None) };
        let found = self.link(|definer, program| Ok(definer.find_loaded(program, id, name)))?;
        Ok(found.unwrap_or_else(|| self.program().find_in_image(name)))
    }

    /// Finds or loads a class of the base namespace, as the application sees it.
    pub fn find_in_base(&mut self, name: &[u8]) -> Result<Option<ClassId>, Stop> {
        match self.machine.load(name)? {
            Err(error) if error.kind == Known::ClassNotFoundException => Ok(None),
            found => found.map(Some).map_err(|error| self.machine.stop_for_link_error(&error)),
        }
    }

    /// The class that `from` means by `name`, with no check of access.
    pub fn resolve_name(&mut self, from: ClassId, name: &[u8]) -> Result<ClassId, Stop> {
        let found = self.link(|definer, program| definer.resolve_name(program, from, name))?;
        match found.or_else(|| self.program().find_in_image(name)) {
            Some(class) => Ok(class),
            None => self.machine.load(name)?.map_err(|error| self.machine.throw_link_error(&error)),
        }
    }

    /// The class of arrays of `component`, unless only its name can find it.
    pub fn array_of(&mut self, component: ClassId) -> Result<Option<ClassId>, Stop> {
        self.link(|definer, program| definer.array_of(program, component))
    }

    /// The host of the nest of `class`, unless that is in the image, which keeps no nests.
    pub fn nest_host(&mut self, class: ClassId) -> Result<Option<ClassId>, Stop> {
        if self.program().is_in_image(class) {
            return Ok(None);
        }
        self.link(|definer, program| definer.nest_host(program, class))
    }

    /// A `byte[]` with the file that `class` was loaded from, unless it is in the image.
    pub fn class_file(&mut self, class: ClassId) -> Result<Option<Local>, Stop> {
        let (classes, program) = (&mut self.machine.classes, &self.machine.context.code.program);
        let Some(length) = classes.definer().and_then(|it| it.class_file(program, class)).map(<[u8]>::len) else {
            return Ok(None);
        };
        let array = self.machine.new_array(Known::ByteArray.id(), 0, length)?;
        let (classes, context) = (&mut self.machine.classes, &mut self.machine.context);
        let bytes = classes.definer().and_then(|it| it.class_file(&context.code.program, class)).unwrap_or_default();
        context.heap.bytes_mut(array, ELEMENTS_OFFSET, length as u32).copy_from_slice(bytes);
        self.charge_bytes(length);
        self.machine.hold_nullable(array)
    }

    /// The URL of the file at `path` on the class path, after `skipped` others.
    pub fn locate_on_class_path(&mut self, path: &str, skipped: usize) -> Option<String> {
        self.machine.classes.locate_resource(&mut self.machine.context, path, skipped)
    }

    /// That file, open to be read in pieces, if its source can do that.
    pub fn open_resource(&mut self, path: &str, skipped: usize) -> Option<Box<dyn Channel>> {
        self.machine.classes.open_resource(&mut self.machine.context, path, skipped)
    }

    /// That file as a `byte[]`, within `limit` bytes. The inner error names file and cause.
    pub fn read_on_class_path(
        &mut self,
        path: &str,
        skipped: usize,
        limit: usize,
    ) -> Result<Result<Option<Local>, String>, Stop> {
        match self.machine.classes.later_resource(&mut self.machine.context, path, skipped, limit) {
            Ok(contents) => contents.map(|contents| self.new_array_from(&contents)).transpose().map(Ok),
            Err(error) => Ok(Err(error)),
        }
    }
}
