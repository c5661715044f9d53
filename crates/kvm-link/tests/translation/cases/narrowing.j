# A value is narrowed only if it may not fit.
.class 49 public super A extends java/lang/Object
.field small B
.field flag Z

.method static any (LA;I)V stack 2 locals 2
    aload_0, iload_1, putfield A small B
    aload_0, iload_1, putfield A flag Z
    return

.method static fits ([B)B stack 2 locals 1
    aload_0, iconst_0, baload, i2b, ireturn

.method static stored ([BII)V stack 3 locals 3
    aload_0, iload_1, iload_2, i2b, bastore
    return

.method static constant ()B stack 1 locals 0
    sipush 300, ireturn
