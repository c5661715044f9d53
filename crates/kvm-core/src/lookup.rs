//! Finding classes and members by name, and keeping the host away from those that the VM relies on.
//!
//! The host owns the application, and may use its private members. In the `java` packages it has what a program has.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use kvm_classfile::{Dotted, FieldType, Text, mutf8};
use kvm_image::{Access, Class, ClassId, Known, Method, MethodId, Program};
use kvm_interp::native::{Context, FieldId, Stop};

use crate::types::{Declaration, Signature, Type};
use crate::{Error, Result};

const PRIVATE_PACKAGE: &[u8] = b"java/kvm/";

/// How a method is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Static,
    Instance,
    Constructor,
}

/// Loads a class by its name in `Class.forName`.
pub(crate) fn class(cx: &mut Context<'_>, name: &str) -> Result<ClassId, Stop> {
    let mut name = mutf8::from_str(name);
    name.iter_mut().filter(|byte| **byte == b'.').for_each(|byte| *byte = b'/');
    if name.starts_with(PRIVATE_PACKAGE) {
        return Err(cx.throw(Known::ClassNotFoundException, format_args!("{}", Dotted(&name))));
    }
    cx.load_class(&name)
}

/// Whether the host may use what `owner` declares with `access`, when it asks for it through `named`.
pub(crate) fn is_open(named: Class<'_>, owner: Class<'_>, access: Access) -> bool {
    let is_guarded = |class: Class<'_>| class.name().starts_with(b"java/");
    let is_visible = !is_guarded(named) || named.access().contains(Access::PUBLIC);
    is_visible && (!is_guarded(owner) || access.contains(Access::PUBLIC))
}

/// The class, its superclasses, and then its interfaces, each before its own.
fn supertypes<'a>(program: &'a Program, class: Class<'a>) -> impl Iterator<Item = Class<'a>> {
    let interfaces = Vec::from_iter(class.interfaces().map(|implemented| program.class(implemented.interface)));
    class.lineage().chain(interfaces.into_iter().rev())
}

/// The methods that a call of `name` on `class` could mean, less those that another overrides or hides.
fn overloads<'a>(program: &'a Program, class: Class<'a>, name: &[u8]) -> Vec<Method<'a>> {
    let mut found = Vec::<Method<'_>>::new();
    for owner in supertypes(program, class) {
        let is_inherited = |method: &Method<'_>| {
            name != b"<init>" && !method.is_internal() && !(method.is_static() && owner.is_interface())
        };
        let before = found.len();
        for method in owner.methods().filter(|method| method.name() == name) {
            let is_hidden = found[..before].iter().any(|nearer| nearer.descriptor() == method.descriptor());
            if !is_hidden && (owner.id() == class.id() || is_inherited(&method)) {
                found.push(method);
            }
        }
    }
    found
}

/// The method of `class` that fits `signature` best. `name` may end in a descriptor, which picks one overload.
pub(crate) fn method(
    program: &Program,
    class: ClassId,
    kind: Kind,
    name: &str,
    signature: Signature,
) -> Result<MethodId> {
    let (class, encoded) = (program.class(class), mutf8::from_str(name));
    let (bare_name, descriptor) =
        encoded.split_at(encoded.iter().position(|&byte| byte == b'(').unwrap_or(encoded.len()));
    let refuse = |why: String| Error::Member(format!("{}.{name} {why}", Dotted(class.name())));
    let list =
        |methods: &[Method<'_>]| Vec::from_iter(methods.iter().map(|it| Declaration(*it).to_string())).join("; ");

    let mut methods = overloads(program, class, bare_name);
    methods.retain(|method| descriptor.is_empty() || method.descriptor() == descriptor);
    if methods.is_empty() || bare_name.starts_with(b"<") != (kind == Kind::Constructor) {
        return Err(refuse(absent(program)));
    }
    methods.retain(|method| is_open(class, method.class(), method.access()));
    if methods.is_empty() {
        return Err(refuse("is not public".into()));
    }
    // A bridge has the parameters of the method that it stands for, and loses to that.
    let rank = |method: &Method<'_>| {
        let distance = signature.distance(*method).filter(|_| method.is_static() == (kind == Kind::Static))?;
        Some((distance, method.access().contains(Access::SYNTHETIC)))
    };
    let Some(best) = methods.iter().filter_map(rank).min() else {
        let form = match kind {
            Kind::Static => "a static method",
            Kind::Instance => "an instance method, with the receiver first,",
            Kind::Constructor => "a constructor",
        };
        return Err(refuse(format!("is not {form} of type {signature}: Java declares {}", list(&methods))));
    };
    methods.retain(|method| rank(method) == Some(best));
    // Overloads that differ only in their results are one method to Java source, and the nearest overrides the others.
    if methods.iter().all(|method| method.parameters().eq(methods[0].parameters())) {
        return Ok(methods[0].id());
    }
    let example = format!("{}{}", Text(bare_name), Text(methods[0].descriptor()));
    Err(refuse(format!("of type {signature} could be any of {}: add a descriptor, as in {example}", list(&methods))))
}

