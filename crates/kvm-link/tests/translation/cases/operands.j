# Loads and constants are operands, and a result goes straight to its local.
.class 49 public super A extends java/lang/Object
.field n I
.field flag Z

.method static add (II)I stack 2 locals 3
    iload_0, iload_1, iadd, istore_2
    iload_2, ireturn

.method static constants (I)I stack 2 locals 1
    iconst_3, iload_0, imul
    iconst_5, isub
    istore_0
    bipush 10, iload_0, isub, ireturn

# A constant of over 32 bits needs a slot.
.method static longs (J)J stack 4 locals 2
    lload_0, ldc2_w long 7, ladd
    ldc2_w long 4294967296, lmul
    lreturn

.method static stores (LA;[I)I stack 3 locals 2
    aload_0, iconst_4, putfield A n I
    aload_1, iconst_2, iaload, istore_0
    aload_1, iload_0, iconst_m1, iastore
    iconst_0, ireturn

# A value leaves its local before that is overwritten.
.method static postIncrement (I)I stack 1 locals 1
    iload_0, iinc 0 1, ireturn

.method static shuffle (II)I stack 2 locals 2
    iload_0, iload_1, swap, isub
    dup, imul, ireturn

# Two moves are fused.
.method static moves (II)V stack 1 locals 4
    iload_0, istore_2
    iload_1, istore_3
    return
