//! Options, arguments, class names and the exit status.

use std::io::Read;
use std::process::Stdio;
use std::{env, fs};

use crate::{Folder, MAIN, class, prints, refuses};

#[test]
fn the_class_path_comes_from_an_option_the_environment_or_the_working_folder() {
    let folder = Folder::new();
    for option in ["-cp out", "-classpath out/", "--class-path ./out", "--class-path=out"] {
        assert_eq!(prints(folder.kvm(&format!("{option} app.Main")).env("CLASSPATH", "wrong")), "arguments:");
    }
    let search_path = env::join_paths(["absent.jar", "out"]).unwrap();
    assert_eq!(
        prints(folder.kvm("app.Main property java.class.path").env("CLASSPATH", &search_path)),
        search_path.to_str().unwrap()
    );
    assert_eq!(prints(folder.kvm("app/Main").current_dir(folder.path("out"))), "arguments:");
}

#[test]
fn words_after_the_class_belong_to_the_program() {
    let folder = Folder::new();
    let output = prints(folder.kvm("-cp out app.Main -version -cp @x *").args(["", "a b", "é😀"]));
    assert_eq!(output, "arguments: [-version] [-cp] [@x] [*] [] [a b] [é😀]");
}

#[cfg(unix)]
#[test]
fn paths_and_arguments_need_not_be_unicode() {
    use std::os::unix::ffi::OsStrExt;

    let (folder, name) = (Folder::new(), std::ffi::OsStr::from_bytes(b"caf\xe9"));
    assert_eq!(prints(folder.kvm("-cp out app.Main").arg(name)), "arguments: [caf\u{fffd}]");
    // Apple's file systems refuse such a name.
    if cfg!(target_os = "linux") {
        fs::rename(folder.path("out"), folder.path("").join(name)).unwrap();
        assert_eq!(prints(folder.kvm("-cp").arg(name).arg("app.Main")), "arguments:");
    }
}

#[test]
fn properties_are_set_and_override_the_defaults() {
    let folder = Folder::new();
    let cases = [
        ("-Dk=a=b", "k", "a=b"),
        ("-Dk=1 -Dk=2", "k", "2"),
        ("-Dk", "k", ""),
        ("-Dé=ü", "é", "ü"),
        ("", "k", "null"),
        ("", "microedition.configuration", "CLDC-1.1"),
        ("-Duser.name=someone", "user.name", "someone"),
    ];
    for (options, key, value) in cases {
        assert_eq!(folder.prints(&format!("{options} -cp out app.Main property {key}")), value, "{options}");
    }
}

#[test]
fn sizes_limit_the_heap_and_the_stack() {
    let folder = Folder::new();
    let count = |option, task| folder.prints(&format!("{option} -cp out app.Main {task}")).parse::<u32>().unwrap();
    for (option, kilobytes) in [("-heapsize 64k", 64), ("-Xmx1M", 1024), ("-Xmx3145728", 3072)] {
        let fitted = count(option, "heap");
        assert!((kilobytes * 3 / 4..kilobytes).contains(&fitted), "{option}: {fitted}");
    }
    let (small, large) = (count("-Xss64k", "stack"), count("-Xss256k", "stack"));
    assert!((3 * small..5 * small).contains(&large), "{small} and {large}");
    assert_eq!(folder.prints("-Xmx64g -Xss8g -Xms1g -Xint -server -cp out app.Main"), "arguments:");
}

#[test]
fn a_small_program_runs_in_16_kilobytes() {
    assert_eq!(Folder::new().prints("-heapsize 16k -cp out app.Main one"), "arguments: [one]");
}

#[test]
fn assertions_are_off_unless_asked_for() {
    let folder = Folder::new();
    assert_eq!(folder.prints("-cp out app.Main assert"), "unchecked");
    let outcome = folder.run("-ea -cp out app.Main assert");
    assert_eq!(outcome.status, 1);
    assert!(outcome.stderr.contains("java.lang.AssertionError: checked"), "{}", outcome.stderr);
}

#[test]
fn the_exit_status_is_the_programs() {
    let folder = Folder::new();
    for status in [0, 3, 255] {
        let outcome = folder.run(&format!("-cp out app.Main exit {status}"));
        assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (status, &b"unfinished line"[..], ""));
    }
    let outcome = folder.run("-cp out app.Main throw");
    assert_eq!(outcome.status, 1);
    assert_eq!(
        Vec::from_iter(outcome.stderr.lines()),
        [
            "Exception in thread \"main\" java.lang.IllegalStateException: on purpose",
            "\tat app.Main.main(Main.java:19)"
        ]
    );
}

#[test]
fn a_closed_pipe_is_the_programs_to_notice() {
    let folder = Folder::new();
    let mut child = folder.kvm("-cp out app.Main flood").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr.len()), (Some(0), 0));
}

#[test]
fn help_succeeds() {
    assert!(Folder::new().prints("-help").starts_with("Usage: kvm"));
}

#[test]
fn a_bad_option_is_named() {
    let folder = Folder::new();
    let cases: &[(&str, &[&str])] = &[
        ("", &["no class", "-help"]),
        ("-cp out", &["no class"]),
        ("-nonsense app.Main", &["unknown option -nonsense"]),
        ("-Xdriver:fast app.Main", &["-Xdriver:fast"]),
        ("-cp", &["-cp", "class path"]),
        ("-jar", &["-jar"]),
        ("-heapsize", &["-heapsize", "size"]),
        ("-heapsize lots app.Main", &["-heapsize lots"]),
        ("-Xmx-1 app.Main", &["-Xmx-1"]),
        ("-Xss1q app.Main", &["-Xss1q"]),
        ("-Xmx1 -cp out app.Main", &["heap"]),
        ("-D=x app.Main", &["-D=x"]),
        ("--export-api", &["--export-api"]),
        ("--export-api absent/api.jar", &["absent/api.jar"]),
    ];
    cases.iter().for_each(|(line, naming)| folder.refuses(line, naming));
}

#[test]
fn a_main_class_that_cannot_start_is_named_with_the_cause() {
    let folder = Folder::new();
    folder.write("empty/app/Main.class", "");
    folder.write("cut/app/Main.class", &class(MAIN)[..200]);
    let cases: &[(&str, &[&str])] = &[
        ("-cp out app.Absent", &["cannot find", "app.Absent", "`out`"]),
        ("-cp out app.main", &["cannot find", "app.main"]),
        ("-cp otu app.Main", &["app.Main", "otu does not exist"]),
        ("-cp libs/* app.Main", &["libs/* does not exist"]),
        ("-cp out app/Main.class", &["leave out .class"]),
        ("-cp out ../out/app/Main", &["../out/app/Main"]),
        ("-cp out [I", &["[I"]),
        ("-cp out/app Main", &["Main", "wrong name", "app"]),
        ("-cp out lib.Helper", &["lib.Helper", "main"]),
        ("-cp empty app.Main", &["ClassFormatError", "Main"]),
        ("-cp cut app.Main", &["ClassFormatError", "Main"]),
    ];
    cases.iter().for_each(|(line, naming)| folder.refuses(line, naming));
    refuses(folder.kvm("-cp out").arg(""), &["cannot find class ``"]);
    refuses(folder.kvm("-cp out").arg("two\nlines"), &["two\\nlines"]);
}

#[test]
fn the_environment_is_the_programs_unless_it_is_in_the_sandbox() {
    let folder = Folder::new();
    for (option, value) in [("", "a=é"), ("--sandbox", "null")] {
        assert_eq!(prints(folder.kvm(&format!("{option} -cp out app.Main variable KEY")).env("KEY", "a=é")), value);
    }
}
