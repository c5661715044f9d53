//! `-jar`, and JARs on the class path. The tests of `kvm-hosted` cover each shape of archive and manifest.

use std::io::{Cursor, Write};

use kvm_suite::{files, root};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Folder, HELPER, MAIN, class, prints};

pub const MANIFEST: &str = "META-INF/MANIFEST.MF";

/// Streamed and deflated, as the `jar` tool writes them.
pub fn jar(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new_stream(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner().into_inner()
}

fn application(manifest: &[u8]) -> Vec<u8> {
    jar(&[(MANIFEST, manifest), (MAIN, &class(MAIN))])
}

#[test]
fn the_readmes_example_runs() {
    let example = root().join("examples/mandelbrot");
    let expected = String::from_utf8(files::read(&example.join("Mandelbrot.expected")).unwrap()).unwrap();
    let output = prints(Folder::new().kvm("-jar").arg(example.join("mandelbrot.jar")));
    assert_eq!(Vec::from_iter(output.lines()), Vec::from_iter(expected.lines()));
}

#[test]
fn a_jar_runs_in_each_way_of_naming_it() {
    let folder = Folder::new();
    folder.write("lib/app.jar", application(b"Main-Class: app/Main\n"));
    for start in
        ["-jar lib/app.jar", "-jar -ea lib/app.jar", "lib/app.jar", "-cp lib/app.jar app.Main", "-cp lib/* app.Main"]
    {
        assert_eq!(folder.prints(&format!("{start} -jar")), "arguments: [-jar]", "{start}");
    }
}

#[test]
fn an_untidy_jar_runs_like_a_tidy_one() {
    let manifest =
        b"\xef\xbb\xbfVendor: Caf\xe9\rMAIN-CLASS:  app.M\r ain  \rclass-path: my%20libs/helper.jar absent.jar";
    let archive = jar(&[(MAIN, &class(MAIN)), ("meta-inf/manifest.mf", manifest)]);
    let folder = Folder::new();
    folder.write("dist/app", [b"#!/bin/sh\nexec kvm -jar \"$0\"\n", &archive[..], b"\0\0signed"].concat());
    folder.write("dist/my libs/helper.jar", jar(&[(HELPER, &class(HELPER))]));
    assert_eq!(folder.prints("-jar dist/app library"), "helper");
}

#[test]
fn a_jar_is_the_whole_class_path_and_a_missing_class_harms_only_its_user() {
    let folder = Folder::new();
    folder.write("app.jar", application(b"Main-Class: app.Main\n"));
    assert_eq!(folder.prints("-cp out -jar app.jar property java.class.path"), "app.jar");
    let outcome = folder.run("-cp out -jar app.jar library");
    assert_eq!(outcome.status, 1);
    assert!(outcome.stderr.contains("java.lang.NoClassDefFoundError: lib/Helper"), "{}", outcome.stderr);
}

#[test]
fn a_sandboxed_jar_reaches_no_folder_through_its_manifest() {
    let folder = Folder::new();
    folder.write("app.jar", application(b"Main-Class: app.Main\nClass-Path: out/\n"));
    assert_eq!(folder.prints("-jar app.jar library"), "helper");
    assert!(folder.run("--sandbox -jar app.jar library").stderr.contains("NoClassDefFoundError: lib/Helper"));
}

#[test]
fn a_wildcard_is_spelled_out_in_the_property() {
    let folder = Folder::new();
    folder.write("app.jar", application(b""));
    assert_eq!(folder.prints("-cp * app.Main property java.class.path"), "app.jar");
}

#[test]
fn a_multi_release_jar_runs_and_is_verified_in_its_newest_version() {
    let folder = Folder::new();
    let manifest = b"Main-Class: app.Main\nMulti-Release: true\n";
    let versioned = format!("META-INF/versions/21/{MAIN}");
    folder.write(
        "app.jar",
        jar(&[(MANIFEST, manifest), (MAIN, b"old"), (&versioned, &class(MAIN)), (HELPER, &class(HELPER))]),
    );
    assert_eq!(folder.prints("-jar app.jar"), "arguments:");
    assert!(folder.prints("--verify app.jar").starts_with("2 classes"));
    for option in ["-Djdk.util.jar.version=17", "-Djdk.util.jar.enableMultiRelease=false"] {
        folder.refuses(&format!("{option} -jar app.jar"), &["ClassFormatError"]);
    }
}

#[test]
fn a_wrong_checksum_stops_only_verify() {
    let folder = Folder::new();
    let mut bytes = application(b"Main-Class: app.Main\n");
    let record = bytes.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
    bytes[record + 16] ^= 1;
    folder.write("app.jar", bytes);
    assert_eq!(folder.prints("-jar app.jar"), "arguments:");
    assert!(String::from_utf8_lossy(&folder.run("--verify app.jar").stdout).contains("checksum"));
}

#[cfg(feature = "midp")]
#[test]
fn a_jar_with_a_main_class_and_a_midlet_plays_unless_it_is_run_as_by_java() {
    let folder = Folder::new();
    folder.write("app.jar", application(b"Main-Class: app.Main\nMIDlet-1: Game,,Game\n"));
    assert_eq!(folder.prints("-jar app.jar --headless"), "arguments: [--headless]");
    for line in ["app.jar --headless", "--headless -jar app.jar"] {
        assert!(folder.run(line).stderr.contains("cannot start Game"), "{line}");
    }
}

#[test]
fn a_bad_jar_is_named_with_the_cause() {
    let folder = Folder::new();
    let whole = application(b"Main-Class: app.Main\n");
    let mut damaged = whole.clone();
    let contents = whole.windows(MAIN.len()).position(|window| window == MAIN.as_bytes()).unwrap() + MAIN.len();
    damaged[contents..][..8].fill(0xff);
    let cases = [
        (Vec::new(), "not a ZIP archive"),
        (b"<html>404</html>".to_vec(), "not a ZIP archive"),
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (damaged, "app/Main.class"),
        (jar(&[(MAIN, &class(MAIN))]), "no META-INF/MANIFEST.MF"),
        (application(b"Manifest-Version: 1.0\n"), "no Main-Class"),
        (application(b"Main-Class: app.Main\nLauncher-Agent-Class: A\n"), "no agents"),
        (application(b"Main-Class: app.Absent\n"), "app.Absent"),
        (application(b"Main-Class: app.Main.class\n"), "leave out .class"),
    ];
    for (bytes, cause) in cases {
        folder.write("bad.jar", bytes);
        folder.refuses("-jar bad.jar", &["bad.jar", cause]);
    }
    folder.refuses("-jar absent.jar", &["absent.jar"]);
    folder.refuses("-jar out", &["out", "not a regular file"]);
    folder.write("bad.jar", "text");
    folder.refuses("-cp bad.jar app.Main", &["bad.jar", "not a ZIP archive"]);
}
