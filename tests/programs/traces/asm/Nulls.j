.define length arraylength, pop, return

.class 49 public super asm/Nulls extends java/lang/Object

.method public static unlock ([I[I)V stack 1 locals 2
aload_0, monitorexit, return

.method public static swapped ([I[I)V stack 2 locals 2
aload_0, aload_1, swap, length

.method public static dupX1 ([I[I)V stack 3 locals 2
aload_0, aload_1, dup_x1, pop2, length

.method public static dupX2 ([I[I)V stack 4 locals 2
lconst_0, aload_1, dup_x2, pop, pop2, length

.method public static dup2X1 ([I[I)V stack 5 locals 2
iconst_0, aload_0, aload_1, dup2_x1, pop2, pop2, length

.method public static dup2X2 ([I[I)V stack 6 locals 2
dconst_0, aload_0, aload_1, dup2_x2, pop2, pop2, length

.method public static wideLocal ([I[I)V stack 1 locals 400
aload_0, wide astore 300, iconst_0, wide istore 301, wide iinc 301 1000, wide aload 300, length

# The second half of a long overwrites a parameter.
.method public static overwritten ([I[I)V stack 2 locals 2
lconst_0, lstore_0, aconst_null, astore_1, aload_1, length

.method public static inSubroutine ([I[I)V stack 2 locals 3
aload_1, jsr routine, return
routine: astore_2, arraylength, pop, ret 2

.method public static afterSubroutine ([I[I)V stack 1 locals 3
jsr routine, aload_0, length
routine: astore_2, ret 2

# The test at the bottom, as other compilers have it.
.method public static reachedFromBelow ([I[I)V stack 1 locals 2
goto test
body: aload_1, length
test: aconst_null, astore_1, aload_0, ifnull body, return

.method public static twiceFromBelow ([I[I)V stack 1 locals 2
goto third
first:
length
second: goto first
third: aload_1, goto_w second

# Only the first source is seen.
.method public static loopHead ([I[I)V stack 1 locals 2
aload_0
head: arraylength, pop, aload_1, goto head

.method public static bothFromBelow ([I[I)V stack 2 locals 2
goto test
body:
length
test: aload_0, aload_0, ifnull body, pop, aload_1, goto body

# What is known at one target of a branch passes to the other.
.method public static leaked ([I[I)V stack 2 locals 2
aload_0, ifnull test, aconst_null, astore_1, goto joined
test: aload_0, ifnull use
joined: return
use: aload_1, length

.method public static leakedInSwitch ([I[I)V stack 2 locals 2
aload_0, ifnull test, aload_0, goto joined
test: aload_1, iconst_0, lookupswitch 0 use default joined
joined: return
use:
length

.method public static afterDeadCode ([I[I)V stack 1 locals 2
aload_0, goto use, pop, aload_1
use:
length
