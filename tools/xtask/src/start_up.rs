//! `start-up`: what Hello costs on the release build, beside `/bin/true`.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use kvm_suite::{Compiler, root};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

use crate::gate::Repository;
use crate::tools::{self, Tool};

const ROUNDS: usize = 1000;

/// A child's peak memory starts at its parent's, so it takes a small parent to measure it.
const TIME: Tool = Tool { name: "time", packages: "time" };

pub fn measure() -> Result<()> {
    tools::require(&[TIME])?;
    let (kvm, compiler) = (Repository::at(root()).build_work_tree()?, Compiler::new(kvm_suite::launcher)?);
    let workloads = compiler.micro_workloads()?;
    let (hello, classes) = workloads.iter().find(|(it, _)| it.name == "StartUp").context("no StartUp workload")?;
    let mut small = Command::new(&kvm);
    small.args(["-heapsize", "16k"]);
    hello.check(small, classes).context("Hello does not run with -heapsize 16k")?;

    let lines = [&[Path::new("/bin/true")][..], &[&kvm, "-cp".as_ref(), classes, hello.name.as_ref()]];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (line, times) in lines.iter().zip(&mut times) {
            times.push(cpu_microseconds(line)?);
        }
    }
    let [nothing, hello] = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    println!("CPU time, median of {ROUNDS} interleaved runs, and peak resident memory");
    println!("/bin/true {nothing:6} us {:6} KB", peak_kilobytes(lines[0])?);
    println!("Hello     {hello:6} us {:6} KB", peak_kilobytes(lines[1])?);
    println!("Hello takes {:.2} times as long, and runs with -heapsize 16k", hello as f64 / nothing as f64);
    Ok(())
}

pub fn cpu_microseconds(line: &[&Path]) -> Result<i64> {
    let spent =
        || getrusage(UsageWho::RUSAGE_CHILDREN).map(|it| (it.user_time() + it.system_time()).num_microseconds());
    let before = spent()?;
    // Cargo's LD_LIBRARY_PATH would send the dynamic loader searching.
    let status = Command::new(line[0]).args(&line[1..]).env_clear().stdout(Stdio::null()).status()?;
    ensure!(status.success(), "{} failed ({status})", line[0].display());
    Ok(spent()? - before)
}

fn peak_kilobytes(line: &[&Path]) -> Result<u64> {
    let outcome = kvm_suite::run(Command::new(TIME.name).args(["-f", "%M"]).args(line))?;
    outcome.stderr.trim().parse().with_context(|| format!("GNU time printed `{}`", outcome.stderr))
}