fn absent(program: &Program) -> String {
    if program.image().is_closed() { "does not exist, or no keep-rule names it" } else { "does not exist" }.into()
}

/// The field that `class` declares or inherits.
pub(crate) fn field(
    cx: &mut Context<'_>,
    class: ClassId,
    name: &str,
    is_static: bool,
    ours: Type,
) -> Result<Result<FieldId>, Stop> {
    let (program, encoded) = (cx.program(), mutf8::from_str(name));
    let class = program.class(class);
    let refuse = |why: String| Ok(Err(Error::Member(format!("{}.{name} {why}", Dotted(class.name())))));
    let mut fields = supertypes(program, class).flat_map(|owner| owner.fields().map(move |field| (owner, field)));
    let Some((owner, field)) = fields.find(|(_, field)| field.name() == encoded) else {
        return refuse(absent(program));
    };
    drop(fields);
    let declared = FieldType::new(field.descriptor());
    if !is_open(class, owner, field.access()) {
        refuse("is not public".into())
    } else if field.access().contains(Access::STATIC) != is_static {
        refuse(if is_static { "is not static" } else { "is static" }.into())
    } else if ours.distance(declared).is_none() {
        refuse(format!("is not of type {ours}: Java declares {declared}"))
    } else {
        let (owner, descriptor) = (owner.id(), field.descriptor().to_vec());
        cx.field(owner, &encoded, &descriptor).map(Ok)
    }
}

/// The look-ups that both a VM and its natives have.
macro_rules! lookups {
    () => {
        /// Finds a static method whose parameters fit `P` and whose result fits `R`. Its class is loaded now, and
        /// initialised by the first call.
        ///
        /// Of several overloads, the one with the nearest types is taken. A descriptor after the name picks one, as in
        /// `"valueOf(Ljava/lang/Object;)Ljava/lang/String;"`. In the `java` packages, only public members are found.
        pub fn static_method<P: $crate::Arguments, R: $crate::FromJava>(
            &mut self,
            class: &str,
            name: &str,
        ) -> $crate::Result<$crate::Method<P, R>> {
            $crate::Method::find(self, class, $crate::lookup::Kind::Static, name)
        }

        /// Finds an instance method, as [`static_method`](Self::static_method) does. The receiver is the first of `P`,
        /// and calls are virtual.
        pub fn method<P: $crate::Arguments, R: $crate::FromJava>(
            &mut self,
            class: &str,
            name: &str,
        ) -> $crate::Result<$crate::Method<P, R>> {
            $crate::Method::find(self, class, $crate::lookup::Kind::Instance, name)
        }

        /// Finds a constructor, as a method that returns the new object. A descriptor after the name of the class picks
        /// one overload, as in `"java.util.TreeMap(Ljava/util/Map;)V"`.
        pub fn constructor<P: $crate::Arguments>(
            &mut self,
            class: &str,
        ) -> $crate::Result<$crate::Method<P, $crate::Object>> {
            let (class, descriptor) = class.split_at(class.find('(').unwrap_or(class.len()));
            $crate::Method::find(self, class, $crate::lookup::Kind::Constructor, &["<init>", descriptor].concat())
        }

        /// Finds an instance field whose type fits `V`.
        pub fn field<V: $crate::FromJava>(&mut self, class: &str, name: &str) -> $crate::Result<$crate::Field<V>> {
            $crate::Field::find(self, class, name)
        }
    };
}
pub(crate) use lookups;
