//! A suite as it comes: a JAR, and perhaps a JAD.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kvm_hosted::{Jar, Manifest};
use kvm_midp::Suite;
use percent_encoding::percent_decode_str;

const LARGEST_DESCRIPTOR: u64 = 1 << 20;

/// A JAD.
pub struct Descriptor(Manifest);

impl Descriptor {
    /// Reads it as a manifest is read.
    pub fn parse(bytes: &[u8]) -> Self {
        Self(Manifest::parse(bytes))
    }

    /// The suite that it describes. Its values win over those of the JAR's `manifest`.
    pub fn suite(&self, manifest: Option<&Manifest>) -> Suite {
        Suite::new(manifest.into_iter().chain([&self.0]).flat_map(Manifest::attributes))
    }

    /// Where the JAR may be, if this is the file `own_path`, the likeliest first. Nothing is fetched from another host:
    /// a JAR that was on one is looked for beside its JAD, under its own name and then under the JAD's.
    pub fn jar_paths(&self, own_path: &Path) -> Vec<PathBuf> {
        let url = self.0.get("MIDlet-Jar-URL").unwrap_or_default().replace('\\', "/");
        let decoded = percent_decode_str(url.split(['?', '#']).next().unwrap_or_default()).decode_utf8_lossy();
        let decoded = decoded.replace('\\', "/");
        let local = decoded.strip_prefix("file://").filter(|path| path.starts_with('/'));
        let local = local.or(decoded.strip_prefix("file:")).unwrap_or(&decoded);
        let is_local = |path: &&str| !path.contains("://") && !path.starts_with("//");
        let names = [local, &url].into_iter().filter(is_local).chain(decoded.rsplit('/').next());
        let mut paths =
            Vec::from_iter(names.filter(|name| !name.is_empty()).map(|name| own_path.with_file_name("").join(name)));
        paths.push(own_path.with_extension("jar"));
        paths
    }
}

/// A suite and its classes.
pub struct Package {
    /// Its attributes, which name at least one MIDlet.
    pub suite: Suite,
    /// Its classes and resources.
    pub jar: Jar,
}

impl Package {
    /// The suite that a JAR is, or the JAR back if it has no MIDlets.
    pub fn of_jar(jar: Jar) -> Result<Self, Box<Jar>> {
        let suite = Suite::new(jar.manifest().into_iter().flat_map(Manifest::attributes));
        if suite.midlets().is_empty() { Err(jar.into()) } else { Ok(Self { suite, jar }) }
    }

    /// Opens a JAD and its JAR.
    pub fn open_descriptor(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(LARGEST_DESCRIPTOR + 1).read_to_end(&mut bytes));
        let length = read.with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(length as u64 <= LARGEST_DESCRIPTOR, "{} is not a JAD: it is larger than 1 MB", path.display());
        let descriptor = Descriptor::parse(&bytes);
        let paths = descriptor.jar_paths(path);
        let jar = paths.iter().find(|path| path.is_file()).with_context(|| {
            let url = descriptor.0.get("MIDlet-Jar-URL");
            let claim = url.map_or("it has no MIDlet-Jar-URL".into(), |url| format!("its MIDlet-Jar-URL is {url}"));
            format!("cannot find the JAR of {}: {claim}, and there is no {}", path.display(), paths[0].display())
        })?;
        let jar = Jar::open(jar)?;
        let suite = descriptor.suite(jar.manifest());
        ensure!(!suite.midlets().is_empty(), "neither {} nor its JAR has a MIDlet-1 attribute", path.display());
        Ok(Self { suite, jar })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_jar_is_looked_for_near_the_descriptor() {
        let first = |url: &str| {
            Descriptor::parse(format!("MIDlet-Jar-URL: {url}").as_bytes()).jar_paths("games/a.jad".as_ref()).remove(0)
        };
        for (url, path) in [
            ("b.jar", "games/b.jar"),
            ("..\\dist\\my%20game.jar", "games/../dist/my game.jar"),
            ("file:///opt/b.jar", "/opt/b.jar"),
            ("http://example.invalid/get/b.jar?id=3/4", "games/b.jar"),
            ("\\\\host\\share\\b.jar", "games/b.jar"),
            ("file://host/b.jar", "games/b.jar"),
            ("", "games/a.jar"),
        ] {
            assert_eq!(first(url), Path::new(path), "{url}");
        }
    }

    #[test]
    fn every_way_of_saving_gives_the_same_suite() {
        let manifest = Manifest::parse(b"MIDlet-1: Old, , old.Main\nMIDlet-Vendor: Acme\nLevel: 1\n");
        let text = "\u{feff}\r\nmidlet-2 :Zwei,,b/Main \r\n\r\nMIDlet-1: Caf\u{e9}, /i.png, a.Ma\r\n in\r\nLevel: 2";
        let latin1 = Vec::from_iter(text.replace('\r', "").chars().skip(1).map(|c| c as u8));
        for file in [text.into(), latin1] {
            let suite = Descriptor::parse(&file).suite(Some(&manifest));
            let midlets = Vec::from_iter(suite.midlets().iter().map(|it| format!("{} {}", it.name, it.class)));
            assert_eq!(midlets, ["Café a.Main", "Zwei b.Main"]);
            assert_eq!((suite.get("Level"), suite.vendor(), suite.name().as_str()), (Some("2"), "Acme", "a.Main"));
        }
    }
}
