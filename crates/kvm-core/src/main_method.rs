//! Finding and starting the `main` method of a class (JLS 12.1.4).

use alloc::string::String;
use alloc::vec::Vec;

use kvm_classfile::Dotted;
use kvm_image::{Access, Class, Known, KnownField, Method, Program};
use kvm_interp::native::{Context, Local, Stop, Value};
use kvm_interp::{Halt, Machine, ThreadId};

use crate::text::text_of;
use crate::{Error, Object, Result, lookup};

/// The one with arguments is preferred.
fn find_main<'a>(program: &'a Program, class: Class<'a>) -> Option<Method<'a>> {
    [&b"([Ljava/lang/String;)V"[..], b"()V"].into_iter().find_map(|descriptor| {
        let interfaces = class.interfaces().map(|implemented| program.class(implemented.interface));
        let defaults =
            interfaces.filter_map(|interface| interface.method(b"main", descriptor)).filter(|main| !main.is_static());
        let mut candidates = class.lineage().filter_map(|class| class.method(b"main", descriptor)).chain(defaults);
        candidates.find(|main| !main.access().contains(Access::PRIVATE))
    })
}

pub(crate) fn start(machine: &mut Machine, class: &str, arguments: &[&str]) -> Result<ThreadId> {
    let started = machine.guarded(|machine| {
        let cx = &mut Context::new(machine);
        try_start(cx, class, arguments).unwrap_or_else(|stop| {
            let described = cx.take_exception(stop).and_then(|exception| describe(cx, exception));
            Err(described.unwrap_or_else(|_| "there is not enough memory".into()))
        })
    });
    if let Some(halt) = machine.halted() {
        return Err(Error::of_halt(halt));
    }
    started.ok_or(Error::Poisoned)?.map_err(|reason| Error::Launch { class: class.into(), reason })
}

/// The exit status of a program that has ended or halted.
pub(crate) fn status(machine: &mut Machine, main: ThreadId, _: Option<Object>) -> Result<i32> {
    match machine.halted() {
        Some(Halt::Exit(status)) => Ok(status),
        Some(halt) => Err(Error::of_halt(halt)),
        None => Ok(Context::new(machine).finish_call(main).is_some_and(|end| end.is_err()).into()),
    }
}

fn try_start(cx: &mut Context<'_>, class: &str, arguments: &[&str]) -> Result<Result<ThreadId, String>, Stop> {
    let id = lookup::class(cx, class)?;
    let class = cx.program().class(id);
    let Some(main) = find_main(cx.program(), class) else {
        return Ok(Err("it has no main method, such as public static void main(String[] args)".into()));
    };
    let constructor = class.method(b"<init>", b"()V").filter(|constructor| {
        !constructor.access().contains(Access::PRIVATE) && !class.access().contains(Access::ABSTRACT)
    });
    let constructor = match (main.is_static(), constructor) {
        (true, _) => None,
        (false, Some(constructor)) => Some(constructor.id()),
        (false, None) => {
            return Ok(Err("its main method is not static, and it cannot be constructed without arguments".into()));
        }
    };
    let (main, takes_arguments, mut values) = (main.id(), main.parameters().next().is_some(), Vec::<Value>::new());
    if constructor.is_some() {
        values.push(cx.new_object(id)?.into());
    }
    if takes_arguments {
        let array = cx.new_array(Known::StringArray.id(), arguments.len() as i32)?;
        for (index, argument) in (0..).zip(arguments) {
            cx.scope(|cx| cx.new_string(argument).and_then(|argument| cx.set_element(array, index, Some(argument))))?;
        }
        values.push(array.into());
    }
    cx.start_main(id, constructor, main, &values).map(Ok)
}

fn describe(cx: &mut Context<'_>, exception: Local) -> Result<String, Stop> {
    let message =
        cx.known_reference(exception, KnownField::MESSAGE).map(|message| cx.to_string(message)).transpose()?;
    let class = Dotted(cx.program().class(cx.class_of(exception)).name());
    text_of(format_args!("{class}: {}", message.unwrap_or_default())).ok_or_else(|| cx.throw_no_memory())
}
