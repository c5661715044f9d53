//! What the translator is told.

use kvm_verifier::Kind::*;

use super::*;

#[test]
fn blocks_have_the_kinds_of_their_slots() {
    let method = "run(LCat;JF)V, lconst, fconst, fstore 0, aconst_null, goto end, end: frame float long float / long null, return";
    for &dialect in ALL {
        let flow = verify(dialect, method).unwrap();
        assert_eq!(Vec::from_iter(flow.blocks().iter().map(|block| block.start..block.end)), [0..8, 8..9]);
        assert_eq!(flow.locals(0), [Reference, Wide, WideTail, Single]);
        assert_eq!(flow.target(0, 8), 1);
        assert_eq!(flow.locals(1), [Single, Wide, WideTail, Single]);
        assert_eq!(flow.stack(1), [Wide, WideTail, Reference]);
    }
}

#[test]
fn unreachable_code_has_no_block_and_a_handler_has_one() {
    let method = "run()V, a: return, b: frame, return, c: frame / java/lang/Throwable, athrow, catch a b c";
    for &dialect in ALL {
        let flow = verify(dialect, method).unwrap();
        assert_eq!(Vec::from_iter(flow.blocks().iter().map(|block| block.start)), [0, 2]);
        assert_eq!(flow.stack(flow.handler(0, 0)), [Reference]);
    }
}

#[test]
fn a_subroutine_is_repeated_for_each_call() {
    let method = "run(I)V, jsr sub, aconst_null, astore 0, jsr sub, return, sub: astore 1, ret 1";
    let flow = verify(Dialect::Inferred, method).unwrap();
    let mut caller = 0;
    for (kind, after) in [(Single, 3), (Reference, 9)] {
        let entry = flow.target(caller, 10);
        assert_eq!(flow.locals(entry), [kind]);
        caller = flow.ret_target(flow.target(entry, 12));
        assert_eq!(flow.blocks()[caller].start, after);
    }
}
