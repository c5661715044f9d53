//! The choices that are made before a VM runs.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::num::NonZeroU16;
use core::time::Duration;

use kvm_image::{Loader, Program};
use kvm_interp::native::Bindings;
use kvm_interp::{Driver, Machine, Settings};
use kvm_native::{AssertionRules, Grant, Grants, Properties};
use kvm_platform::{Channel, Console, IoError, Platform};

use crate::adapter::{Adapter, Replacements};
use crate::native::{self, Natives, Registered};
use crate::waits::Waits;
use crate::{Error, Image, Native, Result, Vm};

const CLASS_MEMORY_LIMIT: usize = 512 << 20;
const EVENT_LIMIT: usize = 32;

/// Makes a [`Vm`]. [`Vm::builder`] and [`Vm::builder_with`] give one.
///
/// By default the VM has the class library and no other classes, and it can reach the console and the clock.
#[must_use]
pub struct Builder<T = ()> {
    image: Option<Image>,
    platform: Option<Box<dyn Platform>>,
    replaced: Replacements,
    #[cfg(feature = "loader")]
    pub(crate) sources: crate::classes::Sources,
    pub(crate) class_memory_limit: usize,
    pub(crate) settings: Settings,
    properties: Properties,
    grants: Option<Grants>,
    assertion_rules: Option<AssertionRules>,
    host: Natives<T>,
}

impl<T> Builder<T> {
    #[inline(always)]
    pub(crate) fn new(state: T) -> Self {
        Self {
            // Chosen here, so that a program which replaces it does not link it.
            image: default_image(),
            platform: None,
            replaced: Replacements::default(),
            #[cfg(feature = "loader")]
            sources: Default::default(),
            class_memory_limit: CLASS_MEMORY_LIMIT,
            settings: Settings::default(),
            properties: Properties::default(),
            grants: None,
            assertion_rules: None,
            host: Natives { state, registered: Vec::new(), bind: |_, _| Ok(None), waits: Waits::new(EVENT_LIMIT) },
        }
    }

    /// The classes to start with. With the `library` feature, the default is the whole class library.
    #[inline(always)]
    pub fn image(mut self, image: Image) -> Self {
        self.image = Some(image);
        self
    }

    /// The board or operating system to run on. With the `host` feature, the default is this process.
    pub fn platform(mut self, platform: impl Platform + 'static) -> Self {
        self.platform = Some(Box::new(platform));
        self
    }

    /// Makes `function` the native method `name` of `class`. An instance method's receiver is its first parameter.
    ///
    /// ```
    /// use kvm_core::{Env, Error, Vm};
    ///
    /// let builder = Vm::builder_with(Vec::new())
    ///     .native("demo.Host", "hypot", |x: f64, y: f64| x.hypot(y))
    ///     .native("demo.Host", "log", |env: &mut Env<Vec<String>>, line: String| {
    ///         if env.state().len() == 100 {
    ///             return Err(Error::throw("java.io.IOException", "the log is full"));
    ///         }
    ///         env.state_mut().push(line);
    ///         Ok(())
    ///     });
    /// ```
    ///
    /// Overloads are registered under one name. Types are compared at the first call, and a mismatch is an
    /// `UnsatisfiedLinkError` that gives both signatures. The class library's own natives cannot be replaced.
    pub fn native<Shape, F: Native<T, Shape>>(
        mut self,
        class: impl Into<Cow<'static, str>>,
        name: impl Into<Cow<'static, str>>,
        mut function: F,
    ) -> Self {
        self.host.bind = native::bind;
        self.host.registered.push(Registered {
            class: class.into(),
            name: name.into(),
            signature: F::SIGNATURE,
            entry: Box::new(move |cx, state, waits| function.invoke(cx, state, waits)),
        });
        self
    }

    /// The most bytes in the Java heap. The default is 256 MB. Beyond it, Java code gets an `OutOfMemoryError`.
    pub fn heap_limit(mut self, bytes: usize) -> Self {
        self.settings.heap.limit = bytes;
        self
    }

    /// The most bytes in the stack of each thread, unless it is constructed with a larger size. The default is 1 MB. Beyond
    /// it, Java code gets a `StackOverflowError`.
    pub fn stack_limit(mut self, bytes: usize) -> Self {
        self.settings.stack_limit = bytes;
        self
    }

    /// The most bytes in all stacks together. The default is the [heap's limit](Self::heap_limit) plus
    /// [one stack's](Self::stack_limit). Beyond it, Java code gets a `StackOverflowError`.
    pub fn total_stack_limit(mut self, bytes: usize) -> Self {
        self.settings.total_stack_limit = Some(bytes);
        self
    }

    /// The most threads at a time, counting one for each call from the host. The default is 65,536. Beyond it, starting one
    /// throws an `OutOfMemoryError`.
    pub fn thread_limit(mut self, threads: usize) -> Self {
        self.settings.thread_limit = threads;
        self
    }

    /// The most [events](crate::Remote::post) that can wait for the program. The default is 32.
    pub fn event_limit(mut self, events: u16) -> Self {
        self.host.waits.event_limit = events.into();
        self
    }

    /// Lets the program reach something outside the VM. Without that, trying throws a `SecurityException`.
    pub fn grant(mut self, grant: Grant) -> Self {
        self.grants.get_or_insert_default().allow(grant);
        self
    }

    /// Adds a scheme to `Connector.open`, in place of any other of that name. `open` gets what follows the colon in a URL.
    /// It needs no grant.
    pub fn scheme(
        mut self,
        scheme: &str,
        open: impl FnMut(&str) -> Result<Box<dyn Channel>, IoError> + Send + 'static,
    ) -> Self {
        self.grants.get_or_insert_default().add_scheme(scheme.into(), Box::new(open));
        self
    }

