//! Calling on the loader, and paying for its work. The program may grow and move meanwhile, which the caller follows up.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use core::fmt::Write;

use kvm_classfile::FieldType;
use kvm_classfile::descriptor::split_dimensions;
use kvm_classfile::mutf8::Text;
use kvm_image::memory::Full;
use kvm_image::{ClassId, Definer, HAS_REFLECTION, Known, LinkError, Loader, MethodId, Program};
use kvm_platform::Channel;

use super::Classes;
use crate::context::{Status, VmContext};

/// Firmware that loads no classes links none of what follows a call of the loader.
pub(crate) const HAS_LOADER: bool = cfg!(feature = "loader");

/// The fuel for a call of the loader, which may search a class path, beyond one unit for each byte that it adds.
const LOADER_FUEL: usize = 1000;
/// The bytes that one unit of fuel pays for inflating, parsing or verifying.
const LOADED_BYTES_PER_FUEL: usize = 4;

impl Classes {
    #[inline]
    pub fn loader(&mut self) -> Option<&mut (dyn Loader + 'static)> {
        self.loader.as_deref_mut().filter(|_| HAS_LOADER)
    }

    /// Finds or loads the class with this name, as class files spell it.
    pub fn load(&mut self, context: &mut VmContext, name: &[u8]) -> Result<ClassId, LinkError> {
        let program = &mut context.code.program;
        let Some(loader) = self.loader() else {
            return program.find_in_image(name).ok_or_else(|| not_found(program, name));
        };
        let before = program.end();
        let class = loader.load(program, name);
        pay(context, loader, before);
        class
    }

    #[inline]
    pub fn definer(&mut self) -> Option<&mut dyn Definer> {
        self.loader().filter(|_| HAS_REFLECTION)?.definer()
    }

    /// Has the definer take a `step`, unless the machine has none.
    pub fn define<T>(
        &mut self,
        context: &mut VmContext,
        step: impl FnOnce(&mut dyn Definer, &mut Program) -> T,
    ) -> Option<T> {
        let before = context.code.program.end();
        let result = step(self.definer()?, &mut context.code.program);
        // Most steps find what they look for in a table.
        let (work, growth) = (self.loader()?.take_work(), (context.code.program.end() - before) as usize);
        context.charge(if work + growth == 0 { 1 } else { LOADER_FUEL + work / LOADED_BYTES_PER_FUEL + growth });
        Some(result)
    }

    /// Gives `method` its register code. `None` is for a machine without a loader.
    pub fn translate(&mut self, context: &mut VmContext, method: MethodId) -> Option<Result<(), LinkError>> {
        let (loader, before) = (self.loader()?, context.code.program.end());
        let is_initialized = |class| context.classes.status(class) == Status::Initialized;
        let translation = loader.translate(&mut context.code.program, method, &is_initialized);
        pay(context, loader, before);
        Some(translation)
    }

    /// The resource at `path` on the class path, if it fits `limit` and the heap. The error names the file and the cause.
    pub fn resource(&mut self, context: &mut VmContext, path: &str, limit: usize) -> Contents {
        let limit = context.heap.limit().min(limit);
        pay_for_reading(context, limit, self.loader().map_or(Ok(None), |loader| loader.resource(path, limit)))
    }

    /// The same for the resource that comes after `skipped` others at that path.
    pub fn later_resource(&mut self, context: &mut VmContext, path: &str, skipped: usize, limit: usize) -> Contents {
        let limit = context.heap.limit().min(limit);
        pay_for_reading(
            context,
            limit,
            self.definer().map_or(Ok(None), |definer| definer.read_resource(path, skipped, limit)),
        )
    }

    /// Opens that resource to be read in pieces.
    pub fn open_resource(&mut self, context: &mut VmContext, path: &str, skipped: usize) -> Option<Box<dyn Channel>> {
        context.charge(LOADER_FUEL);
        self.definer()?.open_resource(path, skipped)
    }

    /// The URL of that resource.
    pub fn locate_resource(&mut self, context: &mut VmContext, path: &str, skipped: usize) -> Option<String> {
        context.charge(LOADER_FUEL);
        self.definer()?.locate_resource(path, skipped)
    }
}

type Contents = Result<Option<Cow<'static, [u8]>>, String>;

#[inline]
fn pay_for_reading(context: &mut VmContext, limit: usize, read: Contents) -> Contents {
    // An archive can understate a size, so a failure may have inflated as much as the limit.
    let bytes = read.as_ref().map_or(limit, |contents| contents.as_deref().map_or(0, <[u8]>::len));
    context.charge(LOADER_FUEL + bytes / LOADED_BYTES_PER_FUEL);
    read
}

fn pay(context: &mut VmContext, loader: &mut dyn Loader, earlier_end: u32) {
    let growth = (context.code.program.end() - earlier_end) as usize;
    context.charge(LOADER_FUEL + loader.take_work() / LOADED_BYTES_PER_FUEL + growth);
}

fn not_found(program: &Program, name: &[u8]) -> LinkError {
    // As the loader does, it names the class of an array's elements if that is what is missing.
    let name = match split_dimensions(name) {
        (_, FieldType::Reference(element)) if program.find_in_image(element).is_none() => element,
        _ => name,
    };
    // Decoding makes no character longer than three bytes.
    let mut message = String::new();
    if message.try_reserve_exact(3 * name.len()).is_err() {
        return Full.into();
    }
    _ = write!(message, "{}", Text(name));
    LinkError::new(Known::ClassNotFoundException, message)
}
