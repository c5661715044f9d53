//! The `kvm-rom` command.

#![forbid(unsafe_code)]

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use kvm_rom::{Builder, Traces};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match run(env::args_os().skip(1)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("kvm-rom: {error}");
            ExitCode::FAILURE
        }
    }
}

/// `-cp` is spelled as `java` has it, which no option library parses.
fn run(mut words: impl Iterator<Item = OsString>) -> Result {
    let (mut builder, mut output, mut report) = (Builder::new(), None, None);
    while let Some(word) = words.next() {
        let word = word.to_string_lossy();
        let (option, mut attached) = match word.split_once('=') {
            Some((option, value)) if option.starts_with("--") => (option, Some(OsString::from(value))),
            _ => (&*word, None),
        };
        let mut value = || attached.take().or_else(|| words.next()).ok_or(format!("{option} needs a value after it"));
        match option {
            "-h" | "-help" | "--help" => return print(include_str!("help.txt")),
            "-version" | "--version" => return print(concat!("kvm-rom ", env!("CARGO_PKG_VERSION"), "\n")),
            "-cp" | "-classpath" | "--class-path" => builder = builder.class_path(env::split_paths(&value()?)),
            "--main" => builder = builder.main_class(value()?.to_string_lossy()),
            "--keep" => builder = builder.keep(value()?.to_string_lossy()),
            "--keep-file" => builder = builder.keep_file(value()?),
            "--omit" => builder = builder.omit(value()?.to_string_lossy()),
            "--keep-cldc" => builder = builder.keep_cldc(true),
            "--keep-stand-ins" => builder = builder.keep_stand_ins(true),
            "--loadable" => builder = builder.loadable(true),
            "--allow-unresolved" => builder = builder.allow_unresolved(true),
            "--traces" => builder = builder.traces(traces(&value()?.to_string_lossy())?),
            "-o" | "--output" => output = Some(PathBuf::from(value()?)),
            "--report" => report = Some(PathBuf::from(value()?)),
            _ => return Err(format!("unknown option {word}; `kvm-rom --help` lists the options").into()),
        }
        if attached.is_some() {
            return Err(format!("{option} takes no value").into());
        }
    }
    if output.is_none() && report.is_none() {
        return Err("nothing to write: give -o or --report; `kvm-rom --help` shows the usage".into());
    }

    let rom = builder.build()?;
    for warning in rom.unresolved().iter().chain(rom.warnings()) {
        eprintln!("kvm-rom: warning: {warning}");
    }
    if let Some(path) = output {
        write(&path, rom.bytes())?;
    }
    match report {
        Some(path) if path == Path::new("-") => print(rom.report()),
        Some(path) => write(&path, rom.report().as_bytes()),
        None => Ok(()),
    }
}

fn traces(level: &str) -> Result<Traces> {
    match level {
        "lines" => Ok(Traces::Lines),
        "methods" => Ok(Traces::Methods),
        "classes" => Ok(Traces::Classes),
        _ => Err(format!("--traces is lines, methods or classes, not {level}").into()),
    }
}

fn write(path: &Path, contents: &[u8]) -> Result {
    fs::write(path, contents).map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

fn print(text: &str) -> Result {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("cannot print: {error}").into()),
        _ => Ok(()),
    }
}
