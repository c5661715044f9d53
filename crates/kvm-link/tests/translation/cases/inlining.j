# A short callee is copied, if it neither calls, allocates nor loops.
.class 49 public super A extends java/lang/Object
.field n I

.method static direct (I)I stack 1 locals 1
    iload_0, invokestatic A twice (I)I
    ireturn

.method static twice (I)I stack 2 locals 1
    iload_0, iload_0, iadd, ireturn

# A copy that can throw remembers its method, for stack traces.
.method static throwing ([I)I stack 1 locals 1
    aload_0, invokestatic A first ([I)I
    ireturn

.method static first ([I)I stack 2 locals 1
    aload_0, iconst_0, iaload, ireturn

.method static branching (I)I stack 2 locals 1
    iload_0, invokestatic A sign (I)I
    iconst_2, imul, ireturn

.method static sign (I)I stack 1 locals 1
    iload_0, iflt negative
    iconst_1, ireturn
    negative: iconst_m1, ireturn

.method static create ()LA; stack 2 locals 0
    new A, dup, invokespecial A <init> ()V
    areturn

.method <init> ()V stack 1 locals 1
    aload_0
    invokespecial java/lang/Object <init> ()V
    return

.method static refused ()V stack 0 locals 0
    invokestatic A spin ()V, return

.method static spin ()V stack 0 locals 0
    again: goto again
