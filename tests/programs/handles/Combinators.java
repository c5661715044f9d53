// no-rom: it looks members up by name
import static java.lang.invoke.MethodHandles.*;
import static java.lang.invoke.MethodType.methodType;
import static probe.Probe.show;
import static probe.Probe.showKind;

import java.io.IOException;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MutableCallSite;
import java.lang.invoke.SwitchPoint;
import java.lang.invoke.VolatileCallSite;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Calling, adapting and combining handles, and what each combinator refuses. */
public class Combinators {
    static final MethodHandle ADD = find("add");
    static final MethodHandle JOIN = find("join");
    static final MethodHandle LESS = find("less");
    static final MethodHandle ALL = find("all");
    static final MethodHandle FAIL = find("fail");
    static final MethodHandle INT = identity(int.class);
    static final MethodHandle TEXT = identity(String.class);

    static int add(int a, int b) {
        return a + b;
    }

    static String join(String a, int b) {
        return a + b;
    }

    static boolean less(int a, int b) {
        return a < b;
    }

    static String all(char first, long... rest) {
        return first + Arrays.toString(rest);
    }

    static String fail(String message) throws IOException {
        throw new IOException(message);
    }

    static String cleanUp(Throwable thrown, String result, String argument) {
        System.out.println("cleaning up " + thrown + " " + result + " " + argument);
        return result + "!";
    }

    static MethodHandle find(String name) {
        try {
            for (Method method : Combinators.class.getDeclaredMethods()) {
                if (method.getName().equals(name)) {
                    return lookup().unreflect(method);
                }
            }
        } catch (IllegalAccessException impossible) {
            throw new AssertionError(impossible);
        }
        throw new AssertionError(name);
    }

    public static void main(String[] args) throws Throwable {
        calls();
        arrays();
        arguments();
        branches();
        loops();
        sites();
        proxies();
    }

    static void calls() {
        show("exact", () -> (int) ADD.invokeExact(1, 2));
        show("inexact", () -> (long) ADD.invokeExact(1, 2));
        show("widened", () -> (double) ADD.invoke((byte) 1, 'a'));
        show("unboxed", () -> ADD.invoke((Object) (short) 1, Integer.valueOf(2)));
        show("narrowed", () -> ADD.invoke(1L, 2));
        show("box too wide", () -> ADD.invoke((Object) 1L, 2));
        showKind("not a box", () -> ADD.invoke((Object) "1", 2));
        showKind("null box", () -> ADD.invoke((Integer) null, 2));
        show("bad cast", () -> JOIN.invoke((Object) 1, 2));
        show("bad result", () -> (Integer) JOIN.invoke("a", 2));
        show("too few", () -> ADD.invoke(1));
        showKind("null handle", () -> ((MethodHandle) null).invokeExact());
        show("void as a number", () -> (float) empty(methodType(void.class)).invoke());
        show("with a list", () -> JOIN.invokeWithArguments(List.of("a", 'b')));
        show("with too many", () -> JOIN.invokeWithArguments("a", 1, 2));
        show("with null", () -> zero(char.class).invokeWithArguments((Object[]) null));
        show("explicit", () -> explicitCastArguments(ADD, methodType(boolean.class, double.class, boolean.class)).invoke(2.9, true));
        show("explicit null", () -> explicitCastArguments(ADD, methodType(byte.class, Long.class, Object.class)).invoke(null, 300L));
        show("explicit count", () -> explicitCastArguments(ADD, methodType(int.class)));
        show("constant", () -> constant(double.class, 'a').invoke());
        showKind("constant too wide", () -> constant(int.class, 1L));
        show("constant of another class", () -> constant(String.class, 1));
        show("void constant", () -> constant(void.class, null));
        showKind("void identity", () -> identity(void.class));
        show("invoker", () -> invoker(methodType(Object.class, byte.class)).invoke(INT, (byte) 3));
        show("exact invoker", () -> exactInvoker(methodType(int.class, byte.class)).invoke(INT, (byte) 3));
        show("spread invoker", () -> spreadInvoker(JOIN.type(), 1).invoke(JOIN, "a", new Object[] {'b'}));
        showKind("too many parameters", () -> dropArguments(INT, 0, Collections.nCopies(254, int.class)));
    }

