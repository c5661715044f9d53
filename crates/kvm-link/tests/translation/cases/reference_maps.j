# What each slot holds at the entry, at loop heads, at handlers and wherever an instruction may throw or collect.
.class 49 public super A extends java/lang/Object
.field f F

.method static kinds (IFJDLA;)F stack 3 locals 7
    fload_1, fneg
    iload_0, newarray 6
    iload_0, faload
    fadd, freturn

# The first operand is never in its home, r2.
.method static lazy (FLA;)F stack 2 locals 2
    fload_0
    aload_1, getfield A f F
    fadd, freturn

# A local changes its kind, and has none where paths disagree.
.method static reused (I)V stack 1 locals 2
    new A, astore_1
    new A, pop
    fconst_1, fstore_1
    new A, pop
    iload_0, ifeq join
    iconst_0, istore_1
    join: new A, pop, return

.method static loop (J)V stack 4 locals 2
    again: lload_0, lconst_1, lsub
    dup2, lstore_0, l2i, ifne again
    return

# The argument is the callee's.
.method static pending (D)D stack 4 locals 2
    dload_0, dneg
    dload_0, dneg, invokestatic A far (D)D
    dadd, dreturn

.method static native far (D)D
