//! Assignability, members, constructors and protected access.

use super::*;

fn returning(from: &str, to: &str) -> String {
    format!("run({from}){to}, aload 0, areturn")
}

#[test]
fn a_reference_is_used_as_its_class_or_a_supertype() {
    let object = "Ljava/lang/Object;";
    for (from, to) in [
        ("LCat;", "LAnimal;"),
        ("LCat;", "LInterface;"),
        (object, "LInterface;"),
        ("LInterface;", object),
        ("[[LCat;", "[[LAnimal;"),
        ("[[I", "[Ljava/lang/Object;"),
        ("[I", "Ljava/lang/Cloneable;"),
        ("[I", "Ljava/io/Serializable;"),
    ] {
        accepted(ALL, &[&returning(from, to)]);
    }
    for (from, to) in [
        ("LAnimal;", "LCat;"),
        ("LDog;", "LCat;"),
        ("LInterface;", "LCat;"),
        ("[LAnimal;", "[LCat;"),
        ("[I", "[Ljava/lang/Object;"),
        ("[B", "[Z"),
        ("[I", "LInterface;"),
        (object, "[I"),
        ("[LCat;", "LCat;"),
    ] {
        refused(ALL, "Operand", &[&returning(from, to)]);
    }
}

#[test]
fn a_missing_class_has_no_instances() {
    accepted(ALL, &[&returning("LMissing;", "LMissing;"), &returning("LMissing;", "LCat;")]);
    let error = |from, to| verify(Dialect::Inferred, &returning(from, to)).err();
    assert_eq!(error("LCat;", "LMissing;"), Some(Error::MissingClass(b"Missing"[..].into())));
    assert_eq!(error("LCat;", "LUnloadable;"), Some(Error::Aborted));
    assert_eq!(error("LUnloadable;", "Ljava/lang/Object;"), None);
}

#[test]
fn receivers_arguments_and_field_values_are_checked() {
    refused(
        ALL,
        "Operand",
        &[
            "run(LDog;)V, aload 0, getfield Cat lives I, return",
            "run(LCat;)V, aload 0, fconst, putfield Cat lives I, return",
            "run(LDog;)V, aload 0, putstatic Cat first LCat;, return",
            "run(LDog;)V, aload 0, invokevirtual Cat purr ()V, return",
            "run(LDog;)V, aload 0, invokestatic Cat feed (LCat;)V, return",
            "run()V, iconst 1, iconst 1, invokestatic Cat feed (J)V, return",
            "run()V, lconst, invokestatic Cat feed (II)V, return",
            "run()V, iconst 1, invokeinterface Interface act ()V, return",
        ],
    );
}

#[test]
fn invokeinterface_counts_its_arguments() {
    let mut class =
        assemble(Dialect::Inferred, "run()V, aconst_null, lconst, invokeinterface Interface act (J)V, return");
    assert!(verify_class(class.clone()).is_ok());
    let count = class.windows(3).position(|bytes| bytes == [3, 0, kvm_classfile::opcode::RETURN]).unwrap();
    class[count] = 2;
    assert!(verify_class(class).err().unwrap().to_string().contains("argument count"));
}

#[test]
fn invokespecial_stays_within_the_lineage() {
    accepted(
        ALL,
        &[
            "act()V, aload 0, invokespecial Subject act ()V, return",
            "act()V, aload 0, invokespecial java/lang/Object notify ()V, return",
        ],
    );
    accepted(&[Dialect::StackMapTable], &["act()V, aload 0, invokespecial Interface act ()V, return"]);
    refused(
        ALL,
        "SpecialClass",
        &[
            "act()V, aload 0, invokespecial Cat purr ()V, return",
            "act(LChild;)V, aload 1, invokespecial Child act ()V, return",
        ],
    );
    refused(ALL, "Operand", &["act(LSibling;)V, aload 1, invokespecial other/Base open ()V, return"]);
    refused(
        ALL,
        "SpecialName",
        &[
            "run()V, new Cat, invokevirtual Cat <init> ()V, return",
            "run()V, invokestatic Cat <init> ()V, return",
            "run()V, aconst_null, invokeinterface Interface <clinit> ()V, return",
        ],
    );
}

