//! Searching folders and JARs, and JARs as they are shipped.

use std::fs;
use std::io::{Cursor, Seek, Write};
use std::path::PathBuf;

use kvm_hosted::{ClassPath, Jar};
use kvm_platform::ClassSource;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const MANIFEST: &str = "META-INF/MANIFEST.MF";
const LIMIT: usize = 1000;

type Entries<'a> = &'a [(&'a str, &'a str)];

fn fill<W: Write + Seek>(mut zip: ZipWriter<W>, options: SimpleFileOptions, entries: Entries) -> W {
    for (name, contents) in entries {
        zip.start_file(name, options).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap()
}

fn zipped(options: SimpleFileOptions, entries: Entries) -> Vec<u8> {
    fill(ZipWriter::new(Cursor::new(Vec::new())), options, entries).into_inner()
}

fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}

fn deflated() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Deflated)
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

struct Disk(TempDir);

impl Disk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    fn jar(&self, name: &str, entries: Entries) -> PathBuf {
        self.file(name, zipped(deflated(), entries))
    }

    fn class_path(&self, entries: &[&str]) -> ClassPath {
        ClassPath::new(entries.iter().map(|entry| self.0.path().join(entry)))
    }
}

/// The contents of each of `names`, with `-` for one that is not found.
fn read(class_path: &mut ClassPath, names: &[&str]) -> String {
    let contents = names.iter().map(|name| class_path.read(name, LIMIT).unwrap());
    let texts: Vec<_> =
        contents.map(|it| it.map_or("-".into(), |it| String::from_utf8_lossy(&it).into_owned())).collect();
    texts.join(" ")
}

fn error(class_path: &mut ClassPath, name: &str) -> String {
    class_path.read(name, LIMIT).unwrap_err().to_string()
}

#[test]
fn the_first_entry_wins_and_missing_ones_are_passed_over() {
    let disk = Disk::new();
    disk.file("classes/p/a", "folder");
    disk.jar("app.jar", &[("p/a", "jar"), ("p/b", "jar")]);
    assert_eq!(read(&mut disk.class_path(&["gone", "classes", "app.jar"]), &["p/b", "p/a", "p/c"]), "jar folder -");
    assert_eq!(read(&mut disk.class_path(&["app.jar", "classes"]), &["p/a"]), "jar");
}

#[test]
fn letter_case_counts() {
    let disk = Disk::new();
    disk.file("classes/b.class", "b");
    disk.jar("app.jar", &[("a.class", "lower"), ("A.class", "upper")]);
    let mut class_path = disk.class_path(&["classes", "app.jar"]);
    assert_eq!(read(&mut class_path, &["a.class", "A.class", "B.class", "a.CLASS"]), "lower upper - -");
}

#[test]
fn no_name_leaves_a_folder_or_fails() {
    let disk = Disk::new();
    let outside = disk.file("outside", "outside");
    disk.file("classes/p/a", "a");
    let mut class_path = disk.class_path(&["classes"]);
    let long = "x".repeat(5000);
    for name in
        ["../outside", "p/../../outside", "..\\outside", outside.to_str().unwrap(), "", "p", "p/a/b", "a\0", &long]
    {
        assert_eq!(read(&mut class_path, &[name]), "-", "{name}");
    }
}

#[test]
fn a_wildcard_stands_for_the_jars_of_one_folder() {
    let disk = Disk::new();
    disk.jar("lib/b.JAR", &[("x", "b"), ("y", "b")]);
    disk.jar("lib/a.jar", &[("x", "a")]);
    disk.jar("lib/c.zip", &[("z", "c")]);
    disk.jar("lib/deeper/d.jar", &[("z", "d")]);
    disk.file("lib/z", "loose");
    assert_eq!(read(&mut disk.class_path(&["gone/*", "lib/*"]), &["x", "y", "z"]), "a b -");
}

