.class 49 public super asm/Locks extends java/lang/Object

.method public static exitUnowned (Ljava/lang/Object;)V stack 1 locals 1
    aload_0, monitorexit, return

.method public static exitNull ()V stack 1 locals 0
    aconst_null, monitorexit, return

# Releases in the order of taking, which no synchronized block does.
.method public static crossed (Ljava/lang/Object;Ljava/lang/Object;)Z stack 2 locals 2
    aload_0, monitorenter, aload_1, monitorenter, aload_0, monitorexit
    aload_0, invokestatic java/lang/Thread holdsLock (Ljava/lang/Object;)Z
    aload_1, monitorexit, ireturn

.method public <init> ()V stack 1 locals 1
    aload_0, invokespecial java/lang/Object <init> ()V, return

.method public synchronized overwriteThis ()V stack 1 locals 1
    iconst_5, istore_0, invokestatic java/lang/System gc ()V, return

.method public synchronized releaseEarly ()V stack 1 locals 1
    aload_0, monitorexit, return