#[test]
fn an_object_is_constructed_once_before_any_use() {
    accepted(
        ALL,
        &[
            "run()LCat;, new Cat, dup, astore 0, invokespecial Cat <init> ()V, aload 0, areturn",
            "run()V, new Cat, ifnull end, end: frame, return",
        ],
    );
    refused(
        ALL,
        "Operand",
        &[
            "run()LCat;, new Cat, areturn",
            "run()V, new Cat, getfield Cat lives I, return",
            "run()V, new Cat, invokevirtual Cat purr ()V, return",
            "run()V, new Cat, checkcast Cat, return",
            "run()V, new Cat, putstatic Cat first LCat;, return",
            "run()V, new java/lang/Exception, athrow",
            "run([LCat;)V, aload 0, iconst 0, new Cat, aastore, return",
            "run()V, new Cat, dup, invokespecial Cat <init> ()V, invokespecial Cat <init> ()V, return",
            "run()V, aconst_null, invokespecial Cat <init> ()V, return",
            "run()LCat;, new Cat, new Cat, invokespecial Cat <init> ()V, areturn",
        ],
    );
    refused(ALL, "WrongConstructor", &["run()V, new Cat, invokespecial Animal <init> ()V, return"]);
}

#[test]
fn a_new_that_runs_again_gives_another_object() {
    refused(WITH_FRAMES, "RepeatedNew", &["run()V, return, frame / @1, new Cat, return"]);
    refused(WITH_FRAMES, "Local {", &["run()V, return, frame @1, new Cat, aload 0, return"]);
}

#[test]
fn a_constructor_calls_another_before_it_uses_this() {
    accepted(
        ALL,
        &[
            "<init>()V, aload 0, invokespecial other/Base <init> ()V, return",
            "<init>(I)V, aload 0, invokespecial Subject <init> ()V, return",
            "<init>()V, aload 0, iconst 1, putfield Subject own I, aconst_null, athrow",
        ],
    );
    refused(ALL, "UninitializedReturn", &["<init>()V, return", "<init>()V, aconst_null, astore 0, return"]);
    refused(ALL, "WrongConstructor", &["<init>()V, aload 0, invokespecial java/lang/Object <init> ()V, return"]);
    refused(
        ALL,
        "Operand",
        &[
            "<init>()V, aload 0, getfield Subject own I, aconst_null, athrow",
            "<init>()V, aload 0, iconst 1, putfield Subject inherited I, aconst_null, athrow",
            "<init>()V, aload 0, invokevirtual Subject act ()V, aconst_null, athrow",
            "act()V, aload 0, invokespecial other/Base <init> ()V, return",
        ],
    );
    let on_one_path = "<init>(I)V, iload 1, ifeq end, aload 0, invokespecial other/Base <init> ()V, end: frame, return";
    refused(WITH_FRAMES, "UninitializedThis", &[on_one_path]);
    refused(INFERRED, "UninitializedReturn", &[on_one_path]);
}

#[test]
fn a_handler_cannot_rescue_an_object_whose_constructor_threw() {
    let swallow = "<init>()V, a: aload 0, invokespecial other/Base <init> ()V, b: return, \
        c: frame / java/lang/Throwable, return, catch a b c";
    refused(WITH_FRAMES, "UninitializedThis", &[swallow]);
    refused(INFERRED, "UninitializedReturn", &[swallow]);
    let retry = "run()V, new Cat, astore 0, a: aload 0, invokespecial Cat <init> ()V, b: return, \
        c: frame @0 / java/lang/Throwable, aload 0, invokespecial Cat <init> ()V, return, catch a b c";
    refused(WITH_FRAMES, "Frame", &[retry]);
    refused(INFERRED, "Local {", &[retry]);
}

#[test]
fn a_protected_member_of_another_package_is_used_only_on_this_class() {
    accepted(
        ALL,
        &[
            "act()V, aload 0, getfield other/Base guarded I, return",
            "run(LChild;)V, aload 0, invokevirtual other/Base guarded ()V, return",
            "run(LSibling;)V, aload 0, invokevirtual other/Base open ()V, return",
            "run([I)V, aload 0, invokevirtual java/lang/Object clone ()Ljava/lang/Object;, return",
        ],
    );
    refused(
        ALL,
        "Protected",
        &[
            "run(LSibling;)V, aload 0, getfield other/Base guarded I, return",
            "run(Lother/Base;)V, aload 0, iconst 1, putfield other/Base guarded I, return",
            "run(LSibling;)V, aload 0, invokevirtual other/Base guarded ()V, return",
            "run(LCat;)V, aload 0, invokevirtual java/lang/Object clone ()Ljava/lang/Object;, return",
            "run()V, new other/Base, invokespecial other/Base <init> ()V, return",
        ],
    );
}
