# A loop's test is copied to its end, so each round takes one branch.
.class 49 public super A extends java/lang/Object

.method static sum ([I)I stack 3 locals 3
    iconst_0, istore_1, iconst_0, istore_2
    test: iload_2, aload_0, arraylength
    if_icmpge end
    iload_1, aload_0, iload_2, iaload
    iadd, istore_1
    iinc 2 1, goto test
    end: iload_1, ireturn

.method static forever ()V stack 0 locals 0
    again: goto again
