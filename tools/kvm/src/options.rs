//! The command line. It follows `java`'s, whose single dashes and attached values no option library parses.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kvm_core::{Collector, Driver};
use kvm_hosted::Jar;

use crate::inspect::{Topics, Watch};

/// What the command line asks for.
#[derive(Debug, PartialEq)]
pub enum Command {
    Run(Launch),
    /// The arguments name classes and methods.
    Disassemble(Launch),
    Verify {
        targets: Vec<PathBuf>,
        class_path: Option<OsString>,
    },
    ExportApi(PathBuf),
    Help,
    Version,
}

/// A program, and how to run it.
#[derive(Debug, PartialEq)]
pub struct Launch {
    pub program: Program,
    pub class_path: Option<OsString>,
    pub settings: Settings,
    pub watch: Watch,
    pub arguments: Vec<String>,
}

/// Where the main class is.
#[derive(Debug, PartialEq)]
pub enum Program {
    Class(String),
    Jar(PathBuf),
    /// A JAD.
    Descriptor(PathBuf),
    Source(PathBuf),
}

/// The options that go to the VM. `None` leaves its default.
#[derive(Debug, Default, PartialEq)]
pub struct Settings {
    pub heap_limit: Option<usize>,
    pub stack_limit: Option<usize>,
    pub properties: Vec<(String, String)>,
    pub assertions: bool,
    pub sandbox: bool,
    pub driver: Option<Driver>,
    pub collector: Option<Collector>,
    pub verbose_gc: bool,
    pub stress_gc: bool,
    #[cfg(feature = "midp")]
    pub midlet: Box<kvm_desktop::Options>,
}

/// What is done with a program in place of running it.
#[derive(PartialEq)]
enum Tool {
    Disassemble,
    Verify,
}

impl Command {
    /// Options end at the first word without a dash. Of two that set the same thing, the last counts.
    pub fn parse(mut words: impl Iterator<Item = OsString>) -> Result<Self> {
        let (mut settings, mut class_path, mut is_jar) = (Settings::default(), None, false);
        let (mut watch, mut tool) = (Watch::default(), None);
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if !text.starts_with('-') && tool == Some(Tool::Verify) {
                return Ok(Self::Verify {
                    targets: [word].into_iter().chain(words).map(PathBuf::from).collect(),
                    class_path,
                });
            } else if !text.starts_with('-') {
                let program = if is_jar { Program::Jar(word.into()) } else { Program::named(&word) };
                let arguments = words.map(|word| word.to_string_lossy().into_owned()).collect();
                let launch = Launch { program, class_path, settings, watch, arguments };
                return Ok(if tool == Some(Tool::Disassemble) { Self::Disassemble(launch) } else { Self::Run(launch) });
            }
            let (option, mut attached) = match text.split_once('=') {
                Some((option, value)) if option.starts_with("--") => (option, Some(OsString::from(value))),
                _ => (&*text, None),
            };
            let mut value = |what: &str| {
                attached.take().or_else(|| words.next()).with_context(|| format!("{option} needs {what} after it"))
            };
            match option {
                "-help" | "--help" | "-h" | "-?" => return Ok(Self::Help),
                "-version" | "--version" => return Ok(Self::Version),
                "--export-api" => return Ok(Self::ExportApi(value("a file name")?.into())),
                "--disassemble" if *text == *option => tool = Some(Tool::Disassemble),
                "--verify" if *text == *option => tool = Some(Tool::Verify),
                "--stats" if *text == *option => watch.stats = true,
                "--profile" => watch.profile = Some(profile_file(value("a file name")?.into())?),
                "-traceall" => (watch.topics, settings.verbose_gc) = (Topics::all(), true),
                _ if let Some(topics) = topics(option) => watch.topics |= topics,
                "-jar" => is_jar = true,
                "-cp" | "-classpath" | "--class-path" => class_path = Some(value("a class path")?),
                "--gc" => settings.collector = Some(collector(&value("a collector")?.to_string_lossy())?),
                "-heapsize" => settings.heap_limit = Some(size("-heapsize ", &value("a size")?.to_string_lossy())?),
                #[cfg(feature = "midp")]
                _ if crate::midlet::apply(&mut settings.midlet, option, &mut value)? => {}
                _ => settings.apply(&text)?,
            }
        }
        ensure!(tool != Some(Tool::Verify), "--verify needs a JAR or a folder of classes after it");
        ensure!(tool != Some(Tool::Disassemble), "--disassemble needs a class, or CLASS.METHOD, after it");
        ensure!(!is_jar, "-jar needs a JAR file after it");
        bail!("no class, JAR or source file to run; `kvm -help` shows the usage")
    }
}

impl Program {
    /// The JAR that it is, if it is one.
    pub fn open_jar(&self) -> Result<Option<Jar>> {
        Ok(if let Self::Jar(file) = self { Some(Jar::open(file)?) } else { None })
    }

    /// `app.jar` could also be the class `jar` in the package `app`, but nobody means that.
    fn named(word: &OsStr) -> Self {
        match Path::new(word).extension() {
            Some(extension) if extension == "java" => Self::Source(word.into()),
            Some(extension) if extension.eq_ignore_ascii_case("jar") => Self::Jar(word.into()),
            Some(extension) if extension.eq_ignore_ascii_case("jad") => Self::Descriptor(word.into()),
            _ => Self::Class(word.to_string_lossy().into_owned()),
        }
    }
}

