//! Records what HotSpot prints for the programs of the suite.

use anyhow::{Context, Result, ensure};
use kvm_suite::{Compiler, Jdk, Program, files};

pub fn record(names: &[&str]) -> Result<()> {
    let (compiler, hotspot) = (Compiler::new(kvm_suite::launcher)?, Jdk::oracle()?);
    for name in names {
        ensure!(compiler.programs().iter().any(|program| goes_by(program, name)), "no program or area is named {name}");
    }
    let is_chosen = |program: &&Program| names.is_empty() || names.iter().any(|name| goes_by(program, name));
    for program in compiler.programs().iter().filter(is_chosen) {
        let title = program.title();
        if program.runs_on_hotspot {
            let mut java = hotspot.java();
            java.args(program.uses_preview.then_some("--enable-preview"));
            let outcome = program.run(java, &compiler.classes(program)?).context(title.clone())?;
            files::write(&program.expected_file(), outcome.stdout)?;
            println!("recorded {title}");
        } else {
            println!("left {title} alone: its output is not HotSpot's");
        }
    }
    Ok(())
}

fn goes_by(program: &Program, name: &str) -> bool {
    let title = program.title();
    title == name || title.split('/').any(|part| part == name)
}
