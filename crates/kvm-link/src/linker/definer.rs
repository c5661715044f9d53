//! What the linker does for reflection and for the loaders of a program.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use kvm_classfile::ClassFile;
use kvm_image::{Address, ClassId, Definer, Full, Hidden, LinkError, NamespaceId, Program, Request};
use kvm_platform::Channel;

use super::{Link, Linker};
use crate::common::errors::Linked;
use crate::load::{Outcome, headroom};
use crate::translate::resolve_instruction;

impl Definer for Linker {
    fn take_request(&mut self) -> Request {
        self.loader.take_request()
    }

    fn record(&mut self, program: &mut Program, namespace: NamespaceId, class: ClassId) -> Linked<ClassId> {
        self.loader.join(program).within(namespace, |loader| loader.record(class))
    }

    fn record_failure(
        &mut self,
        program: &mut Program,
        user: ClassId,
        name: &[u8],
        error: LinkError,
    ) -> Result<(), Full> {
        self.loader.join(program).record_failure(user, name, error)
    }

    fn find_loaded(&mut self, program: &mut Program, namespace: NamespaceId, name: &[u8]) -> Option<ClassId> {
        let Outcome::Defined(class) = self.loader.join(program).outcome_in(namespace, name)? else { return None };
        program.class(class).has_name().then_some(class)
    }

    fn resolve_name(&mut self, program: &mut Program, from: ClassId, name: &[u8]) -> Linked<ClassId> {
        let loader = &mut self.loader.join(program);
        let found = loader.load_from(from, name);
        loader.or_stand_in(name, found)
    }

    fn resolve_instruction(&mut self, program: &mut Program, address: Address) -> Linked {
        let Link(resolver) = &mut self.link(program);
        let (before, is_free) = resolver.loader.raise_headroom(headroom::TO_RESOLVE);
        let result = is_free.and_then(|()| resolve_instruction(resolver, address));
        resolver.loader.program.set_headroom(before);
        result
    }

    fn define(
        &mut self,
        program: &mut Program,
        namespace: NamespaceId,
        name: Option<&[u8]>,
        bytes: Vec<u8>,
    ) -> Linked<ClassId> {
        self.loader.join(program).within(namespace, |loader| loader.define_given(name, bytes))
    }

    fn define_hidden(&mut self, program: &mut Program, how: Hidden, bytes: Vec<u8>) -> Linked<ClassId> {
        let namespace = program.class(how.host).namespace();
        self.loader.join(program).within(namespace, |loader| loader.define_given_hidden(how, bytes))
    }

    fn array_of(&mut self, program: &mut Program, component: ClassId) -> Linked<ClassId> {
        self.loader.join(program).array_of(component)
    }

    fn nest_host(&mut self, program: &mut Program, class: ClassId) -> Linked<ClassId> {
        self.loader.join(program).nest_host(class)
    }

    fn class_file(&self, program: &Program, class: ClassId) -> Option<&[u8]> {
        self.loader.class_file(program, class).map(ClassFile::bytes)
    }

    fn locate_resource(&mut self, path: &str, skipped: usize) -> Option<String> {
        self.loader.locate_resource(path, skipped)
    }

    fn read_resource(
        &mut self,
        path: &str,
        skipped: usize,
        limit: usize,
    ) -> Result<Option<Cow<'static, [u8]>>, String> {
        self.loader.read_resource(path, skipped, limit)
    }

    fn open_resource(&mut self, path: &str, skipped: usize) -> Option<Box<dyn Channel>> {
        self.loader.open_resource(path, skipped)
    }

    fn unload(&mut self, program: &Program, dead: &[NamespaceId]) {
        self.loader.unload(program, dead);
    }
}