#[test]
fn jars_open_in_every_shape() {
    let entries: Entries = &[("meta-inf/Manifest.mf", "Main-Class: A"), ("caf?", "odd"), ("é/A.class", "code")];
    let mut zip64 = ZipWriter::new(Cursor::new(Vec::new()));
    zip64.set_raw_zip64_extensible_data_sector(Box::default());
    let zip64 = fill(zip64, deflated().large_file(true), entries).into_inner();
    assert!(zip64.windows(4).any(|window| window == b"PK\x06\x06"));
    let shapes = [
        ("stored", zipped(stored(), entries)),
        ("deflated", zipped(deflated(), entries)),
        ("streamed", fill(ZipWriter::new_stream(Vec::new()), deflated(), entries).into_inner()),
        ("zip64", zip64),
        ("Latin-1 name", replaced(zipped(stored(), entries), b"caf?", b"caf\xe9")),
    ];
    let disk = Disk::new();
    for (shape, bytes) in shapes {
        for (before, after) in [("", ""), ("#!/bin/sh\nexec kvm -jar $0\n", ""), ("", "\0\0PK signature"), ("x", "y")] {
            let path = disk.file("app.jar", [before.as_bytes(), &bytes, after.as_bytes()].concat());
            let jar = Jar::open(path).unwrap_or_else(|error| panic!("{shape}, {before:?}, {after:?}: {error}"));
            assert_eq!(jar.manifest().unwrap().main_class().unwrap(), "A", "{shape}");
            assert_eq!(read(&mut jar.into(), &["é/A.class"]), "code", "{shape}");
        }
    }
}

#[test]
fn a_jar_is_read_by_its_directory_whatever_else_it_says() {
    let whole = zipped(stored(), &[("a", "first"), ("b", "b"), ("c", "last"), ("D.class?", "code")]);
    let whole = replaced(replaced(whole, b"clast", b"alast"), b"D.class?", b"D.class/");
    let records = Vec::from_iter((0..whole.len()).filter(|&at| whole[at..].starts_with(b"PK\x01\x02")));
    let end = whole.len() - 22;
    let patched = |bytes: &[u8], at: usize, new: &[u8]| [&bytes[..at], new, &bytes[at + new.len()..]].concat();
    let whole = patched(&whole, records[2] + 46, b"a");
    let commented = |comment: &[u8]| [&patched(&whole, end + 20, &[comment.len() as u8]), comment].concat();
    // The last record gets the field, which makes the directory longer.
    let with_extra = |extra: &[u8]| {
        let bytes = patched(&whole, records[3] + 30, &[extra.len() as u8]);
        let bytes = patched(&bytes, end + 12, &((end - records[0] + extra.len()) as u16).to_le_bytes());
        [&bytes[..end], extra, &bytes[end..]].concat()
    };
    let shapes = [
        ("too few entries", patched(&whole, end + 8, &[1, 0, 1, 0])),
        ("too many entries", patched(&whole, end + 8, &[9, 0, 9, 0])),
        ("disk numbers", patched(&whole, end + 4, &[3, 0, 2, 0])),
        ("an end record in the comment", commented(&[&b"PK\x05\x06"[..], &[0; 30]].concat())),
        ("a signature at the end", commented(b"PK\x05\x06")),
        ("another JAR before it", [replaced(whole.clone(), b"last", b"gone"), whole.clone()].concat()),
        ("a short Unicode path", with_extra(b"\x75\x70\x01\0\x01")),
        ("an empty zip64 field", with_extra(b"\x01\0\0\0")),
        ("a field past the end", with_extra(b"\x55\x54\xff\0a")),
    ];
    let disk = Disk::new();
    for (shape, bytes) in shapes {
        let jar = Jar::open(disk.file("app.jar", bytes)).unwrap_or_else(|error| panic!("{shape}: {error}"));
        assert_eq!(read(&mut jar.into(), &["a", "b", "D.class"]), "last b code", "{shape}");
    }
    assert!(Jar::open(disk.jar("empty.jar", &[])).unwrap().manifest().is_none());
}

