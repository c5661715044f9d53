# A compare is part of its branch.
.class 49 public super A extends java/lang/Object

# "Greater" swaps the inputs.
.method static greater (II)I stack 2 locals 2
    iload_0, iload_1, if_icmpgt yes
    iconst_0, ireturn
    yes: iconst_1, ireturn

.method static constantFirst (I)I stack 2 locals 1
    bipush 9, iload_0, if_icmplt yes
    iconst_0, ireturn
    yes: iconst_1, ireturn

.method static longs (JJ)I stack 4 locals 4
    lload_0, lload_2, lcmp, ifle yes
    iconst_0, ireturn
    yes: iconst_1, ireturn

# This branch is taken for NaN.
.method static unordered (DD)I stack 4 locals 4
    dload_0, dload_2, dcmpg, ifge yes
    iconst_0, ireturn
    yes: iconst_1, ireturn

.method static value (FF)I stack 2 locals 2
    fload_0, fload_1, fcmpl, ireturn

# The store at a join moves up into both arms.
.method static choose (II)I stack 2 locals 3
    iload_0, ifeq no
    iload_1, iconst_1, iadd, goto join
    no: iconst_2
    join: istore_2
    iload_2, iload_2, imul, iload_2, imul, ireturn
