# A subroutine is copied for each `jsr`, and `ret` is a jump.
.class 49 public super A extends java/lang/Object

.method static twice (I)I stack 2 locals 2
    jsr double
    iinc 0 1
    jsr double
    iload_0, ireturn
    double: astore_1
    iload_0, iconst_2, imul, istore_0
    ret 1
