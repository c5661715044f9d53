//! `start-up`: what Hello costs on the release build, beside `/bin/true`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use kvm_suite::{Compiler, Program, Spread, files, root};

use crate::gate::{Repository, VALGRIND};
use crate::timing::{cpu_microseconds, peak_kilobytes};
use crate::tools;

const ROUNDS: usize = 11;
const RUNS_PER_ROUND: usize = 100;

pub fn measure() -> Result<()> {
    let (kvm, (hello, classes)) = (Repository::at(root()).build_work_tree()?, &hello()?);
    let mut small = Command::new(&kvm);
    small.args(["-heapsize", "16k"]);
    hello.check(small, classes).context("Hello does not run with -heapsize 16k")?;

    let lines = [&[Path::new("/bin/true")][..], &[&kvm, "-cp".as_ref(), classes, hello.name.as_ref()]];
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..RUNS_PER_ROUND {
            for (line, times) in lines.iter().zip(&mut times) {
                times.push(cpu_microseconds(line)?);
            }
        }
        let [nothing, hello] = times.map(|times| Spread::from_iter(times).median);
        rounds.push([nothing, hello, hello / nothing, peak_kilobytes(lines[1])?]);
    }
    let [nothing, hello, ratio, peak] = [0, 1, 2, 3].map(|index| Spread::from_iter(rounds.iter().map(|it| it[index])));
    println!("The median and the range of {ROUNDS} rounds, each the median of {RUNS_PER_ROUND} interleaved runs");
    println!("/bin/true takes {nothing:.0} us of CPU time, and Hello {hello:.0}, which is {ratio:.2} times as long");
    println!("Hello peaks at {peak:.0} KB, and runs with -heapsize 16k");
    Ok(())
}

/// `start-up --order`: lists the functions that Hello runs, for the launcher's build script.
pub fn write_order() -> Result<()> {
    tools::require(&[VALGRIND])?;
    let (kvm, (hello, classes)) = (Repository::at(root()).build_work_tree()?, hello()?);
    let scratch = tempfile::tempdir()?;
    let calls = scratch.path().join("calls");
    let mut valgrind = Command::new(VALGRIND.name);
    valgrind.args(["--quiet", "--tool=callgrind", "--demangle=no", "--compress-strings=no"]);
    valgrind.arg(format!("--callgrind-out-file={}", calls.display())).arg(kvm);
    hello.check(valgrind, &classes)?;
    let calls = fs::read_to_string(calls)?;
    let symbols = calls.lines().filter_map(|line| line.strip_prefix("fn=")?.split('\'').next());
    let patterns: BTreeSet<_> = symbols.filter_map(without_hashes).collect();
    let list = String::from_iter(patterns.iter().map(|pattern| format!("*(.text*.{pattern})\n")));
    let header = "/* Written by `cargo xtask start-up --order`. A name that no longer exists does no harm. */";
    let script = format!("{header}\nSECTIONS {{ .text.start_up : {{\n{list}}} }} INSERT BEFORE .text;\n");
    files::write(&root().join("tools/kvm/start-up.ld"), script)
}

/// A pattern for a Rust symbol, in either mangling, that outlasts changes to its crate and to the compiler.
fn without_hashes(symbol: &str) -> Option<String> {
    if symbol == "main" {
        return Some(symbol.to_owned());
    }
    if symbol.starts_with("_ZN") {
        return Some(format!("{}17h*", symbol.rsplit_once("17h")?.0.replace('$', "?")));
    }
    // LLVM numbers the copies of a function, anew after any change.
    let symbol = symbol.split_once('.').map_or(symbol.to_owned(), |(name, _)| format!("{name}*"));
    let parts = symbol.strip_prefix("_R")?.split("Cs").map(|part| match part.split_once('_') {
        Some((hash, rest)) if (10..=12).contains(&hash.len()) => format!("*_{rest}"),
        _ => part.to_owned(),
    });
    Some(format!("_R{}", Vec::from_iter(parts).join("Cs")))
}

/// Hello, and the folder of its class.
fn hello() -> Result<(Program, PathBuf)> {
    let compiler = Compiler::new(kvm_suite::launcher)?;
    let hello = compiler.micro_workloads()?.into_iter().find(|(it, _)| it.name == "StartUp");
    hello.map(|(program, classes)| (program.clone(), classes)).context("no StartUp workload")
}
