//! Runs each program of the suite from a closed image of its own, which shows that shaking loses nothing.
//!
//! To give a program its own process, this binary starts itself as a launcher.

mod image;

use std::env;
use std::process::{Command, ExitCode};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use kvm_core::{Grant, Vm};
use kvm_suite::{Compiler, Program};
use libtest_mimic::Arguments;

const LAUNCH: &str = "--launch";

fn main() -> Result<ExitCode> {
    let words = Vec::from_iter(env::args().skip(1));
    if let [first, rest @ ..] = &Vec::from_iter(words.iter().map(String::as_str))[..]
        && *first == LAUNCH
    {
        return launch(rest).map(|status| ExitCode::from(status as u8));
    }
    let compiler = Arc::new(Compiler::new(kvm_suite::launcher)?);
    let trials = compiler.programs().iter().filter(|program| is_chosen(program)).map(|program| {
        compiler.trial(program, "rom", None, |program, classes| {
            let mut launcher = Command::new(env::current_exe()?);
            launcher.arg(LAUNCH).args(program.keep_rules.iter().flat_map(|rule| ["--keep", rule]));
            program.check(launcher, classes)
        })
    });
    Ok(libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code())
}

/// The benchmarks take long and use little of the library, and `--sandbox` is the launcher's.
fn is_chosen(program: &Program) -> bool {
    program.area.starts_with(kvm_suite::root().join("tests"))
        && program.suits_rom
        && !program.flags.iter().any(|flag| flag == "--sandbox")
}

fn launch(mut words: &[&str]) -> Result<i32> {
    let mut rom = kvm_rom::Builder::new().allow_unresolved(true);
    let mut vm = [Grant::Files, Grant::Network, Grant::SerialPorts, Grant::Processes]
        .into_iter()
        .fold(Vm::builder(), |vm, it| vm.grant(it));
    loop {
        (rom, vm, words) = match *words {
            ["-cp", path, ref rest @ ..] => {
                (rom.class_path(env::split_paths(path)), vm.property("java.class.path", path), rest)
            }
            ["--keep", rule, ref rest @ ..] => (rom.keep(rule), vm, rest),
            ["-ea", ref rest @ ..] => (rom, vm.assertions(true), rest),
            [word, ref rest @ ..] if let Some(property) = word.strip_prefix("-D") => {
                let (key, value) = property.split_once('=').unwrap_or((property, ""));
                (rom, vm.property(key, value), rest)
            }
            [word, ref rest @ ..] if let Some(text) = word.strip_prefix("-Xmx") => {
                (rom, vm.heap_limit(size(text)?), rest)
            }
            // It is there for HotSpot. A heap of kvm's always starts small.
            [word, ref rest @ ..] if word.starts_with("-Xms") => (rom, vm, rest),
            [word, ref rest @ ..] if let Some(text) = word.strip_prefix("-Xss") => {
                (rom, vm.stack_limit(size(text)?), rest)
            }
            [class, ref arguments @ ..] if !class.starts_with('-') => {
                let image = image::of(rom.main_class(class).build()?.bytes())?;
                let vm = env::vars().fold(vm, |vm, (name, value)| vm.environment_variable(&name, &value));
                return Ok(vm.image(image).build()?.run_main(class, arguments)?);
            }
            _ => bail!("this test does not know the first of the options {words:?}"),
        };
    }
}

fn size(text: &str) -> Result<usize> {
    let (count, unit) = text.split_at(text.len() - 1);
    Ok(count.parse::<usize>()? << (10 * (1 + "kmg".find(unit).context("a size ends in k, m or g")?)))
}
