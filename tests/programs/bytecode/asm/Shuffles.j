.define int invokestatic support/Show value (I)V
.define long invokestatic support/Show value (J)V
.define float invokestatic support/Show value (F)V
.define double invokestatic support/Show value (D)V
.define object invokestatic support/Show value (Ljava/lang/Object;)V
.define line invokestatic support/Show line ()V

# Each line prints its stack from the top down. The values come from locals, constants and results alike, since a
# translator keeps those apart. The arguments are: int 0, long 1, Object 3, double 4, float 6.
.define sum iload_0, bipush 100, iadd
.define longSum lload_1, lconst_1, ladd
.define fresh new java/lang/StringBuffer, dup, ldc_w string fresh, invokespecial java/lang/StringBuffer <init> (Ljava/lang/String;)V

.class 49 public super asm/Shuffles extends java/lang/Object

.method public static narrow (IJLjava/lang/Object;DF)V stack 8 locals 7
    iload_0, aload_3, swap, int, object, line
    sum, fresh, swap, int, object, line
    sum, iload_0, ineg, swap, isub, int, line
    iconst_1, sum, swap, swap, int, int, line
    fload 6, fneg, iconst_2, swap, float, int, line
    sum, dup, imul, int, line
    fresh, dup, object, object, line
    iconst_1, aload_3, dup_x1, object, int, object, line
    sum, fresh, dup_x1, object, int, object, line
    fresh, sum, dup_x1, iconst_1, iadd, int, object, int, line
    iload_0, iconst_2, aload_3, dup_x2, object, int, int, object, line
    fresh, sum, fload 6, fneg, dup_x2, float, int, object, float, line
    sum, fresh, dup2, object, int, object, int, line
    iload_0, iconst_3, dup2, isub, int, idiv, int, line
    fresh, sum, aload_3, dup2_x1, object, int, object, object, int, line
    sum, iload_0, ineg, iload_0, iconst_3, imul, dup2_x1, int, int, int, int, int, line
    sum, fresh, iconst_4, fload 6, dup2_x2, float, int, object, int, float, int, line
    iload_0, ineg, sum, fresh, fload 6, fneg, dup2_x2, float, object, int, int, float, object, line
    sum, fresh, iconst_1, pop2, int, line
    fresh, sum, swap, pop, nop, int, line
    return

.method public static wide (IJLjava/lang/Object;DF)V stack 10 locals 7
    longSum, dup2, lmul, long, line
    dload 4, dup2, dneg, double, double, line
    lload_1, iload_0, dup_x2, int, long, int, line
    longSum, fresh, dup_x2, object, long, object, line
    iload_0, lload_1, dup2_x1, long, int, long, line
    fresh, longSum, dup2_x1, long, object, long, line
    sum, dload 4, dneg, dup2_x1, pop2, int, double, line
    lload_1, dload 4, dup2_x2, double, long, double, line
    longSum, lload_1, lneg, dup2_x2, pop2, lsub, long, line
    sum, fresh, longSum, dup2_x2, long, object, int, long, line
    dload 4, dneg, sum, fresh, dup2_x2, object, int, double, object, int, line
    lconst_1, dconst_1, dup2_x2, pop2, long, double, line
    return

# A local is overwritten while copies of it are on the stack, by values of its own and of other widths.
.method public static overwritten (IJLjava/lang/Object;DF)V stack 8 locals 7
    iload_0, dup, iinc 0 1, iload_0, int, int, int, line
    iload_0, iconst_5, swap, iconst_1, istore_0, int, int, line
    iload_0, aload_3, astore_0, istore_3, aload_0, object, iload_3, int, line
    lload_1, iconst_2, istore_2, long, iload_2, int, line
    iload_2, iload_3, ldc2_w long -5, lstore_2, int, int, lload_2, long, line
    lload_2, dload 4, dstore_1, long, dload_1, double, line
    dload_1, dstore_2, dload_2, dneg, dstore_1, dload_1, double, line
    aload_0, iconst_0, istore_0, fresh, astore 4, object, aload 4, object, line
    fload 6, fconst_2, dup, fstore 6, fadd, fload 6, fmul, float, line
    iconst_1, istore_1, iconst_2, istore_2, iconst_3, istore_3
    iload_1, iload_2, iload_3, istore_1, istore_3, istore_2, iload_1, int, iload_2, int, iload_3, int, line
    return