#[test]
fn a_multi_release_jar_gives_the_newest_file_up_to_its_release() {
    let files = ["9/a", "21/a", "26/a", "25/b", "8/c", "7/d", "011/d", "11/META-INF/e"];
    let files = files.map(|file| (format!("META-INF/versions/{file}"), file));
    let disk = Disk::new();
    let open = |manifest| {
        let mut entries = vec![(MANIFEST, manifest), ("a", "base")];
        entries.extend(files.iter().map(|(name, contents)| (name.as_str(), *contents)));
        ClassPath::new([disk.jar("app.jar", &entries)])
    };
    let (names, manifest) = (["a", "b", "c", "d", "META-INF/e"], "multi-release: TRUE");
    assert_eq!(read(&mut open(manifest), &names), "21/a 25/b 8/c - -");
    assert_eq!(read(&mut open(manifest).for_release(17), &names), "9/a - 8/c - -");
    assert_eq!(read(&mut open(manifest).for_release(8), &names), "base - - - -");
    assert_eq!(read(&mut open("Multi-Release: yes"), &names), "base - - - -");
    assert_eq!(Vec::from_iter(open(manifest).files().unwrap()), [MANIFEST, "a", "b", "c"]);
}

#[cfg(unix)]
#[test]
fn no_link_takes_a_confined_resource_out_of_its_folder() {
    let disk = Disk::new();
    disk.file("outside/a", "outside");
    disk.file("classes/b", "inside");
    let links = [
        ("outside", "classes/folder"),
        ("outside/a", "classes/file"),
        ("classes/b", "classes/near"),
        ("outside", "classes/all.jar"),
    ];
    for (target, link) in links {
        std::os::unix::fs::symlink(disk.0.path().join(target), disk.0.path().join(link)).unwrap();
    }
    let found = |mut path: ClassPath| {
        ["folder/a", "file", "near", "a"].map(|it| path.read_resource(it, LIMIT).unwrap().is_some())
    };
    assert_eq!(found(disk.class_path(&["classes"])), [true, true, true, false]);
    assert_eq!(found(disk.class_path(&["classes", "classes/*"]).confined()), [false, false, true, false]);
    assert_eq!(read(&mut disk.class_path(&["classes"]).confined(), &["file"]), "outside");
}

#[test]
fn class_path_attributes_are_followed_depth_first_through_cycles() {
    let disk = Disk::new();
    let references = "Class-Path: gone.jar  lib/my%20li\n b.jar  http:second.jar //elsewhere/second.jar data/ app.jar";
    let app = disk.jar("app.jar", &[(MANIFEST, references)]);
    disk.jar("lib/my lib.jar", &[(MANIFEST, "Class-Path: ../app.jar ./100%.jar"), ("a", "lib")]);
    disk.jar("lib/100%.jar", &[("a", "inner"), ("b", "inner")]);
    disk.file("data/b", "data");
    disk.file("data/c", "data");
    disk.jar("second.jar", &[("c", "second"), ("d", "second")]);
    let names = ["a", "b", "c", "d", "e"];
    assert_eq!(read(&mut Jar::open(app).unwrap().into(), &names), "lib inner data - -");
    assert_eq!(read(&mut disk.class_path(&["app.jar", "second.jar"]), &names), "lib inner data second -");
}

#[cfg(unix)]
#[test]
fn class_path_attributes_take_absolute_urls_and_start_from_the_real_jar() {
    let disk = Disk::new();
    let [a, b, c] = ["a", "b", "c"].map(|name| disk.jar(&format!("{name}.jar"), &[(name, name)]).display().to_string());
    let app = disk.jar("real/app.jar", &[(MANIFEST, &format!("Class-Path: {a} file:{b} FILE://{c} d.jar"))]);
    disk.jar("real/d.jar", &[("d", "d")]);
    std::os::unix::fs::symlink(app, disk.0.path().join("link.jar")).unwrap();
    assert_eq!(read(&mut disk.class_path(&["link.jar"]), &["a", "b", "c", "d"]), "a b c d");
}

