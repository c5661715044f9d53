//! Classes, resources and the frames of backtraces, for natives.

use alloc::string::String;

use kvm_classfile::mutf8;
use kvm_image::{Access, ClassId, Known, Method};

use super::{Context, Local, Stop};
use crate::classes::mirrored_class;
use crate::context::Status;
use crate::runtime::Next;

/// One entry of a backtrace.
#[derive(Clone, Copy)]
pub struct TraceFrame<'a> {
    /// The method that was running.
    pub method: Method<'a>,
    /// The line in its source file, if that is known.
    pub line: Option<u16>,
}

impl Context<'_> {
    /// Finds or loads a class for the application, by its name in class files. A missing one is a `ClassNotFoundException`.
    pub fn load_class(&mut self, name: &[u8]) -> Result<ClassId, Stop> {
        match self.machine.load(name)? {
            Ok(class) => Ok(class),
            Err(error) if error.kind == Known::ClassNotFoundException => {
                Err(self.throw(error.kind, format_args!("{}", mutf8::Dotted(error.message.as_bytes()))))
            }
            Err(error) => Err(self.machine.throw_link_error(&error)),
        }
    }

    /// Any class of the image, or else one that the application could load. A missing one is a `NoClassDefFoundError`.
    pub fn class_named(&mut self, name: &str) -> Result<ClassId, Stop> {
        match self.program().find_in_image(name.as_bytes()) {
            Some(class) => Ok(class),
            None => self.machine.load(&mutf8::from_str(name))?.map_err(|error| self.machine.throw_link_error(&error)),
        }
    }

    /// Succeeds if the running thread can use `class`. If not, the class is initialised and the native is called again.
    pub fn require_initialized(&mut self, class: ClassId) -> Result<(), Stop> {
        if self.is_initialized(class) { Ok(()) } else { Err(Stop(Next::Initialize(class))) }
    }

    /// Whether the running thread can use `class`.
    pub fn is_initialized(&self, class: ClassId) -> bool {
        self.machine.context.classes.is_usable(class)
    }

    /// Whether every thread can use `class`.
    pub fn is_initialized_for_all(&self, class: ClassId) -> bool {
        self.machine.context.classes.status(class) == Status::Initialized
    }

    /// Whether `class` can be cast to `target`.
    #[inline]
    pub fn is_subtype(&self, class: ClassId, target: ClassId) -> bool {
        self.machine.context.code.is_subtype(class, target)
    }

    pub(super) fn check_concrete(&mut self, id: ClassId) -> Result<(), Stop> {
        let class = self.program().class(id);
        if class.access().intersects(Access::ABSTRACT | Access::INTERFACE)
            || class.component().is_some()
            || class.instance_words() == 0
        {
            let stop = self.machine.throw_about(Known::InstantiationError, |program, f| {
                write!(f, "{}", mutf8::Dotted(program.class(id).name()))
            });
            return Err(stop);
        }
        Ok(())
    }

    /// The `Class` object of `class`.
    #[inline]
    pub fn mirror(&mut self, class: ClassId) -> Result<Local, Stop> {
        let mirror = self.machine.mirror(class)?;
        self.machine.hold(mirror)
    }

    /// The class that a `Class` object stands for.
    #[inline]
    pub fn mirrored(&mut self, mirror: Local) -> Result<ClassId, Stop> {
        let mirror = self.instance(mirror, Known::Class.id())?;
        mirrored_class(&self.machine.context, mirror).ok_or_else(|| self.machine.throw_misuse("not a class"))
    }

    /// The methods on the running thread's stack, the native first.
    pub fn callers(&self) -> impl Iterator<Item = Method<'_>> {
        self.machine.threads.stack.frames(&self.machine.context.code).map(|frame| frame.method)
    }

    /// Decodes an entry of a backtrace that this machine made.
    pub fn trace_frame(&self, entry: i32) -> TraceFrame<'_> {
        let method = self.program().method_at(entry as u32);
        let offset = (entry as u32).checked_sub(method.entry());
        let line = method.tables().zip(offset).map(|(tables, offset)| tables.position(offset).line);
        TraceFrame { method, line: line.filter(|&line| line != 0) }
    }

    /// The resource at `path` in the image, or on the class path within `limit` bytes, as a `byte[]`. The inner error
    /// names file and cause.
    pub fn resource(&mut self, path: &str, limit: usize) -> Result<Result<Option<Local>, String>, Stop> {
        if let Some(length) = self.program().resource(path.as_bytes()).map(<[u8]>::len) {
            let array = self.machine.new_array(Known::ByteArray.id(), 0, length)?;
            let contents = self.machine.context.code.program.resource(path.as_bytes()).unwrap_or_default();
            self.machine
                .context
                .heap
                .bytes_mut(array, kvm_heap::ELEMENTS_OFFSET, length as u32)
                .copy_from_slice(contents);
            return self.machine.hold_nullable(array).map(Ok);
        }
        match self.machine.classes.resource(&mut self.machine.context, path, limit) {
            Ok(Some(contents)) => self.new_array_from(&contents).map(|array| Ok(Some(array))),
            Ok(None) => Ok(Ok(None)),
            Err(error) => Ok(Err(error)),
        }
    }
}
