//! `java`'s options for modules. kvm has none: every class is on the class path.

use std::ffi::OsString;

use anyhow::{Result, bail, ensure};

/// Whether `option` is one of these, and can be accepted. `value` gives the word after it.
pub fn accepts(option: &str, value: impl FnOnce(&str) -> Result<OsString>) -> Result<bool> {
    match option {
        // These permit an access. kvm refuses the access itself, if a program tries it.
        "--add-opens" | "--add-exports" | "--add-reads" => {
            let what = if option == "--add-reads" { "MODULE=TARGET" } else { "MODULE/PACKAGE=TARGET" };
            let word = value(what)?;
            let sides = word.to_str().and_then(|text| text.split_once('='));
            let is_whole = sides.is_some_and(|(source, targets)| {
                !source.is_empty() && !targets.is_empty() && source.contains('/') == what.contains('/')
            });
            ensure!(is_whole, "{option} needs {what}, not `{}`", word.display());
        }
        "--enable-native-access" => _ = value("a module")?,
        "--illegal-access" | "--illegal-native-access" | "--sun-misc-unsafe-memory-access" => _ = value("a mode")?,
        // Whatever the library has of the JDK's modules is always there.
        "--add-modules" => {
            let is_the_jdks = |name: &&str| ["java.", "jdk.", "ALL-"].iter().any(|start| name.starts_with(start));
            let names = value("a module")?;
            if let Some(name) = names.to_string_lossy().split(',').find(|name| !name.is_empty() && !is_the_jdks(name)) {
                bail!("--add-modules {name} is not supported: kvm has no modules; put its JAR on the class path");
            }
        }
        "-p" | "--module-path" | "-m" | "--module" => {
            bail!("{option} is not supported: kvm has no modules; put the JARs on the class path, and name the class")
        }
        "--upgrade-module-path"
        | "--patch-module"
        | "--limit-modules"
        | "--list-modules"
        | "-d"
        | "--describe-module"
        | "--validate-modules"
        | "--show-module-resolution" => {
            bail!("{option} is not supported: kvm has no modules")
        }
        _ => return Ok(false),
    }
    Ok(true)
}
