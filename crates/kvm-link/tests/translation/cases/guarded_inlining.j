# A virtual callee that nothing overrides yet is copied behind a test.
.class 49 public super A extends java/lang/Object
.field n I

.method static guarded (LA;)I stack 1 locals 1
    aload_0, invokevirtual A get ()I
    ireturn

.method get ()I stack 1 locals 1
    aload_0, getfield A n I, ireturn

.method static overridden (LA;)I stack 1 locals 1
    aload_0, invokevirtual A size ()I
    ireturn

.method size ()I stack 1 locals 1
    iconst_0, ireturn

.class 49 public super B extends A

.method size ()I stack 1 locals 1
    iconst_1, ireturn
