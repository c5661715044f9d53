.class 49 public super asm/Egg extends asm/Hen
.class 49 public super asm/Hen extends asm/Egg

.class 49 public interface abstract asm/Ouroboros extends java/lang/Object
.implements asm/Ouroboros

.class 49 public super asm/Twice extends java/lang/Object
.field x I
.field x I

.class 99 public super asm/Future extends java/lang/Object

.class 49 public super asm/Forger extends java/lang/Object
.method static <clinit> ()V stack 1 locals 0
    iconst_1, checkcast java/lang/String, pop, return

.class 49 public super asm/Underflow extends java/lang/Object
.method static <clinit> ()V stack 1 locals 0
    pop, return

# Names that no compiler for Java would allow, as an obfuscator leaves them.
.class 49 public super asm/do extends java/lang/Object
.field static a I
.field static a J
.field static a Ljava/lang/String;
.method static if ()I stack 1 locals 0
    getstatic asm/do a I, ireturn
.method static if ()J stack 2 locals 0
    getstatic asm/do a J, lreturn
.method static ñ-1 ()Ljava/lang/String; stack 1 locals 0
    getstatic asm/do a Ljava/lang/String;, areturn

.class 49 public super asm/Obfuscated extends java/lang/Object
.method public static run ()J stack 4 locals 0
    iconst_1, putstatic asm/do a I, ldc2_w long 20, putstatic asm/do a J
    ldc_w string abc, putstatic asm/do a Ljava/lang/String;
    invokestatic asm/do ñ-1 ()Ljava/lang/String;, invokevirtual java/lang/String length ()I, bipush 100, imul
    invokestatic asm/do if ()I, iadd, i2l, invokestatic asm/do if ()J, ladd, lreturn
