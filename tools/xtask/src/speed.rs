//! `speed`: the workloads on kvm, beside HotSpot's interpreter.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use kvm_suite::{Compiler, Jdk, Program, Spread, root};

use crate::gate::Repository;
use crate::timing::cpu_microseconds;

const ROUNDS: usize = 7;

/// These use Java SE's library. The mean is of the others, which are plain CLDC.
const OUTSIDE_THE_MEAN: [&str; 2] = ["Containers", "Pipelines"];

/// Those of `benches/micro` that reflect. Each takes a count of rounds.
const REFLECTIVE: [&str; 4] = ["Invoking", "FieldAccess", "Proxies", "Handles"];

/// Measures the launcher `kvm`, or else a release build of the work tree.
pub fn measure(kvm: Option<PathBuf>) -> Result<()> {
    let kvm = kvm.map_or_else(|| Repository::at(root()).build_work_tree(), Ok)?;
    let (compiler, java) = (Compiler::new(kvm_suite::launcher)?, Jdk::oracle()?.tools_folder().join("java"));
    let all = compiler.programs().iter().filter(|program| program.area.ends_with("workloads"));
    let (hello, workloads): (Vec<_>, Vec<_>) = all.partition(|program| program.name == "Hello");
    let hello = *hello.first().context("no Hello workload")?;
    let classes = compiler.classes(hello)?;
    workloads.iter().try_for_each(|program| program.check(Command::new(&kvm), &classes))?;

    let vms: [&[&Path]; 2] = [&[&java, "-Xint".as_ref(), "-XX:+UseSerialGC".as_ref()], &[&kvm]];
    let time = |program: &Program| -> Result<[f64; 2]> {
        let run = |vm: &[&Path]| cpu_microseconds(&[vm, &["-cp".as_ref(), &classes, program.name.as_ref()]].concat());
        Ok([run(vms[0])?, run(vms[1])?])
    };
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let start_up = time(hello)?;
        let ratio = |program: &&Program| time(program).map(|[java, kvm]| (java - start_up[0]) / (kvm - start_up[1]));
        rounds.push(workloads.iter().map(ratio).collect::<Result<Vec<_>>>()?);
    }

    println!("Times as fast as java -Xint, without start-up: the median and the range of {ROUNDS} rounds");
    for (index, program) in workloads.iter().enumerate() {
        println!("{:16}{:.1}", program.name, Spread::from_iter(rounds.iter().map(|round| round[index])));
    }
    let means = rounds.iter().map(|round| {
        let counted = workloads.iter().zip(round).filter(|(program, _)| !OUTSIDE_THE_MEAN.contains(&&*program.name));
        let logarithms = Vec::from_iter(counted.map(|(_, ratio)| ratio.ln()));
        (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
    });
    println!("{:16}{:.2}", "geometric mean", Spread::from_iter(means));
    measure_reflection(&compiler, vms)
}

/// A short run is taken off a long one, since HotSpot is slow to link its first handles.
fn measure_reflection(compiler: &Compiler, vms: [&[&Path]; 2]) -> Result<()> {
    for name in REFLECTIVE {
        let program = compiler.programs().iter().find(|it| it.title() == format!("micro/{name}")).context(name)?;
        let classes = compiler.classes(program)?;
        let run = |vm: &[&Path], rounds: &str| {
            cpu_microseconds(&[vm, &["-cp".as_ref(), &classes, name.as_ref(), rounds.as_ref()]].concat())
        };
        let time = |vm| -> Result<f64> { Ok(run(vm, "200000")? - run(vm, "1000")?) };
        let ratios: Result<Spread> = (0..ROUNDS).map(|_| Ok(time(vms[0])? / time(vms[1])?)).collect();
        println!("{name:16}{:.1}", ratios?);
    }
    Ok(())
}
