//! JADs, and the files of record stores.

use std::hint::black_box;
use std::path::Path;

use kvm_desktop::Descriptor;
use kvm_midp::StoreContents;

/// Reads the input as a JAD. The paths that it gives are not opened.
pub fn jad(input: &[u8]) {
    let descriptor = Descriptor::parse(input);
    let suite = descriptor.suite(None);
    black_box((suite.name(), suite.vendor()));
    assert!(suite.midlets().iter().all(|midlet| !midlet.class.is_empty() && !midlet.class.contains('/')));
    assert!(!descriptor.jar_paths(Path::new("games/input.jad")).is_empty());
}

/// Reads the input as a record store, and again with its checksum added, which a fuzzer would never guess. A store has
/// only one form, so what is accepted must be written back the same.
pub fn records(input: &[u8]) {
    for file in [input, &[input, &crc32fast::hash(input).to_be_bytes()].concat()] {
        if let Ok(store) = StoreContents::parse(file) {
            assert_eq!(store.to_bytes(), file);
        }
    }
}