    static void arrays() {
        show("variable arity", () -> List.of(ALL.invoke('a'), ALL.invoke('a', 1, (Object) 2L), ALL.invoke('a', new long[] {3})));
        show("fixed arity", () -> ALL.asFixedArity().invoke('a', 1));
        show("variable arity, too few", () -> ALL.invoke());
        show("variable arity, wrong type", () -> ALL.invoke('a', 1.0));
        show("variable arity, 300", () -> ALL.invokeWithArguments(Collections.nCopies(300, 'a')).toString().length());
        show("arity is lost", () -> List.of(ALL.isVarargsCollector(), insertArguments(ALL, 0, 'a').isVarargsCollector()));
        show("no array", () -> ADD.withVarargs(true));
        show("collector", () -> ALL.asCollector(long[].class, 2).invoke('a', 1, 2));
        show("collector of another type", () -> ALL.asCollector(int[].class, 2));
        show("collector position", () -> ALL.asCollector(2, long[].class, 2));
        show("spreader", () -> ADD.asSpreader(0, byte[].class, 1).invoke(new byte[] {1}, 2));
        show("spreader length", () -> ADD.asSpreader(int[].class, 2).invoke(new int[3]));
        show("spreader null", () -> ADD.asSpreader(int[].class, 2).invoke((int[]) null));
        show("spreader of none", () -> ADD.asSpreader(int[].class, 0).invoke(1, 2, null));
        show("spreader too long", () -> ADD.asSpreader(int[].class, 3));
        show("spreader of another type", () -> ADD.asSpreader(String[].class, 2));
        show("elements", () -> {
            Object array = arrayConstructor(short[].class).invoke(2);
            arrayElementSetter(short[].class).invoke(array, 1, (byte) 7);
            return List.of(arrayLength(short[].class).invoke(array), arrayElementGetter(short[].class).invoke(array, 1));
        });
        show("negative length", () -> arrayConstructor(String[].class).invoke(-1));
        show("index", () -> arrayElementGetter(int[].class).invoke(new int[1], 1));
        show("store", () -> arrayElementSetter(Object[].class).invoke(new String[1], 0, 1));
        show("not an array", () -> arrayElementGetter(String.class));
    }

    static void arguments() {
        show("bind", () -> JOIN.bindTo("a").invoke(1));
        show("bind a primitive", () -> ADD.bindTo(1));
        show("bind another class", () -> JOIN.bindTo(1));
        show("insert", () -> insertArguments(JOIN, 1, 'a').invoke("a"));
        show("insert too many", () -> insertArguments(INT, 0, 1, 2));
        show("insert beyond", () -> insertArguments(ADD, 2, 1));
        show("drop", () -> dropArguments(JOIN, 1, long.class, Object.class).invoke("a", 1, null, 2));
        showKind("drop beyond", () -> dropArguments(JOIN, 3, long.class));
        show("drop to match", () -> dropArgumentsToMatch(JOIN, 1, List.of(long.class, int.class, char.class), 1).invoke("a", 1, 2, 'c'));
        showKind("drop, no match", () -> dropArgumentsToMatch(JOIN, 1, List.of(long.class), 0));
        show("drop the result", () -> dropReturn(JOIN));
        show("permute", () -> permuteArguments(ADD, methodType(int.class, String.class, int.class), 1, 1).invoke("", 4));
        show("permute, result", () -> permuteArguments(ADD, methodType(long.class, int.class), 0, 0));
        show("permute, index", () -> permuteArguments(ADD, methodType(int.class, int.class), 0, 1));
        show("permute, count", () -> permuteArguments(ADD, methodType(int.class, int.class), 0));
        show("permute, type", () -> permuteArguments(JOIN, JOIN.type(), 1, 0));
        show("filter", () -> filterArguments(JOIN, 0, null, insertArguments(ADD, 0, 1)).invoke("a", 1));
        show("filter, type", () -> filterArguments(JOIN, 0, INT));
        show("filter, count", () -> filterArguments(JOIN, 1, INT, INT));
        show("filter the result", () -> filterReturnValue(ADD, JOIN.bindTo("sum ")).invoke(1, 2));
        show("filter the result, type", () -> filterReturnValue(ADD, TEXT));
        show("collect", () -> collectArguments(JOIN, 1, ADD).invoke("a", 1, 2));
        show("collect, type", () -> collectArguments(JOIN, 0, ADD));
        show("collect, position", () -> collectArguments(JOIN, 2, ADD));
        show("fold", () -> foldArguments(ADD, insertArguments(ADD, 0, 10)).invoke(1));
        show("fold, type", () -> foldArguments(JOIN, 0, INT));
    }

