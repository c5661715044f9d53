//! Small JARs that ask for much, under a cap on the memory of the process.

use std::io::{Cursor, Write};
use std::process::Command;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::jars::{MANIFEST, jar};
use crate::{Folder, MAIN, class, prints, refuses};

const GIGABYTE: u32 = 1 << 30;

fn capped(folder: &Folder, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 600000 && exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_kvm")]);
    shell.current_dir(folder.path("")).args(line.split(' '));
    shell
}

/// A gigabyte of zeros in the fixed codes of RFC 1951, which is quicker than compressing them.
fn deflated_zeros() -> Vec<u8> {
    let (last_block, zero, repeat_258, end_and_padding) = ((0b011, 3), (0b1100, 8), (0b1010_0011, 13), (0, 14));
    let repeats = std::iter::repeat_n(repeat_258, GIGABYTE as usize / 258);
    let (mut bytes, mut pending, mut count) = (Vec::new(), 0u32, 0);
    for (code, length) in [last_block, zero].into_iter().chain(repeats).chain([end_and_padding]) {
        (pending, count) = (pending | code << count, count + length);
        while count >= 8 {
            bytes.push(pending as u8);
            (pending, count) = (pending >> 8, count - 8);
        }
    }
    bytes
}

/// A JAR with one entry, which inflates to a gigabyte and claims to have `size` bytes.
fn bomb(name: &str, size: u32) -> Vec<u8> {
    const DEFLATED: u8 = 8;
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored)).unwrap();
    zip.write_all(&deflated_zeros()).unwrap();
    let mut bytes = zip.finish().unwrap().into_inner();
    let directory = bytes.windows(4).rposition(|window| window == b"PK\x01\x02").unwrap();
    for method in [8, directory + 10] {
        bytes[method] = DEFLATED;
        bytes[method + 14..][..4].copy_from_slice(&size.to_le_bytes());
    }
    bytes
}

#[test]
fn an_entry_that_inflates_to_a_gigabyte_is_refused_under_a_cap() {
    let folder = Folder::new();
    for (name, limit) in [(MAIN, "limit of 33554432 bytes"), (MANIFEST, "limit of 16777216 bytes")] {
        folder.write("bomb.jar", bomb(name, GIGABYTE));
        refuses(&mut capped(&folder, "-cp bomb.jar app.Main"), &[name, limit]);
        folder.write("bomb.jar", bomb(name, 100));
        refuses(&mut capped(&folder, "-cp bomb.jar app.Main"), &["cannot read", name]);
    }
}

#[test]
fn a_manifest_of_millions_of_lines_is_read_under_a_cap() {
    let folder = Folder::new();
    let manifest = "a:\n".repeat(5_000_000) + "Main-Class: app.Main";
    folder.write("long.jar", jar(&[(MANIFEST, manifest.as_bytes()), (MAIN, &class(MAIN))]));
    assert_eq!(prints(&mut capped(&folder, "-jar long.jar")), "arguments:");
}
