# A call copies two slots itself, and the rest go to the callee's frame.
.class 49 public super A extends java/lang/Object

.method static many (II)I stack 4 locals 2
    iload_0, iconst_1
    iload_0, iload_1, iadd, iload_1
    invokestatic A far (IIII)I
    istore_0, iload_0, ireturn

# Only a receiver that may be null is checked.
.method kinds (LA;LI;)V stack 1 locals 3
    aload_0, invokespecial A own ()V
    aload_1, invokespecial A own ()V
    aload_1, invokevirtual A open ()V
    aload_2, invokeinterface I run ()V
    return

.method static native far (IIII)I
.method private native own ()V
.method native open ()V

.class 49 public interface abstract I extends java/lang/Object
.method public abstract run ()V
