//! `--bundle`.

use std::fs;
use std::process::Command;

use crate::jars::{MANIFEST, jar};
use crate::{Folder, class, prints, refuses};

const TELL: &str = "app/Tell.class";

/// Runs the bundle `app` in a folder where there is nothing else.
fn ship(folder: &Folder) -> (tempfile::TempDir, Command) {
    let elsewhere = tempfile::tempdir().unwrap();
    let file = elsewhere.path().join(format!("shipped{}", std::env::consts::EXE_SUFFIX));
    fs::rename(folder.path("app"), &file).unwrap();
    let mut command = Command::new(file);
    command.current_dir(&elsewhere);
    (elsewhere, command)
}

#[test]
fn a_bundle_holds_a_jar_with_its_class_path_and_its_options() {
    let folder = Folder::new();
    let manifest = b"Main-Class: app.Tell\nClass-Path: lib/one.jar data/\n";
    folder.write("app.jar", jar(&[(MANIFEST, manifest), (TELL, &class(TELL)), ("note.txt", b"own")]));
    folder.write("lib/one.jar", jar(&[("note.txt", b"library")]));
    folder.write("data/note.txt", "folder");
    assert_eq!(folder.prints("-Dgreeting=hello -ea --bundle app.jar -o app"), "");
    let (_elsewhere, mut shipped) = ship(&folder);
    drop(folder);
    assert_eq!(
        prints(shipped.args(["-version", "@two words"])),
        "hello true [-version, @two words] [own, library, folder]"
    );
}

#[test]
fn a_bundle_holds_a_class_and_the_class_path_that_is_named() {
    let folder = Folder::new();
    folder.prints("-cp out --sandbox --bundle app.Tell -o app");
    assert_eq!(prints(&mut ship(&folder).1), "null false [] []");
}

#[test]
fn mistakes_are_named_and_overwrite_nothing() {
    let folder = Folder::new();
    let contents = jar(&[(MANIFEST, b"Main-Class: app.Tell\n"), (TELL, &class(TELL))]);
    folder.write("app.jar", &contents);
    folder.refuses("--bundle app.jar", &["-o FILE"]);
    folder.refuses("--bundle app.jar -o ./app.jar", &["would be overwritten"]);
    folder.refuses("--bundle app.Tell -o app", &["needs -cp"]);
    folder.refuses("-cp out --bundle app.Absent -o app", &["cannot find class `app.Absent`"]);
    folder.refuses("--bundle app.jar -o absent/app", &["cannot write absent/app"]);
    assert_eq!(fs::read(folder.path("app.jar")).unwrap(), contents);
    assert!(!folder.path("app").exists());
}

#[test]
#[cfg(unix)]
fn a_bundle_that_was_cut_short_says_so() {
    let folder = Folder::new();
    folder.prints("-cp out --bundle app.Tell -o app");
    // A file that this process had open for writing could be busy in another test's child.
    assert!(Command::new("truncate").arg("--size=-100").arg(folder.path("app")).status().unwrap().success());
    refuses(&mut ship(&folder).1, &["damaged", "cut short"]);
}