    /// Gives `capture` the bytes of `System.out` and `System.err`, in place of the platform's console. Text is UTF-8.
    /// `System.in` is then empty.
    pub fn console(mut self, capture: impl FnMut(Console, &[u8]) + Send + 'static) -> Self {
        self.replaced.console = Some(Box::new(capture));
        self
    }

    /// Replaces the platform's clocks with one that starts in 1970, moves a little at each reading, and skips ahead when
    /// every thread sleeps. A program that takes no input then gives the same run every time, whatever its threads do.
    pub fn virtual_clock(mut self) -> Self {
        self.replaced.virtual_time = Some(Duration::ZERO);
        self
    }

    /// Sets a system property. Unless they are set here, `user.name` and the folders, such as `user.home`, are the
    /// platform's only with [`Grant::Files`].
    pub fn property(mut self, key: &str, value: &str) -> Self {
        self.properties.system.push((key.into(), value.into()));
        self
    }

    /// Whether the default time zone and locale, and the console's charset, are those of the user, as for the `kvm` command.
    /// Otherwise they are UTC, English and UTF-8 on every machine. A [`property`](Self::property) such as `user.timezone`
    /// goes before either.
    pub fn regional_settings_of_host(mut self, enabled: bool) -> Self {
        self.properties.has_regional_settings = enabled;
        self
    }

    /// Sets a variable for `System.getenv`. The program sees none of the process's own.
    pub fn environment_variable(mut self, name: &str, value: &str) -> Self {
        self.properties.environment.retain(|(other, _)| other != name);
        self.properties.environment.push((name.into(), value.into()));
        self
    }

    /// Whether the application's `assert` statements run.
    pub fn assertions(mut self, enabled: bool) -> Self {
        self.settings.assertions = enabled;
        self
    }

    /// Makes an exception to [`assertions`](Self::assertions), as `java -ea:SCOPE` and `-da:SCOPE` do.
    ///
    /// `scope` is a class such as `app.Main`, a package with those below it such as `app...`, or `...` for the unnamed
    /// package. The narrowest scope that has a class counts, and of two that are the same, the last.
    pub fn assertions_in(mut self, scope: &str, enabled: bool) -> Self {
        self.assertion_rules.get_or_insert_default().add(scope, enabled);
        self
    }

    /// What `desiredAssertionStatus` gives for the library's classes, as with `java -esa`. They have no assertions.
    pub fn library_assertions(mut self, enabled: bool) -> Self {
        self.assertion_rules.get_or_insert_default().library = enabled;
        self
    }

    /// What `Runtime.availableProcessors` gives, by which programs size their pools. The default is 1, since all Java
    /// threads share one thread of the host.
    pub fn processor_count(mut self, count: NonZeroU16) -> Self {
        self.settings.processors = count.get();
        self
    }

    /// How the interpreter gets from one instruction to the next. The default is the fastest that this build has.
    pub fn driver(mut self, driver: Driver) -> Self {
        self.settings.driver = driver;
        self
    }

    /// Whether to collect and check the heap at every allocation, which finds faults in the VM and is very slow.
    /// Firmware for bare metal leaves this out.
    pub fn stress_gc(mut self, enabled: bool) -> Self {
        self.settings.heap.stress = enabled;
        self
    }

    /// Makes the VM.
    pub fn build(mut self) -> Result<Vm<T>> {
        let refuse = |why: &str| Error::Settings(why.into());
        let image = self.image.ok_or_else(|| refuse("the VM has no image"))?;
        let mut platform = self.platform.or_else(default_platform).ok_or_else(|| refuse("the VM has no platform"))?;
        if !self.settings.driver.is_available() {
            return Err(refuse("this build does not have that driver"));
        }
        #[cfg(all(feature = "host", feature = "loader"))]
        self.sources.require_entries()?;
        if let Some((key, name)) = self.properties.unknown_charset() {
            let lack =
                if cfg!(feature = "charsets") { "kvm lacks" } else { "kvm lacks without the feature `charsets`" };
            return Err(Error::Settings(alloc::format!("{key} is {name}, a charset that {lack}")));
        }
        self.properties.shows_user = self.grants.as_ref().is_some_and(|grants| grants.allows(Grant::Files));
        if self.replaced.console.is_some() || self.replaced.virtual_time.is_some() {
            platform = Adapter::wrap(platform, self.replaced);
        }
        let loader: Option<Box<dyn Loader>> = cfg_select! {
            feature = "loader" => Some(Box::new(kvm_link::Linker::for_running(Box::new(self.sources)))),
            _ => None,
        };
        let program = Program::new(image.classes, self.class_memory_limit);
        let machine = Machine::new(program, loader, platform, self.settings, image.selection.handlers);
        let mut machine = machine.map_err(|error| Error::Settings(error.to_string()))?;
        machine.keep(self.properties);
        if let Some(grants) = self.grants {
            machine.keep(grants);
        }
        if let Some(rules) = self.assertion_rules {
            machine.keep(rules);
        }
        let bindings = Bindings::new(image.selection, image.natives);
        Ok(Vm { machine, bindings, host: self.host, fuel: u64::MAX, calls: Vec::new() })
    }
}

fn default_image() -> Option<Image> {
    cfg_select! {
        feature = "library" => Some(Image::library()),
        _ => None,
    }
}

fn default_platform() -> Option<Box<dyn Platform>> {
    cfg_select! {
        all(feature = "host", unix) => Some(Box::new(kvm_unix::Unix::new())),
        all(feature = "host", windows) => Some(Box::new(kvm_windows::Windows::new())),
        _ => None,
    }
}

impl<T: fmt::Debug> fmt::Debug for Builder<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder").field("state", &self.host.state).finish_non_exhaustive()
    }
}
