//! JAR files and manifests.

use std::hint::black_box;

use kvm_hosted::{ClassPath, Jar, Manifest};
use kvm_platform::ClassSource;

const ENTRY_LIMIT: usize = 1 << 20;

/// Reads the input as a manifest, and then as a JAR with all its entries.
pub fn jar(input: &[u8]) {
    black_box(Manifest::parse(input).main_class());
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("input.jar");
    std::fs::write(&path, input).expect("room for the input");
    let Ok(jar) = Jar::open(path) else { return };
    black_box(jar.manifest().map(Manifest::main_class));
    if jar.manifest().and_then(|manifest| manifest.get("Class-Path")).is_some_and(may_leave_folder) {
        return;
    }
    let mut class_path = ClassPath::from(jar);
    for name in class_path.files().unwrap_or_default() {
        let contents = class_path.read(&name, ENTRY_LIMIT).ok().flatten();
        assert!(contents.is_none_or(|bytes| bytes.len() <= ENTRY_LIMIT));
    }
}

/// `Class-Path` is followed, and the fuzzer must not wander over the machine's files.
fn may_leave_folder(class_path: &str) -> bool {
    class_path.contains(['/', '\\', ':', '%']) || class_path.contains("..")
}
