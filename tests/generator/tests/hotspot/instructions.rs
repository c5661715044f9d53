//! Generated code reaches the instruction set, so that agreement with HotSpot means something.

use kvm_hosted::ClassPath;
use kvm_image::isa::{Control, Op};
use kvm_image::{Loader, Program};
use kvm_link::Linker;

use super::*;

/// Joined instructions are rare by nature, and a slice of seeds may miss a few.
const LEAST_PERCENT: usize = 90;

#[test]
fn nearly_every_instruction_comes_of_generated_code() -> Result<()> {
    let mut unused = Vec::from_iter(Op::ALL.iter().copied().filter(|op| op.effects().control != Control::Runtime));
    let all = unused.len();
    in_batches(
        0..100,
        250,
        |seed| kvm_generator::classes(seed).into(),
        |folder, seeds| {
            let mut linker = Linker::new(Box::new(ClassPath::new([folder])));
            let mut program = Program::new(kvm_classlib::IMAGE, usize::MAX);
            for seed in seeds {
                let class = linker.load(&mut program, format!("Generated{seed}").as_bytes())?;
                for method in Vec::from_iter(program.class(class).methods().map(|method| method.id())) {
                    if program.method(method).awaits_translation() {
                        linker.translate(&mut program, method, &|_| seed % 2 == 0)?;
                    }
                    program.method(method).instructions().for_each(|(_, used)| unused.retain(|&op| op != used.op));
                }
            }
            Ok(())
        },
    )?;
    let report = format!("{} of {all} instructions are generated, and not {unused:?}", all - unused.len());
    ensure!(100 * (all - unused.len()) >= LEAST_PERCENT * all, "{report}: add their patterns to src/idioms.rs");
    println!("{report}");
    Ok(())
}
