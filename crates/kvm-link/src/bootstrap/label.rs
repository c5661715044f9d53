//! The labels of a switch, as javac passes them to `SwitchBootstraps`.

use alloc::vec::Vec;

use kvm_classfile::{Constant, DynamicRef, FieldType, Primitive};

use super::Site;
use crate::common::errors::Linked;

const CONSTANT_BOOTSTRAPS: &[u8] = b"java/lang/invoke/ConstantBootstraps";

pub(super) enum CaseLabel<'a> {
    Type(FieldType<'a>),
    String(&'a [u8]),
    /// A constant of `int` or of any narrower type of number.
    Integer(i32),
    /// Any other primitive constant, which matches only a value of its own type.
    Value(Primitive, Constant<'a>),
    /// An enum class, and the name of a constant.
    Enum(Vec<u8>, &'a [u8]),
}

impl<'a> CaseLabel<'a> {
    /// Reads the next argument of `typeSwitch`.
    pub fn of_type_switch(site: &mut Site<'a>) -> Linked<Self> {
        Ok(match site.argument()? {
            Constant::Class(class) => Self::Type(FieldType::Reference(class)),
            Constant::String(text) => Self::String(text),
            Constant::Integer(value) => Self::Integer(value),
            value @ Constant::Long(_) => Self::Value(Primitive::Long, value),
            value @ Constant::Float(_) => Self::Value(Primitive::Float, value),
            value @ Constant::Double(_) => Self::Value(Primitive::Double, value),
            Constant::Dynamic(constant) => Self::of_dynamic(site, constant)?,
            _ => return Err(site.wrong_argument()),
        })
    }

    /// Reads the next argument of an `enumSwitch` on `class`.
    pub fn of_enum_switch(site: &mut Site<'a>, class: &[u8]) -> Linked<Self> {
        match site.argument()? {
            Constant::Class(class) => Ok(Self::Type(FieldType::Reference(class))),
            Constant::String(constant) => Self::of_enum(site, class.into(), constant),
            _ => Err(site.wrong_argument()),
        }
    }

    fn of_enum(site: &mut Site<'a>, class: Vec<u8>, constant: &'a [u8]) -> Linked<Self> {
        site.charge(class.len() + constant.len())?;
        Ok(Self::Enum(class, constant))
    }

    /// What a constant pool has no entry for: `int.class`, `Boolean.TRUE`, and a qualified enum constant, which is
    /// `EnumDesc.of(ClassDesc.of("a.B"), "NAME")`.
    fn of_dynamic(site: &mut Site<'a>, constant: DynamicRef<'a>) -> Linked<Self> {
        let call = Site::new(site.host, constant)?;
        let label = match call.bootstrap() {
            Some((CONSTANT_BOOTSTRAPS, b"primitiveClass")) => {
                let primitive = Primitive::ALL.into_iter().find(|primitive| call.name == [primitive.letter()]);
                primitive.map(|primitive| Self::Type(FieldType::Primitive(primitive)))
            }
            Some((CONSTANT_BOOTSTRAPS, b"getStaticFinal")) if call.descriptor == b"Ljava/lang/Boolean;" => {
                let value = [&b"FALSE"[..], b"TRUE"].iter().position(|&name| name == call.name);
                value.map(|value| Self::Value(Primitive::Boolean, Constant::Integer(value as i32)))
            }
            _ => {
                let mut of_enum = factory_arguments(call, b"java/lang/Enum$EnumDesc")?;
                let of_class = Site::new(site.host, of_enum.dynamic()?)?;
                let class = factory_arguments(of_class, b"java/lang/constant/ClassDesc")?.string()?;
                let class = class.iter().map(|&byte| if byte == b'.' { b'/' } else { byte }).collect();
                return Self::of_enum(site, class, of_enum.string()?);
            }
        };
        label.filter(|_| !call.has_arguments()).ok_or_else(|| site.wrong_argument())
    }
}

/// The arguments of a dynamic constant that calls the method `of` in `class`.
fn factory_arguments<'a>(mut call: Site<'a>, class: &[u8]) -> Linked<Site<'a>> {
    call.require(call.bootstrap() == Some((CONSTANT_BOOTSTRAPS, b"invoke")), "is not supported")?;
    let method = call.handle()?.member;
    let takes_two_at_most = call.argument_count() <= 2;
    call.require(
        method.class == class && method.name == b"of" && takes_two_at_most,
        "is supported only for enum labels",
    )?;
    Ok(call)
}
