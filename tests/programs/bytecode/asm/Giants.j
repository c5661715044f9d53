.define int invokestatic support/Show value (I)V
.define long invokestatic support/Show value (J)V
.define float invokestatic support/Show value (F)V
.define double invokestatic support/Show value (D)V
.define object invokestatic support/Show value (Ljava/lang/Object;)V
.define line invokestatic support/Show line ()V

.class 49 public super asm/Giants extends java/lang/Object

# 65,535 bytes, the most that a method can have, in a loop that spans nearly all of them.
.method public static longest (II)I stack 2 locals 2
top: iload_1, ifne body, iload_0, ireturn
body:
.repeat 10920 iload_0, iconst_3, imul, iload_1, iadd, istore_0
    iinc 1 -1, nop, goto_w top

# One-byte instructions, each of which takes several bytes of register code, under a short branch and a handler.
.method public static densest (I)I stack 2 locals 1
start: iload_0, dup, ifeq end
.repeat 32000 ineg
end: nop
.repeat 11000 dup, imul, ineg
    iconst_1, swap, idiv
last: ireturn
handler: pop, iconst_m1, ireturn
    .catch java/lang/ArithmeticException start last handler

.method public static deepest (I)I stack 10000 locals 1
.repeat 10000 iload_0, iinc 0 1
.repeat 9999 isub
    ireturn

.method public static farLocals (Ljava/lang/Object;)V stack 4 locals 20000
    sipush 300, istore 256, ldc2_w long 4294967298, lstore 19998, fconst_2, fstore 257, dconst_1, dstore 254
    aload_0, astore 19997, aconst_null, astore_0, wide iinc 256 -32768, wide iinc 256 32767
    iconst_4, wide istore 1, wide iinc 1 1000, wide iload 1, int
    iload 256, int, lload 19998, long, fload 257, float, dload 254, double, aload 19997, object, aload 19997, object
    jsr_w subroutine, line, return
subroutine: astore 300, iconst_5, int, ret 300

# 255 slots of arguments, the most that a method can have.
.method static last (JJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJI)J stack 4 locals 255
    lload 252, lload_0, lsub, iload 254, i2l, lmul, lreturn
.method public static manyArguments (I)J stack 255 locals 1
.repeat 127 iload_0, i2l, iinc 0 1
    iload_0
    invokestatic asm/Giants last (JJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJJI)J
    lreturn
