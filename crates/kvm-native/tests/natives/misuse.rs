//! Every native gets nulls, ranges that are negative or overflow, and objects whose constructors have not run.
//!
//! The heap collects and checks itself at each allocation, so a native that damages it or loses a root panics.

use kvm_classfile::mutf8::Text;
use kvm_image::{Access, ClassId, Known, Method, Program};
use kvm_interp::native::{Context, Local, Stop, Value};

use crate::harness::{Harness, Outcome};

/// The most calls of one native. A native with more combinations of arguments gets an even spread of them.
const MOST_CALLS: usize = 4000;

const INTS: &[i32] = &[0, 1, 3, 4, -1, i32::MIN, i32::MAX];
const LONGS: &[i64] = &[0, 1, -1, i64::MIN, i64::MAX];
const DOUBLES: &[f64] = &[0.0, -1.5, f64::MAX, 5e-324, f64::NEG_INFINITY, f64::NAN];
const TEXTS: &[&[u16]] = &[&[], &[0x41, 0x3A3, 0xDF], &[0xDC00, 0, 0xD800], &[0x5B, 0x5B], &[0x2E, 0x2E, 0x2F]];
const MIRRORED: &[&str] =
    &["[I", "java/lang/Runnable", "java/lang/Number", "java/lang/Class", "java/lang/Thread$State", "java/util/Vector"];
const OBJECTS: &[&str] = &["[J", "[Ljava/lang/String;", "[Ljava/lang/Object;", "java/lang/ref/WeakReference"];

/// A recipe for an argument.
#[derive(Clone, Copy, Debug)]
enum Sample {
    Plain(Value),
    /// Zeroed, as before its constructor runs.
    HalfBuilt(ClassId),
    Array(ClassId, i32),
    Text(&'static [u16]),
    Mirror(ClassId),
}

impl Sample {
    fn make(self, cx: &mut Context<'_>) -> Result<Value, Stop> {
        let object: Local = match self {
            Self::Plain(value) => return Ok(value),
            Self::HalfBuilt(class) => cx.new_object(class)?,
            Self::Array(class, length) => cx.new_array(class, length)?,
            Self::Text(units) => cx.new_string_with(units.len(), |room| room.copy_from_slice(units))?,
            Self::Mirror(class) => cx.mirror(class)?,
        };
        Ok(object.into())
    }
}

fn class(program: &Program, name: &[u8]) -> ClassId {
    program.find_in_image(name).unwrap_or_else(|| panic!("no class {}", Text(name)))
}

fn instances(program: &Program, id: ClassId) -> Vec<Sample> {
    let named = |names: &'static [&str]| names.iter().map(|name| class(program, name.as_bytes()));
    if program.class(id).component().is_some() {
        return vec![Sample::Array(id, 0), Sample::Array(id, 3)];
    }
    let is_concrete = |class: &kvm_image::Class<'_>| !class.access().intersects(Access::ABSTRACT | Access::INTERFACE);
    let concrete = program.classes().filter(is_concrete).find(|class| class.is_subtype_of(program.class(id)));
    let mut samples = Vec::from_iter(concrete.map(|class| Sample::HalfBuilt(class.id())));
    if id == Known::String.id() {
        samples.extend(TEXTS.iter().copied().map(Sample::Text));
    } else if id == Known::Class.id() {
        samples.extend(named(MIRRORED).chain([Known::Void.id()]).map(Sample::Mirror));
    } else if id == Known::Object.id() {
        samples.extend(named(OBJECTS).filter_map(|class| instances(program, class).pop()));
    }
    samples
}

fn samples(program: &Program, descriptor: &[u8]) -> Vec<Sample> {
    fn plain<T: Into<Value>>(values: impl IntoIterator<Item = T>) -> Vec<Sample> {
        values.into_iter().map(|value| Sample::Plain(value.into())).collect()
    }
    let name = match descriptor {
        b"Z" => return plain([false, true]),
        b"J" => return plain(LONGS.iter().copied()),
        b"D" => return plain(DOUBLES.iter().copied()),
        b"F" => return plain(DOUBLES.iter().map(|&value| value as f32)),
        [_] => return plain(INTS.iter().copied()),
        [b'L', name @ .., b';'] | name => name,
    };
    [instances(program, class(program, name)), plain([None::<Local>])].concat()
}

/// The samples for each parameter.
fn choices(program: &Program, method: Method<'_>) -> Vec<Vec<Sample>> {
    let receiver = (!method.is_static()).then(|| instances(program, method.class_id()));
    receiver.into_iter().chain(method.parameters().map(|descriptor| samples(program, descriptor))).collect()
}

fn combinations(choices: &[Vec<Sample>]) -> impl Iterator<Item = Vec<Sample>> {
    // A prime that is larger than any list of samples visits the combinations in a scattered order, each once.
    const STRIDE: usize = 7919;
    let total: usize = choices.iter().map(Vec::len).product();
    (0..total.min(MOST_CALLS)).map(move |call| {
        let mut digits = call * STRIDE % total;
        let mut next_digit = |radix: usize| (digits % radix, digits /= radix).0;
        choices.iter().map(|samples| samples[next_digit(samples.len())]).collect()
    })
}

fn stressed() -> Harness {
    Harness::with_heap(kvm_heap::Config { limit: 1 << 20, stress: true, ..Default::default() })
}

/// Names the call that was being made, if it panics.
struct Witness<'a>(&'a str, &'a [Sample]);

impl Drop for Witness<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("while calling {} with {:?}", self.0, self.1);
        }
    }
}

#[test]
fn every_native_returns_or_throws() {
    // These decode entries of backtraces, which only the VM makes and no program can reach.
    let takes_frames = |signature: &str| {
        signature.starts_with("java/lang/StackTraceElement.")
            || signature.starts_with("java/kvm/Frames.") && !signature.contains(".list(")
    };
    for (signature, id) in stressed().natives().into_iter().filter(|(signature, _)| !takes_frames(signature)) {
        let mut harness = stressed();
        let program = harness.machine.program();
        let choices = choices(program, program.method(id));
        assert!(choices.iter().all(|samples| !samples.is_empty()), "{signature} would not be called");
        for arguments in combinations(&choices) {
            let _witness = Witness(&signature, &arguments);
            match harness.call(id, |cx| arguments.iter().map(|sample| sample.make(cx)).collect()) {
                Outcome::Halted => {
                    assert_eq!(signature, "java/lang/Runtime.stop(I)V");
                    harness = stressed();
                }
                // These link and call what they are told to, so an error is how they refuse.
                Outcome::Threw(..)
                    if ["java/kvm/Members.", "java/kvm/Namespace."].iter().any(|it| signature.starts_with(it)) => {}
                Outcome::Threw(class, message) => {
                    // With no loader, the machine cannot make new array classes.
                    let lacks_array = class.ends_with("NoClassDefFoundError") && message.starts_with('[');
                    // Other errors would be faults of the native itself, whatever it was given.
                    let is_fault = class.ends_with("Error") && !class.ends_with("OutOfMemoryError") && !lacks_array;
                    assert!(!is_fault, "{class}: {message}");
                    assert!(!message.starts_with("a native"), "{message}");
                }
                Outcome::Returned | Outcome::Waits => {}
            }
        }
    }
}
