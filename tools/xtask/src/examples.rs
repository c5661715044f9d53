//! The JARs of the examples.

use anyhow::Result;
use kvm_suite::{files, root};

use crate::jar::CommittedJar;

/// Each JAR, with its main class.
fn jars() -> Result<Vec<(CommittedJar, &'static str)>> {
    // A folder, the part of it that has the sources, and the JAR's path in it.
    let jars = [
        ("examples/mandelbrot", "", "mandelbrot.jar", "Mandelbrot"),
        ("crates/kvm-core/examples", "java", "examples.jar", "Greeter"),
        ("crates/kvm-core/examples/tariffs", "flat", "flat.jar", "Tariff"),
        ("crates/kvm-core/examples/tariffs", "tiered", "tiered.jar", "Tariff"),
        ("examples/maze-robot", "", "robot.jar", "robot.Pilot"),
        ("platforms/bare-metal/firmware/hello", "", "hello.jar", "Hello"),
    ];
    let describe = |(folder, part, name, main_class)| {
        let folder = root().join(folder);
        let (path, sources) = (folder.join(name), files::below(&folder.join(part), "java")?);
        Ok((CommittedJar { task: "examples", path, sources, javac_options: &["--release", "17"] }, main_class))
    };
    jars.into_iter().map(describe).collect()
}

pub fn build() -> Result<()> {
    for (jar, main_class) in jars()? {
        let mut entries = jar.compile(None)?;
        let manifest = format!("Manifest-Version: 1.0\r\nMain-Class: {main_class}\r\n");
        entries.insert("META-INF/MANIFEST.MF".into(), manifest.into());
        jar.write(entries)?;
    }
    Ok(())
}

#[test]
fn the_jars_match_their_sources() -> Result<()> {
    jars()?.iter().try_for_each(|(jar, _)| jar.check())
}
