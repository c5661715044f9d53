//! The bare-metal port, under QEMU.

mod checks;
mod firmware;
mod launch;
mod outside;
mod runner;

use std::env;
use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};
use kvm_suite::{Compiler, Program};
use libtest_mimic::Trial;
use tempfile::TempDir;

pub use checks::checks;
use firmware::{Board, LM3S, MPS2, RISCV};
use launch::Launch;
use runner::Form;

/// Which programs of the suite run where.
const FIT: &str = include_str!("fit.txt");
/// Ctrl-D, which the port takes for the end of `System.in`.
const END_OF_INPUT: u8 = 4;

/// A board, and a form of firmware for it.
#[derive(Clone, Copy)]
pub struct Target {
    board: &'static Board,
    form: Form,
}

/// QEMU, ready to start.
struct Emulator {
    command: Command,
    flash_bytes: usize,
    _files: TempDir,
}

impl Emulator {
    fn new(board: &Board, firmware: &[u8]) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let (command, flash_bytes) = (board.qemu(firmware, folder.path())?, firmware::flash_bytes(firmware)?);
        Ok(Self { command, flash_bytes, _files: folder })
    }
}

impl Target {
    /// The target that is called `name`, such as `riscv32` or `riscv32-loader`.
    pub fn named(name: &str) -> Option<Self> {
        let (name, form) = name.strip_suffix("-loader").map_or((name, Form::Rom), |name| (name, Form::Loader));
        [&LM3S, &MPS2, &RISCV].into_iter().find(|board| board.name == name).map(|board| Self { board, form })
    }

    fn name(self) -> String {
        format!("{}{}", self.board.name, if self.form == Form::Rom { "" } else { "-loader" })
    }

    /// Builds the firmware for what `arguments` ask of `kvm`.
    fn prepare(self, arguments: &[OsString]) -> Result<Emulator> {
        let launch = Launch::parse(arguments)?;
        let emulator = Emulator::new(self.board, &runner::build(self.board, self.form, &launch)?)?;
        runner::write_inputs(self.form, &launch, emulator.command.get_current_dir().context("QEMU has a folder")?)?;
        Ok(emulator)
    }

    /// Runs one program, with this process's input and output.
    pub fn run(self, arguments: &[OsString]) -> Result<ExitStatus> {
        let mut emulator = self.prepare(arguments)?;
        let mut qemu = emulator.command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (mut uart, errors) = qemu.stdin.take().zip(qemu.stderr.take()).context("both are pipes")?;
        // This fails when the program ends before its input does.
        thread::spawn(move || io::copy(&mut io::stdin(), &mut uart).and_then(|_| uart.write_all(&[END_OF_INPUT])));
        for line in BufReader::new(errors).split(b'\n').map_while(io::Result::ok) {
            if firmware::is_worth_showing(&String::from_utf8_lossy(&line)) {
                _ = io::stderr().write_all(&[&line[..], b"\n"].concat());
            }
        }
        Ok(qemu.wait()?)
    }

    /// Runs a program of the suite with more `options`, and checks what it does.
    fn check(self, program: &Program, classes: &Path, options: &[&str]) -> Result<()> {
        let mut arguments = Vec::from_iter(program.flags.iter().map(OsString::from));
        let rules = program.keep_rules.iter().filter(|_| self.form == Form::Rom);
        arguments.extend(rules.flat_map(|rule| ["--keep".into(), rule.into()]));
        arguments.extend(options.iter().map(OsString::from));
        arguments.extend(["-cp".into(), env::join_paths(program.class_path(classes))?, (&program.name).into()]);
        arguments.extend(program.arguments.iter().map(OsString::from));
        let mut emulator = self.prepare(&arguments)?;
        let outcome = firmware::run(&mut emulator.command)?;
        program.check_ending(&outcome)?;
        program.check_output(&outcome.stdout)
    }

    /// Why a program of the suite is not for this target.
    fn obstacle(self, program: &Program) -> Option<String> {
        if self.form == Form::Rom && !program.suits_rom {
            return Some("not for a ROM image".to_owned());
        }
        let (name, title) = (self.name(), program.title());
        let lines = FIT.lines().filter_map(|line| line.split_once(": "));
        let mut listing = lines.filter(|(_, programs)| programs.split(' ').any(|it| title.starts_with(it)));
        if self.board.is_small {
            return (!listing.any(|(key, _)| key == name)).then(|| "does not fit".to_owned());
        }
        let applies = |reason: &str| reason.strip_prefix("too large for ").is_none_or(|target| target == name);
        listing.map(|(key, _)| key).find(|key| Self::named(key).is_none() && applies(key)).map(str::to_owned)
    }

    /// The suite.
    pub fn trials(self, compiler: &Arc<Compiler>) -> Vec<Trial> {
        let check = move |program: &Program, classes: &Path| self.check(program, classes, &[]);
        compiler.programs().iter().map(|it| compiler.trial(it, &self.name(), self.obstacle(it), check)).collect()
    }
}
