//! Which classes run their `assert` statements.

use alloc::string::String;
use alloc::vec::Vec;

use kvm_classfile::mutf8;

/// Exceptions to the machine's one setting. They are kept as its [state](kvm_interp::native::Context::state).
#[derive(Debug, Default)]
pub struct AssertionRules {
    /// What holds for the library's classes that no rule names.
    pub library: bool,
    /// The program has told a class loader about assertions, so those have the last word.
    pub(crate) asks_loaders: bool,
    /// A class or a package, with slashes. A package ends with one, and the unnamed package is just that.
    rules: Vec<(Vec<u8>, bool)>,
}

impl AssertionRules {
    /// Adds a rule for `a.Class`, for `a.package...` with the packages below it, or for the unnamed package, `...`.
    pub fn add(&mut self, scope: &str, enabled: bool) {
        let (name, end) = scope.strip_suffix("...").map_or((scope, ""), |package| (package, "/"));
        let name: String = name.replace('.', "/") + end;
        self.rules.push((mutf8::from_str(&name), enabled));
    }

    /// The narrowest rule counts, and of two for one scope, the last.
    pub(crate) fn get(&self, class: &[u8]) -> Option<bool> {
        let closeness = |scope: &[u8]| match scope {
            b"/" => (!class.contains(&b'/')).then_some(0),
            [.., b'/'] => class.starts_with(scope).then_some(scope.len()),
            _ => (class == scope).then_some(usize::MAX),
        };
        let matching = self.rules.iter().filter_map(|(scope, enabled)| Some((closeness(scope)?, *enabled)));
        matching.max_by_key(|&(closeness, _)| closeness).map(|(_, enabled)| enabled)
    }
}
