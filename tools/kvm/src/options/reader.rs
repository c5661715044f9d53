//! Takes options one by one.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use kvm_core::{Collector, Driver};
use kvm_inspect::Topics;

use super::values::{count, size};
use super::words::{self, Words};
use super::{Command, Stream, hotspot, modules};
use crate::settings::Settings;
use crate::watch::Watch;

/// What the options have said so far. Of two that set the same thing, the last counts.
#[derive(Default)]
pub struct Reader {
    pub settings: Settings,
    pub watch: Watch,
    pub tool: Option<Tool>,
    pub is_jar: bool,
    /// The first. A later option can excuse it.
    unknown: Option<String>,
    is_in_options_file: bool,
}

/// What is done with a program in place of running it.
#[derive(PartialEq)]
pub enum Tool {
    Bundle,
    Disassemble,
    Verify,
}

/// What options end at.
pub enum End {
    /// A word without a dash.
    Word(OsString),
    /// An option that needs no program.
    Command(Command),
    Nothing,
}

impl Reader {
    pub fn read(&mut self, words: &mut Words) -> Result<End> {
        while let Some(word) = words.next()? {
            if !word.as_encoded_bytes().starts_with(b"-") {
                return Ok(End::Word(word));
            }
            if let Some(command) = self.take(&word, words)? {
                return Ok(End::Command(command));
            }
        }
        Ok(End::Nothing)
    }

    /// Reads words that may say how a program runs, and not what runs.
    pub fn read_settings(&mut self, mut words: Words) -> Result<()> {
        let before = (self.is_jar, self.tool.is_some(), self.settings.is_dry_run);
        let end = self.read(&mut words)?;
        let last = words.taken.last().map(|word| word.display().to_string()).unwrap_or_default();
        ensure!(matches!(end, End::Nothing), "`{last}` belongs on the command line");
        ensure!(
            before == (self.is_jar, self.tool.is_some(), self.settings.is_dry_run),
            "-jar, --dry-run, --bundle, --verify and --disassemble belong on the command line"
        );
        Ok(())
    }

    fn take(&mut self, word: &OsStr, words: &mut Words) -> Result<Option<Command>> {
        let text = word.to_string_lossy();
        let (option, mut attached) = match text.split_once('=') {
            Some((option, _)) if option.starts_with("--") => {
                (option, word.as_encoded_bytes().splitn(2, |&byte| byte == b'=').nth(1).map(words::os_string))
            }
            _ => (&*text, None),
        };
        let mut value = |what: &str| -> Result<OsString> {
            let word = if attached.is_some() { attached.take() } else { words.next()? };
            word.with_context(|| format!("{option} needs {what} after it"))
        };
        let mut value_text = |what: &str| value(what).map(|word| word.to_string_lossy().into_owned());
        let settings = &mut self.settings;
        match option {
            "-help" | "--help" | "-h" | "-?" | "-X" | "--help-extra" => return Ok(Some(Command::Help)),
            "-version" | "-fullversion" => return Ok(Some(Command::Version(Stream::Error))),
            "--version" | "--full-version" | "-Xinternalversion" => return Ok(Some(Command::Version(Stream::Output))),
            "--export-api" => return Ok(Some(Command::ExportApi(value("a file name")?.into()))),
            "--profile" => self.watch.profile = Some(profile_file(value("a file name")?.into())?),
            "-cp" | "-classpath" | "--class-path" => settings.search.class_path = Some(value("a class path")?),
            "--source" => settings.search.source_release = Some(count("--source ", &value_text("a release of Java")?)?),
            "--gc" => settings.collector = Some(collector(&value_text("a collector")?)?),
            "-heapsize" => settings.heap.most = Some(size("-heapsize ", &value_text("a size")?)?),
            "--class-memory" => settings.class_memory = Some(size("--class-memory ", &value_text("a size")?)?),
            "--max-threads" => settings.thread_limit = Some(count("--max-threads ", &value_text("a number")?)?),
            "--fuel" => settings.fuel = Some(count("--fuel ", &value_text("a number")?)?),
            #[cfg(feature = "midp")]
            _ if crate::midlet::apply(&mut settings.midlet, option, &mut value)? => {}
            _ if modules::accepts(option, &mut value)? => {}
            _ if text == "--disable-@files" => words.reads_files = false,
            _ => self.take_word(&text)?,
        }
        Ok(None)
    }