# Values stay on the stack across branches.
.method public static joins (I)V stack 8 locals 2
    iconst_1, iload_0, iload_0, ifeq kept, swap, iinc 0 5
kept:
    int, int, line
    ldc2_w long 77, iload_0, ifeq other, aconst_null, iconst_1, goto joined
other:
    fresh, iload_0
joined:
    int, object, long, line
    # The stack carries the state of a loop, and rotates it.
    iconst_0, iconst_1, bipush 10, istore_1
turn: dup_x1, iadd, iinc 1 -1, iload_1, ifgt turn
    int, int, line
    # The counter is on the stack, and the test is at the top.
    iload_0, iconst_3
test: dup, ifle done, dup, int, iconst_1, isub, iinc 0 1, goto test
done: pop, int, line
    iload_0, dup, iconst_3, tableswitch 3 three default three
three: iconst_1, iand, lookupswitch 0 even 1 odd default odd
even: ineg
odd:
    int, line
    # A comparison's result is used as a number, and by a branch that is also a target.
    iload_0, i2l, ldc2_w long 4, lcmp, dup, int, iload_0, iconst_3, if_icmpeq compared, pop, fconst_0, fconst_1, fcmpl
compared: ifge skipped, iconst_5, int
skipped: ldc_w float NaN, dup, fcmpl, int, ldc_w float NaN, dup, fcmpg, int
    ldc2_w double NaN, dconst_0, dcmpl, int, ldc2_w double NaN, dconst_0, dcmpg, int, line
    # javac pairs each NaN rule with only some of the branches.
    ldc_w float NaN, fconst_0, fcmpl, iflt a, iconst_1, int
a: ldc_w float NaN, fconst_0, fcmpg, ifeq b, iconst_2, int
b: ldc2_w double NaN, dconst_0, dcmpg, ifne c, iconst_3, int
c: ldc2_w double NaN, dconst_0, dcmpl, ifgt d, iconst_4, int
d:
    line, return

.method public static handlers (I)V stack 6 locals 3
    # The stack is dropped on the way to a handler, and normal flow can run into one.
    ldc_w string none, astore_1
start:
    fresh, lconst_1, iconst_1, iload_0, idiv, pop, pop2, astore_1, aconst_null
end:
    object, aload_1, object, line
    # A handler that covers itself, and a local whose type changes within the range.
    iconst_0, istore_1, aconst_null
again: astore_2, iinc 1 1, iconst_5, istore_2, iload_1, iconst_3, if_icmpge out, aconst_null, athrow
out: iload_1, int, iload_2, int, line
    # A result that is thrown away still has its failure.
unused: aconst_null, checkcast [I, arraylength, pop, return
caught:
    object, line, return
wrong: athrow
    .catch java/lang/ArithmeticException start end end
    .catch any again out again
    .catch java/lang/Error unused caught wrong
    .catch java/lang/RuntimeException unused caught caught

# Stores and returns narrow an int that javac would have narrowed itself.
.field static tiny B
.field static flag Z
.field letter C
.method <init> ()V stack 1 locals 1
    aload_0, invokespecial java/lang/Object <init> ()V, return
.method static asByte (I)B stack 1 locals 1
    iload_0, ireturn
.method static asBoolean ()Z stack 1 locals 0
    iconst_2, ireturn
.method public static narrowing (I)V stack 6 locals 1
    iload_0, putstatic asm/Shuffles tiny B, getstatic asm/Shuffles tiny B, int
    iload_0, putstatic asm/Shuffles flag Z, getstatic asm/Shuffles flag Z, int
    new asm/Shuffles, dup, invokespecial asm/Shuffles <init> ()V
    dup, iload_0, putfield asm/Shuffles letter C, dup, getfield asm/Shuffles letter C, int
    dup, iconst_m1, putfield asm/Shuffles letter C, getfield asm/Shuffles letter C, int
    iload_0, invokestatic asm/Shuffles asByte (I)B, int, invokestatic asm/Shuffles asBoolean ()Z, int
    iconst_1, newarray 4, dup, iconst_0, iload_0, bastore, iconst_0, baload, int
    iconst_1, newarray 4, dup, iconst_0, iconst_3, bastore, iconst_0, baload, int
    iconst_1, newarray 8, dup, iconst_0, iload_0, bastore, iconst_0, baload, int
    iconst_1, newarray 9, dup, iconst_0, iload_0, sastore, iconst_0, saload, int
    line, return
