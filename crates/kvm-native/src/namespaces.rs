//! `java.kvm.Namespace`: finding and defining the classes of a loader, and the files of the class path.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use kvm_image::{Class, ClassFlags, Hidden, KnownField, LinkError, MOST_CLASS_BYTES, NamespaceId};
use kvm_interp::native;
use kvm_interp::native::{ClassId, Context, Known, Local, Native, Stop, Value};

use crate::classes::{PRIVATE_PACKAGE, mirror_if_any};
use crate::resources;
use crate::{AssertionRules, names, ranges};

macro_rules! member {
    ($signature:literal, $function:expr) => {
        native!(concat!("java/kvm/Namespace.", $signature), $function)
    };
}

pub const NATIVES: &[Native] = &[
    member!("of(Ljava/lang/Class;)Ljava/kvm/Namespace;", of),
    member!("findInLibrary(Ljava/lang/String;)Ljava/lang/Class;", find_in_library),
    member!("findInBase(Ljava/lang/String;)Ljava/lang/Class;", find_in_base),
    member!("findLoaded(Ljava/kvm/Namespace;Ljava/lang/String;)Ljava/lang/Class;", find_loaded),
    member!("nextInBase(Ljava/lang/Class;)Ljava/lang/Class;", next_in_base),
    member!("resolveName(Ljava/lang/Class;Ljava/lang/String;)Ljava/lang/Class;", resolve_name),
    member!("define(Ljava/kvm/Namespace;Ljava/lang/String;[BII)Ljava/lang/Class;", define),
    member!("defineProxy(Ljava/kvm/Namespace;Ljava/lang/String;[BII)Ljava/lang/Class;", define),
    member!("defineHidden(Ljava/lang/Class;[BI)Ljava/lang/Class;", define_hidden),
    member!("record(Ljava/lang/Class;)Ljava/lang/Class;", record),
    member!("recordFailure(Ljava/lang/Class;Ljava/lang/String;Ljava/lang/LinkageError;)V", record_failure),
    member!("locateInBase(Ljava/lang/String;I)Ljava/lang/String;", locate_in_base),
    member!("readInBase(Ljava/lang/String;I)Ljava/lang/Object;", read_in_base),
    member!("askLoadersAboutAssertions()V", ask_loaders_about_assertions),
];

/// The flags of `defineHidden`.
const NESTMATE: i32 = 1;
const STUB: i32 = 2;

/// Ends the native with a call of a method of the library, which a native's `@Reaches` keeps.
pub fn hand_over(cx: &mut Context<'_>, class: &str, name: &str, arguments: &[Value]) -> Stop {
    let class = cx.program().find_in_image(class.as_bytes()).map(|class| cx.program().class(class));
    let method = class.and_then(|class| class.methods().find(|method| method.name() == name.as_bytes()));
    match method.map(|method| method.id()) {
        Some(method) => cx.tail_call(method, arguments, None),
        None => cx.throw(Known::NoSuchMethodError, format_args!("{name}")),
    }
}

fn of(cx: &mut Context<'_>, mirror: Local) -> Result<Option<Local>, Stop> {
    cx.mirrored(mirror).and_then(|class| cx.namespace_of(class))
}

/// The name with slashes, if an application can ask a loader for it.
fn public_name(cx: &mut Context<'_>, name: Local) -> Result<Option<Vec<u8>>, Stop> {
    Ok(names::of_class(cx, name)?.filter(|name| !name.starts_with(b"[") && !name.starts_with(PRIVATE_PACKAGE)))
}

fn find_in_library(cx: &mut Context<'_>, name: Local) -> Result<Option<Local>, Stop> {
    let found = public_name(cx, name)?.and_then(|name| cx.program().find_in_image(&name));
    let is_offered = |class: Class<'_>| class.has_name() && class.flags().contains(ClassFlags::LIBRARY);
    mirror_if_any(cx, found.filter(|&class| is_offered(cx.program().class(class))))
}

fn find_in_base(cx: &mut Context<'_>, name: Local) -> Result<Option<Local>, Stop> {
    let Some(name) = public_name(cx, name)? else { return Ok(None) };
    let found = cx.find_in_base(&name)?;
    mirror_if_any(cx, found.filter(|&class| cx.program().class(class).has_name()))
}

fn find_loaded(cx: &mut Context<'_>, namespace: Option<Local>, name: Local) -> Result<Option<Local>, Stop> {
    let Some(name) = public_name(cx, name)? else { return Ok(None) };
    cx.find_loaded(namespace, &name).and_then(|found| mirror_if_any(cx, found))
}

fn next_in_base(cx: &mut Context<'_>, previous: Option<Local>) -> Result<Option<Local>, Stop> {
    let start = previous.map_or(Ok(0), |previous| cx.mirrored(previous).map(|class| class.0 + 1))?;
    let (program, others) = (cx.program(), ClassFlags::LIBRARY | ClassFlags::ARRAY);
    let is_listed = |class: Class<'_>| {
        class.has_name() && !class.flags().intersects(others) && class.namespace() == NamespaceId::BASE
    };
    let found =
        (start..program.class_count()).map(ClassId).find(|&id| program.is_defined(id) && is_listed(program.class(id)));
    cx.charge((found.map_or(program.class_count(), |class| class.0) - start) as usize);
    mirror_if_any(cx, found)
}