    /// Takes an option that is one word.
    fn take_word(&mut self, option: &str) -> Result<()> {
        let (settings, watch) = (&mut self.settings, &mut self.watch);
        match option {
            "-jar" => self.is_jar = true,
            "--bundle" => self.tool = Some(Tool::Bundle),
            "--disassemble" => self.tool = Some(Tool::Disassemble),
            "--verify" => self.tool = Some(Tool::Verify),
            "--dry-run" => settings.is_dry_run = true,
            "--stats" => watch.stats = true,
            "-traceall" => (watch.topics, settings.verbose_gc) = (Topics::all(), true),
            _ if let Some(topics) = topics(option) => watch.topics |= topics,
            "-showversion" => settings.shows_version = Some(Stream::Error),
            "--show-version" => settings.shows_version = Some(Stream::Output),
            "-ea" | "-enableassertions" => settings.assertions = true,
            "-da" | "-disableassertions" => settings.assertions = false,
            "-esa" | "-enablesystemassertions" => settings.library_assertions = true,
            "-dsa" | "-disablesystemassertions" => settings.library_assertions = false,
            _ if let Some((switch @ ("-ea" | "-enableassertions" | "-da" | "-disableassertions"), scope)) =
                option.split_once(':') =>
            {
                settings.assertion_scopes.push((scope.into(), switch.starts_with("-e")));
            }
            "--enable-preview" => settings.search.allows_preview = true,
            "--sandbox" => settings.sandbox = true,
            "-Xdriver:loop" => settings.driver = Some(Driver::Loop),
            "-Xdriver:tail" => settings.driver = Some(Driver::Tail),
            "-verbose:gc" | "-verbosegc" | "-tracegc" | "-tracegcverbose" => settings.verbose_gc = true,
            "-Xstress-gc" => settings.stress_gc = true,
            _ if let Some(path) = option.strip_prefix("-Djava.class.path=") => {
                settings.search.class_path = Some(path.into())
            }
            _ if let Some(property) = option.strip_prefix("-D") => {
                let (key, value) = property.split_once('=').unwrap_or((property, ""));
                ensure!(!key.is_empty(), "{option} names no property; write -Dkey=value");
                hotspot::apply_property(settings, option, key, value)?;
                settings.properties.push((key.to_owned(), value.to_owned()));
            }
            _ if let Some(file) = option.strip_prefix("-XX:VMOptionsFile=") => {
                ensure!(!std::mem::replace(&mut self.is_in_options_file, true), "{option} is in another such file");
                let text = words::read(file.as_ref())?;
                let read = words::split(&text).and_then(|words| self.read_settings(Words::literal(words)));
                read.with_context(|| format!("in {file}"))?;
                self.is_in_options_file = false;
            }
            _ if hotspot::apply(settings, option)? => {}
            // Only what HotSpot's VM would see can be excused, and such an option is never followed by its value.
            _ if option.starts_with("-X") => _ = self.unknown.get_or_insert_with(|| option.into()),
            _ => bail!(unknown(option)),
        }
        Ok(())
    }

    /// For when all options have been read.
    pub fn require_known(&self) -> Result<()> {
        let option = self.unknown.as_ref().filter(|_| !self.settings.ignores_unknown_options);
        option.map_or(Ok(()), |option| bail!(unknown(option)))
    }
}

fn unknown(option: &str) -> String {
    let hint = if option.starts_with("-XX:") {
        "-XX:+IgnoreUnrecognizedVMOptions passes over it"
    } else {
        "`kvm -help` lists the options"
    };
    format!("unknown option {option}; {hint}")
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
