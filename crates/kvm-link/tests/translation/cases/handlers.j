# A handler covers only what can throw, and the exception goes straight to its local.
.class 49 public super A extends java/lang/Object

.method static divide (II)I stack 2 locals 3
    from: iinc 0 1
    iload_0, iload_1, idiv
    iconst_1, iadd
    to: ireturn
    caught: astore_2, iconst_0, ireturn
    other: athrow
    .catch java/lang/ArithmeticException from to caught
    .catch any from to other

.method static harmless (I)I stack 1 locals 1
    from: iinc 0 1
    to: iload_0, ireturn
    caught: athrow
    .catch any from to caught
