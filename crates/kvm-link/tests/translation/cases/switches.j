# The table of a switch follows it.
.class 49 public super A extends java/lang/Object

.method static dense (I)I stack 1 locals 1
    iload_0
    tableswitch 5 a b a default c
    a: iconst_1, ireturn
    b: iconst_2, ireturn
    c: iconst_0, ireturn

.method static sparse (I)I stack 1 locals 1
    iload_0
    lookupswitch -7 a 1000 b default c
    a: iconst_1, ireturn
    b: iconst_2, ireturn
    c: iconst_0, ireturn
