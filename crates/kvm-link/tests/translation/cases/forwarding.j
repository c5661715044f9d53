# An input that the instruction before has made is marked, unless a sequence reads it from its slot.
.class 49 public super A extends java/lang/Object

.method static chain (III)I stack 3 locals 3
    iload_0, iload_1, imul, iload_2, imul
    istore_0
    iload_2, iload_0, isub, ireturn

# Control can also arrive from elsewhere.
.method static join (II)I stack 2 locals 2
    iload_0, ifeq join
    iinc 1 1
    join: iload_1, iload_0, imul, ireturn

# A move leaves a double in the register for longs.
.method static otherRegister (D)D stack 2 locals 4
    dload_0, dstore_2
    dload_2, dneg, dreturn
