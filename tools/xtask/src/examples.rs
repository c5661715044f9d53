//! The JAR of the example that the README runs.

use anyhow::Result;
use kvm_suite::root;

use crate::jar::CommittedJar;

fn jar() -> CommittedJar {
    let folder = root().join("examples").join("mandelbrot");
    CommittedJar {
        task: "examples",
        path: folder.join("mandelbrot.jar"),
        sources: vec![folder.join("Mandelbrot.java")],
        javac_options: &["--release", "17"],
    }
}

pub fn build() -> Result<()> {
    let mut entries = jar().compile(None)?;
    entries.insert("META-INF/MANIFEST.MF".into(), "Manifest-Version: 1.0\r\nMain-Class: Mandelbrot\r\n".into());
    jar().write(entries)
}

#[test]
fn the_jar_matches_its_source() -> Result<()> {
    jar().check()
}
