//! Calls, and the library methods that are single instructions.

use kvm_classfile::{Constant, InvokeKind, MethodDescriptor};
use kvm_image::isa::{Instruction, Op, view};
use kvm_image::{ClassFlags, ClassId, HAS_REFLECTION, MethodId, ValueKind, code_header};

use super::Translator;
use super::stack::{Fact, Source};
use crate::bootstrap::{Purpose, call_site, is_signature_polymorphic, is_standard, stub_site};
use crate::common::errors::{Linked, error};
use crate::resolve::{Call, ResolvedCall};

/// Class, name, descriptor, and the operation that does the same. `None` leaves the bits as they are.
const INTRINSICS: &[(&str, &str, &str, Option<Op>)] = &[
    ("Math", "sqrt", "(D)D", Some(Op::DSqrt)),
    ("Math", "abs", "(D)D", Some(Op::DAbs)),
    ("Math", "abs", "(I)I", Some(Op::IAbs)),
    ("Math", "min", "(II)I", Some(Op::IMin)),
    ("Math", "max", "(II)I", Some(Op::IMax)),
    ("String", "charAt", "(I)C", Some(Op::CharAt)),
    ("Float", "floatToRawIntBits", "(F)I", None),
    ("Float", "intBitsToFloat", "(I)F", None),
    ("Double", "doubleToRawLongBits", "(D)J", None),
    ("Double", "longBitsToDouble", "(J)D", None),
];

/// What a call takes from the stack and gives back.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// The index on the stack of its first argument.
    pub first: usize,
    /// The home of that argument, which the link takes.
    pub base: u32,
    pub result: ValueKind,
    pub fact: Fact,
}

impl Translator<'_, '_> {
    fn site(&self, descriptor: &[u8], has_receiver: bool) -> Site {
        let parsed = MethodDescriptor::new(descriptor);
        let first = self.stack.values.len() - parsed.parameters().count() - usize::from(has_receiver);
        let result = parsed.return_type().map_or(ValueKind::Void, |result| super::value_kind(result.kind()));
        let fact = if result == ValueKind::Word { Fact::Fits(descriptor[descriptor.len() - 1]) } else { Fact::Nothing };
        Site { first, base: self.stack.values.get(first).map_or(self.stack.top, |value| value.home), result, fact }
    }

    pub(super) fn invoke(&mut self, kind: InvokeKind, index: u16) -> Linked {
        let member = self.file.member_ref(index).expect("verified");
        let site = self.site(member.descriptor, kind != InvokeKind::Static);
        if HAS_REFLECTION && kind == InvokeKind::Virtual && is_signature_polymorphic(member) {
            return self.call_stub(index, Purpose::Invocation, site);
        }
        let call = self.resolver.resolve_call(self.class, kind, member);
        if let Ok(ResolvedCall { receiver_check: Some(interface), .. }) = call {
            self.check_receiver(site, interface)?;
        } else if call.as_ref().is_err_and(|error| self.defers(error))
            && kind == InvokeKind::Special
            && member.name != crate::common::CONSTRUCTOR
            && self.file.is_interface()
        {
            self.check_receiver(site, self.class)?;
        }
        self.call(site, call.map(|resolved| resolved.call))
    }

    pub(super) fn invoke_dynamic(&mut self, index: u16) -> Linked {
        let Some(Constant::InvokeDynamic(dynamic)) = self.file.constant(index) else { unreachable!("verified") };
        let site = self.site(dynamic.descriptor, false);
        if self.links_in_java() && !is_standard(self.file, dynamic) {
            let (_, method) = self.resolver.loader.method_file(self.method)?;
            return self.call_stub(index, Purpose::CallSite { method, offset: self.code.bytecode }, site);
        }
        let call = call_site(&mut self.resolver.loader, self.class, index).map(Call::Static);
        self.call(site, call)
    }

    /// Whether the library can resolve this class's constants, for which it reads the class file.
    #[inline]
    pub(super) fn links_in_java(&self) -> bool {
        HAS_REFLECTION && !self.resolver.loader.makes_image()
    }

    /// For a call that gives a constant of the type `descriptor`.
    pub(super) fn constant_site(&self, descriptor: &[u8]) -> Site {
        Site {
            first: self.stack.values.len(),
            base: self.stack.top,
            result: ValueKind::of(descriptor),
            fact: Fact::Nothing,
        }
    }

    pub(super) fn call_stub(&mut self, index: u16, purpose: Purpose, site: Site) -> Linked {
        let entry_point = stub_site(&mut self.resolver.loader, self.class, index, purpose);
        self.call(site, entry_point.map(Call::Static))
    }

