//! Access flags, and the combinations of them that are legal in each class-file version.
#![allow(missing_docs, reason = "the flags are those of JVMS 4.1, 4.5 and 4.6")]

use bitflags::bitflags;

bitflags! {
    /// The modifiers of a class. `PRIVATE`, `PROTECTED` and `STATIC` occur only in `InnerClasses`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct ClassFlags: u16 {
        const PUBLIC = 0x0001;
        const PRIVATE = 0x0002;
        const PROTECTED = 0x0004;
        const STATIC = 0x0008;
        const FINAL = 0x0010;
        const SUPER = 0x0020;
        const INTERFACE = 0x0200;
        const ABSTRACT = 0x0400;
        const SYNTHETIC = 0x1000;
        const ANNOTATION = 0x2000;
        const ENUM = 0x4000;
    }

    /// The modifiers of a field.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct FieldFlags: u16 {
        const PUBLIC = 0x0001;
        const PRIVATE = 0x0002;
        const PROTECTED = 0x0004;
        const STATIC = 0x0008;
        const FINAL = 0x0010;
        const VOLATILE = 0x0040;
        const TRANSIENT = 0x0080;
        const SYNTHETIC = 0x1000;
        const ENUM = 0x4000;
    }

    /// The modifiers of a method.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct MethodFlags: u16 {
        const PUBLIC = 0x0001;
        const PRIVATE = 0x0002;
        const PROTECTED = 0x0004;
        const STATIC = 0x0008;
        const FINAL = 0x0010;
        const SYNCHRONIZED = 0x0020;
        const BRIDGE = 0x0040;
        const VARARGS = 0x0080;
        const NATIVE = 0x0100;
        const ABSTRACT = 0x0400;
        const STRICT = 0x0800;
        const SYNTHETIC = 0x1000;
    }
}

/// At most one of public, private and protected.
fn has_one_visibility(bits: u16) -> bool {
    matches!(bits & 7, 0 | 1 | 2 | 4)
}

impl ClassFlags {
    /// Compilers before Java 6 could leave `ABSTRACT` off an interface.
    pub(crate) fn read(bits: u16, version: u16) -> Self {
        let flags = Self::from_bits_truncate(bits);
        if version < 50 && flags.contains(Self::INTERFACE) { flags | Self::ABSTRACT } else { flags }
    }

    pub(crate) fn is_legal(self, version: u16) -> bool {
        let interface = self.contains(Self::INTERFACE);
        let forbidden_since_5 = if interface { Self::SUPER | Self::ENUM } else { Self::ANNOTATION };
        !self.contains(Self::ABSTRACT | Self::FINAL)
            && (!interface || self.contains(Self::ABSTRACT))
            && (version < 49 || !self.intersects(forbidden_since_5))
    }
}

impl FieldFlags {
    pub(crate) fn is_legal(self, in_interface: bool, version: u16) -> bool {
        let constant = Self::PUBLIC | Self::STATIC | Self::FINAL;
        let ignored = if version < 49 { Self::SYNTHETIC | Self::ENUM } else { Self::SYNTHETIC };
        if in_interface {
            self - ignored == constant
        } else {
            has_one_visibility(self.bits()) && !self.contains(Self::FINAL | Self::VOLATILE)
        }
    }
}

impl MethodFlags {
    /// For any method but `<clinit>`, whose flags are ignored.
    pub(crate) fn is_legal(self, is_constructor: bool, in_interface: bool, version: u16) -> bool {
        let mut required = Self::empty();
        let mut forbidden = Self::empty();
        if self.contains(Self::ABSTRACT) {
            forbidden |= Self::FINAL | Self::NATIVE | Self::STATIC;
            // Old interfaces get away with `private` beside `public`.
            forbidden.set(Self::PRIVATE, !in_interface || version >= 49);
            forbidden.set(Self::SYNCHRONIZED, version >= 49);
            forbidden.set(Self::STRICT, (49..61).contains(&version));
        }
        if is_constructor {
            forbidden |= Self::STATIC | Self::FINAL | Self::SYNCHRONIZED | Self::NATIVE | Self::ABSTRACT;
            forbidden.set(Self::BRIDGE, version >= 49);
        }
        if in_interface && version >= 52 {
            forbidden |= Self::PROTECTED | Self::FINAL | Self::SYNCHRONIZED | Self::NATIVE;
            required.set(Self::PUBLIC, !self.contains(Self::PRIVATE));
        } else if in_interface {
            required = Self::PUBLIC | Self::ABSTRACT;
        }
        self.contains(required)
            && !self.intersects(forbidden)
            && (has_one_visibility(self.bits()) || in_interface && version < 49)
    }
}
