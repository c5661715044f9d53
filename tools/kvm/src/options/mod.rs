//! The command line. It follows `java`'s, whose single dashes and attached values no option library parses.

mod hotspot;
mod modules;
mod reader;
mod values;
mod words;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kvm_hosted::Jar;

use self::reader::{End, Reader, Tool};
use self::words::Words;
pub use self::words::os_string;
use crate::application::Search;
use crate::settings::Settings;
use crate::watch::Watch;

/// The one variable that may name argument files.
const LAUNCHER_VARIABLE: &str = "JDK_JAVA_OPTIONS";
/// The variables that give options, from the weakest to the strongest. Only the last wins over the command line.
pub const VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", LAUNCHER_VARIABLE, "_JAVA_OPTIONS"];

/// What the command line asks for.
#[derive(Debug, PartialEq)]
pub enum Command {
    Run(Box<Launch>),
    /// The arguments name the file to write.
    Bundle(Box<Launch>),
    /// The arguments name classes and methods.
    Disassemble(Box<Launch>),
    Verify {
        targets: Vec<PathBuf>,
        search: Search,
    },
    ExportApi(PathBuf),
    Help,
    Version(Stream),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stream {
    Output,
    Error,
}

/// A program, and how to run it.
#[derive(Debug, PartialEq)]
pub struct Launch {
    pub program: Program,
    pub settings: Settings,
    pub watch: Watch,
    pub arguments: Vec<OsString>,
    /// The command line up to the program, which is the last, with its argument files read.
    pub words: Vec<OsString>,
}

/// Where the main class is.
#[derive(Debug, PartialEq)]
pub enum Program {
    Class(String),
    Jar {
        file: PathBuf,
        /// Whether `-jar` asked for its `Main-Class`, which then goes before its MIDlets.
        prefers_main_class: bool,
    },
    /// A JAD.
    Descriptor(PathBuf),
    Source(PathBuf),
}

impl Command {
    /// Options end at the first word without a dash.
    pub fn parse(words: impl IntoIterator<Item = OsString>) -> Result<Self> {
        Self::parse_with(Words::new(words), VARIABLES.map(env::var_os))
    }

    /// Parses the words that a bundle holds, and then its arguments.
    pub fn parse_literally(words: impl IntoIterator<Item = OsString>) -> Result<Self> {
        Self::parse_with(Words::literal(words), VARIABLES.map(env::var_os))
    }

    /// Parses the [`words`](Launch::words) of a launch again, with its `arguments` as more options.
    #[cfg(feature = "midp")]
    pub fn with_arguments_as_options(Launch { mut words, arguments, .. }: Launch) -> Result<Self> {
        let program = words.pop();
        let mut arguments = Words::new(arguments);
        while arguments.next()?.is_some() {}
        Self::parse_literally(words.into_iter().chain(arguments.taken).chain(program))
    }