    static void branches() {
        MethodHandle least = guardWithTest(LESS, dropArguments(INT, 1, int.class), dropArguments(INT, 0, int.class));
        show("guard", () -> List.of(least.invoke(1, 2), least.invoke(4, 3)));
        show("guard, not a test", () -> guardWithTest(ADD, ADD, ADD));
        show("guard, branches", () -> guardWithTest(LESS, ADD, INT));
        show("guard, parameters", () -> guardWithTest(LESS, JOIN, JOIN));
        show("caught", () -> catchException(FAIL, IOException.class, dropArguments(TEXT, 0, Exception.class)).invoke("a"));
        show("not caught", () -> catchException(FAIL, Error.class, dropArguments(TEXT, 0, Error.class)).invoke("a"));
        show("handler's exception", () -> catchException(FAIL, Exception.class, dropArguments(TEXT, 0, Error.class)));
        show("handler's result", () -> catchException(FAIL, Error.class, dropArguments(INT, 0, Error.class)));
        show("throw", () -> throwException(int.class, IOException.class).invoke(new IOException("thrown")));
        showKind("throw null", () -> throwException(int.class, IOException.class).invoke(null));
        show("finally", () -> tryFinally(TEXT, find("cleanUp")).invoke("a"));
        show("finally, thrown", () -> tryFinally(FAIL, find("cleanUp")).invoke("a"));
        show("finally, result", () -> tryFinally(ADD, find("cleanUp")));
        MethodHandle table = tableSwitch(JOIN.bindTo("other "), JOIN.bindTo("zero "), JOIN.bindTo("one "));
        show("switch", () -> List.of(table.invoke(-1), table.invoke(0), table.invoke(1), table.invoke(2)));
        show("switch, no case", () -> tableSwitch(INT));
        show("switch, no selector", () -> tableSwitch(TEXT, TEXT));
        show("switch, types", () -> tableSwitch(INT, ADD));
    }

