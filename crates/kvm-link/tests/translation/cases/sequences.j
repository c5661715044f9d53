# A common run of instructions is marked at its first.
.class 49 public super A extends java/lang/Object
.field next LA;
.field n I

.method static count (I)V stack 2 locals 2
    iconst_0, istore_1
    again: iinc 1 1
    iload_1, iload_0, if_icmplt again
    return

.method increment ()V stack 3 locals 1
    aload_0, dup, getfield A n I
    iconst_1, iadd, putfield A n I
    return
