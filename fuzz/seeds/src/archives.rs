//! JARs in each form that is shipped, and manifests alone.

use std::io::{Cursor, Seek, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

const MANIFESTS: [&[u8]; 3] = [
    b"Manifest-Version: 1.0\r\nMain-Class: a.Main\r\nClass-Path: input.jar other.j\r\n ar\r\n\r\nName: a\r\nKey: 1\r\n",
    b"\xef\xbb\xbfmain-class:  a/Main \nMIDlet-1: Caf\xe9, /icon.png, a.Main",
    b"Main-Class: Caf\xc3\r \xa9\rClass-Path: .\r",
];

pub fn jars_and_manifests() -> Result<Vec<Vec<u8>>> {
    let mut seeds = Vec::from(MANIFESTS.map(Vec::from));
    for manifest in MANIFESTS {
        for method in [CompressionMethod::Stored, CompressionMethod::Deflated] {
            let options = SimpleFileOptions::default().compression_method(method).last_modified_time(DateTime::DEFAULT);
            let plain = fill(ZipWriter::new(Cursor::new(Vec::new())), options, manifest)?.into_inner();
            seeds.push([b"#!/bin/sh\n", &plain[..], b"trailer"].concat());
            seeds.push(plain);
            seeds.push(fill(ZipWriter::new(Cursor::new(Vec::new())), options.large_file(true), manifest)?.into_inner());
            seeds.push(fill(ZipWriter::new_stream(Vec::new()), options, manifest)?.into_inner());
        }
    }
    Ok(seeds)
}

fn fill<W: Write + Seek>(mut jar: ZipWriter<W>, options: SimpleFileOptions, manifest: &[u8]) -> Result<W> {
    jar.add_directory("META-INF/", options)?;
    let class = kvm_generator::mutant(0).bytes;
    for (name, contents) in [("META-INF/MANIFEST.MF", manifest), ("a/Main.class", &class), ("é.txt", &[b'a'; 200])] {
        jar.start_file(name, options)?;
        jar.write_all(contents)?;
    }
    Ok(jar.finish()?)
}
