//! Nests (JVMS 5.4.4): the classes that share their private members.

use kvm_image::ClassId;

use super::files::Loaded;
use super::{ClassLoader, Package};
use crate::common::errors::Linked;

impl ClassLoader<'_> {
    /// The host of the nest of `class`. A class whose claim is not upheld is its own host, and so is one of the image,
    /// whose nestmates were all linked with it.
    pub(crate) fn nest_host(&mut self, class: ClassId) -> Linked<ClassId> {
        let Some(loaded) = self.loaded(class) else { return Ok(class) };
        if let Some(&host) = loaded.nest_host.get() {
            return Ok(host);
        }
        let claimed = match loaded.file.nest_host().map(|name| self.load_from(class, name)) {
            Some(Err(error)) if error.may_pass() => return Err(error),
            claimed => claimed.and_then(Result::ok),
        };
        let namespace = self.program.class(class).namespace();
        let is_member = |host: &Loaded| self.is_in(namespace, &host.nest_members, loaded.file.name());
        let upheld = claimed.filter(|&host| {
            Package::of(self.program.class(host)) == Package::of(self.program.class(class))
                && self.loaded(host).is_some_and(is_member)
        });
        Ok(*loaded.nest_host.get_or_init(|| upheld.unwrap_or(class)))
    }
}
