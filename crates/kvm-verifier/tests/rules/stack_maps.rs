//! What `StackMapTable` and CLDC's `StackMap` must say, and how they are encoded.

use super::*;

const TABLE: &[Dialect] = &[Dialect::StackMapTable];

#[test]
fn every_target_has_a_frame() {
    let methods = &[
        "run()V, goto end, end: return",
        "run(I)V, iload 0, ifeq end, end: return",
        "run(I)V, iload 0, switch a b, a: frame, return, b: return",
        "run()V, a: nop, b: return, c: athrow, catch a b c",
        "run()V, return, return",
    ];
    refused(WITH_FRAMES, "MissingFrame", methods);
    accepted(&[Dialect::Inferred, Dialect::Java6], methods);
}

#[test]
fn a_frame_may_forget_but_not_invent() {
    accepted(
        WITH_FRAMES,
        &[
            "run(LCat;JI)V, nop, frame Animal top top int, iload 3, return",
            "run()V, aconst_null, frame / Cat, invokevirtual Cat purr ()V, return",
        ],
    );
    refused(
        WITH_FRAMES,
        "Frame",
        &[
            "run()V, nop, frame int, return",
            "run(F)V, frame int, return",
            "run(LAnimal;)V, nop, frame Cat, return",
            "run(LCat;)V, nop, frame null, return",
            "run(II)V, nop, frame long, return",
            "run()V, new Cat, frame / Cat, return",
            "run()V, a: nop, b: return, c: frame / java/lang/Exception, athrow, catch a b c",
        ],
    );
    refused(WITH_FRAMES, "Local {", &["run(I)V, nop, frame, iload 0, return"]);
    refused(WITH_FRAMES, "Operand", &["run(LCat;)LCat;, nop, frame Animal, aload 0, areturn"]);
    refused(WITH_FRAMES, "SplitValue", &["run()V, iconst 1, frame / top, dup, return"]);
}

#[test]
fn a_frame_fits_the_method() {
    refused(
        WITH_FRAMES,
        "MalformedStackMap",
        &[
            "run(I)V, limits 1 1, nop, frame long, return",
            "run()V, limits 1 1, return, frame / long, return",
            "run()V, nop, return, frame @0, return",
            "run()V, new Cat, return, frame @1, return",
            "run()V, return, frame",
        ],
    );
    refused(WITH_FRAMES, "InsideInstruction", &["run()V, bytes 17, frame, bytes 0 0, return"]);
}

#[test]
fn compressed_frames_build_on_the_one_before() {
    accepted(
        TABLE,
        &[
            "run(I)V, nop, iload 0, return, frames 0 1  1",
            "run(I)V, nop, iload 0, return, frames 0 1  251 0 1",
            "run()I, iconst 1, ireturn, frames 0 1  65 1",
            "run()I, iconst 1, ireturn, frames 0 1  247 0 1 1",
            "run(I)V, lconst, lstore 1, lload 1, return, frames 0 1  252 0 3 4",
            "run(IJ)V, nop, iload 0, return, frames 0 1  250 0 1",
        ],
    );
    refused(TABLE, "Local {", &["run(IJ)V, nop, iload 0, return, frames 0 1  249 0 1"]);
}

#[test]
fn a_malformed_table_is_refused() {
    for frames in [
        "",
        "0 1",
        "0 0 0",
        "0 1 128 0 0",
        "0 1 246 0 0",
        "0 1 250 0 0",
        "0 1 64 9",
        "0 1 64 7 0 1",
        "0 2 0 251 255 255",
    ] {
        refused(TABLE, "MalformedStackMap", &[&format!("run()V, nop, return, frames {frames}")]);
    }
}

#[test]
fn cldc_frames_come_in_any_order_but_once() {
    let with = |frames| format!("run()V, nop, nop, return, frames 0 2 {frames}");
    accepted(&[Dialect::Cldc], &[&with("0 2 0 0 0 0  0 1 0 0 0 0")]);
    refused(&[Dialect::Cldc], "MalformedStackMap", &[&with("0 1 0 0 0 0  0 1 0 0 0 0"), &with("0 1 0 0 0 0")]);
}

#[test]
fn version_50_falls_back_on_inference() {
    accepted(&[Dialect::Java6], &["run(F)V, frame int, return", "run()V, jsr sub, return, sub: astore 0, ret 0"]);
    refused(&[Dialect::Java6], "Local {", &["run(F)V, frame int, iload 0, return"]);
}
