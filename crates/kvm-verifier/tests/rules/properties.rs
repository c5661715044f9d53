//! Seeded random code: the verifier never panics, and the flow of what it accepts is closed and consistent.

use kvm_classfile::{Instruction, decode};
use kvm_verifier::{BlockId, Kind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

const LABELS: usize = 4;

/// Mostly items that leave the stack as they found it, so that a fair share of methods is accepted.
const ITEMS: &[&str] = &[
    "iload 0, istore 2",
    "aload 1, astore 2",
    "lconst, lstore 2",
    "aconst_null, astore 3",
    "new Cat, astore 2",
    "aload 2, invokespecial Cat <init> ()V",
    "aload 2, astore 1",
    "iinc 0",
    "iload 0",
    "dup_x1",
    "pop",
    "astore 4",
    "ret 4",
    "return",
    "iload 0, ifeq 0",
    "iload 0, ifne 1",
    "aload 1, ifnull 2",
    "iload 0, switch 3 1 2",
    "goto 2",
    "jsr 3",
    "jsr 1",
    "catch 0 3 3",
    "catch 1 2 3 java/lang/Exception",
];

fn method() -> impl Strategy<Value = String> {
    vec(vec(select(ITEMS), 0..3), LABELS).prop_map(|blocks| {
        let blocks = blocks.iter().enumerate().map(|(label, items)| format!("{label}: nop, {}, ", items.join(", ")));
        format!("run(ILDog;)V, {} return", blocks.collect::<String>())
    })
}

fn is_whole(slots: &[Kind]) -> bool {
    let tails = slots.iter().map(|&kind| kind == Kind::WideTail).chain([false]);
    tails.eq([false].into_iter().chain(slots.iter().map(|&kind| kind == Kind::Wide)))
}

fn check_flow(class: &ClassFile, flow: &Flow) {
    let code = class.method(0).code().unwrap();
    let start = |block: BlockId| flow.blocks()[block].start;
    assert!(start(0) == 0 && flow.stack(0).is_empty());
    for (id, block) in flow.blocks().iter().enumerate() {
        assert!(is_whole(flow.locals(id)) && flow.locals(id).len() <= code.max_locals().into());
        assert!(is_whole(flow.stack(id)) && flow.stack(id).len() <= code.max_stack().into());
        let (mut last, mut next) = decode(code.bytes(), block.start).unwrap();
        while next < block.end {
            assert!(last.falls_through() && last.targets().next().is_none());
            (last, next) = decode(code.bytes(), next).unwrap();
        }
        for offset in last.targets().chain(last.falls_through().then_some(block.end)) {
            assert_eq!(start(flow.target(id, offset)), offset);
        }
        if let Instruction::Ret(_) = last {
            assert!(flow.ret_target(id) < flow.blocks().len());
        }
        for (index, entry) in code.handlers().enumerate().filter(|(_, it)| (it.start..it.end).contains(&block.start)) {
            let handler = flow.handler(id, index);
            assert!(block.end <= entry.end && start(handler) == entry.handler && flow.stack(handler).len() == 1);
        }
    }
}

fn check(bytes: Vec<u8>) {
    if let Ok(class) = ClassFile::parse(bytes.into())
        && class.methods().next().is_some_and(|method| method.code().is_some())
        && let Ok(flow) = kvm_verifier::verify(&class, 0, &mut World)
    {
        check_flow(&class, &flow);
    }
}

const WITH_A_LOOP: &str = "run(ILDog;)LAnimal;, lconst, lstore 2, top: frame int Animal long, new Cat, dup, iload 0, \
    switch top2 top2, top2: frame int Animal long / @3 @3, invokespecial Cat <init> ()V, astore 1, iload 0, ifne top, \
    end: aload 1, areturn, caught: frame int Animal / java/lang/Throwable, athrow, catch top end caught";

#[test]
fn the_sample_is_well_typed() {
    accepted(ALL, &[WITH_A_LOOP]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_methods(method in method()) {
        check(assemble(Dialect::Inferred, &method));
    }

    #[test]
    fn damaged_methods(dialect in select(ALL), edits in vec((any::<Index>(), prop_oneof![0..9u8, 0..=255u8]), 1..3)) {
        let mut bytes = assemble(dialect, WITH_A_LOOP);
        let method = bytes.len() - 130;
        edits.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes[method..]) = *byte);
        check(bytes);
    }
}
