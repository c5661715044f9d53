# Some methods of the library are one instruction, or none.
.class 49 public super A extends java/lang/Object

.method static root (D)D stack 2 locals 2
    dload_0
    invokestatic java/lang/Math sqrt (D)D
    dreturn

.method static least (II)I stack 2 locals 2
    iload_0, iload_1
    invokestatic java/lang/Math min (II)I
    ireturn

.method static at (Ljava/lang/String;I)C stack 2 locals 2
    aload_0, iload_1
    invokevirtual java/lang/String charAt (I)C
    ireturn

.method static bits (F)I stack 1 locals 1
    fload_0
    invokestatic java/lang/Float floatToRawIntBits (F)I
    ireturn

.method static type ()Ljava/lang/Class; stack 1 locals 0
    getstatic java/lang/Integer TYPE Ljava/lang/Class;
    areturn
