//! Calls the library's natives directly, past the checks that their Java callers make.

mod fuel;
mod harness;
mod misuse;

use std::collections::BTreeSet;

use harness::Harness;
use kvm_native::NATIVES;

#[test]
fn the_table_has_each_native_of_the_library_once() {
    let declared: BTreeSet<_> = Harness::new(1 << 20).natives().into_iter().map(|(signature, _)| signature).collect();
    let implemented: BTreeSet<_> = NATIVES.iter().map(|native| native.signature.to_owned()).collect();
    assert_eq!(Vec::from_iter(declared.symmetric_difference(&implemented)), [""; 0]);
    assert_eq!(implemented.len(), NATIVES.len());
}
