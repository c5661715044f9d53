//! Class files.

use std::path::Path;

use anyhow::Result;
use kvm_classfile::{ClassFile, Text};
use kvm_suite::{Compiler, Jdk, files};

/// The areas of the suite that are about the VM rather than its library.
const AREAS: [&str; 6] = ["bytecode/", "language/", "linkage/", "memory/", "runtime/", "threads/"];

const GENERATED: u32 = 40;

/// The classes of each program, the main one first.
pub fn programs() -> Result<Vec<Vec<Vec<u8>>>> {
    let compiler = Compiler::new(kvm_suite::launcher)?;
    let mut programs = Vec::new();
    for program in compiler.programs() {
        let is_about_the_vm = AREAS.iter().any(|area| program.title().starts_with(area));
        if is_about_the_vm && !program.uses_kvm_api && program.obstacle().is_none() {
            programs.push(with_what_it_names(&compiler.classes(program)?, &program.name)?);
        }
    }
    Ok(programs)
}

/// Classes of one method that no compiler would write.
pub fn mutants() -> impl Iterator<Item = Vec<u8>> {
    (0..GENERATED).map(|seed| kvm_generator::mutant(seed).bytes)
}

/// Programs that no compiler would write, each with the classes that it needs.
pub fn generated() -> Result<Vec<Vec<u8>>> {
    let folder = tempfile::tempdir()?;
    Jdk::baseline()?.compile(&["--release", "17", "-g:none"], &kvm_generator::support_sources(), folder.path())?;
    let support = with_what_it_names(folder.path(), "Support")?.concat();
    let program = |seed| kvm_generator::small_classes(seed).map(|class| class.bytes).concat();
    Ok((0..GENERATED).map(|seed| [program(seed), support.clone()].concat()).collect())
}

/// The class `main`, and every class in `folder` that it names, directly or not.
fn with_what_it_names(folder: &Path, main: &str) -> Result<Vec<Vec<u8>>> {
    let file = |name: &str| folder.join(format!("{name}.class"));
    let (mut names, mut classes) = (vec![main.to_owned()], Vec::new());
    while let Some(name) = names.get(classes.len()) {
        let bytes = files::read(&file(name))?;
        // Some test classes are malformed on purpose.
        if let Ok(class) = ClassFile::parse(bytes.clone().into()) {
            for name in (0..class.constant_count()).filter_map(|index| Some(Text(class.class_name(index)?).to_string()))
            {
                if !names.contains(&name) && file(&name).is_file() {
                    names.push(name);
                }
            }
        }
        classes.push(bytes);
    }
    Ok(classes)
}
