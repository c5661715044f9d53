# Division by a constant of two or more is by its reciprocal.
.class 49 public super A extends java/lang/Object

.method static quotient (I)I stack 2 locals 1
    iload_0, bipush 10, idiv, ireturn

.method static remainder (I)I stack 2 locals 1
    iload_0, bipush 8, irem, ireturn

.method static negative (I)I stack 2 locals 1
    iload_0, bipush -3, idiv, ireturn

.method static zero (I)I stack 2 locals 1
    iload_0, iconst_0, idiv, ireturn