#[test]
fn a_confined_class_path_attribute_reaches_only_jars_beside_its_own() {
    let disk = Disk::new();
    let manifest = "Class-Path: . folder.jar/ ../far.jar private.zip lib/near.jar";
    let jar = disk.jar("app/app.jar", &[(MANIFEST, manifest)]);
    disk.file("app/a", "beside");
    disk.file("app/folder.jar/b", "below");
    disk.jar("far.jar", &[("c", "far")]);
    disk.jar("app/private.zip", &[("d", "zipped")]);
    disk.jar("app/lib/near.jar", &[("e", "near")]);
    let found = |mut path: ClassPath| ["a", "b", "c", "d", "e"].map(|name| path.read(name, LIMIT).unwrap().is_some());
    assert_eq!(found(ClassPath::new([&jar])), [true; 5]);
    assert_eq!(found(ClassPath::new([&jar]).confined()), [false, false, false, false, true]);
    assert_eq!(found(ClassPath::from(Jar::open(jar).unwrap()).confined()), [false, false, false, false, true]);
}

#[test]
fn a_class_path_attribute_cannot_multiply_a_search() {
    let disk = Disk::new();
    let with =
        |count| ClassPath::new([disk.jar("a.jar", &[(MANIFEST, &format!("Class-Path:{}", " .".repeat(count)))])]);
    let mut class_path = with(10_000);
    assert_eq!((class_path.read("absent", LIMIT).unwrap(), class_path.entries().count()), (None, 2));
    assert!(error(&mut with(10_001), "absent").contains("limit of 10000 entries"));
}

#[test]
fn a_broken_jar_is_named_when_a_search_finds_nothing() {
    let disk = Disk::new();
    let whole = zipped(deflated(), &[("a", "a")]);
    disk.file("classes/b", "b");
    for bytes in [&b""[..], b"<html>Not found</html>", &whole[..whole.len() - 30]] {
        disk.file("broken.jar", bytes);
        let mut class_path = disk.class_path(&["broken.jar", "classes"]);
        assert_eq!(read(&mut class_path, &["b"]), "b");
        assert!(error(&mut class_path, "a").contains("broken.jar: it is damaged, or not a ZIP archive"));
    }
}

#[test]
fn a_damaged_entry_is_named() {
    let disk = Disk::new();
    disk.file("app.jar", replaced(zipped(stored(), &[("A.class", "good"), ("b", "b")]), b"good", b"evil"));
    let mut class_path = disk.class_path(&["app.jar"]);
    let message = error(&mut class_path, "A.class");
    assert!(["A.class in ", "app.jar", "checksum"].iter().all(|part| message.contains(part)), "{message}");
    assert_eq!(read(&mut class_path, &["b"]), "b");
    assert_eq!(read(&mut class_path.ignoring_checksums(), &["A.class"]), "evil");
}

#[test]
fn the_size_limit_holds_even_if_a_jar_understates_the_size() {
    let disk = Disk::new();
    let (fits, large) = ("x".repeat(LIMIT), "x".repeat(0x12345));
    disk.file("classes/fits", &fits);
    disk.file("classes/large", &large);
    let honest = zipped(deflated(), &[("fits", &fits), ("large", &large)]);
    disk.file("honest.jar", &honest);
    disk.file("lying.jar", replaced(honest, &0x12345u32.to_le_bytes(), &10u32.to_le_bytes()));
    for root in ["classes", "honest.jar", "lying.jar"] {
        let mut class_path = disk.class_path(&[root]);
        assert_eq!(read(&mut class_path, &["fits"]), fits);
        let message = error(&mut class_path, "large");
        assert!(
            message.contains(root) && (root == "lying.jar" || message.contains("limit of 1000 bytes")),
            "{message}"
        );
    }
}
