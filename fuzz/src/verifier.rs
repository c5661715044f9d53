//! Loading, the verifier, the standard bootstraps and the translator, without running anything.

use kvm_classfile::{Constant, mutf8};
use kvm_image::{Loader, Program};
use kvm_link::Linker;

use crate::bundle::Bundle;

const METADATA_LIMIT: usize = 64 << 20;

/// Loads each class of a bundle, and verifies and translates each of its methods.
pub fn verifier(input: &[u8]) {
    let bundle = Bundle::new(input);
    let names = bundle.names();
    let mut linker = Linker::new(Box::new(bundle));
    let mut program = Program::new(kvm_classlib::IMAGE, METADATA_LIMIT);
    for name in names {
        let Ok(class) = linker.load(&mut program, &mutf8::from_str(&name)) else { continue };
        let Some(constants) = linker.link(&mut program).class_file(class).map(|file| file.constant_count()) else {
            continue;
        };
        let sites = Vec::from_iter((0..constants).filter_map(|index| {
            let mut link = linker.link(&mut program);
            let is_site = matches!(link.class_file(class)?.constant(index)?, Constant::InvokeDynamic(_));
            let entry = is_site.then(|| link.call_site(class, index))?.ok()?;
            Some(program.method(entry).class_id())
        }));
        let methods = [class].into_iter().chain(sites).flat_map(|class| program.class(class).methods());
        for (number, method) in Vec::from_iter(methods.map(|method| method.id())).into_iter().enumerate() {
            // Code differs with what has been initialised by the time it is translated.
            if linker.link(&mut program).verify(method).is_ok_and(|flow| !flow.blocks().is_empty()) {
                _ = linker.translate(&mut program, method, &|_| number % 2 == 0);
            }
        }
    }
}
