//! Access control (JVMS 5.4.4).

use kvm_image::{Access, Class, ClassFlags, ClassId, Known};

use crate::Link;
use crate::errors::Linked;
use crate::files::Loaded;

/// The part of a class's name before its last slash.
pub(crate) fn package_of(name: &[u8]) -> &[u8] {
    &name[..name.iter().rposition(|&byte| byte == b'/').unwrap_or(0)]
}

/// A run-time package. The library's are not an application's, even with the same name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Package<'a> {
    name: &'a [u8],
    in_library: bool,
}

impl<'a> Package<'a> {
    pub fn new(class: &'a [u8], in_library: bool) -> Self {
        Self { name: package_of(class), in_library }
    }

    /// An array class is in the package of its elements.
    pub fn of(class: Class<'a>) -> Self {
        let element = core::iter::successors(Some(class), |class| class.component()).last().unwrap_or(class);
        Self::new(element.name(), element.flags().contains(ClassFlags::LIBRARY))
    }
}

/// A member's visibility, as a word of a message with the space after it.
pub(crate) fn visibility(access: Access) -> &'static str {
    if access.contains(Access::PRIVATE) {
        "private "
    } else if access.contains(Access::PROTECTED) {
        "protected "
    } else {
        ""
    }
}

impl Link<'_> {
    /// Whether `from` may use a member of `owner` that has `access`, having named it through the class `named`.
    pub(crate) fn can_access(&mut self, from: ClassId, named: ClassId, owner: ClassId, access: Access) -> Linked<bool> {
        if access.contains(Access::PUBLIC) || from == owner {
            return Ok(true);
        } else if access.contains(Access::PRIVATE) {
            return Ok(self.nest_host(from)? == self.nest_host(owner)?);
        }
        let [from, named, owner] = [from, named, owner].map(|id| self.program.class(id));
        let is_related = || access.contains(Access::STATIC) || from.is_subtype_of(named) || named.is_subtype_of(from);
        Ok(Package::of(from) == Package::of(owner)
            || access.contains(Access::PROTECTED) && from.is_subtype_of(owner) && is_related())
    }

    /// The host of the nest of `class`. A class whose claim is not upheld is its own host, and so is one of the image,
    /// whose nestmates were all linked with it.
    pub(crate) fn nest_host(&mut self, class: ClassId) -> Linked<ClassId> {
        let Some(loaded) = self.loaded(class) else { return Ok(class) };
        if let Some(&host) = loaded.nest_host.get() {
            return Ok(host);
        }
        let claimed = match loaded.file.nest_host().map(|name| self.load_from(class, name)) {
            Some(Err(error)) if error.kind == Known::OutOfMemoryError => return Err(error),
            claimed => claimed.and_then(Result::ok),
        };
        let is_member = |host: &Loaded| self.state.names.is_in(self.program, &host.nest_members, loaded.file.name());
        let upheld = claimed.filter(|&host| {
            Package::of(self.program.class(host)) == Package::of(self.program.class(class))
                && self.loaded(host).is_some_and(is_member)
        });
        Ok(*loaded.nest_host.get_or_init(|| upheld.unwrap_or(class)))
    }
}
