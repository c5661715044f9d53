//! What a program in the sandbox can read and use.

use std::env;

use crate::source_files::with_jdk;
use crate::{Folder, prints};

#[test]
fn a_folder_that_was_not_named_gives_only_classes() {
    let folder = Folder::new();
    folder.write("out/secret", "text");
    folder.write("out/secret.class", "more");
    let ask = |options: &[&str], variable: Option<&str>| {
        let mut kvm = folder.kvm("");
        kvm.current_dir(folder.path("out")).envs(variable.map(|path| ("CLASSPATH", path))).args(options);
        prints(kvm.args(["app.Facts", "resource:/secret", "resource:../secret.class"]))
    };
    let with_empty_entry = env::join_paths(["absent", ""]).unwrap().into_string().unwrap();
    assert_eq!(ask(&[], None), "text more");
    assert_eq!(ask(&["--sandbox", "-cp", "."], None), "text more");
    assert_eq!(ask(&["--sandbox"], Some("../out")), "text more");
    for path in ["", &with_empty_entry] {
        assert_eq!(ask(&["--sandbox", "-cp", path], None), "null null");
    }
    for variable in [None, Some(""), Some("."), Some(&with_empty_entry)] {
        assert_eq!(ask(&["--sandbox"], variable), "null null");
    }
}

#[test]
fn a_source_file_has_the_files_beside_it_only_outside_the_sandbox() {
    let folder = Folder::new();
    let source = r#"package p; class Guest { public static void main(String[] names) {
        for (String name : names) System.out.print(Guest.class.getResourceAsStream(name) != null); } }"#;
    folder.write("src/p/Guest.java", source);
    folder.write("src/p/beside", "");
    folder.write("here", "");
    assert_eq!(prints(&mut with_jdk(&folder, "src/p/Guest.java beside /here")), "truetrue");
    assert_eq!(prints(&mut with_jdk(&folder, "--sandbox src/p/Guest.java beside /here")), "falsefalse");
}

#[test]
fn javac_loads_no_plug_in_from_the_class_path() {
    let folder = Folder::new();
    folder.write("Guest.java", "class Guest { public static void main(String[] a) { System.out.print(1); } }");
    // javac fails if it tries to load these.
    folder.write("META-INF/services/com.sun.source.util.Plugin", "Absent");
    folder.write("META-INF/services/javax.annotation.processing.Processor", "Absent");
    assert_eq!(prints(&mut with_jdk(&folder, "--sandbox Guest.java")), "1");
}

#[test]
fn the_option_variables_do_not_reach_a_guest() {
    let folder = Folder::new();
    let mut kvm = folder.kvm("--sandbox -Xmx8m -cp out app.Facts property:password megabytes");
    let outcome = kvm_suite::run(kvm.env("_JAVA_OPTIONS", "-Dpassword=secret -Xmx1g")).unwrap();
    assert_eq!(outcome.stdout.trim_ascii(), b"null 8");
    assert!(outcome.stderr.starts_with("kvm: _JAVA_OPTIONS has no effect"), "{}", outcome.stderr);
}

#[test]
fn fuel_threads_and_class_memory_are_limited() {
    let folder = Folder::new();
    assert_eq!(folder.facts("--fuel 1000000", "ran"), "[ran]");
    let outcome = folder.run("--fuel=1000000 -cp out app.Facts spin");
    assert_eq!((outcome.status, &*outcome.stderr), (124, "kvm: the program ran out of fuel; --fuel gives it more\n"));
    assert_eq!(folder.facts("--max-threads 5", "threads"), "4");
    folder.refuses("--class-memory 1k -cp out app.Main", &["OutOfMemoryError"]);
    folder.refuses("--max-threads 0 -cp out app.Main", &["--max-threads 0"]);
}
