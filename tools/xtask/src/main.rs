//! Chores of the repository, run as `cargo xtask`.

#![forbid(unsafe_code)]

mod classlib;
mod collectors;
mod dispatch;
mod examples;
mod fonts;
mod fuzz;
mod gate;
mod jar;
#[cfg(test)]
mod layers;
mod midp;
#[cfg(unix)]
mod packaging;
mod ports;
mod record;
#[cfg(unix)]
mod scaling;
#[cfg(unix)]
mod speed;
#[cfg(unix)]
mod start_up;
#[cfg(unix)]
mod timing;
mod tools;
#[cfg(any(unix, test))]
mod workspace;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "usage: cargo xtask TASK
  bench-gate [BASE] [--json FILE] [--criterion]
        fail if the work tree takes over 3% more instructions than the commit BASE on any workload
  bench-gate --self-test
        check that the gate passes an unchanged tree and fails a slower one
  classlib [--check]
        rebuild the class library's JAR, or check that it matches its sources and javac has no warning
  classlib --java-se
        first list the classes of Java SE again, for their stand-ins; needs JDK 25
  clippy-windows
        run clippy on the Windows port and the launcher, as they are compiled for Windows
  collectors [FILTER]
        run the whole program suite under each garbage collector, with and without the stress mode
  examples
        rebuild the JARs of the examples
  fonts
        render the bitmap fonts of MIDP again
  frames
        measure the frames per second of a tiled scene with 50 sprites
  fuzz [TARGET [SECONDS]]
        run each fuzz target, or one of those in docs/safety.md, for 15 minutes
  generated
        compare 20,000 generated methods and 100,000 mutants with HotSpot
  midp [--check]
        rebuild the JARs of the MIDP profile and its samples, or check them against their sources and the class library
  packaging [--verify]
        install, package and depend on kvm as its users do, with no JDK, and check each crate's licence and README;
        --verify also builds each package alone
  record [NAME...]
        record from HotSpot what the test programs print: all, or those named by NAME, AREA or AREA/NAME
  release
        run the program suite with the release launcher, on a small stack, and check its sibling calls
  run-on TARGET -cp PATH CLASS [ARGUMENTS]
        build a port and run a program on it: windows, aarch64, armv7, powerpc, lm3s6965evb, mps2-an385 or riscv32;
        a board with -loader after its name loads the classes at run time
  sanitize [FILTER]
        run the tests under AddressSanitizer
  scaling [KVM]
        measure the CPU time of large jobs, and of jobs ten times as large
  sequences
        choose anew the sequences of instructions that get handlers of their own
  sibling-calls PROGRAM | --aarch64
        check that every handler ends in a jump, in a program that holds kvm, or as compiled for AArch64
  speed [KVM]
        measure the workloads beside java -Xint
  start-up [--order]
        measure the CPU time and memory of Hello beside /bin/true, or list anew the functions that it runs, for the linker
  test-on TARGET [FILTER] [--skip FILTER]...
        run the program suite on a port; the target `hosted` is a slice for each that has an operating system, and
        `boards` is the footprint budgets and a slice for each board
  unloading [KVM]
        measure the memory of loading and dropping a plug-in of 100 classes, 10 times and 30,000 times";

fn main() -> ExitCode {
    perform(&Vec::from_iter(env::args_os().skip(1))).unwrap_or_else(|error| {
        eprintln!("{error:#}");
        ExitCode::FAILURE
    })
}

fn perform(arguments: &[OsString]) -> Result<ExitCode> {
    let words = Vec::from_iter(arguments.iter().map(|word| word.to_string_lossy()));
    match words.iter().map(AsRef::as_ref).collect::<Vec<&str>>().as_slice() {
        ["bench-gate", "--self-test"] => gate::self_test()?,
        ["bench-gate", options @ ..] => gate::bench_gate(options)?,
        ["classlib"] => classlib::build()?,
        ["classlib", "--check"] => classlib::check()?,
        ["classlib", "--java-se"] => classlib::list_java_se()?,
        ["clippy-windows"] => ports::lint_windows()?,
        ["collectors", filters @ ..] => collectors::test(filters)?,
        ["examples"] => examples::build()?,
        ["fonts"] => fonts::build()?,
        ["frames"] => midp::measure_frames()?,
        ["midp"] => midp::build()?,
        ["midp", "--check"] => midp::check()?,
        ["fuzz", options @ ..] if options.len() <= 2 => fuzz::fuzz(options)?,
        ["generated"] => fuzz::generated()?,
        #[cfg(unix)]
        ["packaging"] | ["packaging", "--verify"] => packaging::check(words.len() > 1)?,
        ["record", names @ ..] => record::record(names)?,
        ["release"] => dispatch::test_release()?,
        ["sequences"] => dispatch::choose_sequences()?,
        ["sibling-calls", "--aarch64"] => dispatch::check_aarch64()?,
        ["sibling-calls", _] => dispatch::check_program(arguments[1].as_ref())?,
        ["run-on", target, _, ..] => return ports::run_on(target, &arguments[2..]),
        ["sanitize", filters @ ..] => fuzz::sanitize(filters)?,
        #[cfg(unix)]
        ["scaling"] | ["scaling", _] => scaling::measure(arguments.get(1).map(Into::into))?,
        #[cfg(unix)]
        ["speed"] | ["speed", _] => speed::measure(arguments.get(1).map(Into::into))?,
        #[cfg(unix)]
        ["start-up"] => start_up::measure()?,
        #[cfg(unix)]
        ["start-up", "--order"] => start_up::write_order()?,
        ["test-on", target, ..] => return ports::test_on(target, &arguments[2..]),
        #[cfg(unix)]
        ["unloading"] | ["unloading", _] => scaling::measure_unloading(arguments.get(1).map(Into::into))?,
        _ => bail!(USAGE),
    }
    Ok(ExitCode::SUCCESS)
}
