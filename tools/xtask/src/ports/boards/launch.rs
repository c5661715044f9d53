//! What `run-on` is asked to run on a board.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

const OPTIONS: &str = "-cp PATH, -Dkey=value, -ea, -Xmx, -Xss, --gc=incremental, --keep, --keep-file and --omit";

/// A program, and how to run it.
#[derive(Default)]
pub struct Launch {
    pub class_path: Vec<PathBuf>,
    pub main_class: String,
    /// Options for the ROMizer.
    pub rom: Vec<OsString>,
    /// What the firmware reads when it starts: options, the main class, and its arguments. Sizes are in bytes.
    pub words: Vec<String>,
}

impl Launch {
    /// `arguments` are as the `kvm` command takes them.
    pub fn parse(arguments: &[OsString]) -> Result<Self> {
        let (mut class_path, mut rom, mut words) = (Vec::new(), Vec::new(), Vec::new());
        let mut rest = arguments.iter();
        loop {
            let word = rest.next().context("no class to run")?.to_string_lossy();
            let mut value = || rest.next().with_context(|| format!("{word} needs a value after it"));
            match &*word {
                "-cp" | "-classpath" | "--class-path" => class_path = env::split_paths(value()?).collect(),
                "--keep" | "--keep-file" | "--omit" => rom.extend([word.as_ref().into(), value()?.clone()]),
                "-heapsize" => words.push(format!("-Xmx{}", size(&value()?.to_string_lossy())?)),
                "-ea" | "--gc=incremental" => words.push(word.into()),
                _ if word.starts_with("-D") => words.push(word.into()),
                _ if let Some((option @ ("-Xmx" | "-Xss"), text)) = word.split_at_checked(4) => {
                    words.push(format!("{option}{}", size(text)?));
                }
                _ if word.starts_with('-') => bail!("a board does not take the option {word}, only {OPTIONS}"),
                _ => {
                    ensure!(!class_path.is_empty(), "say where the classes are, with -cp");
                    let main_class = word.replace('/', ".");
                    words.push(main_class.clone());
                    words.extend(rest.map(|argument| argument.to_string_lossy().into_owned()));
                    return Ok(Self { class_path, main_class, rom, words });
                }
            }
        }
    }
}

/// A size is only a limit, so one beyond a board's address space is as good as the largest.
fn size(text: &str) -> Result<u32> {
    let digits = text.trim_end_matches(char::is_alphabetic);
    let power = ["", "k", "m", "g"].iter().position(|unit| unit.eq_ignore_ascii_case(&text[digits.len()..]));
    let bytes = digits.parse::<u32>().ok().zip(power).map(|(count, power)| count.saturating_mul(1 << (10 * power)));
    bytes.with_context(|| format!("bad size {text}; write it as 65536, 64k or 16m"))
}
