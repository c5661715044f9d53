# Allocation and type tests carry sizes and depths.
.class 49 public super A extends java/lang/Object
.field wide J

.method static allocate (I)V stack 2 locals 1
    new A, pop
    iload_0, newarray 11, pop
    iload_0, anewarray A, pop
    iload_0, iconst_2, multianewarray [[I 2, pop
    ldc_w string text, pop
    return

.method static test (Ljava/lang/Object;)I stack 1 locals 1
    aload_0, checkcast java/lang/Object
    checkcast A
    instanceof java/lang/Cloneable
    ireturn
