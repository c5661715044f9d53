//! The options of MIDlets, and starting one.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use kvm_desktop::{Options, Package, parse_duration};
use kvm_hosted::{Jar, Manifest};

use crate::Host;
use crate::options::{Command, Launch, Program};
use crate::watch::Watch;

const SIDES: RangeInclusive<u16> = 16..=2048;

/// The suite that a program is. If it is none, its `jar` comes back.
pub fn open(launch: &Launch, jar: Option<Jar>) -> Result<Result<Package, Option<Jar>>> {
    let has_options = launch.settings.midlet != Options::default();
    let has_main_class = |jar: &Jar| jar.manifest().and_then(Manifest::main_class).is_some();
    let found = match (&launch.program, jar) {
        (Program::Descriptor(file), _) => Ok(Package::open_descriptor(file)?),
        (Program::Jar { prefers_main_class: true, .. }, Some(jar)) if !has_options && has_main_class(&jar) => {
            Err(Some(jar))
        }
        (_, Some(jar)) => Package::of_jar(jar).map_err(|jar| Some(*jar)),
        (_, None) => Err(None),
    };
    ensure!(found.is_ok() || !has_options, "the options of MIDlets need a JAD, or a JAR with MIDlet-1 in its manifest");
    Ok(found)
}

pub fn play(package: Package, launch: Launch) -> Result<i32> {
    // A MIDlet takes no arguments, so the words after its file are options too.
    let Launch { mut settings, watch, arguments, .. } = match Command::with_arguments_as_options(launch)? {
        Command::Run(launch) => *launch,
        other => return crate::execute(other),
    };
    ensure!(arguments.is_empty(), "a MIDlet takes no arguments, only options");
    ensure!(watch == Watch::default(), "a MIDlet cannot be traced or profiled");
    ensure!(!settings.is_dry_run, "--dry-run needs a main class, and a MIDlet has none");
    ensure!(settings.search.before.is_empty(), "a MIDlet has only its JAR, so -Xbootclasspath/a is not supported");
    let options = Options { leaves_signals: settings.leaves_signals, ..std::mem::take(&mut settings.midlet) };
    ensure!(!(settings.sandbox && options.allows_network), "--sandbox and --allow-net contradict each other");
    kvm_desktop::play::<Host>(package, options, |builder| settings.build(builder, Some(kvm_desktop::HEAP)))
}

fn number<T: FromStr + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    text.parse().ok().filter(|number| range.contains(number))
}

fn screen(text: &str) -> Option<(u16, u16)> {
    let (width, height) = text.split_once(['x', 'X'])?;
    number(width, SIDES).zip(number(height, SIDES))
}

/// Takes an option if it is one of these. `value` gives the word after it.
pub fn apply(options: &mut Options, option: &str, mut value: impl FnMut(&str) -> Result<OsString>) -> Result<bool> {
    fn read<T>(
        option: &str,
        value: impl FnOnce(&str) -> Result<OsString>,
        what: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        let word = value(what)?;
        word.to_str().and_then(parse).with_context(|| format!("{option} needs {what}, not `{}`", word.display()))
    }
    match option {
        "--headless" => options.is_headless = true,
        "--allow-net" => options.allows_network = true,
        "--midlet" => options.midlet = Some(value("a name")?.to_string_lossy().into_owned()),
        "--data-dir" => options.data_folder = Some(value("a folder")?.into()),
        "--screenshot" => options.screenshot = Some(value("a file name")?.into()),
        "--keys" => options.script = Some(value("a script")?.to_string_lossy().parse()?),
        "--screen" => options.screen = Some(read(option, value, "a size from 16x16 to 2048x2048", screen)?),
        "--scale" => options.scale = Some(read(option, value, "a number from 1 to 8", |text| number(text, 1..=8))?),
        "--fps" => options.frame_rate = Some(read(option, value, "a whole number", |text| text.parse().ok())?),
        "--run-for" => options.run_for = Some(read(option, value, "a time such as 500ms or 2s", parse_duration)?),
        _ => return Ok(false),
    }
    Ok(true)
}