fn resolve_name(cx: &mut Context<'_>, from: Local, name: Local) -> Result<Local, Stop> {
    let (from, name) = (cx.mirrored(from)?, names::encode(cx, name, b'.')?.unwrap_or_default());
    cx.resolve_name(from, &name).and_then(|class| cx.mirror(class))
}

fn copy_of(cx: &mut Context<'_>, array: Local, offset: i32, length: i32) -> Result<Vec<u8>, Stop> {
    let range = ranges::span(cx, array, offset, length)?;
    // One byte past the limit is enough for the linker to refuse the class.
    let range = range.start..range.end.min(range.start + MOST_CLASS_BYTES + 1);
    let mut bytes = cx.reserve(range.len())?;
    bytes.extend_from_slice(&cx.elements::<u8>(array)?[range]);
    cx.charge_bytes(bytes.len());
    Ok(bytes)
}

fn define(
    cx: &mut Context<'_>,
    namespace: Option<Local>,
    name: Option<Local>,
    array: Local,
    offset: i32,
    length: i32,
) -> Result<Local, Stop> {
    let name = name.map(|name| names::encode(cx, name, b'/').map(Option::unwrap_or_default)).transpose()?;
    let bytes = copy_of(cx, array, offset, length)?;
    cx.define_class(namespace, name.as_deref(), bytes).and_then(|class| cx.mirror(class))
}

fn define_hidden(cx: &mut Context<'_>, host: Local, array: Local, flags: i32) -> Result<Local, Stop> {
    let how = Hidden { host: cx.mirrored(host)?, is_nestmate: flags & NESTMATE != 0, is_stub: flags & STUB != 0 };
    let bytes = cx.array_length(array).and_then(|length| copy_of(cx, array, 0, length as i32))?;
    cx.define_hidden_class(how, bytes).and_then(|class| cx.mirror(class))
}

fn record(cx: &mut Context<'_>, namespace: Local, found: Local) -> Result<Local, Stop> {
    let class = cx.mirrored(found)?;
    cx.record_class(namespace, class).and_then(|class| cx.mirror(class))
}

fn record_failure(cx: &mut Context<'_>, user: Local, name: Local, error: Local) -> Result<(), Stop> {
    let (user, name) = (cx.mirrored(user)?, names::encode(cx, name, b'/')?.unwrap_or_default());
    let message =
        cx.known_reference(error, KnownField::MESSAGE).map_or(Ok(String::new()), |message| cx.to_name(message))?;
    // The linker throws only the errors that it knows, so another is repeated as its nearest superclass that is one.
    let known =
        cx.program().class(cx.class_of(error)).lineage().find_map(|class| Known::ALL.get(class.id().0 as usize));
    let cause = cx.known_reference(error, KnownField::CAUSE);
    let kind = match known.copied().unwrap_or(Known::LinkageError) {
        Known::NoClassDefFoundError
            if cause.is_some_and(|it| cx.is_instance(it, Known::ClassNotFoundException.id())) =>
        {
            Known::ClassNotFoundException
        }
        kind => kind,
    };
    cx.record_failure(user, &name, LinkError::new(kind, message))
}

/// How many files at `path` the image has. A path that starts with a slash is that of an outline.
fn count_in_image(cx: &Context<'_>, path: &str) -> usize {
    let is_file = !path.starts_with('/') && cx.program().resource(path.as_bytes()).is_some();
    usize::from(is_file || resources::outline_at(cx, path).is_some())
}

fn locate_in_base(cx: &mut Context<'_>, path: Local, skipped: i32) -> Result<Option<Local>, Stop> {
    let path = cx.to_name(path)?;
    let url = match (skipped as usize).checked_sub(count_in_image(cx, &path)) {
        Some(skipped) => cx.locate_on_class_path(&path, skipped),
        None => Some(format!("kvm:/{path}")),
    };
    url.map(|url| cx.new_string(&url)).transpose()
}

fn read_in_base(cx: &mut Context<'_>, path: Local, skipped: i32) -> Result<Option<Local>, Stop> {
    let path = cx.to_name(path)?;
    let in_image = count_in_image(cx, &path);
    resources::read_or_open(cx, &path, (skipped as usize).saturating_sub(in_image), |cx, limit| {
        match skipped as usize {
            _ if path.starts_with('/') => Ok(Ok(None)),
            0 => cx.resource(resources::outline_at(cx, &path).as_ref().unwrap_or(&path), limit),
            skipped => cx.read_on_class_path(&path, skipped - in_image, limit),
        }
    })
}

fn ask_loaders_about_assertions(cx: &mut Context<'_>) -> Result<(), Stop> {
    cx.state::<AssertionRules>()?.asks_loaders = true;
    Ok(())
}
