//! `java.kvm.Members` and `ClassState`: the fields and methods of any class, for reflection, method handles and serialisation.

use alloc::format;

use kvm_classfile::mutf8::{Dotted, Text};
use kvm_image::{Access, Class, ClassFlags, ValueKind};
use kvm_interp::native;
use kvm_interp::native::{Argument, ClassId, Context, Known, Local, Native, Slot, Stop, Value};

use crate::classes::{PRIVATE_PACKAGE, innermost, mirrored};
use crate::{arrays, callers, names};

macro_rules! member {
    ($name:literal, $rest:literal, $function:expr) => {
        native!(concat!("java/kvm/Members.", $name, "(Ljava/lang/Class;", $rest), $function)
    };
}

pub const NATIVES: &[Native] = &[
    member!("describe", ")[B", describe),
    member!("method", "Ljava/lang/String;Ljava/lang/String;)I", method),
    member!("field", "Ljava/lang/String;Ljava/lang/String;)I", field),
    member!("callForReference", "IZLjava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;", call),
    member!("callForWord", "IZLjava/lang/Object;[Ljava/lang/Object;)I", call),
    member!("callForLong", "IZLjava/lang/Object;[Ljava/lang/Object;)J", call),
    member!("call", "IZLjava/lang/Object;[Ljava/lang/Object;)V", call),
    member!("allocate", ")Ljava/lang/Object;", allocate),
    member!("getReference", "ILjava/lang/Object;)Ljava/lang/Object;", get::<Option<Local>>),
    member!("getWord", "ILjava/lang/Object;)I", get::<i32>),
    member!("getLong", "ILjava/lang/Object;)J", get::<i64>),
    member!("putReference", "ILjava/lang/Object;Ljava/lang/Object;)V", put::<Option<Local>>),
    member!("putWord", "ILjava/lang/Object;I)V", put::<i32>),
    member!("putLong", "ILjava/lang/Object;J)V", put::<i64>),
    member!(
        "exchangeReference",
        "ILjava/lang/Object;Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;",
        exchange::<Option<Local>>
    ),
    member!("exchangeWord", "ILjava/lang/Object;II)I", exchange::<i32>),
    member!("exchangeLong", "ILjava/lang/Object;JJ)J", exchange::<i64>),
    member!("initialize", ")V", initialize),
    member!("isInitialized", ")Z", is_initialized),
    member!("isOfLibrary", ")Z", is_of_library),
    member!("isHidden", ")Z", is_hidden),
    member!("arrayOf", ")Ljava/lang/Class;", array_of),
    member!("linkedNestHost", ")Ljava/lang/Class;", nest_host),
    native!("java/kvm/Members.caller()Ljava/lang/Class;", caller),
    native!(
        "java/kvm/ClassState.attach(Ljava/lang/Class;Ljava/kvm/ClassState;)Ljava/kvm/ClassState;",
        |cx: &mut Context<'_>, mirror, fresh| cx.attach_state(mirror, fresh)
    ),
];

/// The Rust type for the fields of one kind.
trait Kind: Argument + Into<Value> + Copy {
    const KIND: ValueKind;

    fn is_same(self, other: Self, cx: &Context<'_>) -> bool;
}

impl Kind for i32 {
    const KIND: ValueKind = ValueKind::Word;

    fn is_same(self, other: Self, _: &Context<'_>) -> bool {
        self == other
    }
}

impl Kind for i64 {
    const KIND: ValueKind = ValueKind::Long;

    fn is_same(self, other: Self, _: &Context<'_>) -> bool {
        self == other
    }
}

impl Kind for Option<Local> {
    const KIND: ValueKind = ValueKind::Reference;

