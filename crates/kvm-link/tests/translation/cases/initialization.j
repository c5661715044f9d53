# A call checks its class only if that may have an initialiser to run. Ready has run its own.
.class 49 public super A extends java/lang/Object

.method static <clinit> ()V stack 0 locals 0
    return

.method static calls ()V stack 0 locals 0
    invokestatic A run ()V
    invokestatic Plain run ()V
    invokestatic Ready run ()V
    invokestatic Lazy run ()V
    return

# Another thread may still be initialising the class.
.method instance ()V stack 0 locals 1
    invokestatic A run ()V, return

.method static getters ()I stack 2 locals 0
    invokestatic Ready get ()I
    invokestatic Lazy get ()I
    iadd, ireturn

.method static native run ()V

.class 49 public super Plain extends java/lang/Object
.method static native run ()V

.class 49 public super Ready extends java/lang/Object
.field static n I
.method static native run ()V

.method static <clinit> ()V stack 0 locals 0
    return

.method static get ()I stack 1 locals 0
    getstatic Ready n I, ireturn

.class 49 public super Lazy extends java/lang/Object
.field static n I
.method static native run ()V

.method static <clinit> ()V stack 0 locals 0
    return

.method static get ()I stack 1 locals 0
    getstatic Lazy n I, ireturn
