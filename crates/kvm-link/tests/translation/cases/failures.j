# A reference that does not resolve throws when it is reached.
.class 49 public super A extends java/lang/Object
.field n I

.method static field (LA;)I stack 1 locals 1
    aload_0, getfield A gone I, ireturn

.method static method ()V stack 0 locals 0
    invokestatic A gone ()V, return

.method static create ()V stack 1 locals 0
    new Gone, pop, return

# Null needs no class.
.method static test (LA;)I stack 1 locals 1
    aload_0, instanceof Gone, ireturn

# A missing class of Java SE has a stand-in.
.method static mention ()Ljava/lang/Class; stack 1 locals 0
    ldc_w class java/awt/Point, areturn

.method static unverifiable ()V stack 1 locals 0
    iconst_0, athrow