    fn parse_with(mut words: Words, variables: [Option<OsString>; 3]) -> Result<Self> {
        let mut reader = Reader::default();
        let end = reader.read(&mut words)?;
        if reader.settings.sandbox {
            // They could tell a guest the passwords of proxies, or undo the limits that it was given.
            let set = VARIABLES.iter().zip(&variables).filter(|(_, text)| text.is_some());
            set.for_each(|(name, _)| reader.settings.note_no_effect(name, "--sandbox hides the environment"));
        } else if variables.iter().any(Option::is_some) {
            reader = read_with_variables(&words.taken, &variables)?;
        }
        reader.require_known()?;
        let Reader { settings, watch, tool, is_jar, .. } = reader;
        let word = match end {
            End::Command(command) => return Ok(command),
            End::Word(word) => word,
            End::Nothing => {
                ensure!(tool != Some(Tool::Verify), "--verify needs a JAR or a folder of classes after it");
                ensure!(tool != Some(Tool::Disassemble), "--disassemble needs a class, or CLASS.METHOD, after it");
                ensure!(tool != Some(Tool::Bundle), "--bundle needs a JAR or a class after it");
                ensure!(!is_jar, "-jar needs a JAR file after it");
                bail!("no class, JAR or source file to run; `kvm -help` shows the usage")
            }
        };
        let taken = std::mem::take(&mut words.taken);
        if tool == Some(Tool::Verify) {
            let targets = [word].into_iter().chain(words.rest()).map(PathBuf::from).collect();
            return Ok(Self::Verify { targets, search: settings.search });
        }
        let program = match (is_jar, settings.search.source_release) {
            (true, Some(_)) => bail!("--source and -jar contradict each other"),
            (true, None) => Program::Jar { file: word.into(), prefers_main_class: true },
            (false, Some(_)) => Program::Source(word.into()),
            (false, None) => Program::named(&word),
        };
        let launch = Box::new(Launch { program, settings, watch, arguments: words.rest(), words: taken });
        Ok(match tool {
            Some(Tool::Bundle) => Self::Bundle(launch),
            Some(Tool::Disassemble) => Self::Disassemble(launch),
            _ => Self::Run(launch),
        })
    }
}

/// Reads the `command_line` in its place among the variables.
fn read_with_variables(command_line: &[OsString], variables: &[Option<OsString>; 3]) -> Result<Reader> {
    let mut reader = Reader::default();
    for (index, (name, text)) in VARIABLES.into_iter().zip(variables).enumerate() {
        if index == VARIABLES.len() - 1 {
            reader.read(&mut Words::literal(command_line.to_vec()))?;
        }
        let Some(text) = text else { continue };
        let (words, note): (fn(Vec<OsString>) -> Words, _) =
            if name == LAUNCHER_VARIABLE { (Words::new, "NOTE: ") } else { (Words::literal, "") };
        reader.settings.notes.push(format!("{note}Picked up {name}: {}", text.display()));
        let read = words::split(text.as_encoded_bytes()).and_then(|split| reader.read_settings(words(split)));
        read.with_context(|| format!("in {name}"))?;
    }
    Ok(reader)
}

impl Program {
    /// The JAR that it is, if it is one.
    pub fn open_jar(&self) -> Result<Option<Jar>> {
        Ok(if let Self::Jar { file, .. } = self { Some(Jar::open(file)?) } else { None })
    }

    /// `app.jar` could also be the class `jar` in the package `app`, but nobody means that.
    fn named(word: &OsStr) -> Self {
        match Path::new(word).extension() {
            Some(extension) if extension == "java" => Self::Source(word.into()),
            Some(extension) if extension.eq_ignore_ascii_case("jar") => {
                Self::Jar { file: word.into(), prefers_main_class: false }
            }
            Some(extension) if extension.eq_ignore_ascii_case("jad") => Self::Descriptor(word.into()),
            _ => Self::Class(word.to_string_lossy().into_owned()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn launch(line: &str) -> Launch {
        match Command::parse_with(Words::new(line.split(' ').map(OsString::from)), Default::default()).unwrap() {
            Command::Run(launch) => *launch,
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn the_last_option_counts() {
        let settings = launch("-cp a -Xmx1m -ea --class-path=b=c -heapsize 2k -da -Xss4k A").settings;
        assert_eq!(settings.search.class_path, Some("b=c".into()));
        assert_eq!((settings.heap.most, settings.stack_limit, settings.assertions), (Some(2048), Some(4096), false));
    }

    #[test]
    fn the_first_plain_word_is_the_program() {
        let jar = |file: &str, prefers_main_class| Program::Jar { file: file.into(), prefers_main_class };
        assert_eq!(launch("-jar -ea app -cp x").program, jar("app", true));
        assert_eq!(launch("lib/APP.JAR").program, jar("lib/APP.JAR", false));
        assert_eq!(launch("src/App.java").program, Program::Source("src/App.java".into()));
        assert_eq!(launch("-cp a.jar p.Main b.jar").program, Program::Class("p.Main".into()));
    }
}