impl Settings {
    /// Takes an option that is one word.
    fn apply(&mut self, option: &str) -> Result<()> {
        match option {
            "-ea" | "-enableassertions" => self.assertions = true,
            "-da" | "-disableassertions" => self.assertions = false,
            "--sandbox" => self.sandbox = true,
            "-Xdriver:loop" => self.driver = Some(Driver::Loop),
            "-Xdriver:tail" => self.driver = Some(Driver::Tail),
            "-verbose:gc" | "-verbosegc" | "-tracegc" | "-tracegcverbose" => self.verbose_gc = true,
            "-Xstress-gc" => self.stress_gc = true,
            // Start scripts have these. The VM always interprets, and its heap grows as it is needed.
            "-Xint" | "-server" | "-client" => {}
            _ if let Some(text) = option.strip_prefix("-Xms") => _ = size("-Xms", text)?,
            _ if let Some(text) = option.strip_prefix("-Xmx") => self.heap_limit = Some(size("-Xmx", text)?),
            _ if let Some(text) = option.strip_prefix("-Xss") => self.stack_limit = Some(size("-Xss", text)?),
            _ if let Some(property) = option.strip_prefix("-D") => {
                let (key, value) = property.split_once('=').unwrap_or((property, ""));
                ensure!(!key.is_empty(), "{option} names no property; write -Dkey=value");
                self.properties.push((key.to_owned(), value.to_owned()));
            }
            _ => bail!("unknown option {option}; `kvm -help` lists the options"),
        }
        Ok(())
    }
}

fn collector(name: &str) -> Result<Collector> {
    Ok(match name {
        "compact" => Collector::Compact,
        "generational" => Collector::Generational,
        "incremental" => Collector::Incremental,
        _ => bail!("unknown collector in --gc={name}; choose compact, generational or incremental"),
    })
}

/// What one of Sun's trace flags traces.
fn topics(option: &str) -> Option<Topics> {
    Some(match option {
        "-verbose" | "-verbose:class" | "-traceclassloading" => Topics::CLASS,
        "-traceclassloadingverbose" => Topics::CLASS | Topics::VERIFIER,
        "-traceverifier" => Topics::VERIFIER,
        "-tracemethods" | "-tracemethodsverbose" => Topics::METHOD,
        "-tracebytecodes" => Topics::BYTECODE,
        "-traceexceptions" => Topics::EXCEPTION,
        "-tracethreading" => Topics::THREAD,
        "-tracemonitors" => Topics::MONITOR,
        "-traceallocation" => Topics::ALLOCATION,
        _ => return None,
    })
}

/// If the file's name was forgotten, the next word is taken for it, and must not be overwritten.
fn profile_file(file: PathBuf) -> Result<PathBuf> {
    let is_program =
        |extension: &OsStr| ["java", "class", "jar", "jad"].iter().any(|it| extension.eq_ignore_ascii_case(it));
    let is_mistake = file.extension().is_some_and(is_program) || file.as_os_str().as_encoded_bytes().starts_with(b"-");
    ensure!(!is_mistake, "--profile needs a file to write, such as profile.svg, and not {}", file.display());
    Ok(file)
}

/// A number of bytes. It is only a limit, so one beyond the address space is as good as the largest.
fn size(option: &str, text: &str) -> Result<usize> {
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let power = ["", "k", "m", "g", "t"].iter().position(|it| it.eq_ignore_ascii_case(unit));
    let bytes = digits.parse::<u64>().ok().zip(power).and_then(|(count, power)| count.checked_mul(1 << (10 * power)));
    let bytes = bytes.filter(|&bytes| bytes > 0);
    let bytes = bytes.with_context(|| format!("bad size in {option}{text}; write it as 65536, 64k, 16m or 1g"))?;
    Ok(usize::try_from(bytes).unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn launch(line: &str) -> Launch {
        match Command::parse(line.split(' ').map(OsString::from)).unwrap() {
            Command::Run(launch) => launch,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn sizes_take_a_unit_in_either_case() {
        let sizes = ["65536", "016k", "16K", "3m", "3M", "1g", "2G"].map(|text| size("", text).unwrap());
        assert_eq!(sizes, [65536, 16 << 10, 16 << 10, 3 << 20, 3 << 20, 1 << 30, 2 << 30]);
        for text in ["", "k", "0", "0m", "-1", "+1", "1.5g", "16mb", "16 m", "1é", "99999999999999999999", "16777216t"]
        {
            assert!(size("", text).is_err(), "{text}");
        }
    }

    #[test]
    fn the_last_option_counts() {
        let Launch { class_path, settings, .. } = launch("-cp a -Xmx1m -ea --class-path=b=c -heapsize 2k -da -Xss4k A");
        assert_eq!(class_path, Some("b=c".into()));
        assert_eq!(settings, Settings { heap_limit: Some(2048), stack_limit: Some(4096), ..Settings::default() });
    }

    #[test]
    fn the_first_plain_word_is_the_program() {
        assert_eq!(launch("-jar -ea app -cp x").program, Program::Jar("app".into()));
        assert_eq!(launch("lib/APP.JAR").program, Program::Jar("lib/APP.JAR".into()));
        assert_eq!(launch("src/App.java").program, Program::Source("src/App.java".into()));
        assert_eq!(launch("-cp a.jar p.Main b.jar").program, Program::Class("p.Main".into()));
    }
}
