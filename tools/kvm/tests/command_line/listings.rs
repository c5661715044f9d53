//! What tells of a program without running it: `--disassemble` and `--verify`.

use std::fs;

use crate::jars::jar;
use crate::{Folder, HELPER, MAIN, assert_in_order, class};

const NEEDY: &str = "app/Needy.class";
const POLITE: &str = "lib/Polite.class";
const WATCHED: &str = "app/Watched.class";

/// `Watched`, in which `square` multiplies its `int` as a reference.
fn ill_typed() -> Vec<u8> {
    const ILOAD_0: u8 = 0x1a;
    const ALOAD_0: u8 = 0x2a;
    const IMUL: u8 = 0x68;
    let mut bytes = class(WATCHED);
    let square = bytes.windows(3).position(|it| it == [ILOAD_0, ILOAD_0, IMUL]).unwrap();
    bytes[square] = ALOAD_0;
    bytes
}

#[test]
fn bytecode_stands_beside_its_register_code() {
    let listing = Folder::new().prints("-cp out --disassemble app.Watched.square app/Watched.name");
    let rows = Vec::from_iter(listing.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")));
    assert_eq!([&rows[0], &rows[2], &rows[3]], ["app.Watched.square(I)I", "0: iload 0 |", "1: iload 0 |"]);
    assert!(rows[4].starts_with("2: imul | 0: IMul ") && rows[4].contains("r0, r0"), "{listing}");
    let name = ["app.Watched.name(I)", "tableswitch 1: ", "TableSwitch", ", 3 -> ", r#"ldc "small\n""#, "ConstString"];
    assert_in_order(&listing, &name);
    assert_eq!(listing.matches("catch java.lang.ArithmeticException in ").count(), 2, "{listing}");
}

#[test]
fn whole_classes_jars_and_the_library_can_be_disassembled() {
    let folder = Folder::new();
    let methods = ["app.Needy.<init>()V", "app.Needy.beep()V\n  has no bytecode", "new java.awt.Point", "Fail "];
    assert_in_order(&folder.prints("-cp out --disassemble app.Needy"), &methods);
    folder.write("app.jar", jar(&[("META-INF/MANIFEST.MF", b"Main-Class: app.Main"), (MAIN, &class(MAIN))]));
    assert!(folder.prints("--disassemble app.jar").starts_with("app.Main.<init>()V"));
    assert!(folder.prints("--disassemble -jar app.jar app.Main.main").starts_with("app.Main.main("));
    let overloads = folder.prints("--disassemble java.lang.Math.abs");
    assert!(
        overloads.contains("java.lang.Math.abs(I)I") && overloads.contains("java.lang.Math.abs(J)J"),
        "{overloads}"
    );

    folder.write("out/app/Watched.class", ill_typed());
    assert_in_order(&folder.prints("-cp out --disassemble app.Watched.square"), &["aload 0", "VerifyError"]);
    folder.refuses("-cp out --disassemble app.Absent.run", &["cannot find", "app.Absent.run"]);
    folder.refuses("-cp out --disassemble app.Main.absent", &["app.Main declares no method `absent`"]);
    folder.refuses("--disassemble", &["--disassemble needs"]);
}

#[test]
fn a_sound_jar_passes_with_what_it_names_or_is_given() {
    let folder = Folder::new();
    let summary = "1 classes, 5 methods: 0 invalid, 0 missing";
    folder.write("app.jar", jar(&[(MAIN, &class(MAIN)), ("module-info.class", b""), ("notes.txt", b"")]));
    assert_eq!(folder.prints("-cp out --verify app.jar"), summary);
    folder.write("helper.jar", jar(&[(HELPER, &class(HELPER)), (NEEDY, &class(NEEDY))]));
    folder.write("app.jar", jar(&[("META-INF/MANIFEST.MF", b"Class-Path: helper.jar"), (MAIN, &class(MAIN))]));
    assert_eq!(folder.prints("--verify -jar app.jar"), summary);
}

#[test]
fn the_test_of_a_receiver_is_not_listed_as_a_fault() {
    let folder = Folder::new();
    folder.write("app.jar", jar(&[(POLITE, &class(POLITE))]));
    assert_eq!(folder.prints("--verify app.jar"), "1 classes, 2 methods: 0 invalid, 0 missing");
}

#[test]
fn all_that_is_invalid_or_missing_is_listed_with_its_users() {
    let folder = Folder::new();
    folder.write("out/app/Watched.class", ill_typed());
    folder.write("out/app/Cut.class", &class(MAIN)[..100]);
    fs::remove_file(folder.path("out").join(HELPER)).unwrap();
    let outcome = folder.run("--verify out");
    assert_eq!((outcome.status, &*outcome.stderr), (1, ""));
    let report = [
        "Invalid:\n  ClassFormatError: app/Cut",
        "\n      in app.Cut\n  VerifyError: ",
        "\n      in app.Watched.square\nMissing:\n",
        "  NoSuchMethodError: 'java.nio.channels.Channel java.lang.System.inheritedChannel()'\n      in app.Needy\n",
        "  class java.awt.Point\n      in app.Needy.point\n",
        "  class lib.Helper\n      in app.Main.main\n      in app.Needy.main\n",
        "  native method app.Needy.beep\n",
        ": 2 invalid, ",
    ];
    assert_in_order(&String::from_utf8(outcome.stdout).unwrap(), &report);
}

#[test]
fn what_cannot_be_verified_is_named() {
    let folder = Folder::new();
    folder.write("text.jar", "text");
    folder.write("empty.jar", jar(&[]));
    folder.refuses("--verify absent.jar", &["absent.jar"]);
    folder.refuses("--verify out text.jar", &["text.jar", "not a ZIP archive"]);
    folder.refuses("--verify empty.jar", &["empty.jar has no class files"]);
    folder.refuses("--verify", &["--verify needs"]);
}