    fn is_same(self, other: Self, cx: &Context<'_>) -> bool {
        self.zip(other).map_or(self.is_none() && other.is_none(), |(first, second)| cx.is_same(first, second))
    }
}

fn throw_shaken_out(cx: &mut Context<'_>, class: ClassId, what: &str) -> Stop {
    cx.throw_about(Known::LinkageError.id(), &|program, f| {
        let name = Dotted(program.class(class).name());
        write!(f, "the image has no {what} of {name}: add the keep-rule `{name}#*`")
    })
}

fn describe(cx: &mut Context<'_>, mirror: Local) -> Result<Option<Local>, Stop> {
    let class = mirrored(cx, mirror)?;
    let (id, flags, name_length) = (class.id(), class.flags(), class.name().len());
    let is_closed =
        flags.contains(ClassFlags::LIBRARY | ClassFlags::HIDDEN) || class.name().starts_with(PRIVATE_PACKAGE);
    if flags.intersects(ClassFlags::ARRAY | ClassFlags::PRIMITIVE) || is_closed || class.is_stub() {
        return Ok(None);
    } else if let Some(file) = cx.class_file(id)? {
        return Ok(Some(file));
    }
    cx.require_memory(4 * name_length)?;
    let path = format!("/{}", Text(cx.program().class(id).name()));
    if cx.program().resource(path.as_bytes()).is_some() {
        return Ok(cx.resource(&path, usize::MAX)?.unwrap_or_default());
    }
    // A class of `java.*` that the library lacks has a stand-in, which declares nothing.
    if cx.program().is_in_image(id) { Err(throw_shaken_out(cx, id, "reflective data")) } else { Ok(None) }
}

fn index_of(
    cx: &mut Context<'_>,
    [owner, name, descriptor]: [Local; 3],
    find: fn(Class<'_>, &[u8], &[u8]) -> Option<usize>,
    missing: Known,
) -> Result<i32, Stop> {
    let name = names::encode(cx, name, b'.')?.unwrap_or_default();
    let descriptor = names::encode(cx, descriptor, b'.')?.unwrap_or_default();
    let class = mirrored(cx, owner)?;
    let id = class.id();
    match find(class, &name, &descriptor) {
        Some(index) => Ok(index as i32),
        None if cx.program().is_in_image(id) => Err(throw_shaken_out(cx, id, &format!("member {}", Text(&name)))),
        None => Err(cx.throw(missing, format_args!("{}", Text(&name)))),
    }
}

fn method(cx: &mut Context<'_>, owner: Local, name: Local, descriptor: Local) -> Result<i32, Stop> {
    index_of(
        cx,
        [owner, name, descriptor],
        |class, name, descriptor| class.method_index(name, descriptor),
        Known::NoSuchMethodError,
    )
}

fn field(cx: &mut Context<'_>, owner: Local, name: Local, descriptor: Local) -> Result<i32, Stop> {
    index_of(
        cx,
        [owner, name, descriptor],
        |class, name, descriptor| class.field_index(name, descriptor),
        Known::NoSuchFieldError,
    )
}

fn call(
    cx: &mut Context<'_>,
    owner: Local,
    index: i32,
    is_virtual: bool,
    receiver: Option<Local>,
    arguments: Option<Local>,
) -> Result<Value, Stop> {
    let method = mirrored(cx, owner)?.method_at(index as usize).map(|method| method.id());
    let method = method.ok_or_else(|| cx.throw_bare(Known::NoSuchMethodError))?;
    cx.charge(1);
    Err(cx.tail_call_boxed(method, is_virtual, receiver, arguments))
}

fn allocate(cx: &mut Context<'_>, mirror: Local) -> Result<Local, Stop> {
    let class = mirrored(cx, mirror)?;
    let (id, declared) = (class.id(), Access::from_bits_retain(class.modifiers()));
    // The ROMizer makes a class abstract if the program cannot make an instance.
    if class.access().contains(Access::ABSTRACT) && !declared.contains(Access::ABSTRACT) && cx.program().is_in_image(id)
    {
        return Err(throw_shaken_out(cx, id, "instances"));
    }
    initialize(cx, mirror)?;
    cx.new_object(id)
}

#[inline]
fn slot<T: Kind>(cx: &mut Context<'_>, owner: Local, index: i32, holder: Option<Local>) -> Result<Slot, Stop> {
    let owner = cx.mirrored(owner)?;
    cx.slot(owner, index as usize, holder, T::KIND)
}

fn get<T: Kind>(cx: &mut Context<'_>, owner: Local, index: i32, holder: Option<Local>) -> Result<Value, Stop> {
    slot::<T>(cx, owner, index, holder).and_then(|slot| cx.read_slot(slot))
}

fn put<T: Kind>(cx: &mut Context<'_>, owner: Local, index: i32, holder: Option<Local>, value: T) -> Result<(), Stop> {
    slot::<T>(cx, owner, index, holder).and_then(|slot| cx.write_slot(slot, value.into()))
}

fn exchange<T: Kind>(
    cx: &mut Context<'_>,
    owner: Local,
    index: i32,
    holder: Option<Local>,
    expected: T,
    value: T,
) -> Result<T, Stop> {
    let slot = slot::<T>(cx, owner, index, holder)?;
    let found = cx.read_slot(slot).and_then(|found| T::from_value(cx, found))?;
    if found.is_same(expected, cx) {
        cx.write_slot(slot, value.into())?;
    }
    Ok(found)
}

fn initialize(cx: &mut Context<'_>, mirror: Local) -> Result<(), Stop> {
    let class = mirrored(cx, mirror)?;
    let (id, has_code) = (class.id(), !class.flags().intersects(ClassFlags::ARRAY | ClassFlags::PRIMITIVE));
    if has_code { cx.require_initialized(id) } else { Ok(()) }
}

fn is_initialized(cx: &mut Context<'_>, mirror: Local) -> Result<bool, Stop> {
    cx.mirrored(mirror).map(|class| cx.is_initialized_for_all(class))
}

fn is_of_library(cx: &mut Context<'_>, mirror: Local) -> Result<bool, Stop> {
    Ok(innermost(mirrored(cx, mirror)?).flags().intersects(ClassFlags::LIBRARY | ClassFlags::PRIMITIVE))
}

fn is_hidden(cx: &mut Context<'_>, mirror: Local) -> Result<bool, Stop> {
    Ok(innermost(mirrored(cx, mirror)?).flags().contains(ClassFlags::HIDDEN))
}

fn array_of(cx: &mut Context<'_>, component: Local) -> Result<Local, Stop> {
    arrays::class_of_arrays(cx, component, 1).and_then(|class| cx.mirror(class))
}

fn nest_host(cx: &mut Context<'_>, mirror: Local) -> Result<Option<Local>, Stop> {
    let class = cx.mirrored(mirror)?;
    cx.nest_host(class)?.map(|host| cx.mirror(host)).transpose()
}

fn caller(cx: &mut Context<'_>) -> Result<Option<Local>, Stop> {
    callers::beyond_asker(cx).map(|class| cx.mirror(class)).transpose()
}
