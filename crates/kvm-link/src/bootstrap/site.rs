//! A call site or dynamic constant, and the reading of its static arguments.

use alloc::vec::{self, Vec};

use kvm_classfile::{
    ClassFile, Constant, Dotted, DynamicRef, FieldType, HandleKind, MethodDescriptor, MethodHandle, Text,
};
use kvm_image::LinkError;

use crate::common::errors::{Linked, error};
use crate::common::limits;

pub(super) struct Site<'a> {
    pub host: &'a ClassFile,
    pub name: &'a [u8],
    pub descriptor: &'a [u8],
    method: MethodHandle<'a>,
    arguments: vec::IntoIter<u16>,
    /// The bytes of text that may still be read. Arguments can share a long text, which each use copies and hashes.
    text_left: usize,
}

/// Methods that take the next argument, which must be of one kind.
macro_rules! typed_arguments {
    ($($name:ident: $variant:ident -> $type:ty,)*) => {$(
        pub fn $name(&mut self) -> Linked<$type> {
            match self.argument()? {
                Constant::$variant(value) => Ok(value),
                _ => Err(self.wrong_argument()),
            }
        }
    )*};
}

impl<'a> Site<'a> {
    pub fn new(host: &'a ClassFile, DynamicRef { bootstrap, name, descriptor }: DynamicRef<'a>) -> Linked<Self> {
        let Some(entry) = host.bootstrap_method(bootstrap) else {
            return Err(error!(BootstrapMethodError, "{} has no bootstrap method {bootstrap}", Dotted(host.name())));
        };
        let arguments = entry.arguments().collect::<Vec<_>>().into_iter();
        Ok(Self { host, name, descriptor, method: entry.handle, arguments, text_left: limits::CLASS_BYTES })
    }

    /// The class and name of the bootstrap method, if it is static as all the standard ones are.
    pub fn bootstrap(&self) -> Option<(&'a [u8], &'a [u8])> {
        (self.method.kind == HandleKind::InvokeStatic).then_some((self.method.member.class, self.method.member.name))
    }

    pub fn method_type(&self) -> MethodDescriptor<'a> {
        MethodDescriptor::new(self.descriptor)
    }

    pub fn parameters(&self) -> Vec<FieldType<'a>> {
        self.method_type().parameters().collect()
    }

    /// The slots of the parameters. There is room to add a few: the class's parser refuses more than 255.
    pub fn parameter_slots(&self) -> u16 {
        self.method_type().parameter_slots().min(256) as u16
    }

    /// An error that names the bootstrap method, and goes on with `problem`.
    pub fn refuse(&self, problem: &str) -> LinkError {
        let (class, name) = (Dotted(self.method.member.class), Text(self.method.member.name));
        error!(BootstrapMethodError, "bootstrap method {class}.{name}, used in {}, {problem}", Dotted(self.host.name()))
    }

    pub fn require(&self, condition: bool, problem: &str) -> Linked {
        if condition { Ok(()) } else { Err(self.refuse(problem)) }
    }

    pub fn require_type(&self, fits: bool) -> Linked {
        self.require(fits, "does not suit the type of its call site")
    }

    pub fn wrong_argument(&self) -> LinkError {
        self.refuse("has an argument of the wrong kind")
    }

    /// How many arguments are still to be read.
    pub fn argument_count(&self) -> usize {
        self.arguments.len()
    }

    pub fn has_arguments(&self) -> bool {
        self.argument_count() > 0
    }

    /// Pays for copying `bytes` of text into the new class.
    pub fn charge(&mut self, bytes: usize) -> Linked {
        self.require(bytes <= self.text_left, "has arguments past the limit on the size of a class")?;
        self.text_left -= bytes;
        Ok(())
    }

    pub fn argument(&mut self) -> Linked<Constant<'a>> {
        let argument = self.arguments.next().and_then(|index| self.host.constant(index));
        let argument = argument.ok_or_else(|| self.refuse("has too few arguments"))?;
        self.charge(match argument {
            Constant::Class(text) | Constant::String(text) | Constant::MethodType(text) => text.len(),
            Constant::MethodHandle(MethodHandle { member, .. }) => {
                member.class.len() + member.name.len() + member.descriptor.len()
            }
            _ => 0,
        })?;
        Ok(argument)
    }

    typed_arguments! {
        int: Integer -> i32,
        string: String -> &'a [u8],
        class: Class -> &'a [u8],
        signature: MethodType -> &'a [u8],
        handle: MethodHandle -> MethodHandle<'a>,
        dynamic: Dynamic -> DynamicRef<'a>,
    }
}
