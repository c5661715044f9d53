//! `bench-gate`: fails if the work tree takes more instructions than a base commit on the workloads in `benches/micro`.
//!
//! Both launchers run the work tree's workloads, so a base needs nothing but a launcher.

mod proof;
mod report;
mod repository;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use anyhow::{Context, Result, bail, ensure};
use kvm_suite::{Compiler, Program, files, root};

pub use self::proof::self_test;
use self::report::{Report, Row, TRADE_OFFS};
use self::repository::Base;
pub use self::repository::Repository;
use crate::tools::{self, Tool};

pub const VALGRIND: Tool = Tool { name: "valgrind", packages: "valgrind" };

pub fn bench_gate(mut arguments: &[&str]) -> Result<()> {
    let (mut base, mut json, mut criterion) = (None, None, false);
    while let [option, rest @ ..] = arguments {
        arguments = rest;
        match (*option, rest) {
            ("--criterion", _) => criterion = true,
            ("--json", [file, rest @ ..]) => (json, arguments) = (Some(Path::new(file)), rest),
            (commit, _) if base.is_none() && !commit.starts_with('-') => base = Some(commit),
            _ => bail!("cannot use {option}; usage: cargo xtask bench-gate [BASE] [--json FILE] [--criterion]"),
        }
    }
    let (repository, compiler) = (Repository::at(root()), Compiler::new(kvm_suite::launcher)?);
    let base = repository.base(base)?;
    let workloads = compiler.micro_workloads()?;
    let report = compare(&repository, &base, &workloads)?;
    print!("{report}");
    if let Some(file) = json {
        files::write(file, format!("{:#}\n", report.to_json()))?;
    }
    if criterion {
        time_both(&repository, base.commit.as_deref())?;
    }
    ensure!(report.passes(), "the gate failed; to accept a trade-off, add a line to {TRADE_OFFS}");
    Ok(())
}

/// `workloads` are programs, each with the folder of its classes.
fn compare(repository: &Repository, base: &Base, workloads: &[(&Program, PathBuf)]) -> Result<Report> {
    let commit = base.commit.as_deref();
    tools::require(&[VALGRIND])?;
    let trade_offs = report::parse_trade_offs(&repository.new_lines(TRADE_OFFS, commit)?)?;
    if let Some((name, _)) = trade_offs.iter().find(|(name, _)| workloads.iter().all(|(it, _)| it.name != **name)) {
        bail!("{TRADE_OFFS} names {name}, which is not a workload");
    }
    let current = repository.build_work_tree_for_gate()?;
    let earlier = commit.context("there is no earlier commit").and_then(|base| repository.build_commit(base));

    let mut rows = Vec::new();
    for (program, classes) in workloads {
        let (before, after) = thread::scope(|scope| {
            let before = earlier.as_ref().ok().map(|kvm| scope.spawn(|| count_instructions(kvm, program, classes)));
            let after = count_instructions(&current, program, classes);
            (before.map(|counting| counting.join().expect("counting does not panic")), after)
        });
        let before = before.and_then(|count| {
            count.inspect_err(|error| eprintln!("The base cannot run {}: {error:#}", program.name)).ok()
        });
        let after = after.with_context(|| format!("the work tree cannot run {}", program.name))?;
        rows.push(Row { name: program.name.clone(), before, after, accepted: trade_offs.get(&program.name).copied() });
    }
    let base_failure = earlier.err().map(|error| format!("{error:#}"));
    Ok(Report { base: base.clone(), base_failure, rows })
}

/// The instructions of the whole process. A wrong output is an error.
fn count_instructions(launcher: &Path, program: &Program, classes: &Path) -> Result<u64> {
    // The lengths of the executable's path and of the environment would change the count.
    let scratch = tempfile::tempdir()?;
    let [kvm, counts, log] = ["kvm", "counts", "log"].map(|name| scratch.path().join(name));
    // Not a copy made by this process: a child of the other thread could inherit the open file, and keep it busy.
    tools::run(Command::new("cp").arg(launcher).arg(&kvm))?;
    let mut valgrind = Command::new(VALGRIND.name);
    valgrind.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
    valgrind.args(["--tool=cachegrind", "--cache-sim=no"]).arg(format!("--log-file={}", log.display()));
    valgrind.arg(format!("--cachegrind-out-file={}", counts.display())).arg(kvm);
    program.check(valgrind, classes)?;
    let counts = fs::read_to_string(counts)?;
    Ok(counts.lines().find_map(|line| line.strip_prefix("summary: ")).context("valgrind gave no total")?.parse()?)
}

/// Has criterion time the base, then the work tree against it. Times inform, and never fail the gate.
fn time_both(repository: &Repository, base: Option<&str>) -> Result<()> {
    let bench = |mut cargo: Command, baseline_option: &str| {
        cargo.env("CRITERION_HOME", root().join("target").join("criterion"));
        tools::run(cargo.args(["--package", "kvm-benches", "--bench", "micro", "--", baseline_option, "base"]))
    };
    let timed = base.context("there is no earlier commit").and_then(|base| {
        let checkout = repository.check_out(base)?;
        bench(repository.cargo_in_checkout("bench", checkout.path()), "--save-baseline")
    });
    if let Err(error) = &timed {
        println!("Criterion could not time the base: {error:#}");
    }
    bench(repository.cargo("bench"), if timed.is_ok() { "--baseline-lenient" } else { "--save-baseline" })
}
