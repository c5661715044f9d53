//! Golden listings: each file in `cases`, with the register code of each method beside its bytecode, is in `snapshots`.
//!
//! After a change to the translator, run these with `INSTA_UPDATE=always` and read the difference.

use kvm_image::{ClassId, Loader, Program};
use kvm_link::Linker;

use crate::listing::{Detail, lines};
use crate::support::Classes;

/// The one class that counts as initialised.
const READY: &[u8] = b"Ready";

struct World {
    program: Program,
    linker: Linker,
    ready: Option<ClassId>,
}

impl World {
    fn new(classes: &Classes) -> Self {
        let (mut program, mut linker) =
            (Program::new(kvm_classlib::IMAGE, usize::MAX), Linker::new(Box::new(classes.clone())));
        classes.0.keys().for_each(|name| _ = linker.load(&mut program, name.as_bytes()).unwrap());
        Self { ready: linker.load(&mut program, READY).ok(), program, linker }
    }

    fn code(&mut self, [class, name, descriptor]: [&str; 3], detail: Detail) -> Vec<String> {
        let Self { program, linker, ready } = self;
        let class = linker.load(program, class.as_bytes()).unwrap();
        let method = program.class(class).method(name.as_bytes(), descriptor.as_bytes()).unwrap().id();
        if program.method(method).awaits_translation()
            && let Err(error) = linker.translate(program, method, &|class| Some(class) == *ready)
        {
            return vec![format!("{:?}", error.kind)];
        }
        let mut link = linker.link(program);
        let kinds = link.frame_kinds(method, link.class_file(class).unwrap()).unwrap();
        lines(program, program.method(method), detail, &kinds)
    }
}

fn side_by_side(source: &str, detail: Detail) -> String {
    let (mut world, mut class, mut rows) = (World::new(&Classes::assembled(source)), "", Vec::new());
    let source = Vec::from_iter(source.lines());
    for part in source.chunk_by(|_, next| next.starts_with(' ')) {
        rows.push(part[0].to_owned());
        match part[0].split(' ').collect::<Vec<_>>()[..] {
            [".class", .., name, "extends", _] => class = name,
            [".method", .., name, descriptor, "stack", _, "locals", _] => {
                let (left, right) = (&part[1..], world.code([class, name, descriptor], detail));
                let width = left.iter().map(|line| line.len()).fold(48, usize::max);
                for row in 0..left.len().max(right.len()) {
                    let (left, right) = (left.get(row).unwrap_or(&""), right.get(row).map_or("", String::as_str));
                    rows.push(format!("{left:width$} | {right}").trim_end().to_owned());
                }
            }
            _ => {}
        }
    }
    rows.join("\n")
}

pub fn assert_listing(name: &str, listing: &str) {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, listing);
    });
}

macro_rules! listings {
    ($($name:ident: $detail:ident,)*) => {$(
        #[test]
        fn $name() {
            let source = include_str!(concat!("cases/", stringify!($name), ".j"));
            assert_listing(stringify!($name), &side_by_side(source, Detail::$detail));
        }
    )*};
}

listings! {
    branches: Nothing,
    calls: Nothing,
    division: Nothing,
    failures: Nothing,
    forwarding: Nothing,
    guarded_inlining: Nothing,
    handlers: Nothing,
    initialization: Nothing,
    inlining: Nothing,
    intrinsics: Nothing,
    locks: Nothing,
    loops: Nothing,
    narrowing: Nothing,
    objects: Nothing,
    operands: Nothing,
    reference_maps: Kinds,
    sequences: Sequences,
    subroutines: Nothing,
    switches: Nothing,
}
