//! `jsr` and `ret`.

use super::*;

#[test]
fn stack_maps_have_no_subroutines() {
    refused(WITH_FRAMES, "Subroutine", &["run()V, jsr sub, sub: frame, return", "run()V, ret 0"]);
}

#[test]
fn a_subroutine_keeps_what_it_does_not_touch() {
    accepted(
        INFERRED,
        &[
            "run(I)V, jsr sub, iload 0, fconst, fstore 0, pop, jsr sub, fload 0, return, sub: astore 1, ret 1",
            "run()V, jsr outer, jsr outer, return, outer: astore 0, jsr inner, ret 0, inner: astore 1, ret 1",
            "run()I, iconst 1, jsr sub, ireturn, sub: swap, ineg, swap, astore 0, ret 0",
            "run()V, limits 1 301, jsr sub, return, sub: astore 300, ret 300",
        ],
    );
    refused(INFERRED, "Local {", &["run(I)V, jsr sub, iload 0, return, sub: astore 1, fconst, fstore 0, ret 1"]);
}

#[test]
fn a_subroutine_may_be_left_without_ret() {
    accepted(
        INFERRED,
        &[
            "run(I)V, top: jsr sub, return, sub: astore 1, iload 0, ifeq top, ret 1",
            "run()V, jsr outer, return, outer: astore 0, jsr inner, return, inner: pop, ret 0",
            "run(I)V, iload 0, ifeq early, jsr sub, return, sub: astore 1, goto again, early: nop, again: jsr sub, return",
        ],
    );
}

#[test]
fn a_return_address_is_only_stored_and_returned_to() {
    refused(
        INFERRED,
        "Local {",
        &[
            "run(I)V, ret 0",
            "run(LCat;)V, ret 0",
            "run()V, jsr sub, return, sub: astore 0, aload 0, return",
            "run()V, jsr sub, return, sub: astore 0, iinc 0, ret 0",
            "run()V, jsr sub, return, sub: astore 1, lconst, lstore 0, ret 1",
            "run()V, jsr sub, ret 0, sub: astore 0, ret 0",
        ],
    );
    refused(
        INFERRED,
        "Operand",
        &["run()V, jsr sub, return, sub: istore 0, return", "run()Ljava/lang/Object;, jsr sub, nop, sub: areturn"],
    );
    refused(INFERRED, "LocalIndex", &["run()V, jsr sub, return, sub: pop, ret 8"]);
    refused(INFERRED, "FallsOffEnd", &["run()V, goto last, sub: astore 0, ret 0, last: jsr sub"]);
}

#[test]
fn a_row_of_finally_blocks_costs_no_more_than_their_sum() {
    let statement = |n| format!("jsr s{n}, goto e{n}, s{n}: astore {n}, iload 0, ifeq e{n}, ret {n}, e{n}:, ");
    let method = format!("run(I)V, limits 1 61, {} return", (1..=60).map(statement).collect::<String>());
    assert!(verify(Dialect::Inferred, &method).unwrap().blocks().len() <= 60 * 6);
}

#[test]
fn nested_subroutines_that_multiply_meet_the_work_limit() {
    let level = |n| format!("s{n}: astore {n}, jsr s{0}, jsr s{0}, ret {n}, ", n + 1);
    let method = format!(
        "run()V, limits 1 41, jsr s0, return, {} s40: astore 40, ret 40",
        (0..40).map(level).collect::<String>()
    );
    refused(INFERRED, "WorkLimit", &[&method]);
}

#[test]
fn a_subroutine_has_one_typing_for_all_its_calls() {
    refused(INFERRED, "StackDepth", &["run()V, jsr sub, iconst 1, jsr sub, return, sub: astore 0, ret 0"]);
    refused(INFERRED, "SubroutineStack", &["run()V, iconst 1, jsr sub, i2f, jsr sub, return, sub: astore 0, ret 0"]);
    let reads = "run(LCat;)V, jsr sub, new Cat, astore 0, jsr sub, return, sub: astore 1, aload 0, pop, ret 1";
    refused(INFERRED, "Local {", &[reads]);
}

/// HotSpot forgets `outer` where the two calls of `inner` meet.
#[test]
fn a_ret_is_inside_its_subroutine_on_every_path() {
    let shared = "run()V, jsr outer, jsr inner, return, outer: astore 0, jsr inner, ret 0, inner: astore 1, ret 1";
    refused(INFERRED, "RetOutsideSubroutine", &[shared]);
}

#[test]
fn a_subroutine_does_not_call_itself_and_has_one_ret() {
    refused(
        INFERRED,
        "RecursiveSubroutine",
        &[
            "run()V, jsr sub, return, sub: astore 0, jsr sub, ret 0",
            "run()V, jsr a, return, a: astore 0, jsr b, ret 0, b: astore 1, jsr a, ret 1",
            // The way from outside comes too late.
            "run(I)V, iload 0, ifeq late, jsr sub, return, sub: astore 1, goto again, again: jsr sub, return, late: goto again",
        ],
    );
    refused(
        INFERRED,
        "SecondRet",
        &["run(I)V, jsr sub, return, sub: astore 1, iload 0, ifeq last, ret 1, last: ret 1"],
    );
}
