//! A machine with the class library, on a platform that has nothing but a clock.

use std::time::Duration;

use kvm_classfile::mutf8::Text;
use kvm_image::{MethodId, Program};
use kvm_interp::native::{Bindings, Context, Selection, Stop, Value};
use kvm_interp::{Goal, Handlers, Machine, Pause, Settings};
use kvm_platform::{Console, ConsoleClosed, Platform};

const FUEL: u64 = 10_000_000;

struct Silent;

impl Platform for Silent {
    fn write_console(&mut self, _: Console, _: &[u8]) -> Result<(), ConsoleClosed> {
        Ok(())
    }

    fn now(&mut self) -> Duration {
        Duration::from_secs(1)
    }

    fn idle(&mut self, _: Option<Duration>) {}
}

/// How a call ended.
#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Returned,
    /// The name of the class, and the message.
    Threw(String, String),
    /// It sleeps or waits, and has been cancelled.
    Waits,
    /// The machine cannot be used again.
    Halted,
}

pub struct Harness {
    pub machine: Box<Machine>,
    bindings: Bindings,
    /// What the latest call used.
    pub fuel_used: u64,
}

impl Harness {
    pub fn new(heap_limit: usize) -> Self {
        Self::with_heap(kvm_heap::Config { limit: heap_limit, ..Default::default() })
    }

    pub fn with_heap(heap: kvm_heap::Config) -> Self {
        let settings = Settings { heap, ..Settings::default() };
        let machine =
            Machine::new(Program::new(kvm_classlib::IMAGE, 0), None, Box::new(Silent), settings, Handlers::ALL)
                .unwrap();
        Self { machine, bindings: Bindings::new(Selection::WHOLE, kvm_native::NATIVES), fuel_used: 0 }
    }

    /// The native methods that the library declares, with their signatures.
    pub fn natives(&self) -> Vec<(String, MethodId)> {
        let natives = self.machine.program().natives();
        // The linker turns a call of a signature-polymorphic method into one of a stub.
        natives
            .filter(|it| !matches!(it.class().name(), b"java/lang/invoke/MethodHandle" | b"java/lang/invoke/VarHandle"))
            .map(|it| (format!("{}.{}{}", Text(it.class().name()), Text(it.name()), Text(it.descriptor())), it.id()))
            .collect()
    }

    pub fn call(
        &mut self,
        method: MethodId,
        arguments: impl FnOnce(&mut Context<'_>) -> Result<Vec<Value>, Stop>,
    ) -> Outcome {
        let call = {
            let cx = &mut Context::new(&mut self.machine);
            let (callee, arguments) = (cx.callee(method).unwrap(), arguments(cx).expect("room for the arguments"));
            match cx.start_call(&callee, &arguments) {
                Ok(call) => call,
                Err(stop) => return thrown(cx, stop),
            }
        };
        let mut fuel = FUEL;
        let pause = self.bindings.run(&mut self.machine, &mut (), Goal::Thread(call), &mut fuel);
        self.fuel_used = FUEL - fuel;
        match pause {
            Pause::Finished => {
                let cx = &mut Context::new(&mut self.machine);
                cx.finish_call(call).expect("finished").map_or_else(|stop| thrown(cx, stop), |_| Outcome::Returned)
            }
            Pause::Idle(_) | Pause::Deadlock => {
                self.machine.cancel_call(call);
                Outcome::Waits
            }
            Pause::Halted(_) => Outcome::Halted,
            other => panic!("{other:?}"),
        }
    }
}

fn thrown(cx: &mut Context<'_>, stop: Stop) -> Outcome {
    let exception = cx.take_exception(stop).expect("an exception");
    let class = cx.class_of(exception);
    let field = cx.field(class, b"message", b"Ljava/lang/String;").unwrap();
    let message: Option<_> = cx.get(exception, field).unwrap();
    let message = message.map(|message| cx.to_string(message).unwrap()).unwrap_or_default();
    Outcome::Threw(Text(cx.program().class(class).name()).to_string(), message)
}