    static void loops() throws Throwable {
        MethodHandle next = insertArguments(ADD, 0, 1);
        MethodHandle below = dropArguments(LESS, 1, String.class);
        MethodHandle append = permuteArguments(JOIN, methodType(String.class, int.class, String.class), 1, 0);
        MethodHandle[] counting = {null, next, below, dropArguments(TEXT, 0, int.class)};
        show("loop", () -> loop(new MethodHandle[] {constant(String.class, "")}, new MethodHandle[] {null, null, zero(boolean.class)}));
        show("two variables", () -> loop(counting, new MethodHandle[] {constant(String.class, ">"), append}).invoke(4));
        show("no clause", () -> loop());
        show("no predicate", () -> loop(new MethodHandle[] {null, next}));
        show("init and step", () -> loop(new MethodHandle[] {zero(long.class), next, LESS}));
        show("predicate's result", () -> loop(new MethodHandle[] {null, next, ADD}));
        showKind("parameters", () -> loop(new MethodHandle[] {TEXT.asType(methodType(String.class, long.class).wrap()), JOIN, LESS}));
        MethodHandle step = dropArguments(next, 1, int.class);
        show("while", () -> List.of(whileLoop(null, LESS, step).invoke(5), whileLoop(INT, LESS, step).invoke(5)));
        show("do", () -> doWhileLoop(INT, step, LESS).invoke(5));
        show("while, predicate", () -> whileLoop(null, ADD, step));
        show("counted", () -> countedLoop(constant(int.class, 3), constant(String.class, ">"), JOIN).invoke());
        show("counted, range", () -> countedLoop(INT, next, null, JOIN).invoke(7));
        show("counted, end", () -> countedLoop(zero(int.class), zero(long.class), null, JOIN));
        show("iterated", () -> iteratedLoop(null, constant(String.class, ">"), JOIN).invoke(List.of(1, 'a')));
        MethodHandle iterator = lookup().findVirtual(List.class, "iterator", methodType(Iterator.class));
        show("iterated, own iterator", () -> iteratedLoop(iterator, null, ADD) + " " + iteratedLoop(iterator, null, ADD).invoke(List.of(1, 2)));
        show("iterated, no iterator", () -> iteratedLoop(INT, null, ADD));
    }

    static void sites() throws Throwable {
        MutableCallSite site = new MutableCallSite(INT.type());
        MethodHandle invoker = site.dynamicInvoker();
        show("no target", () -> invoker.invoke(1));
        site.setTarget(insertArguments(ADD, 0, 1));
        MutableCallSite.syncAll(new MutableCallSite[] {site});
        show("new target", () -> invoker.invoke(1));
        show("target's type", () -> {
            new VolatileCallSite(INT).setTarget(ADD);
            return null;
        });
        showKind("constant site", () -> new ConstantCallSite(INT).setTarget(INT));
        show("hook", () -> new ConstantCallSite(INT.type(), dropArguments(constant(MethodHandle.class, INT), 0, Object.class)) {}.getTarget());
        SwitchPoint point = new SwitchPoint();
        MethodHandle guarded = point.guardWithTest(INT, invoker);
        show("valid", () -> guarded.invoke(1) + " " + point.hasBeenInvalidated());
        SwitchPoint.invalidateAll(new SwitchPoint[] {point});
        show("invalid", () -> guarded.invoke(1) + " " + point.hasBeenInvalidated());
    }

    @SuppressWarnings("unchecked")
    static void proxies() {
        IntBinaryOperator sum = MethodHandleProxies.asInterfaceInstance(IntBinaryOperator.class, ADD);
        show("proxy", () -> List.of(sum.applyAsInt(1, 2), MethodHandleProxies.wrapperInstanceType(sum), sum.equals(sum),
            MethodHandleProxies.wrapperInstanceTarget(sum) == ADD, MethodHandleProxies.isWrapperInstance("")));
        show("default method", () -> MethodHandleProxies.asInterfaceInstance(Comparator.class, JOIN.asType(methodType(Object.class,
            String.class, int.class)).asType(methodType(void.class, String.class, int.class))).reversed().compare(1, "a"));
        showKind("checked exception", () -> MethodHandleProxies.asInterfaceInstance(Runnable.class, FAIL.bindTo("a")).run());
        show("not an interface", () -> MethodHandleProxies.asInterfaceInstance(String.class, ADD));
        showKind("many methods", () -> MethodHandleProxies.asInterfaceInstance(Iterator.class, zero(Object.class)));
        show("wrong type", () -> MethodHandleProxies.asInterfaceInstance(Runnable.class, ADD));
        show("no wrapper", () -> MethodHandleProxies.wrapperInstanceTarget("text"));
    }
}
