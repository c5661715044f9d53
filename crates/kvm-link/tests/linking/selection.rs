//! Vtables against a plain model of overriding and selection (JVMS 5.4.5 and 5.4.6), on random hierarchies.

use kvm_classfile::InvokeKind;
use kvm_image::isa::Op;
use kvm_image::{Known, MethodId};
use kvm_link::Call;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::*;

const INTERFACES: usize = 4;
const TYPES: usize = INTERFACES + 6;

/// A class or an interface, which may declare `m()V`. Each class extends the one before it.
#[derive(Clone, Debug)]
struct Type {
    package: char,
    /// A bit for each interface before it.
    interfaces: u8,
    method: Option<u16>,
}

struct Model(Vec<Type>);

/// The type whose method runs, or the error of the call.
type Selected = Result<usize, Known>;

impl Model {
    fn name(&self, index: usize) -> String {
        format!("{}/T{index}", self.0[index].package)
    }

    fn direct_interfaces(&self, index: usize) -> impl Iterator<Item = usize> {
        (0..index.min(INTERFACES)).filter(move |bit| self.0[index].interfaces >> bit & 1 != 0)
    }

    fn spec(&self, index: usize) -> Spec {
        let spec = match index {
            ..INTERFACES => interface(&self.name(index)),
            INTERFACES => class(&self.name(index)),
            _ => class(&self.name(index)).extends(&self.name(index - 1)),
        };
        let spec = self.direct_interfaces(index).fold(spec, |spec, other| spec.implements(&self.name(other)));
        self.0[index].method.into_iter().fold(spec, |spec, flags| spec.method(flags, "m"))
    }

    fn is_subtype(&self, index: usize, of: usize) -> bool {
        let superclass = (index > INTERFACES).then(|| index - 1);
        index == of || self.direct_interfaces(index).chain(superclass).any(|other| self.is_subtype(other, of))
    }

    /// The flags of its method, if that is neither private nor static.
    fn virtual_method(&self, index: usize) -> Option<u16> {
        self.0[index].method.filter(|flags| flags & (PRIVATE | STATIC) == 0)
    }

    fn can_override(&self, lower: usize, upper: usize) -> bool {
        let (Some(_), Some(flags)) = (self.virtual_method(lower), self.virtual_method(upper)) else { return false };
        flags & (PUBLIC | PROTECTED) != 0
            || self.0[lower].package == self.0[upper].package
            || (upper + 1..lower).any(|middle| self.can_override(lower, middle) && self.can_override(middle, upper))
    }

    fn select(&self, receiver: usize, resolved: usize, kind: InvokeKind) -> Selected {
        let is_abstract = |index: usize| self.0[index].method.unwrap() & ABSTRACT != 0;
        let highest = if resolved < INTERFACES { INTERFACES } else { resolved };
        if let Some(class) = (highest..=receiver).rev().find(|&class| self.can_override(class, resolved)) {
            return match self.0[class].method.unwrap() {
                flags if kind == InvokeKind::Interface && flags & PUBLIC == 0 => Err(Known::IllegalAccessError),
                _ if is_abstract(class) => Err(Known::AbstractMethodError),
                _ => Ok(class),
            };
        }
        let declaring =
            || (0..INTERFACES).filter(|&it| self.is_subtype(receiver, it) && self.virtual_method(it).is_some());
        let specific = declaring().filter(|&it| !declaring().any(|other| other != it && self.is_subtype(other, it)));
        match specific.filter(|&it| !is_abstract(it)).collect::<Vec<_>>()[..] {
            [] => Err(Known::AbstractMethodError),
            [only] => Ok(only),
            _ => Err(Known::IncompatibleClassChangeError),
        }
    }
}

/// What the vtable of `receiver` has for `call`.
fn dispatch(world: &mut World, receiver: &str, call: Call) -> MethodId {
    let receiver = world.load(receiver).unwrap();
    let (program, receiver) = (&world.program, world.program.class(receiver));
    let slot = match call {
        Call::Static(method) | Call::Direct(method) => return method,
        Call::Virtual(slot, _) => slot,
        Call::Interface(method) => receiver.slot_for(program.method(method)).unwrap(),
    };
    program.method_at(receiver.vtable_entry(slot)).id()
}

fn types() -> impl Strategy<Value = Vec<Type>> {
    let one = |index| {
        let flags: &[u16] = match index {
            ..INTERFACES => &[PUBLIC, PUBLIC, PUBLIC | ABSTRACT, PRIVATE, PUBLIC | STATIC],
            _ => &[PUBLIC, PUBLIC, PROTECTED, PACKAGE, PACKAGE, PUBLIC | ABSTRACT, ABSTRACT, PRIVATE, PUBLIC | STATIC],
        };
        let method = prop::option::of(prop::sample::select(flags));
        let parts = (prop::sample::select(&['p', 'q', 'r'][..]), any::<u8>(), any::<u8>(), method);
        parts.prop_map(|(package, some, others, method)| Type { package, interfaces: some & others, method })
    };
    (0..TYPES).map(one).collect::<Vec<_>>()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_call_selects_what_the_specification_says(types in types()) {
        let model = Model(types);
        let mut world = World::new((0..TYPES).map(|index| model.spec(index)));
        for resolved in (0..TYPES).filter(|&index| model.virtual_method(index).is_some()) {
            let kind = if resolved < INTERFACES { InvokeKind::Interface } else { InvokeKind::Virtual };
            let call = world.call(&model.name(resolved), kind, &format!("{}.m", model.name(resolved))).unwrap().call;
            for receiver in (INTERFACES..TYPES).filter(|&class| model.is_subtype(class, resolved)) {
                let method = dispatch(&mut world, &model.name(receiver), call);
                let found = match world.program.op_at(method.stub()) {
                    Op::Unimplemented => Err(world.program.method(method).error()),
                    _ => Ok(world.owner(method)),
                };
                let expected = model.select(receiver, resolved, kind).map(|index| model.name(index));
                prop_assert_eq!(found, expected, "T{}.m on a T{}", resolved, receiver);
            }
        }
    }
}
