//! Decoding, branches, joins and exception handlers.

use super::*;

#[test]
fn bytes_are_whole_legal_instructions() {
    refused(ALL, "Decode(Opcode", &["run()V, bytes 202", "run()V, bytes 255", "run()V, return, bytes 203"]);
    refused(ALL, "Decode(Truncated", &["run()V, bytes 17 0", "run()V, bytes 196", "run()V, bytes 170 0 0 0"]);
    refused(ALL, "Decode(Wide", &["run()V, bytes 196 0 0 0, return"]);
    refused(
        ALL,
        "Decode(Operand",
        &[
            "run()V, iconst 1, newarray 3, return",
            "run()V, iconst 1, newarray 12, return",
            "run()V, multianewarray [I 0, return",
            "run()V, bytes 185 0 1 0 0, return",
            "run()V, bytes 185 0 1 1 1, return",
            "run()V, bytes 186 0 1 0 1, return",
        ],
    );
    refused(
        ALL,
        "Decode(SwitchKeys",
        &[
            "run()V, iconst 0, bytes 170 0 0  0 0 0 0  0 0 0 1  0 0 0 0",
            "run()V, iconst 0, bytes 171 0 0  0 0 0 0  0 0 0 2  0 0 0 1  0 0 0 0  0 0 0 1  0 0 0 0",
        ],
    );
}

#[test]
fn control_goes_only_to_instructions() {
    refused(ALL, "Decode(Target", &["run()V, bytes 167 0 3", "run()V, bytes 167 255 255", "run()V, bytes 200 0 1 0 0"]);
    refused(
        ALL,
        "InsideInstruction",
        &[
            "run()V, bytes 167 0 1",
            "run()V, goto in, bytes 196, in: bytes 21 0 0, return",
            "run()V, bytes 17, a: bytes 0 0, b: return, catch a b b",
            "run()V, a: bytes 17, b: bytes 0 0, c: return, catch a b c",
            "run()V, a: bytes 17, c: bytes 0 0, b: return, catch a b c",
        ],
    );
    refused(ALL, "FallsOffEnd", &["run()V, nop", "run()V, top: frame, iconst 0, ifeq top"]);
}

#[test]
fn paths_that_join_agree_on_the_stack() {
    refused(
        ALL,
        "StackDepth",
        &["run(I)V, iload 0, ifeq end, iconst 1, end: frame, return", "run()V, top: frame, iconst 1, goto top"],
    );
    refused(
        ALL,
        "Frame",
        &[
            "run(I)V, iconst 1, iload 0, ifeq end, pop, fconst, end: frame / int, return",
            "run(I)V, lconst, iload 0, ifeq end, pop2, iconst 1, iconst 1, end: frame / long, return",
            "run(I)V, new Cat, iload 0, ifeq end, pop, new Cat, end: frame / @0, return",
        ],
    );
}

#[test]
fn inference_joins_references_at_their_nearest_common_supertype() {
    let joined = |a, b, to| format!("run({a}{b}I){to}, aload 0, iload 2, ifeq end, pop, aload 1, end: areturn");
    accepted(
        INFERRED,
        &[
            &joined("LCat;", "LDog;", "LAnimal;"),
            &joined("[LCat;", "[LDog;", "[LAnimal;"),
            &joined("[[I", "[LDog;", "[Ljava/lang/Object;"),
            &joined("[I", "[F", "Ljava/lang/Object;"),
        ],
    );
    refused(
        INFERRED,
        "Operand",
        &[
            &joined("LCat;", "LDog;", "LCat;"),
            &joined("LCat;", "LDog;", "LDog;"),
            &joined("LCat;", "LChild;", "LAnimal;"),
            &joined("[I", "[LDog;", "[Ljava/lang/Object;"),
        ],
    );
}

#[test]
fn inference_spoils_a_local_on_which_paths_disagree() {
    accepted(INFERRED, &["run(I)V, iload 0, ifeq end, fconst, fstore 0, end: return"]);
    refused(
        INFERRED,
        "Local {",
        &[
            "run(I)V, iload 0, ifeq end, fconst, fstore 0, end: iload 0, return",
            "run(I)V, iload 0, ifeq end, iconst 1, istore 1, end: iload 1, return",
            "run(I)V, top: iload 0, pop, aconst_null, astore 0, goto top",
            "run(JI)V, iload 2, ifeq end, iconst 1, istore 1, end: lload 0, return",
        ],
    );
}

#[test]
fn a_handler_catches_a_throwable_and_has_room_for_it() {
    let catching = |class| format!("run()V, a: nop, b: return, c: frame / {class}, athrow, catch a b c {class}");
    accepted(ALL, &[&catching("java/lang/Exception")]);
    refused(ALL, "CatchType", &[&catching("Cat"), &catching("java/lang/Object"), &catching("[I")]);
    refused(INFERRED, "Overflow", &["run()V, limits 0 0, a: nop, b: return, c: return, catch a b c"]);
}

#[test]
fn a_handler_sees_the_locals_before_each_instruction_that_it_covers() {
    let covering =
        |code| format!("run(I)V, a: {code}, return, c: frame int / java/lang/Throwable, iload 0, return, catch a b c");
    accepted(ALL, &[&covering("fconst, fstore 0, b:")]);
    let changed = covering("fconst, fstore 0, iconst 1, istore 0, b:");
    refused(WITH_FRAMES, "Frame", &[&changed]);
    refused(INFERRED, "Local {", &[&changed]);
}

#[test]
fn unreachable_code_is_checked_as_far_as_its_types_are_known() {
    let ill_typed = &["run()V, return, frame, iadd, return"];
    refused(WITH_FRAMES, "Underflow", ill_typed);
    accepted(INFERRED, ill_typed);
    refused(ALL, "LocalIndex", &["run()V, return, frame, iload 9, return"]);
    refused(ALL, "Constant", &["run()V, return, frame, bytes 18 1, return"]);
}

#[test]
fn work_is_limited() {
    let joins = (0..4000).map(|label| format!("goto {label}, {label}:, ")).collect::<String>();
    let method = |local| format!("run()V, limits 1 65535, iconst 1, istore {local}, {joins} return");
    accepted(INFERRED, &[&method(500)]);
    refused(INFERRED, "WorkLimit", &[&method(65000)]);
}

#[test]
fn the_most_try_statements_that_fit_a_method_are_within_the_limit() {
    let statement = |n| format!("s{n}:, nop, e{n}:, goto d{n}, h{n}:, pop, d{n}:, catch s{n} e{n} h{n}, ");
    accepted(INFERRED, &[&format!("run()V, {} return", (0..13_000).map(statement).collect::<String>())]);
}

#[test]
fn a_switch_is_padded_with_zeros_before_version_51() {
    let method = &["run()V, iconst 0, bytes 171 0 1  0 0 0 11  0 0 0 0, frame, return"];
    refused(&[Dialect::Cldc, Dialect::Inferred, Dialect::Java6], "SwitchPadding", method);
    accepted(&[Dialect::StackMapTable], method);
}
