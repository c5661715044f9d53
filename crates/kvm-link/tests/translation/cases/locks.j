# A synchronized method keeps what it locked in a slot, and unlocks it on every way out.
.class 49 public super A extends java/lang/Object
.field n I

.method synchronized get ()I stack 1 locals 1
    aload_0, getfield A n I, ireturn

.method static synchronized nothing ()V stack 0 locals 0
    return

.method static block (LA;)V stack 1 locals 1
    aload_0, monitorenter
    aload_0, monitorexit
    return
