//! The operand stack, locals, constants, arrays and results.

use super::*;

#[test]
fn the_stack_stays_within_its_bounds() {
    refused(
        ALL,
        "Underflow",
        &[
            "run()V, pop, return",
            "run()V, iconst 1, pop2, return",
            "run()V, iconst 1, iadd, return",
            "run()V, iconst 1, dup_x1, return",
            "run()V, iconst 1, invokestatic Cat feed (II)V, return",
        ],
    );
    refused(
        ALL,
        "Overflow",
        &[
            "run()V, limits 0 0, iconst 1, return",
            "run()V, limits 1 0, lconst, return",
            "run()V, limits 1 0, iconst 1, dup, return",
            "run()V, limits 1 0, invokestatic Cat age ()J, return",
        ],
    );
    accepted(ALL, &["run()V, limits 2 0, lconst, return"]);
}

#[test]
fn operands_have_the_type_of_the_instruction() {
    refused(
        ALL,
        "Operand",
        &[
            "run()V, iconst 1, fconst, iadd, return",
            "run()V, iconst 1, iconst 1, lneg, return",
            "run()V, dconst, lneg, return",
            "run()V, lconst, ineg, return",
            "run()V, lconst, lconst, lshl, return",
            "run()V, aconst_null, i2l, return",
            "run()V, lconst, dconst, lcmp, return",
            "run()V, fconst, istore 0, return",
            "run()V, iconst 1, astore 0, return",
            "run()V, iconst 1, monitorenter, return",
            "run()V, iconst 1, checkcast Cat, return",
            "run()V, iconst 1, instanceof Cat, return",
            "run()V, aconst_null, ifeq end, end: frame, return",
            "run()V, iconst 1, ifnull end, end: frame, return",
            "run()V, iconst 1, aconst_null, if_acmpeq end, end: frame, return",
            "run()V, fconst, switch end end, end: frame, return",
            "run()V, ldc text, athrow",
        ],
    );
    accepted(ALL, &["run()V, lconst, iconst 1, lshl, return", "run()V, aconst_null, athrow"]);
}

#[test]
fn longs_and_doubles_stay_whole_on_the_stack() {
    refused(
        ALL,
        "SplitValue",
        &[
            "run()V, lconst, pop, return",
            "run()V, dconst, dup, return",
            "run()V, lconst, swap, return",
            "run()V, lconst, iconst 1, swap, return",
            "run()V, lconst, iconst 1, pop2, return",
            "run()V, lconst, iconst 1, dup2, return",
            "run()V, lconst, iconst 1, dup_x1, return",
            "run()V, lconst, iconst 1, iconst 1, dup_x2, return",
            "run()V, lconst, lconst, dup2_x1, return",
            "run()V, lconst, iconst 1, lconst, dup2_x2, return",
        ],
    );
}

#[test]
fn shuffles_put_each_value_in_its_place() {
    accepted(
        ALL,
        &[
            "run()V, iconst 1, fconst, swap, istore 0, fstore 0, return",
            "run()V, iconst 1, fconst, dup_x1, fstore 0, istore 0, fstore 0, return",
            "run()V, lconst, fconst, dup_x2, fstore 0, lstore 0, fstore 0, return",
            "run()V, iconst 1, fconst, dup2, fstore 0, istore 0, fstore 0, istore 0, return",
            "run()V, iconst 1, dconst, dup2_x1, dstore 0, istore 0, dstore 0, return",
            "run()V, lconst, iconst 1, fconst, dup2_x2, fstore 0, istore 0, lstore 0, fstore 0, istore 0, return",
        ],
    );
}

#[test]
fn a_local_is_read_as_it_was_written() {
    refused(
        ALL,
        "Local {",
        &[
            "run()V, iload 0, return",
            "run()V, aload 0, return",
            "run(F)V, iload 0, return",
            "run(F)V, iinc 0, return",
            "run(I)V, aload 0, return",
            "run(II)V, lload 0, return",
            "run(J)V, iload 1, return",
            "run(JJ)V, lload 1, return",
            "run(J)V, iconst 1, istore 1, lload 0, return",
            "run(IJ)V, dconst, dstore 0, lload 1, return",
            "run(II)V, lconst, lstore 0, iload 1, return",
        ],
    );
    accepted(ALL, &["run(ZBCS)V, iload 0, iload 1, iload 2, iload 3, return", "act()V, iconst 1, istore 0, return"]);
}

