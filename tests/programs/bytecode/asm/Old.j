.define int invokestatic support/Show value (I)V
.define long invokestatic support/Show value (J)V
.define object invokestatic support/Show value (Ljava/lang/Object;)V
.define line invokestatic support/Show line ()V
.define fresh new java/lang/StringBuffer, dup, ldc_w string fresh, invokespecial java/lang/StringBuffer <init> (Ljava/lang/String;)V

# As javac 1.2 to 1.4 compiled `finally`, with no stack maps.
.class 46 public super asm/Subroutines extends java/lang/Object

# Local 1 holds an int, a reference or nothing, according to who calls the subroutine.
.method public static tryFinally (I)I stack 3 locals 3
start: bipush 12, iload_0, idiv, istore_1, iload_0, iconst_1, if_icmpne text, jsr finally, iload_1, ireturn
text:
    fresh, astore_1, jsr finally, aload_1, object
end: iconst_0, ireturn
handler: astore_1, jsr finally, aload_1, object, iconst_m1, ireturn
finally: astore_2, fresh, object, ret 2
    .catch any start end handler

.method public static nested (I)V stack 3 locals 4
    lconst_1, jsr outer, jsr outer, long, iload_0, int, line, return
outer: astore_1, jsr inner, iinc 0 100, jsr inner, ret 1
inner: astore_2, iinc 0 1, ret 2

# A `finally` that ends with `continue` or `return` never reaches its `ret`.
.method public static abandoned (I)I stack 2 locals 2
loop: jsr finally, iconst_m1, ireturn
finally: astore_1, iinc 0 1, iload_0, iconst_3, if_icmplt loop, iload_0, iconst_5, if_icmpge back, iload_0, ireturn
back: ret 1

.method public static caughtWithin (I)I stack 2 locals 2
    jsr finally, jsr finally, iload_0, ireturn
finally: astore_1
start: bipush 8, iload_0, idiv, istore_0
end: ret 1
handler: pop, iconst_2, istore_0, goto end
    .catch java/lang/ArithmeticException start end handler

# As CLDC's preverifier leaves a class.
.class 47 public super asm/Preverified extends java/lang/Object
.field value J

.method public <init> (Z)V stack 4 locals 2
    aload_0, iload_1, ifeq chosen, nop
chosen:
    .frame this int | this
    invokespecial java/lang/Object <init> ()V, aload_0, ldc2_w long 9, putfield asm/Preverified value J, return

.method public static run (I)V stack 6 locals 5
    lconst_0, lstore_1, aconst_null, astore_3
loop:
    .frame int long java/lang/Object |
    iload_0, iflt done
made: new asm/Preverified, dup, iload_0, ifeq no, iconst_1, goto yes
no:
    .frame int long top | new@made new@made
    iconst_0
yes:
    .frame int long top | new@made new@made int
    invokespecial asm/Preverified <init> (Z)V, getfield asm/Preverified value J
    lload_1, ladd, lstore_1, fresh, astore_3, iinc 0 -1, goto loop
done:
    .frame int long java/lang/Object |
    aload_3, checkcast [I, pop, return
handler:
    .frame int long java/lang/Object | java/lang/ClassCastException
    object, aload_3, object, lload_1, long, line, return
    .catch java/lang/ClassCastException done handler handler
