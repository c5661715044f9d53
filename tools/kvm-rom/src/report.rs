//! What the ROMizer tells of an image: its unresolved references, and the size of each part with why it is there.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kvm_classfile::{Dotted, Text};
use kvm_image::isa::{Op, view};
use kvm_image::{Access, ClassId, Known, MethodId, Program};

use crate::copy::Sizes;
use crate::kept::{Kept, Why};

/// How many links of the chain from a root to an unresolved reference are shown.
const CHAIN_LENGTH: usize = 12;

/// An instruction that throws. If a class is missing, the message is its name.
pub(crate) struct Failing {
    kind: ClassId,
    pub message: String,
    pub method: MethodId,
    /// The method, with its file and line.
    pub place: String,
}

pub(crate) struct Reporter<'a> {
    pub program: &'a Program,
    pub kept: &'a Kept,
}

impl Reporter<'_> {
    fn class(&self, id: ClassId) -> String {
        Dotted(self.program.class(id).name()).to_string()
    }

    /// A method without its class, as a keep-rule spells it.
    fn member(&self, id: MethodId) -> String {
        let method = self.program.method(id);
        format!("#{}{}", Text(method.name()), Text(method.descriptor()))
    }

    fn method(&self, id: MethodId) -> String {
        self.class(self.program.method(id).class_id()) + &self.member(id)
    }

    fn why(&self, why: &Why) -> String {
        match why {
            Why::Vm => "the VM".to_owned(),
            Why::MainClass => "the main class".to_owned(),
            Why::Rule(rule) => format!("keep-rule {rule}"),
            Why::Method(method) => self.method(*method),
            Why::Class(class) => self.class(*class),
        }
    }

    /// Each instruction of kept code that throws a `LinkageError` when it is reached.
    pub fn failures(&self) -> Vec<Failing> {
        let mut found = Vec::new();
        for method in self.kept.running().map(|id| self.program.method(id)) {
            for (address, failure) in method.instructions().filter(|(_, it)| it.op == Op::Fail) {
                let view::Failure { error, message } = failure.view();
                let kind = match error {
                    kind if kind == Known::ClassNotFoundException.id() => Known::NoClassDefFoundError.id(),
                    kind => kind,
                };
                let message = Text(self.program.text(message)).to_string();
                let line = method.tables().map_or(0, |tables| tables.position(address - method.entry()).line);
                let file = method.class().source_file().filter(|_| line != 0);
                let line = file.map(|file| format!(" ({}:{line})", Text(file))).unwrap_or_default();
                found.push(Failing { kind, message, method: method.id(), place: self.method(method.id()) + &line });
            }
        }
        found
    }

    /// The error, and the chain of those who need its code.
    pub fn explain(&self, Failing { kind, message, method, place }: &Failing) -> String {
        let kind = Text(self.program.class(*kind).simple_name());
        format!("{kind}: {message}\n    needed by {place}{}", self.chain(*method))
    }

    /// The failures, but for those that an `omitted` class is meant to cause.
    pub fn unresolved(&self, omitted: &BTreeSet<String>) -> Vec<String> {
        let unmeant = self.failures().into_iter().filter(|failure| !omitted.contains(&failure.message));
        BTreeSet::from_iter(unmeant.map(|failure| self.explain(&failure))).into_iter().collect()
    }

    fn chain(&self, method: MethodId) -> String {
        let next = |why: &&Why| match why {
            Why::Method(method) => Some(&self.kept.methods[method].why),
            Why::Class(class) => Some(&self.kept.classes[class].why),
            _ => None,
        };
        let chain = std::iter::successors(Some(&self.kept.methods[&method].why), next).take(CHAIN_LENGTH);
        chain.map(|why| format!("\n    needed by {}", self.why(why))).collect()
    }

    /// The size report of an image of `total` bytes.
    pub fn sizes(&self, sizes: &Sizes, resources: &[(&[u8], &[u8])], total: usize) -> String {
        let in_classes: usize = sizes.classes.values().sum();
        let in_resources: usize = resources.iter().map(|(path, contents)| path.len() + contents.len()).sum();
        let is_native = |id: &MethodId| self.program.method(*id).access().contains(Access::NATIVE);
        let natives: BTreeSet<_> = self.kept.running().filter(is_native).map(|id| self.method(id)).collect();
        let mut lines = vec![
            format!("{total:8}  bytes in all"),
            format!("{in_classes:8}  in {} classes with {} methods", sizes.classes.len(), self.kept.methods.len()),
            format!("{in_resources:8}  in {} resources", resources.len()),
            format!("{:8}  in the header and indexes", total - in_classes - in_resources),
            "\nClasses, and the code of their methods. After <- is who first needed each.".to_owned(),
        ];

        let mut methods = BTreeMap::<ClassId, Vec<_>>::new();
        for (&id, kept) in &self.kept.methods {
            let entry = (Reverse(sizes.methods.get(&id).copied().unwrap_or(0)), self.member(id), self.why(&kept.why));
            methods.entry(self.program.method(id).class_id()).or_default().push(entry);
        }
        let classes: BTreeSet<_> =
            sizes.classes.iter().map(|(&id, &size)| (Reverse(size), self.class(id), id)).collect();
        for (Reverse(size), name, id) in classes {
            lines.push(format!("{size:8}  {name} <- {}", self.why(&self.kept.classes[&id].why)));
            let methods = BTreeSet::from_iter(methods.remove(&id).unwrap_or_default());
            lines.extend(methods.iter().map(|(Reverse(size), name, why)| format!("{size:14}  {name} <- {why}")));
        }

        lines.push("\nResources. A slash and the name of a class is its reflective data.".to_owned());
        lines.extend(
            resources.iter().map(|(path, contents)| format!("{:8}  {}", path.len() + contents.len(), Text(path))),
        );
        lines.push("\nNatives that the VM must have.".to_owned());
        lines.extend(natives.iter().map(|native| format!("{:8}  {native}", "")));
        lines.join("\n") + "\n"
    }
}