#[test]
fn locals_lie_below_max_locals() {
    refused(
        ALL,
        "LocalIndex",
        &[
            "run()V, iload 8, return",
            "run()V, iinc 8, return",
            "run()V, lconst, lstore 7, return",
            "run()V, limits 2 65535, lconst, lstore 65534, return",
        ],
    );
    accepted(ALL, &["run()V, limits 2 65535, lconst, lstore 65533, lload 65533, return"]);
}

#[test]
fn a_constant_suits_its_instruction() {
    // Constant 1 is text and 2 is a class.
    refused(
        ALL,
        "Constant",
        &[
            "run()V, bytes 18 0, return",
            "run()V, bytes 18 1, return",
            "run()V, bytes 19 1 0, return",
            "run()V, bytes 20 0 2, return",
            "run()V, bytes 178 0 2, return",
            "run()V, bytes 184 0 2, return",
            "run()V, bytes 186 0 2 0 0, return",
            "run()V, bytes 187 0 1, return",
            "run()V, new [I, return",
            "run()V, aconst_null, invokevirtual Interface act ()V, return",
        ],
    );
    let since_java_5 = &["run()V, ldc class Cat, return"];
    accepted(INFERRED, since_java_5);
    refused(&[Dialect::Cldc], "Constant", since_java_5);
    let since_java_8 = &["run()V, invokestatic Interface make ()V, return"];
    accepted(&[Dialect::StackMapTable], since_java_8);
    refused(INFERRED, "Constant", since_java_8);
}

#[test]
fn array_instructions_take_their_own_kind_of_array() {
    refused(
        ALL,
        "Operand",
        &[
            "run([F)V, aload 0, iconst 0, iaload, return",
            "run([S)V, aload 0, iconst 0, caload, return",
            "run([I)V, aload 0, iconst 0, baload, return",
            "run([I)V, aload 0, iconst 0, aaload, return",
            "run([[I)V, aload 0, iconst 0, iaload, return",
            "run([I)V, aload 0, fconst, iaload, return",
            "run([I)V, aload 0, iconst 0, fconst, iastore, return",
            "run([LCat;)V, aload 0, iconst 0, iconst 0, aastore, return",
            "run(Ljava/lang/Object;)V, aload 0, arraylength, return",
            "run()V, fconst, newarray 10, return",
            "run()V, fconst, iconst 1, multianewarray [[I 2, return",
        ],
    );
    accepted(
        ALL,
        &[
            "run([Z[B)V, aload 0, iconst 0, baload, aload 1, iconst 0, baload, return",
            "run([[I)I, aload 0, iconst 0, aaload, iconst 0, iaload, ireturn",
            "run([LCat;LDog;)V, aload 0, iconst 0, aload 1, aastore, return",
            "run()LCat;, aconst_null, iconst 0, aaload, areturn",
        ],
    );
}

#[test]
fn arrays_have_enough_dimensions_and_not_too_many() {
    let deeper = |dimensions| format!("run()V, iconst 1, anewarray {}I, return", "[".repeat(dimensions));
    accepted(ALL, &[&deeper(254), "run()V, iconst 1, multianewarray [[I 1, return"]);
    refused(
        ALL,
        "Dimensions",
        &[
            &deeper(255),
            "run()V, iconst 1, iconst 1, multianewarray [I 2, return",
            "run()V, iconst 1, multianewarray Cat 1, return",
        ],
    );
}

#[test]
fn the_result_matches_the_descriptor() {
    refused(ALL, "ReturnKind", &["run()I, return", "run()V, iconst 1, ireturn", "run()J, dconst, dreturn"]);
    refused(ALL, "Operand", &["run()I, fconst, ireturn", "run(LAnimal;)LCat;, aload 0, areturn"]);
    accepted(ALL, &["run()Z, iconst 7, ireturn"]);
}