    fn check_receiver(&mut self, site: Site, interface: ClassId) -> Linked {
        let receiver = self.stack.values[site.first];
        if self.slots.keeps_receiver && receiver.source == Source::Slot(0) && interface == self.class {
            return Ok(());
        }
        self.settle_all();
        let (answer, fits) = (self.stack.top, self.code.new_label());
        self.code.emit(Op::NullCheck, view::Use { a: receiver.home });
        let test = view::TypeTest { dst: answer, a: receiver.home, class: interface, depth: 0 };
        self.code.append(Instruction::new(Op::InstanceOfOther, test), ValueKind::Word);
        self.code.emit(Op::IfNeImm, view::BranchImm { a: answer, b: 0, target: fits });
        let name = kvm_classfile::Dotted(self.resolver.program().class(interface).name());
        let error = error!(IncompatibleClassChangeError, "The receiver does not implement the interface {name}");
        self.throw(Op::Reject, error)?;
        self.code.bind(fits);
        Ok(())
    }

    /// Whether code of this method can only run once `class` is usable, or could not tell that it is not.
    pub(super) fn needs_no_initialization(&self, class: ClassId) -> bool {
        // A constructor or an instance method can be reached while another thread initialises its class.
        let is_own = class == self.class && self.resolver.program().method(self.method).is_static();
        is_own
            || !self.resolver.program().class(class).flags().contains(ClassFlags::RUNS_INITIALIZER)
            || (self.options.initialized)(class)
    }

    fn call(&mut self, site: Site, call: Linked<Call>) -> Linked {
        let entry = |translator: &Self, callee| translator.resolver.program().method(callee).entry();
        let (op, target) = match call {
            Ok(Call::Static(callee) | Call::Direct(callee)) if self.try_intrinsic(site, callee) => return Ok(()),
            Ok(Call::Static(callee))
                if !self.needs_no_initialization(self.resolver.program().method(callee).class_id()) =>
            {
                (Op::CallStaticInit, entry(self, callee))
            }
            Ok(Call::Static(callee) | Call::Direct(callee)) if self.try_inline(site, callee) => return Ok(()),
            Ok(Call::Direct(callee)) if self.stack.values[site.first].fact != Fact::NotNull => {
                (Op::CallDirect, entry(self, callee))
            }
            Ok(Call::Static(callee) | Call::Direct(callee)) => (Op::CallStatic, entry(self, callee)),
            Ok(Call::Virtual(slot, usual)) if self.try_inline_virtual(site, slot, usual) => return Ok(()),
            Ok(Call::Virtual(slot, _)) => (Op::CallVirtual, slot),
            Ok(Call::Interface(method)) => (Op::CallInterface, method.0),
            Err(error) if self.defers(&error) => {
                self.emit_call(site, Op::CallStatic, 0);
                self.resolve_first(true);
                return Ok(());
            }
            Err(error) => {
                self.drop_slots(self.stack.top - site.base);
                return self.fail(error, site.result);
            }
        };
        self.emit_call(site, op, target);
        Ok(())
    }

    pub(super) fn emit_call(&mut self, site: Site, op: Op, callee: u32) {
        let frame = site.base + u32::from(code_header::LINK_SLOTS);
        let [first, second] = self.place_arguments(site, frame);
        self.produce(op, view::Call { first, second, callee, dst: site.base, base: frame }, site.result, site.fact);
    }

    /// Pops the arguments into the callee's `frame`, but for its first two slots. Gives where the call copies those from.
    fn place_arguments(&mut self, site: Site, frame: u32) -> [u32; 2] {
        let mut copied = [frame, frame + 1];
        self.use_spare_slots((self.stack.top - site.base + frame).max(frame + 2));
        while self.stack.values.len() > site.first {
            let argument = self.pop();
            let (place, slots) = (argument.home - site.base, usize::from(argument.kind.slots()));
            match (copied.get_mut(place as usize..place as usize + slots), argument.source) {
                (Some(places), Source::Slot(source)) => {
                    places.iter_mut().zip(source..).for_each(|(place, slot)| *place = slot)
                }
                // Its place may be the home of the next argument, which has left by now.
                _ => self.transfer(argument, frame + place),
            }
        }
        copied
    }

    fn try_intrinsic(&mut self, site: Site, callee: MethodId) -> bool {
        let method = self.resolver.program().method(callee);
        let Some(class) = method.class().name().strip_prefix(b"java/lang/") else { return false };
        let is_callee = |&&(owner, name, descriptor, _): &&(&str, &str, &str, _)| {
            (name.as_bytes(), owner.as_bytes(), descriptor.as_bytes()) == (method.name(), class, method.descriptor())
        };
        match INTRINSICS.iter().find(is_callee) {
            None => return false,
            Some(&(.., Some(op))) if op.input_count() == 1 => self.unary(op, site.result),
            Some(&(.., Some(op))) => self.binary(op, site.result, site.fact),
            Some((.., None)) => {
                let value = self.pop();
                self.push(value.source, site.result, Fact::Nothing);
            }
        }
        true
    }
}
