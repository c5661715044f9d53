//! What HotSpot refuses, kvm refuses. What kvm accepts, it can translate.

use kvm_hosted::ClassPath;
use kvm_image::{LinkError, Loader, Program};
use kvm_link::Linker;

use super::*;

const METADATA_LIMIT: usize = 256 << 20;

fn verify(linker: &mut Linker, program: &mut Program, seed: u32) -> Result<(), LinkError> {
    let class = linker.load(program, format!("Generated{seed}").as_bytes())?;
    let method = program.class(class).methods().next().expect("a mutant has one method").id();
    linker.link(program).verify(method).map(drop)
}

#[test]
fn mutants_that_hotspot_refuses_are_refused() -> Result<()> {
    let (mut total, mut by_both, mut by_kvm_alone) = (0, 0, 0);
    in_batches(
        0..3000,
        50_000,
        |seed| vec![kvm_generator::mutant(seed)],
        |folder, seeds| {
            let verdicts = on_hotspot(folder, "verify", &seeds)?;
            ensure!(verdicts.len() == seeds.len(), "HotSpot gave {} verdicts for {seeds:?}", verdicts.len());
            let mut linker = Linker::new(Box::new(ClassPath::new([folder])));
            let mut program = Program::new(kvm_classlib::IMAGE, METADATA_LIMIT);
            let mut missed = Vec::new();
            for (seed, verdict) in seeds.zip(verdicts) {
                total += 1;
                match (verify(&mut linker, &mut program, seed), verdict == "accepted") {
                    (Ok(()), true) => {}
                    (Ok(()), false) => missed.push(format!("Generated{seed}: {verdict}")),
                    (Err(_), false) => by_both += 1,
                    (Err(error), true) => {
                        println!("only kvm refuses: {}", error.message);
                        by_kvm_alone += 1;
                    }
                }
            }
            ensure!(missed.is_empty(), "kvm accepts what HotSpot refuses:\n{}", missed.join("\n"));
            Ok(())
        },
    )?;
    println!("{total} mutants: {by_both} refused by both, {by_kvm_alone} by kvm alone");
    Ok(())
}
