//! The classes that the methods under test can see. Any other is missing.

use kvm_classfile::MemberRef;
use kvm_verifier::{Aborted, ClassHandle, Hierarchy};

/// Each class and its superclass.
const CLASSES: [(&str, &str); 13] = [
    ("java/lang/Object", ""),
    ("java/lang/String", "java/lang/Object"),
    ("java/lang/Throwable", "java/lang/Object"),
    ("java/lang/Exception", "java/lang/Throwable"),
    ("Animal", "java/lang/Object"),
    ("Cat", "Animal"),
    ("Dog", "Animal"),
    ("Interface", "java/lang/Object"),
    ("java/lang/Runnable", "java/lang/Object"),
    ("other/Base", "java/lang/Object"),
    ("Subject", "other/Base"),
    ("Child", "Subject"),
    ("Sibling", "other/Base"),
];

pub struct World;

fn find(name: &[u8]) -> Option<ClassHandle> {
    CLASSES.iter().position(|class| class.0.as_bytes() == name).map(|index| index as ClassHandle)
}

impl Hierarchy for World {
    fn load(&mut self, name: &[u8]) -> Result<Option<ClassHandle>, Aborted> {
        if name == b"Unloadable" { Err(Aborted) } else { Ok(find(name)) }
    }

    fn name(&self, class: ClassHandle) -> &[u8] {
        CLASSES[class as usize].0.as_bytes()
    }

    fn superclass(&self, class: ClassHandle) -> Option<ClassHandle> {
        find(CLASSES[class as usize].1.as_bytes())
    }

    fn is_interface(&self, class: ClassHandle) -> bool {
        matches!(self.name(class), b"Interface" | b"java/lang/Runnable")
    }

    fn is_protected_in_other_package(&mut self, class: ClassHandle, member: &MemberRef<'_>) -> bool {
        member.name == b"clone" || self.name(class) == b"other/Base" && matches!(member.name, b"guarded" | b"<init>")
    }
}
